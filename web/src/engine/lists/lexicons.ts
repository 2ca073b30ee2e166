// The worker's lexicons, by the id of their list.

import { cleanLexicon, createLexicon, type Lexicon, namedLexicon, readLexicon } from "tilewise";
import { isBuiltIn, NO_LIST, tilesOfList } from "../../base/built-in.js";
import { splitId } from "../../base/struck.js";
import type { Words } from "../../base/words.js";
import { hidesWords } from "../../base/words.js";
import { fetchModels } from "./models.js";
import { isReadable, removeStoredList, type StoredList, storedList } from "./stored.js";

/** Enough for the chosen list, and a game's with and without its offensive words. */
const MOST_HELD = 3;
const held = new Map<string, Promise<Lexicon>>();

/** Lists that could not be stored. They last until the page closes. */
export const unsaved = new Map<string, StoredList>();

export const readStored = ({ id, words, name }: StoredList): Promise<Lexicon> =>
  readLexicon(new File([words], `${name}.txt`), { column: "all", tiles: tilesOfList(id) });

/**
 * A copy of a built-in list among the stored ones, if it is good. Those were stored as they came, with no hash. A real one is
 * gzip, which has a check of its own; a host's error page is not.
 */
async function goodCopy(stored: StoredList): Promise<Lexicon | undefined> {
  try {
    return await readLexicon(
      await new Response(stored.words.stream().pipeThrough(new DecompressionStream("gzip"))).blob(),
      { tiles: tilesOfList(stored.id) },
    );
  } catch {
    await removeStoredList(stored.id).catch(() => undefined);
    return undefined;
  }
}

export const findList = async (id: string): Promise<StoredList | undefined> =>
  unsaved.get(id) ?? (await storedList(id).catch(() => undefined));

async function load(id: string): Promise<Lexicon> {
  if (id.startsWith(NO_LIST))
    throw new Error(
      `No word list is built in for the ${id.slice(NO_LIST.length)} tiles. Add one under Lists, or choose other tiles.`,
    );
  const found = id === "english" ? undefined : await findList(id);
  const stored = found && isReadable(found) ? found : undefined;
  if (isBuiltIn(id)) return (stored && (await goodCopy(stored))) ?? namedLexicon(id);
  if (!stored) throw new Error("That word list cannot be opened on this device. Choose another under Lists.");
  return readStored(stored);
}

function hold(key: string, open: () => Promise<Lexicon>): Promise<Lexicon> {
  const lexicon = held.get(key) ?? open();
  held.delete(key);
  held.set(key, lexicon);
  for (const oldest of [...held.keys()].slice(0, -MOST_HELD)) held.delete(oldest);
  lexicon.catch(() => held.get(key) === lexicon && held.delete(key));
  return lexicon;
}

export function forget(id: string): void {
  for (const key of held.keys()) if (key.includes(id)) held.delete(key);
}

export function lexiconFor(id: string): Promise<Lexicon> {
  const { list, struck = [] } = splitId(id);
  if (struck.length === 0)
    return hold(list, async () => (await Promise.all([load(list), fetchModels(tilesOfList(list))]))[0]);
  return hold(id, async () => {
    const whole = await lexiconFor(list);
    return readLexicon(whole, { exclude: [createLexicon(struck, { casing: whole.casing })] });
  });
}

/** The words that play may show. */
export const shownLexicon = (words: Words): Promise<Lexicon> =>
  hidesWords(words)
    ? hold(`clean ${words.list}`, async () => cleanLexicon(await lexiconFor(words.list)))
    : lexiconFor(words.list);

/** The same with the list's own definitions, which take too long to read for every use of its words. */
export async function definedLexicon(words: Words): Promise<Lexicon> {
  const { list } = words;
  const definitions = isBuiltIn(list) ? undefined : (await findList(list))?.definitions;
  if (!definitions) return shownLexicon(words);
  return hold(`defined ${hidesWords(words)} ${list}`, async () => {
    const lexicon = await readLexicon([await lexiconFor(list), definitions], { definitions: true, keepNames: true });
    return hidesWords(words) ? cleanLexicon(lexicon) : lexicon;
  });
}

export const ownAmong = (stored: readonly StoredList[]): StoredList[] => [
  ...stored.filter(({ id }) => !isBuiltIn(id) && !unsaved.has(id)),
  ...unsaved.values(),
];
