// A book's files. A name stands for one file's bytes, so that adding one never takes the place of another.
import { isSame, withTexts } from '../config/value';
import type { Files } from '../engine';
import { say } from '../words';
import { drawable } from './conversion';
import { state, tell, update } from './store';
import { change, continueStep, setValue } from './work';

export function baseName(name: string): string {
  return name.slice(name.lastIndexOf('/') + 1);
}

export function stemOf(name: string): string {
  return name.replace(/\.[^./]*$/, '');
}

async function digestOf(blob: Blob): Promise<string> {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest('SHA-256', await blob.arrayBuffer()))));
}

export async function digestsOf(files: Files): Promise<[string, string][]> {
  return Promise.all([...files].map(async ([name, blob]) => [name, await digestOf(blob)] as [string, string]));
}

// A copy, since a File can no longer be read once it changes on the disk.
export async function copyOf(file: Blob): Promise<Blob> {
  return new Blob([await file.arrayBuffer()]);
}

// Not by their digests, which a page that came by plain HTTP cannot make.
async function hasSameBytes(one: Blob, other: Blob): Promise<boolean> {
  if (one.size !== other.size) return false;
  const [ours, theirs] = [new Uint8Array(await one.arrayBuffer()), new Uint8Array(await other.arrayBuffer())];
  return ours.every((byte, at) => byte === theirs[at]);
}

// Some disks take Cat.png for cat.png.
export function freeName(wish: string, taken: string[]): string {
  const isTaken = (name: string) => taken.some((other) => other.toLowerCase() === name.toLowerCase());
  let name = wish;
  for (let number = 2; isTaken(name); ++number) name = `${stemOf(wish)}-${number}${wish.slice(stemOf(wish).length)}`;
  return name;
}

// Gives its name in the book: that of the same file, or the one that the config asks for in vain, or a new one.
async function takeIn(given: File, source: string): Promise<string> {
  const id = state.work?.id;
  const file = await drawable(given);
  const blob = await copyOf(file);
  if (state.work?.id !== id) throw new DOMException('another book is open', 'AbortError');
  for (const [name, other] of state.work?.files ?? []) if (baseName(name) === file.name && (await hasSameBytes(blob, other))) return name;
  const { work, preview } = state;
  if (!work) return file.name;
  const missing = preview.inputs?.names.find((name) => baseName(name) === file.name && name !== work.name && !work.files.has(name));
  const name = missing ?? freeName(file.name, [work.name, ...work.files.keys(), ...(work.origin?.files?.keys() ?? [])]);
  change({ files: new Map(work.files).set(name, blob) }, source);
  return name;
}

// Converting a picture takes a moment, in which the book must not be saved or printed without it.
export function addFile(given: File, source = ''): Promise<string> {
  update({ filesComing: state.filesComing + 1 });
  return takeIn(given, source).finally(() => update({ filesComing: state.filesComing - 1 }));
}

// As the program names the file that a config's text means.
export function fileNamed(text: string): string {
  return text.trim().replaceAll('\\', '/').replace(/^(\.\/)+/, '');
}

export function renameInConfig(old: string, fresh: string): void {
  const { config } = state;
  const root = config?.root && withTexts(config.root, (text) => (fileNamed(text) === old ? fresh : text));
  if (isSame(root, config?.root)) tell(say('onlyInYaml'));
  else setValue([], root);
}

// The new file takes the old one's name, unless that is on the disk, where it must stay as it is.
export function replaceFile(old: string, fresh: string): void {
  const { work } = state;
  const blob = work?.files.get(fresh);
  if (!work || !blob) return;
  if (!work.origin?.files?.has(old)) {
    const files = new Map(work.files).set(old, blob);
    if (!state.preview.inputs?.names.includes(fresh)) files.delete(fresh);
    return change({ files });
  }
  renameInConfig(old, fresh);
}

// Adding the file and using it are one step to undo.
export async function withFile(file: File, use: (name: string) => void): Promise<void> {
  const files = state.work?.files;
  const name = await addFile(file);
  if (state.work?.files === files) use(name);
  else continueStep(() => use(name));
}

// Headings fall back on it too.
export const useFont = (file: File): Promise<void> => withFile(file, (name) => setValue(['style', 'font'], name));
