// Opening a book, changing it, and undoing that.
import { ConfigText } from '../config/document';
import { Locked, textAt, valueAt, withValue } from '../config/value';
import type { Path, Value } from '../config/value';
import type { Files } from '../engine';
import { say } from '../words';
import { refresh, spareSeed, stopPreview } from './preview';
import { discard, discardAll, keep, keptWork } from './storage';
import { blankPreview, state, update } from './store';
import type { Work } from './store';

const THIS_TAB = 'work';
const MOST_UNDOS = 200;
// Typing in one place is one step to undo, until a pause as long as this.
const PAUSE_MS = 1000;

const otherTabs = new BroadcastChannel('forget');
let lastChange = { source: '', time: 0 };

export function randomSeed(): string {
  return String(100000 + Math.floor(Math.random() * 900000));
}

export function remember(work: Work): void {
  sessionStorage.setItem(THIS_TAB, work.id);
  keep(work).catch(() => update({ notice: say('notKept') }));
}

function show(work: Work): void {
  update({ work, config: new ConfigText(work.text) });
  remember(work);
  refresh();
}

export function withDefault(text: string, key: string, value: string): string {
  const config = new ConfigText(text);
  if (!config.root || valueAt(config.root, key) !== undefined) return text;
  return config.rewritten(withValue(config.root, [key], value) ?? '');
}

// Under an id of its own, so that two tabs never write over one another.
export function openWork(work: Omit<Work, 'id'>): void {
  stopPreview();
  update({ past: [], future: [], preview: blankPreview, tab: 'form', section: 0, dialog: undefined, notice: undefined });
  show({ ...work, id: crypto.randomUUID(), text: withDefault(work.text, 'seed', randomSeed()) });
}

export async function resume(work: Work): Promise<void> {
  openWork(work);
  await discard(work.id);
}

export async function workOfThisTab(): Promise<Work | undefined> {
  update({ kept: await keptWork().catch(() => []) });
  return state.kept.find((work) => work.id === sessionStorage.getItem(THIS_TAB));
}

export async function showGallery(): Promise<void> {
  const { work } = state;
  stopPreview();
  sessionStorage.removeItem(THIS_TAB);
  update({ work: undefined, config: undefined, dialog: undefined, notice: undefined });
  if (work?.changed === 0) await discard(work.id);
  await workOfThisTab();
}

export async function forgetEverything(): Promise<void> {
  otherTabs.postMessage('forget');
  await showGallery();
  await discardAll();
  update({ kept: [], past: [], future: [], preview: blankPreview, notice: say('forgotten') });
}

otherTabs.onmessage = () => {
  stopPreview();
  update({ work: undefined, config: undefined, kept: [], past: [], future: [], preview: blankPreview, dialog: undefined });
};

export function change(parts: { text?: string; files?: Files }, source = ''): void {
  const { work, past } = state;
  if (!work || (parts.text === work.text && !parts.files)) return;
  const now = Date.now();
  const goesOn = source !== '' && source === lastChange.source && now - lastChange.time < PAUSE_MS;
  lastChange = { source, time: now };
  update({ past: goesOn ? past : [...past.slice(-MOST_UNDOS), work], future: [] });
  show({ ...work, ...parts, changed: now });
}

export function setValue(path: Path, value: Value | undefined, source = ''): void {
  const { config } = state;
  if (!config?.root) return update({ notice: say('unreadable') });
  if (valueAt(config.root, ...path) instanceof Locked) return update({ notice: say('locked') });
  change({ text: config.rewritten(withValue(config.root, path, value) ?? '') }, source);
}

// Before anything leaves the studio, so that it is what was seen.
export function settleSeed(): void {
  if (state.config?.root && textAt(state.config.root, 'seed') === '') setValue(['seed'], spareSeed);
}

function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
  const { work } = state;
  const other = state[from].at(-1);
  if (!work || !other) return;
  lastChange = { source: '', time: 0 };
  update({ [from]: state[from].slice(0, -1), [to]: [...state[to], work] });
  show({ ...work, text: other.text, files: other.files, changed: Date.now() });
}

export const undo = () => travel('past', 'future');
export const redo = () => travel('future', 'past');
