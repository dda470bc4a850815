// Opening a book, changing it, and undoing that.
import { has, isShownWhole } from '../book/tasks';
import { ConfigText, Unwritable } from '../config/document';
import { Locked, valueAt, withValue } from '../config/value';
import type { Path, Value } from '../config/value';
import type { Files } from '../engine';
import { say } from '../words';
import { afterCheck, refresh, stopPreview } from './preview';
import { discard, discardAll, keep, keptClasses, keptWork, supersede } from './storage';
import { attempt, blankPreview, state, tell, update } from './store';
import type { Work } from './store';

const THIS_TAB = 'work';
const MOST_UNDOS = 200;
// Typing in one place is one step to undo, until a pause as long as this.
const PAUSE_MS = 1000;

const otherTabs = new BroadcastChannel('forget');
let lastChange = { source: '', time: 0 };
// Each of a run of changes in one control edits the text as it was before the first. So a setting that is emptied on the
// way keeps its place, its quotes and its comments.
let typing: { source: string; before: ConfigText; after: ConfigText | undefined } | undefined;

export function randomSeed(): string {
  return String(100000 + Math.floor(Math.random() * 900000));
}

// A page that came by plain HTTP has no crypto.randomUUID().
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

// Gives whether it was kept.
export function remember(work: Work): Promise<boolean> {
  if (work.id === state.work?.id) sessionStorage.setItem(THIS_TAB, work.id);
  return keep(work).then(() => true, () => {
    tell(say('notKept'));
    return false;
  });
}

// A notice speaks of the book as it was, so it goes.
function show(work: Work): Promise<boolean> {
  update({ work, config: new ConfigText(work.text), notice: undefined });
  refresh();
  return remember(work);
}

function rewritten(config: ConfigText, root: Value | undefined): string | undefined {
  try {
    return config.rewritten(root ?? new Map());
  } catch (error) {
    if (error instanceof Unwritable) return undefined;
    throw error;
  }
}

export function withDefault(text: string, key: string, value: string): string {
  const config = new ConfigText(text);
  if (!config.root || valueAt(config.root, key) !== undefined) return text;
  return rewritten(config, withValue(config.root, [key], value)) ?? text;
}

export function holdsBook(config: ConfigText | undefined): boolean {
  return ['sections', 'books'].some((key) => valueAt(config?.root, key));
}

// Under an id of its own, so that two tabs never write over one another.
function begin(work: Omit<Work, 'id'>): Promise<boolean> {
  stopPreview();
  const { root } = new ConfigText(work.text);
  const tab = isShownWhole(root) ? 'task' : 'form';
  const section = tab === 'task' && has(root, 'books') ? undefined : 0;
  update({ past: [], future: [], preview: blankPreview, lastGood: undefined, tab, section, cell: undefined, dialog: undefined });
  return show({ ...work, id: randomId(), spareSeed: work.spareSeed ?? randomSeed() });
}

export function openWork(work: Omit<Work, 'id'>): void {
  void begin({ ...work, text: withDefault(work.text, 'seed', randomSeed()) });
}

export async function resume(work: Work): Promise<void> {
  const begun = begin(work);
  const now = state.work;
  if ((await begun) && now) await supersede(work.id, now);
}

// Another tab may have gone on with it since the first screen was drawn.
export async function asKeptNow(work: Work): Promise<Work> {
  return (await keptWork().catch(() => [])).find(({ id }) => id === work.id) ?? work;
}

export async function workOfThisTab(): Promise<Work | undefined> {
  update({ kept: await keptWork().catch(() => []) });
  return state.kept.find((work) => work.id === sessionStorage.getItem(THIS_TAB));
}

export async function showHome(): Promise<void> {
  const { work } = state;
  stopPreview();
  sessionStorage.removeItem(THIS_TAB);
  update({ work: undefined, config: undefined, dialog: undefined, notice: undefined });
  if (work?.changed === 0) await discard(work.id);
  await workOfThisTab();
}

export async function removeWork(shown: Work, name: string): Promise<void> {
  const work = await asKeptNow(shown);
  await discard(work.id);
  await workOfThisTab();
  tell(say('removed', { name }), () => attempt(keep(work).then(workOfThisTab)));
}

function dropEverything(): void {
  stopPreview();
  update({ work: undefined, config: undefined, lastGood: undefined, kept: [], classes: [], past: [], future: [], preview: blankPreview, dialog: undefined,
    notice: undefined, waitingFiles: undefined });
}

export async function forgetEverything(): Promise<void> {
  otherTabs.postMessage('forget');
  await showHome();
  const reached = { books: state.kept.filter(({ changed }) => changed > 0).length, classes: (await keptClasses()).length };
  await discardAll();
  dropEverything();
  tell(say('forgotten', reached));
}

// A tab has a store of its own, too.
otherTabs.onmessage = () => {
  dropEverything();
  sessionStorage.removeItem(THIS_TAB);
  attempt(discardAll());
};

// The changes that `edit` makes are undone with the last.
export function continueStep(edit: () => void): void {
  const { past } = state;
  edit();
  update({ past });
}

afterCheck((faults) => {
  if (!faults.some((fault) => fault.severity === 'error')) update({ lastGood: state.work });
  return false;
});

export function change(parts: { text?: string; files?: Files }, source = ''): void {
  const { work, past } = state;
  if (!work || (parts.text === work.text && !parts.files)) return;
  const now = Date.now();
  const goesOn = source !== '' && source === lastChange.source && now - lastChange.time < PAUSE_MS;
  lastChange = { source, time: now };
  update({ past: goesOn ? past : [...past.slice(-MOST_UNDOS), work], future: [] });
  void show({ ...work, ...parts, changed: now });
}

export function setValue(path: Path, value: Value | undefined, source = ''): void {
  const { config } = state;
  if (!config?.root) return tell(say('onlyInYaml'));
  if (valueAt(config.root, ...path) instanceof Locked) return tell(say('onlyInYaml'));
  const root = withValue(config.root, path, value);
  const before = typing?.source === source && source !== '' && typing.after === config ? typing.before : config;
  const text = rewritten(before, root);
  if (text === undefined) return tell(say('onlyInYaml'));
  change({ text }, source);
  typing = { source, before, after: state.config };
}

// Before anything leaves the studio, so that it is what was seen, and can be made again from the first screen.
export function settleSeed(): void {
  const { work, config } = state;
  if (holdsBook(config) && !valueAt(config?.root, 'seed')) setValue(['seed'], work?.spareSeed);
  else if (work?.changed === 0) amend({ changed: Date.now() });
}

// What is no edit of the book, and so no step to undo.
export function amend(parts: Pick<Partial<Work>, 'changed' | 'origin' | 'classId' | 'isUnprinted'>): void {
  if (!state.work) return;
  const work = { ...state.work, ...parts };
  update({ work });
  void remember(work);
}

function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
  const { work } = state;
  const other = state[from].at(-1);
  if (!work || !other) return;
  lastChange = { source: '', time: 0 };
  update({ [from]: state[from].slice(0, -1), [to]: [...state[to], work] });
  void show({ ...work, text: other.text, files: other.files, classId: other.classId, changed: Date.now() });
}

export const undo = () => travel('past', 'future');
export const redo = () => travel('future', 'past');
