// Keeps books and classes in the browser: in its database, or for this tab alone where other pages could read a child's name there.
import { host } from '../engine';
import type { Files } from '../engine';
import { codedFiles, filesOf } from '../hosts/host';
import type { KeptClass } from './classes';
import { mayHoldNames } from './privacy';
import type { Work } from './store';

interface Kept {
  id: string;
  files?: Files;
}

interface Shelf<T extends Kept> {
  all(): Promise<T[]>;
  put(record: T): Promise<void>;
  delete(id: string): Promise<void>;
  clear(): Promise<void>;
}

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(new Error(request.error?.message));
  });
}

function lastingShelf<T extends Kept>(databaseName: string, name: string): Shelf<T> {
  let database: Promise<IDBDatabase> | undefined;
  const use = async <R>(act: (store: IDBObjectStore) => IDBRequest<R>) => {
    if (!database) {
      const request = indexedDB.open(databaseName);
      request.onupgradeneeded = () => request.result.createObjectStore(name, { keyPath: 'id' });
      database = resultOf(request);
    }
    const store = (await database).transaction(name, 'readwrite').objectStore(name);
    const request = act(store);
    // A reload would undo a transaction that was left to end by itself.
    store.transaction.commit();
    // A full disk may show only at the end.
    await new Promise((resolve, reject) => {
      store.transaction.oncomplete = resolve;
      store.transaction.onabort = () => reject(new Error(store.transaction.error?.message));
    });
    return request.result;
  };
  return {
    all: () => use((store) => store.getAll() as IDBRequest<T[]>),
    put: async (record) => void (await use((store) => store.put(record))),
    delete: (id) => use((store) => store.delete(id)),
    clear: () => use((store) => store.clear()),
  };
}

// It outlasts a reload. One step at a time, since a later one may have fewer files to wait for.
function tabShelf<T extends Kept>(name: string): Shelf<T> {
  const prefix = `mazebook ${name} `;
  const keys = () => Object.keys(sessionStorage).filter((key) => key.startsWith(prefix));
  let last: Promise<unknown> = Promise.resolve();
  const inTurn = <R>(step: () => R | Promise<R>) => (last = last.then(step, step));
  const read = (key: string) => {
    const record = JSON.parse(sessionStorage.getItem(key) ?? '') as T & { files: Record<string, string> };
    return { ...record, files: filesOf(record.files) };
  };
  return {
    all: () => inTurn(() => keys().map(read)),
    put: (record) => inTurn(async () => sessionStorage.setItem(prefix + record.id, JSON.stringify({ ...record, files: await codedFiles(record.files ?? new Map<string, Blob>()) }))),
    delete: (id) => inTurn(() => sessionStorage.removeItem(prefix + id)),
    clear: () => inTurn(() => keys().forEach((key) => sessionStorage.removeItem(key))),
  };
}

const lasting = lastingShelf<Work>('mazebook', 'work');
const ofTab = tabShelf<Work>('work');
// In a database of their own, since a tab of an older release would hold up a change to that of the books.
const classes = host.sharesStore ? tabShelf<KeptClass>('classes') : lastingShelf<KeptClass>('mazebook classes', 'classes');

let hasAskedToPersist = false;

// A browser may clear a store when it likes, unless it has agreed not to. Only a secure page can ask.
function askToPersist(): void {
  if (!hasAskedToPersist && isSecureContext && 'storage' in navigator) void navigator.storage.persist();
  hasAskedToPersist = true;
}

export function lastsForTabOnly(work: Work): boolean {
  return host.sharesStore && mayHoldNames(work);
}

// The newest first.
export async function keptWork(): Promise<Work[]> {
  const all = new Map([...(await lasting.all()), ...(await ofTab.all())].map((work) => [work.id, work]));
  return [...all.values()].sort((one, other) => other.changed - one.changed);
}

// What the database has of a book from before it got its class stays there.
export async function keep(work: Work): Promise<void> {
  await (lastsForTabOnly(work) ? ofTab.put(work) : Promise.all([lasting.put(work), ofTab.delete(work.id)]));
  if (work.changed > 0) askToPersist();
}

export async function keptClasses(): Promise<KeptClass[]> {
  return (await classes.all()).sort((one, other) => one.name.localeCompare(other.name));
}

export async function keepClass(kept: KeptClass): Promise<void> {
  await classes.put(kept);
  askToPersist();
}

export const discardClass = (id: string): Promise<void> => classes.delete(id);

export async function discard(id: string): Promise<void> {
  await Promise.all([lasting.delete(id), ofTab.delete(id)]);
}

// The book is kept under a new id. Where that is for the tab alone, what the database had of it stays there.
export async function supersede(id: string, work: Work): Promise<void> {
  const earlier = lastsForTabOnly(work) ? (await lasting.all()).find((one) => one.id === id) : undefined;
  if (earlier) await lasting.put({ ...earlier, id: work.id });
  await discard(id);
}

export async function discardAll(): Promise<void> {
  await Promise.all([lasting.clear(), ofTab.clear(), classes.clear()]);
}
