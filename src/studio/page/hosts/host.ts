// What runs the program for the page: `mazebook studio`, or the browser itself.
import type { Description, Fault, Files, Opened } from './messages';

export interface Host {
  // Whether other pages can read what this one keeps in the browser.
  sharesStore: boolean;
  // Whether this page's address would work for somebody else.
  hasPublicAddress: boolean;
  describe(): Promise<Description>;
  // The lines of JSON that a job prints.
  runJob(parcel: Blob, seconds: number, signal?: AbortSignal): AsyncIterable<string>;
  // For a host that can reach the disk, and that can stop.
  server?: {
    readOpened(): Promise<Opened | undefined>;
    saveOpened(stamp: string, files: Files): Promise<string>; // gives the new stamp
    isAlive(): Promise<boolean>;
  };
  // For a host that holds the libraries itself: their licences.
  notices?(): Promise<Blob>;
  // For a host that keeps a copy of itself.
  keepOffline?(events: OfflineEvents): Promise<void>;
}

export interface OfflineEvents {
  onKept: () => void;
  onNewer: (update: () => Promise<void>) => void;
}

export class Stopped extends Error {}

export class Refused extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

export function bytesOf(base64: string): Blob {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  // Uint8Array.from() is ten times slower, and the engine itself comes this way.
  for (let at = 0; at < bytes.length; ++at) bytes[at] = letters.charCodeAt(at);
  return new Blob([bytes]);
}

export function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split('base64,')[1] ?? '');
    reader.onerror = () => reject(new Error(reader.error?.message));
    reader.readAsDataURL(blob);
  });
}

export function filesOf(coded: Record<string, string>): Files {
  return new Map(Object.entries(coded).map(([name, bytes]) => [name, bytesOf(bytes)]));
}

export async function codedFiles(files: Files): Promise<Record<string, string>> {
  return Object.fromEntries(await Promise.all([...files].map(async ([name, blob]) => [name, await base64Of(blob)] as const)));
}

export function parcel(order: object, files: Files): Blob {
  const listed = [...files].map(([name, blob]) => ({ name, size: blob.size }));
  return new Blob([JSON.stringify({ ...order, files: listed }), '\n', ...files.values()]);
}
