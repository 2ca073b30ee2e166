import { formatLexicon, InputError, type Lexicon, namedLists, parseLexicon, readLexicon, readText } from "tilewise";
import { BUILT_IN, isBuiltIn } from "../../base/built-in.js";
import { counted, messageOf } from "../../base/phrases.js";
import { inAppWords, notingIn } from "../advice.js";
import { isDownloaded } from "./downloads.js";
import { forget, lexiconFor, readStored, unsaved } from "./lexicons.js";
import {
  isReadable,
  LIST_FORMAT,
  removeStoredList,
  type StoredList,
  storedList,
  storedLists,
  storeList,
} from "./stored.js";

export interface ListInfo {
  readonly id: string;
  readonly name: string;
  readonly detail: string;
  readonly isUsable: boolean;
}

export interface Catalogue {
  readonly lists: readonly ListInfo[];
  /** Why the stored lists could not be read. */
  readonly trouble: string | undefined;
}

/** An own list as an exported file holds it. */
interface ListText {
  readonly id: string;
  readonly name: string;
  readonly words: string;
}

async function builtInInfo(id: string, copy: StoredList | undefined): Promise<ListInfo> {
  const { name, about } = BUILT_IN[id];
  const words = counted(namedLists().find((list) => list.name === id)?.size ?? 0, "word");
  // gzip starts with this byte, and a host's error page does not.
  const isCopyGood = copy !== undefined && (await copy.words.slice(0, 1).text()) === "\x1f";
  const detail = isCopyGood
    ? `${counted(copy.size, "word")}, kept for offline use`
    : (about ??
      ((await isDownloaded(id)) ? `${words}, kept for offline use` : `${words}. Downloads when you choose it.`));
  return { id, name, detail, isUsable: true };
}

function ownInfo(list: StoredList): ListInfo {
  const size = `${counted(list.size, "word")}${unsaved.has(list.id) ? ", not saved" : ""}`;
  const detail = isReadable(list) ? size : "Saved by a newer Tilewise. Reload to update.";
  return { id: list.id, name: list.name, detail, isUsable: isReadable(list) };
}

const ownAmong = (stored: readonly StoredList[]): StoredList[] => [
  ...stored.filter(({ id }) => !isBuiltIn(id)),
  ...unsaved.values(),
];

export async function catalogue(): Promise<Catalogue> {
  let trouble: string | undefined;
  const stored = await storedLists().catch((error) => {
    trouble = `${messageOf(error)} Lists that you add will last only until you close the page.`;
    return [];
  });
  const copyOf = (id: string): StoredList | undefined => stored.find((list) => list.id === id && isReadable(list));
  const builtIn = await Promise.all(Object.keys(BUILT_IN).map((id) => builtInInfo(id, copyOf(id))));
  return { lists: [...builtIn, ...ownAmong(stored).map(ownInfo)], trouble };
}

export async function openList(id: string): Promise<void> {
  await lexiconFor(id);
}

/** Stores a list, or else holds it in memory. Returns what there is to say. */
export async function putList(list: StoredList): Promise<string[]> {
  try {
    await storeList(list);
    return [];
  } catch (error) {
    unsaved.set(list.id, list);
    return [`${messageOf(error)} ${list.name} works until you close the page; your other lists are unchanged.`];
  }
}

const asStored = (id: string, name: string, lexicon: Lexicon): StoredList => ({
  format: LIST_FORMAT,
  id,
  name,
  size: lexicon.size,
  words: new Blob([formatLexicon(lexicon)]),
});

/** How a user's files are read. */
export interface Reading {
  readonly tiles: string | undefined;
  readonly keepNames: boolean;
}

const READING = {
  keepNames: "by adding the list again with Keep names",
  tiles: "by choosing the language, and adding it again",
};

/** Reads a user's files as one list, and stores it beside the other lists. Returns notes on what was skipped, or could not be saved. */
export async function addList(id: string, files: readonly File[], reading: Reading): Promise<string[]> {
  const notes: string[] = [];
  const lexicon = await readLexicon(files, { ...reading, onWarning: notingIn(notes, READING) }).catch((error) => {
    throw error instanceof InputError ? new Error(inAppWords(error, READING)) : error;
  });
  // It is read again as it is stored, so that it is the same now as after a reload.
  return [...notes, ...(await putList(asStored(id, lexicon.name, lexicon)))];
}

/** Returns the list, for `putList` to bring it back. */
export async function removeList(id: string): Promise<StoredList | undefined> {
  const list = unsaved.get(id) ?? (await storedList(id));
  const whole = list?.words instanceof Blob ? { ...list, words: new Blob([await list.words.arrayBuffer()]) } : list;
  if (!unsaved.delete(id)) await removeStoredList(id);
  forget(id);
  return whole;
}

export async function ownLists(): Promise<ListText[]> {
  const lists = ownAmong(await storedLists().catch(() => [])).filter(isReadable);
  return Promise.all(
    lists.map(async (list) => ({ id: list.id, name: list.name, words: formatLexicon(await readStored(list)) })),
  );
}

/** Adds those that are not here yet, once all have been read. */
export async function addOwnLists(lists: readonly ListText[], file: string): Promise<string[]> {
  const here = new Set((await catalogue()).lists.map(({ id }) => id));
  const read = lists
    .filter(({ id }) => !here.has(id))
    .map(({ id, name, words }) =>
      asStored(id, name, parseLexicon(words, { file: `${file}, list ${name}`, column: "all" })),
    );
  return (await Promise.all(read.map(putList))).flat();
}

export const textOf = (file: File): Promise<string> => readText(file);
