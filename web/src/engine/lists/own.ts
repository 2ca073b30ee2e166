// A user's own lists: from their files, out of the store and back, and to and from an exported file.

import type { Lexicon } from "tilewise";
import { formatLexicon, InputError, parseLexicon, readLexicon, readText } from "tilewise";
import { idWithTiles, tilesOfList } from "../../base/built-in.js";
import { messageOf } from "../../base/phrases.js";
import { inAppWords, notingIn } from "../advice.js";
import { findList, forget, ownAmong, readStored, unsaved } from "./lexicons.js";
import type { StoredList } from "./stored.js";
import { isReadable, LIST_FORMAT, removeStoredList, storedList, storedLists, storeList } from "./stored.js";

/** An own list as an exported file holds it. */
export interface ListText {
  readonly id: string;
  readonly name: string;
  readonly words: string;
  readonly definitions?: readonly { readonly word: string; readonly definitions: readonly string[] }[] | undefined;
  readonly isRemoved?: boolean | undefined;
}

export interface Added {
  /** That of the list that was here already, if one was. */
  readonly id: string;
  readonly isNew: boolean;
  /** On what was skipped, or could not be saved. */
  readonly notes: readonly string[];
}

/** How a user's files are read. */
export interface Reading {
  readonly tiles: string | undefined;
  readonly keepNames: boolean;
}

const READING = {
  keepNames: "by adding the list again with Keep names",
  tiles: "by choosing the language, and adding it again",
};

/** Stores a list, or else holds it in memory. Returns what there is to say. */
export async function putList(list: StoredList): Promise<string[]> {
  try {
    await storeList(list);
    unsaved.delete(list.id);
    return [];
  } catch (error) {
    unsaved.set(list.id, list);
    return [`${messageOf(error)} ${list.name} works until you close the page; your other lists are unchanged.`];
  }
}

const readable = async (): Promise<StoredList[]> => ownAmong(await storedLists().catch(() => [])).filter(isReadable);

const wordsOf = async (list: StoredList): Promise<string> => formatLexicon(await readStored(list));

const asStored = ({ id, name, definitions, isRemoved }: Omit<ListText, "words">, lexicon: Lexicon): StoredList => ({
  format: LIST_FORMAT,
  id,
  name,
  size: lexicon.size,
  words: new Blob([formatLexicon(lexicon)]),
  definitions: definitions?.length ? new Blob([JSON.stringify(definitions)]) : undefined,
  isRemoved,
});

/** A list that was removed is known by its words alone, so that its games find it under any name. One with another language is another. */
async function isSameList(own: StoredList, list: StoredList): Promise<boolean> {
  if (own.id === list.id) return true;
  const tiles = tilesOfList(list.id);
  return (
    (tiles === undefined || tiles === tilesOfList(own.id)) &&
    own.size === list.size &&
    (own.name === list.name || own.isRemoved === true) &&
    (await wordsOf(own)) === (await list.words.text())
  );
}

/** Stores a list, unless it is here. Then it only brings that one back, and gives it the definitions if it has none, or they `areNewer`. */
async function merge(list: StoredList, areNewer: boolean): Promise<Added> {
  for (const own of await readable()) {
    if (!(await isSameList(own, list))) continue;
    const isRemoved = own.isRemoved && list.isRemoved;
    const definitions = areNewer ? (list.definitions ?? own.definitions) : (own.definitions ?? list.definitions);
    const hasOthers =
      definitions !== own.definitions && (await definitions?.text()) !== (await own.definitions?.text());
    const isNew = (own.isRemoved && !isRemoved) || hasOthers;
    if (!isNew) return { id: own.id, isNew, notes: [] };
    forget(own.id);
    const whole = {
      ...own,
      format: LIST_FORMAT,
      name: list.name,
      definitions,
      isRemoved,
    };
    return { id: own.id, isNew, notes: await putList(whole) };
  }
  // One of a later format may have the id.
  if (await findList(list.id)) return { id: list.id, isNew: false, notes: [] };
  return { id: list.id, isNew: true, notes: await putList(list) };
}

/** Reads a user's files as one list. It is read again as it is stored, so that it is the same now as after a reload. */
export async function addList(id: string, files: readonly File[], reading: Reading): Promise<Added> {
  const notes: string[] = [];
  const options = { ...reading, definitions: true, onWarning: notingIn(notes, READING) };
  const lexicon = await readLexicon(files, options).catch((error) => {
    throw error instanceof InputError ? new Error(inAppWords(error, READING)) : error;
  });
  const definitions = [...lexicon.definitions].flatMap(([word, texts]) =>
    lexicon.has(word) ? { word, definitions: texts } : [],
  );
  const added = await merge(
    asStored({ id: idWithTiles(id, lexicon.tiles), name: lexicon.name, definitions }, lexicon),
    true,
  );
  return { ...added, notes: [...notes, ...added.notes] };
}

/** A list that `isNeeded` is only hidden. Returns it as it was, for `putList` to bring it back. */
export async function removeList(id: string, isNeeded: boolean): Promise<StoredList | undefined> {
  const list = unsaved.get(id) ?? (await storedList(id));
  if (list && isNeeded && isReadable(list)) {
    await putList({ ...list, format: LIST_FORMAT, isRemoved: true });
    return list;
  }
  // A Blob of the store may go with its record.
  const fields = Object.entries(list ?? {}).map(async ([name, value]) => [
    name,
    value instanceof Blob ? new Blob([await value.arrayBuffer()]) : value,
  ]);
  const copy = list && Object.fromEntries(await Promise.all(fields));
  if (!unsaved.delete(id)) await removeStoredList(id);
  forget(id);
  return copy;
}

export async function exportLists(): Promise<ListText[]> {
  const textOf = async (list: StoredList): Promise<ListText> => ({
    id: list.id,
    name: list.name,
    words: await wordsOf(list),
    definitions: list.definitions && JSON.parse(await list.definitions.text()),
    isRemoved: list.isRemoved,
  });
  return Promise.all((await readable()).map(textOf));
}

/** None is stored until all have been read. */
export async function importLists(lists: readonly ListText[], file: string): Promise<Added[]> {
  const read = lists.map((list) =>
    asStored(list, parseLexicon(list.words, { file: `${file}, list ${list.name}`, column: "all" })),
  );
  const added: Added[] = [];
  for (const list of read) added.push(await merge(list, false));
  return added;
}

export const textIn = (file: File): Promise<string> => readText(file);
