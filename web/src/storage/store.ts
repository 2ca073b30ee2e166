// Word lists in IndexedDB. docs/app.md gives the format. Each write is one transaction, so a failed one changes nothing.

import { createStore, del, get, set, type UseStore, values } from "idb-keyval";

const FORMAT = 1;
let opened: UseStore | undefined;

export interface StoredList {
  readonly format: number;
  readonly id: string;
  readonly name: string;
  readonly size: number;
  /** UTF-8, one word a line, gzipped or not. */
  readonly words: Blob;
}

async function inStore<Result>(work: (store: UseStore) => Promise<Result>): Promise<Result> {
  try {
    opened ??= createStore("tilewise", "lists");
    return await work(opened);
  } catch (error) {
    opened = undefined;
    const isFull = (error as Error | null)?.name === "QuotaExceededError";
    throw new Error(isFull ? "This browser's storage is full." : "This browser blocks storage for Tilewise.");
  }
}

export function isReadable(list: StoredList): boolean {
  return list.format === FORMAT;
}

export function storedLists(): Promise<StoredList[]> {
  return inStore((store) => values<StoredList>(store));
}

export function storedList(id: string): Promise<StoredList | undefined> {
  return inStore((store) => get<StoredList>(id, store));
}

export function storeList(list: Omit<StoredList, "format">): Promise<void> {
  return inStore((store) => set(list.id, { format: FORMAT, ...list }, store));
}

export function removeStoredList(id: string): Promise<void> {
  return inStore((store) => del(id, store));
}
