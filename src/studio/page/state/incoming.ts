// Files that are opened or dropped.
import { Refused, run } from '../engine';
import type { Files, Opened } from '../engine';
import { say } from '../words';
import { state, update } from './store';
import type { Work } from './store';
import { change, openWork } from './work';

const CONFIG = /\.ya?ml$/i;

export function baseName(name: string): string {
  return name.slice(name.lastIndexOf('/') + 1);
}

async function textOf(name: string, blob: Blob): Promise<string> {
  const bytes = await blob.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r\n/g, '\n');
  } catch {
    throw new Refused({ message: say('notUtf8', { name }) });
  }
}

// Templates and themes are YAML too.
async function configAmong(files: Files): Promise<string | undefined> {
  for (const [name, blob] of files) {
    if (!CONFIG.test(name) || baseName(name).startsWith('.')) continue;
    if (/\b(sections|books)\s*:/i.test(await textOf(name, blob))) return name;
  }
  return undefined;
}

async function openFiles(files: Files, config: string, origin?: Work['origin']): Promise<void> {
  const folder = config.slice(0, -baseName(config).length);
  const others = [...files].filter(([name]) => name !== config && name.startsWith(folder));
  openWork({
    name: baseName(config),
    text: await textOf(config, files.get(config) ?? new Blob()),
    files: new Map(others.map(([name, blob]) => [name.slice(folder.length), blob])),
    changed: 0,
    origin,
  });
}

export function openFromDisk({ files, name, path, stamp }: Opened): Promise<void> {
  return openFiles(files, name, { path, stamp });
}

// A copy, since a File can no longer be read once it changes on the disk.
async function copyOf(file: Blob): Promise<Blob> {
  return new Blob([await file.arrayBuffer()]);
}

// Gives its name in the book: the one that the config asks for, if that differs only by a folder.
export async function addFile(file: File, source = ''): Promise<string> {
  const blob = await copyOf(file);
  const wanted = state.preview.inputs?.names.find((name) => baseName(name) === file.name && name !== state.work?.name);
  const name = wanted ?? file.name;
  change({ files: new Map(state.work?.files).set(name, blob) }, source);
  return name;
}

export async function receiveFiles(dropped: File[]): Promise<void> {
  const files: Files = new Map();
  for (const file of dropped) {
    const blob = await copyOf(file);
    const inside = /\.zip$/i.test(file.name) ? await run({ task: 'unzip' }, new Map([['book.zip', blob]])) : undefined;
    for (const [name, bytes] of inside ?? [[file.name, blob] as const]) files.set(name, bytes);
  }
  const config = await configAmong(files);
  if (config !== undefined) return openFiles(files, config);
  if (!state.work) throw new Refused({ message: say('noConfig') });

  const wanted = state.preview.inputs?.names ?? [];
  for (const [path, blob] of files) {
    const name = await addFile(new File([blob], baseName(path)));
    const isNew = !wanted.includes(name) && files.size === 1;
    update(isNew ? { dialog: { kind: 'use', file: name } } : { notice: say('added', { name }) });
  }
}
