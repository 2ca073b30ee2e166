import { findWord, mismatches, namedLists, type TileSet } from "tilewise";
import { BUILT_IN, tilesOfList } from "../../base/built-in.js";
import { counted, editionLabel, messageOf } from "../../base/phrases.js";
import { warningOn } from "../advice.js";
import { isDownloaded } from "./downloads.js";
import { lexiconFor, ownAmong, unsaved } from "./lexicons.js";
import { isReadable, type StoredList, storedLists } from "./stored.js";

export interface ListInfo {
  readonly id: string;
  readonly name: string;
  readonly detail: string;
  readonly isUsable: boolean;
  readonly isRemoved?: boolean | undefined;
}

export interface Catalogue {
  readonly lists: readonly ListInfo[];
  /** Why the stored lists could not be read. */
  readonly trouble: string | undefined;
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
  const tiles = tilesOfList(list.id);
  const size = `${counted(list.size, "word")}${tiles ? `, ${editionLabel(tiles)}` : ""}${list.definitions ? ", with definitions" : ""}${unsaved.has(list.id) ? ", not saved" : ""}`;
  const detail = isReadable(list) ? size : "Saved by a newer Tilewise. Reload to update.";
  return { id: list.id, name: list.name, detail, isUsable: isReadable(list), isRemoved: list.isRemoved };
}

export async function allLists(): Promise<Catalogue> {
  let trouble: string | undefined;
  const stored = await storedLists().catch((error) => {
    trouble = `${messageOf(error)} Lists that you add will last only until you close the page.`;
    return [];
  });
  const copyOf = (id: string): StoredList | undefined => stored.find((list) => list.id === id && isReadable(list));
  const builtIn = await Promise.all(Object.keys(BUILT_IN).map((id) => builtInInfo(id, copyOf(id))));
  return { lists: [...builtIn, ...ownAmong(stored).map(ownInfo)], trouble };
}

/** It refuses a list that the tiles cannot play. */
export async function openList(id: string, tiles?: TileSet | string): Promise<void> {
  const lexicon = await lexiconFor(id);
  const unplayable = tiles && mismatches(lexicon, { tiles }).unplayable;
  if (unplayable) throw new Error(warningOn({ unplayable }));
}

/** The words of a list that the tiles of a word spell. */
export async function spellingsIn(id: string, word: string, tiles: TileSet | string | undefined): Promise<string[]> {
  return findWord(await lexiconFor(id), word, { tiles });
}
