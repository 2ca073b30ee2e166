// The worker's lexicons, by the id of their list.

import { cleanLexicon, type Lexicon, namedLexicon, readLexicon } from "tilewise";
import { isBuiltIn, NO_LIST, tilesOfList } from "../../base/built-in.js";
import type { Words } from "../../base/words.js";
import { isReadable, removeStoredList, type StoredList, storedList } from "./stored.js";

/** Enough for the chosen list, and a game's with and without its offensive words. */
const MOST_HELD = 3;
const held = new Map<string, Promise<Lexicon>>();

/** Lists that could not be stored. They last until the page closes. */
export const unsaved = new Map<string, StoredList>();

export const readStored = ({ words, name }: StoredList): Promise<Lexicon> =>
  readLexicon(new File([words], `${name}.txt`), { column: "all" });

/**
 * A copy of a built-in list among the stored ones, if it is good. Those were stored as they came, with no hash. A real one is
 * gzip, which has a check of its own; a host's error page is not.
 */
async function goodCopy(stored: StoredList): Promise<Lexicon | undefined> {
  try {
    return await readLexicon(
      await new Response(stored.words.stream().pipeThrough(new DecompressionStream("gzip"))).blob(),
    );
  } catch {
    await removeStoredList(stored.id).catch(() => undefined);
    return undefined;
  }
}

async function load(id: string): Promise<Lexicon> {
  if (id.startsWith(NO_LIST))
    throw new Error(
      `No word list is built in for the ${id.slice(NO_LIST.length)} tiles. Add one under Lists, or choose other tiles.`,
    );
  const found = id === "english" ? undefined : (unsaved.get(id) ?? (await storedList(id).catch(() => undefined)));
  const stored = found && isReadable(found) ? found : undefined;
  if (isBuiltIn(id)) return (stored && (await goodCopy(stored))) ?? namedLexicon(id);
  if (!stored) throw new Error("That word list cannot be opened on this device. Choose another under Lists.");
  return readStored(stored);
}

export function hold(key: string, open: () => Promise<Lexicon>): Promise<Lexicon> {
  const lexicon = held.get(key) ?? open();
  held.delete(key);
  held.set(key, lexicon);
  for (const oldest of [...held.keys()].slice(0, -MOST_HELD)) held.delete(oldest);
  lexicon.catch(() => held.get(key) === lexicon && held.delete(key));
  return lexicon;
}

export function forget(id: string): void {
  for (const key of [id, `clean ${id}`]) held.delete(key);
}

export const lexiconFor = (id: string): Promise<Lexicon> => hold(id, () => load(id));

/** The words that play may show. The offensive words are English, and some are harmless in French or Spanish. */
export function shownLexicon({ list, isClean }: Words): Promise<Lexicon> {
  if (!isClean || (tilesOfList(list) ?? "english") !== "english") return lexiconFor(list);
  return hold(`clean ${list}`, async () => cleanLexicon(await lexiconFor(list)));
}
