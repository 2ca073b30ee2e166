// The one store of a user's work. It is read once into memory, each change is written at once, and other tabs are told.

import { entries, get, promisifyRequest } from "idb-keyval";
import { openStore } from "../../base/database.js";
import { messageOf } from "../../base/phrases.js";
import { Watched } from "../watched.js";
import { FORMAT, isSound, type Kept, type Kind, splitKey } from "./records.js";

interface Stored {
  readonly format: number;
  readonly value: unknown;
}

const inStore = openStore("tilewise-work", "records");
const otherTabs = new BroadcastChannel("tilewise-work");
const records = new Map<string, unknown>();
/** Changes that are not on disk yet, each with a mark of its own. One that fails is tried again with the next. */
const unsaved = new Map<string, object>();
const failed = new Set<string>();
/** Records of a later format, which are neither read nor written over. */
const later = new Set<string>();
let isLoaded = false;

/** Counts the changes, from this tab or another. */
export const storeChanges = new Watched(0);
export const storeTrouble = new Watched<string | undefined>(undefined);

const changed = (): void => storeChanges.set(storeChanges.value + 1);

function report(error: unknown): void {
  storeTrouble.set(`${messageOf(error)} Your latest work lasts only until you close the page. Export it under Lists.`);
}

function take(key: string, stored: Stored | undefined): void {
  if (unsaved.has(key)) return;
  if (stored === undefined) records.delete(key);
  else if (stored.format === FORMAT) {
    if (isSound(key, stored.value)) records.set(key, stored.value);
  } else {
    later.add(key);
    storeTrouble.set("Some of your work was saved by a newer Tilewise, and is left as it is. Reload to update.");
  }
}

export async function loadStore(): Promise<void> {
  try {
    const stored = new Map(await inStore((store) => entries<string, Stored>(store)));
    for (const key of new Set([...records.keys(), ...stored.keys()])) take(key, stored.get(key));
    isLoaded = true;
  } catch (error) {
    report(error);
  }
  changed();
}

otherTabs.onmessage = async ({ data: key }: MessageEvent<string>): Promise<void> => {
  const before = records.get(key);
  const stored = await inStore((store) => get<Stored>(key, store)).catch(() => null);
  if (stored !== null && records.get(key) === before) take(key, stored);
  changed();
};
// A page that Back brings out of the browser's cache has heard nothing meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && loadStore());

async function write(key: string): Promise<void> {
  const [mark, value] = [{}, records.get(key)];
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
    if (storeTrouble.value && unsaved.size === 0 && later.size === 0) storeTrouble.set(undefined);
    otherTabs.postMessage(key);
  } catch (error) {
    failed.add(key);
    report(error);
  }
}

export function kept<Of extends Kind>(kind: Of, id: string): Kept<Of> | undefined {
  return records.get(`${kind}/${id}`) as Kept<Of> | undefined;
}

export function allKept<Of extends Kind>(kind: Of): [id: string, value: Kept<Of>][] {
  return [...records].flatMap(([key, value]): [string, Kept<Of>][] => {
    const [its, id] = splitKey(key);
    return its === kind ? [[id, value as Kept<Of>]] : [];
  });
}

/** Undefined removes the record. */
export function keep<Of extends Kind>(kind: Of, id: string, value: Kept<Of> | undefined): void {
  const key = `${kind}/${id}`;
  if (value === undefined) records.delete(key);
  else records.set(key, value);
  // What could not be read must not be written over.
  if (isLoaded && !later.has(key)) for (const each of new Set([key, ...failed])) void write(each);
  changed();
}

/** Changes some fields of a game or a round as it is now, unless it has been removed. */
export function update<Of extends "game" | "round">(kind: Of, id: string, values: Partial<Kept<Of>>): void {
  const now = kept(kind, id);
  if (now) keep(kind, id, { ...now, ...values });
}

export const newId = (): string =>
  `${Date.now().toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;

/** Asks the browser not to clear the app's storage when it is short of room. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => undefined);
}
