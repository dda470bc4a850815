// Keeps work in the browser's database, a record for each book.
import type { Work } from './store';

const SHELF = 'work';

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(new Error(request.error?.message));
  });
}

let database: Promise<IDBDatabase> | undefined;

async function shelf(): Promise<IDBObjectStore> {
  if (!database) {
    const request = indexedDB.open('mazebook');
    request.onupgradeneeded = () => request.result.createObjectStore(SHELF, { keyPath: 'id' });
    database = resultOf(request);
  }
  return (await database).transaction(SHELF, 'readwrite').objectStore(SHELF);
}

// The newest first.
export async function keptWork(): Promise<Work[]> {
  const all = (await resultOf((await shelf()).getAll())) as Work[];
  return all.sort((one, other) => other.changed - one.changed);
}

export async function keep(work: Work): Promise<void> {
  const store = await shelf();
  const request = store.put(work);
  // A reload would undo a transaction that was left to end by itself.
  store.transaction.commit();
  await resultOf(request);
}

export async function discard(id: string): Promise<void> {
  await resultOf((await shelf()).delete(id));
}

export async function discardAll(): Promise<void> {
  await resultOf((await shelf()).clear());
}
