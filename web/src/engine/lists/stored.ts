// Word lists in IndexedDB. docs/app.md gives the format. Each write is one transaction, so a failed one changes nothing.

import { del, get, set, values } from "idb-keyval";
import { openStore } from "../../base/database.js";

export const LIST_FORMAT = 1;
const inStore = openStore("tilewise", "lists");

export interface StoredList {
  readonly format: number;
  readonly id: string;
  readonly name: string;
  readonly size: number;
  /** UTF-8, one word a line, gzipped or not. */
  readonly words: Blob;
}

export function isReadable(list: StoredList): boolean {
  return list.format === LIST_FORMAT;
}

export function storedLists(): Promise<StoredList[]> {
  return inStore((store) => values<StoredList>(store));
}

export function storedList(id: string): Promise<StoredList | undefined> {
  return inStore((store) => get<StoredList>(id, store));
}

export function storeList(list: StoredList): Promise<void> {
  return inStore((store) => set(list.id, list, store));
}

export function removeStoredList(id: string): Promise<void> {
  return inStore((store) => del(id, store));
}
