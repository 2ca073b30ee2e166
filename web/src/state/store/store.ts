// The one store of a user's work. A record is read into memory when it is needed, each change is written at once, and
// other tabs are told.

import type { Signal } from "@preact/signals";
import { batch, signal } from "@preact/signals";
import { promisifyRequest } from "idb-keyval";
import { openStore } from "../../base/database.js";
import { messageOf } from "../../base/phrases.js";
import { hush, message } from "../messages.js";
import { FORMAT, isKnownFormat, migrated } from "./migrations.js";
import type { Kept, Kind } from "./records.js";
import { isSound, splitKey } from "./records.js";

interface Stored {
  readonly format: number;
  readonly value: unknown;
}

const inStore = openStore("tilewise-work", "records");
const otherTabs = new BroadcastChannel("tilewise-work");
const records = new Map<string, Signal<unknown>>();
/** Counts the records that have come or gone. */
const arrivals = signal(0);
/** Changes that are not on disk yet, each with a mark of its own. One that fails is tried again with the next. */
const unsaved = new Map<string, object>();
const failed = new Set<string>();
/** Records of a later format, which are neither read nor written over. */
const later = new Set<string>();
let isOpen = false;

export const storeTrouble: Signal<string | undefined> = signal();

function report(error: unknown): void {
  storeTrouble.value = `${messageOf(error)} Your latest work lasts only until you close the page. Export it under Lists.`;
}

function recordAt(key: string): Signal<unknown> {
  const record = records.get(key) ?? signal<unknown>();
  records.set(key, record);
  return record;
}

function set(key: string, value: unknown): void {
  const record = recordAt(key);
  batch(() => {
    if ((record.peek() === undefined) !== (value === undefined)) arrivals.value = arrivals.peek() + 1;
    record.value = value;
  });
}

function take(key: string, stored: Stored | undefined): void {
  if (unsaved.has(key)) return;
  if (stored === undefined) set(key, undefined);
  else if (isKnownFormat(stored.format)) {
    const value = migrated(key, stored.value, stored.format);
    if (isSound(key, value)) set(key, value);
  } else {
    later.add(key);
    storeTrouble.value = "Some of your work was saved by a newer Tilewise, and is left as it is. Reload to update.";
  }
}

/** Reads the records whose keys `keysIn` gives, and says whether it could. */
async function read(keysIn: (objects: IDBObjectStore) => Promise<string[]> | string[]): Promise<boolean> {
  try {
    const found = await inStore((store) =>
      store("readonly", async (objects) => {
        const keys = await keysIn(objects);
        return Promise.all(keys.map(async (key) => [key, await promisifyRequest<Stored>(objects.get(key))] as const));
      }),
    );
    batch(() => {
      for (const [key, stored] of found) take(key, stored);
    });
    return true;
  } catch (error) {
    report(error);
    return false;
  }
}

const keysOf = (objects: IDBObjectStore, kind: Kind): Promise<string[]> =>
  promisifyRequest(objects.getAllKeys(IDBKeyRange.bound(`${kind}/`, `${kind}/\uffff`))) as Promise<string[]>;

export const loadKept = (kind: Kind, id: string): Promise<boolean> => read(() => [`${kind}/${id}`]);

/**
 * Loads the records of a kind, or only so many of the last by id. The ids of games sort by time.
 * Gives how many the store has, or undefined if it cannot be read.
 */
export async function loadAll(kind: Kind, last: number = Number.POSITIVE_INFINITY): Promise<number | undefined> {
  let keys: string[] = [];
  const isRead = await read(async (objects) => {
    keys = await keysOf(objects, kind);
    return keys.slice(-last);
  });
  return isRead ? keys.length : undefined;
}

const loadKinds = async (...kinds: Kind[]): Promise<boolean> =>
  !(await Promise.all(kinds.map((kind) => loadAll(kind)))).includes(undefined);

export const loadEverything = (): Promise<boolean> => loadKinds("game", "round", "deck");

/** Loads what every screen needs. Games, rounds and decks wait until they are shown. */
export async function openWork(): Promise<void> {
  isOpen = await loadKinds("input", "setting", "struck");
}

otherTabs.onmessage = ({ data: key }: MessageEvent<string>): void => {
  // The Undo of a message would take back the other tab's step.
  if (key.startsWith("input/") && message.value?.action?.label === "Undo") hush();
  void read(() => [key]);
};
// A page that Back brings out of the browser's cache has heard nothing meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && read(() => [...records.keys()]));

async function write(key: string): Promise<void> {
  const [mark, value] = [{}, recordAt(key).peek()];
  unsaved.set(key, mark);
  failed.delete(key);
  try {
    await inStore((store) =>
      store("readwrite", (objects) => {
        if (value === undefined) objects.delete(key);
        else objects.put({ format: FORMAT, value } satisfies Stored, key);
        // Without this, a page that closes at once would take the transaction with it.
        objects.transaction.commit();
        return promisifyRequest(objects.transaction);
      }),
    );
    if (unsaved.get(key) === mark) unsaved.delete(key);
    if (unsaved.size === 0 && later.size === 0) storeTrouble.value = undefined;
    otherTabs.postMessage(key);
  } catch (error) {
    failed.add(key);
    report(error);
  }
}

export function kept<Of extends Kind>(kind: Of, id: string): Kept<Of> | undefined {
  return recordAt(`${kind}/${id}`).value as Kept<Of> | undefined;
}

/** Those that have been loaded. */
export function allKept<Of extends Kind>(kind: Of): [id: string, value: Kept<Of>][] {
  void arrivals.value;
  return [...records].flatMap(([key, record]): [string, Kept<Of>][] => {
    const [its, id] = splitKey(key);
    return its === kind && record.value !== undefined ? [[id, record.value as Kept<Of>]] : [];
  });
}

/** Undefined removes the record. */
export function keep<Of extends Kind>(kind: Of, id: string, value: Kept<Of> | undefined): void {
  const key = `${kind}/${id}`;
  set(key, value);
  // What could not be read must not be written over.
  if (isOpen && !later.has(key)) for (const each of new Set([key, ...failed])) void write(each);
}

/** Removes a record, and gives the way to bring it back. */
export function remove(kind: Kind, id: string): () => void {
  const value = kept(kind, id);
  keep(kind, id, undefined);
  return () => keep(kind, id, value);
}

/** Changes some fields of a game, a round or a deck as it is now, unless it has been removed. */
export function update<Of extends "game" | "round" | "deck">(kind: Of, id: string, values: Partial<Kept<Of>>): void {
  const now = kept(kind, id);
  if (now) keep(kind, id, { ...now, ...values });
}

export const newId = (time: number = Date.now()): string =>
  `${time.toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;

/** Asks the browser not to clear the app's storage when it is short of room. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => undefined);
}
