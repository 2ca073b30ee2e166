// Word lists in IndexedDB. docs/app.md gives the format. Each write is one transaction, so a failed one changes nothing.

import { del, get, set, values } from "idb-keyval";
import { openStore } from "../../base/database.js";

export const LIST_FORMAT = 2;
const inStore = openStore("tilewise", "lists");

export interface StoredList {
  readonly format: number;
  readonly id: string;
  readonly name: string;
  readonly size: number;
  /** UTF-8, one word a line, gzipped or not. */
  readonly words: Blob;
  /** From format 2: JSON, an array of {word, definitions}. */
  readonly definitions?: Blob | undefined;
  /** From format 2: the user has removed it, and it stays only for the games that need it. */
  readonly isRemoved?: boolean | undefined;
}

/** Format 2 only adds fields. */
export const isReadable = ({ format }: StoredList): boolean => format === 1 || format === LIST_FORMAT;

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
