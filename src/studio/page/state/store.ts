// All that the page shows. The config's text is the only record of the book itself.
import type { ConfigText } from '../config/document';
import { Refused, Stopped } from '../engine';
import type { Description, Fault, Files, Inputs, Opened, Overview, Page, Progress, Role, Summary, View } from '../engine';
import type { ClassDraft, KeptClass } from './classes';
import type { Cell } from './parts';

// A config on the disk, as it was when it was opened or last saved.
export interface Origin {
  path: string;
  stamp: string;
  files?: Map<string, string>; // a digest of each of its files that the disk has
}

// The browser keeps these, so a new field is optional.
export interface Work {
  id: string;
  name: string; // of the config's file
  text: string;
  files: Files;
  spareSeed?: string; // for whenever the text has none
  changed: number; // a time; 0 for a task, an example or the config on the disk, that is untouched
  origin?: Origin;
  isNamedByTitle?: boolean; // its files are, since nobody chose `name`
  isUnprinted?: boolean; // so a change to its class may hold from the first week
  classId?: string; // of the kept class that its own came from
}

export interface Notice {
  text: string;
  undo?: () => void;
}

// What to print.
export interface Selection {
  purpose: 'print' | 'download';
  book?: string;
  pupil?: string;
  role?: Role; // none for every file
}

export type Dialog =
  | { kind: 'forget' }
  | { kind: 'class'; draft: ClassDraft }
  | { kind: 'print'; selection: Selection }
  | { kind: 'link'; link: string; isCopied: boolean }
  | { kind: 'use'; files: File[] } // each in turn
  | { kind: 'overwrite'; name: string }
  | { kind: 'making'; progress?: Progress; cancel: () => void }
  | { kind: 'made'; files: Files; roles: Map<string, Role>; downloaded: string[]; summary?: Summary }
  | { kind: 'failed'; fault: Fault; isOfBook?: boolean };

export interface Preview {
  status: 'drawing' | 'checking' | 'upToDate' | 'lastGood' | 'halted';
  view: View;
  page?: Page;
  overview?: Overview;
  inputs?: Inputs;
  progress?: Progress;
  faults: Fault[];
}

interface State {
  description?: Description;
  opened?: Opened;
  kept: Work[]; // in the browser
  classes: KeptClass[];
  work?: Work;
  config?: ConfigText;
  past: Work[];
  future: Work[];
  preview: Preview;
  lastGood?: Work; // that gave pages
  tab: 'task' | 'form' | 'yaml';
  section?: number; // that is open
  cell?: Cell; // of a term's grid, from which that was opened
  line?: number; // for the YAML tab to go to
  dialog?: Dialog;
  waitingFiles?: File[]; // that were dropped with a class list, until its dialog ends
  filesComing: number; // that are being read into the book
  notice?: Notice;
  stopped: boolean;
  worksOffline?: boolean;
  takeUpdate?: () => Promise<void>; // a newer version waits
}

export const blankPreview: Preview = { status: 'drawing', view: { book: 0, section: 0 }, faults: [] };

const current: State = { kept: [], classes: [], past: [], future: [], preview: blankPreview, tab: 'form', filesComing: 0, stopped: false };
export const state: Readonly<State> = current;

let listener: (() => void) | undefined;

export function listen(redraw: () => void): void {
  listener = redraw;
}

export function update(change: Partial<State> = {}): void {
  Object.assign(current, change);
  listener?.();
}

export function tell(text: string, undo?: () => void): void {
  update({ notice: { text, undo } });
}

// What went wrong, unless the job was only cancelled or the program has stopped.
export function faultOf(error: unknown): Fault | undefined {
  if (error instanceof Stopped) update({ stopped: true });
  if (error instanceof Stopped || (error instanceof DOMException && error.name === 'AbortError')) return undefined;
  return error instanceof Refused ? error.fault : { message: String(error) };
}

// For what a click starts.
export function attempt(task: Promise<unknown>): void {
  task.catch((error: unknown) => {
    const fault = faultOf(error);
    // A class that is being typed is nowhere else.
    const { dialog } = state;
    update({ dialog: dialog?.kind === 'class' ? { ...dialog, draft: { ...dialog.draft, fault } } : fault && { kind: 'failed', fault } });
  });
}
