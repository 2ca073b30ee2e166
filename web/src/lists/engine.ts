import { englishLexicon, formatLexicon, type Lexicon, readLexicon } from "tilewise";
import { isReadable, removeStoredList, storedList, storedLists, storeList } from "../storage/store.js";

export interface ListInfo {
  readonly id: string;
  readonly name: string;
  readonly detail: string;
  /** The tile set that goes with a built-in list. */
  readonly tiles?: string;
  readonly isOwn: boolean;
  readonly isUsable: boolean;
}

/** `about` describes a list that is at hand from the first visit. */
const BUILT_IN: Readonly<Record<string, { name: string; tiles: string; about?: string }>> = {
  english: { name: "English", tiles: "english", about: "Built in. Not a tournament list." },
  common: { name: "Common English", tiles: "english" },
  french: { name: "French", tiles: "french" },
  spanish: { name: "Spanish", tiles: "spanish" },
  letras: { name: "Letras", tiles: "letras", about: "Built in. The 70 words of the Letras puzzle, with its tiles." },
};
/** Lists that could not be stored. They last until the page closes. */
const unsaved = new Map<string, { name: string; lexicon: Lexicon }>();
let current: { id: string; lexicon: Promise<Lexicon> } | undefined;

const wordCount = (size: number): string => `${size.toLocaleString("en")} ${size === 1 ? "word" : "words"}`;
const isBuiltIn = (id: string): boolean => Object.hasOwn(BUILT_IN, id);

export function tilesFor(id: string): string | undefined {
  return isBuiltIn(id) ? BUILT_IN[id].tiles : undefined;
}

/** Every list, and what went wrong if the stored ones could not be read. */
export async function lists(): Promise<{ lists: ListInfo[]; trouble?: string }> {
  let trouble: string | undefined;
  const stored = await storedLists().catch((error: Error) => {
    trouble = `${error.message} Lists that you add will last only until you close the page.`;
    return [];
  });
  const builtIn = Object.entries(BUILT_IN).map(([id, { name, tiles, about }]): ListInfo => {
    const size = stored.find((list) => list.id === id)?.size;
    const detail = about ?? (size ? `${wordCount(size)}, kept for offline use` : "Downloads when you choose it");
    return { id, name, detail, tiles, isOwn: false, isUsable: true };
  });
  const own = stored
    .filter(({ id }) => !isBuiltIn(id))
    .map((list): ListInfo => {
      const detail = isReadable(list) ? wordCount(list.size) : "Saved by a newer Tilewise. Reload to update.";
      return { id: list.id, name: list.name, detail, isOwn: true, isUsable: isReadable(list) };
    });
  const passing = [...unsaved].map(
    ([id, { name, lexicon }]): ListInfo => ({
      id,
      name,
      detail: `${wordCount(lexicon.size)}, not saved`,
      isOwn: true,
      isUsable: true,
    }),
  );
  return { lists: [...builtIn, ...own, ...passing], trouble };
}

async function download(id: string): Promise<Lexicon> {
  // The worker's script lies in assets/, beside words/.
  const response = await fetch(new URL(`../words/${id}.bin`, location.href)).catch(() => undefined);
  const words = response?.ok ? await response.blob().catch(() => undefined) : undefined;
  if (!words)
    throw new Error(
      `The ${BUILT_IN[id].name} list has not been downloaded yet. Go online once, or choose another list.`,
    );
  const lexicon = await readLexicon(words);
  // If it cannot be kept, it is downloaded again next time.
  await storeList({ id, name: BUILT_IN[id].name, size: lexicon.size, words }).catch(() => undefined);
  return lexicon;
}

async function load(id: string): Promise<Lexicon> {
  if (id === "english") return englishLexicon();
  const stored = await storedList(id).catch(() => undefined);
  if (stored && isReadable(stored)) return readLexicon(stored.words, { column: "all" });
  if (isBuiltIn(id)) return download(id);
  const lexicon = unsaved.get(id)?.lexicon;
  if (!lexicon) throw new Error("That word list cannot be opened on this device. Choose another under Lists.");
  return lexicon;
}

/** Only the list in use is held in memory. */
export function lexiconFor(id: string): Promise<Lexicon> {
  if (current?.id !== id) {
    const loading = { id, lexicon: load(id) };
    loading.lexicon.catch(() => {
      if (current === loading) current = undefined;
    });
    current = loading;
  }
  return current.lexicon;
}

export async function openList(id: string): Promise<void> {
  await lexiconFor(id);
}

/** Reads a user's file and stores it beside the other lists. `notes` say what was skipped, or could not be saved. */
export async function addList(file: File): Promise<{ id: string; notes: string[]; isSaved: boolean }> {
  const notes: string[] = [];
  const lexicon = await readLexicon(file, { onWarning: (note) => notes.push(note) });
  const id = `own-${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;
  try {
    await storeList({ id, name: file.name, size: lexicon.size, words: new Blob([formatLexicon(lexicon)]) });
  } catch (error) {
    unsaved.set(id, { name: file.name, lexicon });
    notes.push(
      `${(error as Error).message} ${file.name} works until you close the page; your other lists are unchanged.`,
    );
  }
  current = { id, lexicon: Promise.resolve(lexicon) };
  return { id, notes, isSaved: !unsaved.has(id) };
}

export async function removeList(id: string): Promise<void> {
  if (!unsaved.delete(id)) await removeStoredList(id);
  if (current?.id === id) current = undefined;
}
