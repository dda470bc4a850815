// What leaves the studio: PDFs, and the config with its files.
import { withTexts } from '../config/value';
import { Refused, run, saveOpened } from '../engine';
import type { Files, Message } from '../engine';
import { say } from '../words';
import { baseName } from './incoming';
import { filesOf, spareSeed } from './preview';
import { state, update } from './store';
import type { Work } from './store';
import { remember, settleSeed } from './work';

const ADDRESS_LIFE_MS = 60000;

export function download(name: string, blob: Blob): void {
  const link = Object.assign(document.createElement('a'), { download: name, href: URL.createObjectURL(blob) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LIFE_MS);
}

export function stemOf(name: string): string {
  return name.replace(/\.[^.]*$/, '');
}

export async function downloadZip(files: Files): Promise<void> {
  const [zip] = (await run({ task: 'zip' }, files)).values();
  if (zip && state.work) download(`${stemOf(state.work.name)}.zip`, zip);
}

export function print(pdf: Blob): void {
  const old = document.querySelector('iframe');
  if (old) URL.revokeObjectURL(old.src);
  old?.remove();
  const frame = Object.assign(document.createElement('iframe'), { title: say('print'), className: 'printer', tabIndex: -1 });
  frame.src = URL.createObjectURL(new Blob([pdf], { type: 'application/pdf' }));
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
}

// Printing makes the book in view, and downloading makes the whole series.
export async function makePdfs(purpose: 'print' | 'download'): Promise<void> {
  settleSeed();
  const { work, preview } = state;
  if (!work) return;
  const job = new AbortController();
  const cancel = () => job.abort();
  update({ dialog: { kind: 'making', cancel } });
  const book = purpose === 'print' ? preview.outline?.books[preview.view.book] : undefined;
  let report: Message['report'];
  const files = await run({ task: 'build', config: work.name, seed: spareSeed, book }, filesOf(work), job.signal, (message) => {
    if (message.progress) update({ dialog: { kind: 'making', progress: message.progress, cancel } });
    report = message.report ?? report;
  });
  const error = report?.faults.find((fault) => fault.severity === 'error');
  if (error) throw new Refused({ ...error, message: say('mendFirst', { message: error.message }) });
  update({ dialog: { kind: 'made', files, summary: report?.summary ?? [] } });

  const [name, pdf] = [...files][purpose === 'print' ? (preview.view.document ?? 0) : 0] ?? [];
  if (!name || !pdf) return;
  if (purpose === 'print') print(pdf);
  else if (files.size === 1) download(name, pdf);
}

// A class list that was replaced must not travel with the book.
async function filesInUse(work: Work): Promise<Files> {
  if (work.files.size === 0 || state.stopped) return filesOf(work);
  const job = new AbortController();
  let names: string[] | undefined;
  await run({ task: 'check', config: work.name, view: { book: 0 } }, filesOf(work), job.signal, ({ inputs }) => {
    names ??= inputs?.names;
    if (names) job.abort();
  }).catch((error: unknown) => {
    if (!names) throw error;
  });
  // A fault may hide a file from the program.
  return new Map([...filesOf(work)].filter(([name]) => name === work.name || names?.includes(name) || work.text.includes(name)));
}

// A zip cannot hold a file from outside the config's folder, so such a one moves in.
function gathered(files: Files, work: Work): Files {
  const outside = [...files.keys()].filter((name) => /^(\.\.\/|\/|[a-z]:)/i.test(name));
  const moved = new Map(outside.map((name, at) => [name, `files/${at + 1}-${baseName(name)}`]));
  const { config } = state;
  if (moved.size === 0 || !config?.root) return files;
  const text = config.rewritten(withTexts(config.root, (value) => moved.get(value.replaceAll('\\', '/')) ?? value));
  return new Map([...files].map(([name, blob]) => [moved.get(name) ?? name, name === work.name ? new Blob([text]) : blob]));
}

export async function downloadConfig(): Promise<void> {
  settleSeed();
  if (!state.work) return;
  const files = await filesInUse(state.work);
  // Only the program can make a zip.
  if (files.size > 1 && !state.stopped) return downloadZip(gathered(files, state.work));
  for (const [name, blob] of files) download(baseName(name), blob);
}

export async function saveToDisk(): Promise<void> {
  settleSeed();
  const { work } = state;
  if (!work?.origin) return;
  const stamp = await saveOpened(work.origin.stamp, await filesInUse(work));
  if (state.work?.id !== work.id) return;
  const saved = { ...state.work, origin: { ...work.origin, stamp } };
  update({ work: saved, notice: say('saved', { name: work.name }) });
  remember(saved);
}
