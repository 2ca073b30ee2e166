// Whether the words on a board are those of another built-in list than the one in use.

import { listForTiles } from "tilewise";
import type { Position } from "tilewise/scrabble";
import { boardWords, unlistedWords } from "tilewise/scrabble";
import { BUILT_IN } from "../../base/built-in.js";
import { isDownloaded } from "../lists/downloads.js";
import { lexiconFor } from "../lists/lexicons.js";

/** A game's own list has a few words that ours lacks. More than this share, and at least two, suggest another language. */
const TELLING_SHARE = 1 / 3;

/** A list that lacks at most half as many of the words. One that is not downloaded is judged by the tiles' language alone. */
export async function fittingList(inUse: string, position: Position): Promise<string | undefined> {
  const lackedBy = async (list: string): Promise<number> => unlistedWords(await lexiconFor(list), position).length;
  const lacked = await lackedBy(inUse);
  if (lacked < Math.max(2, TELLING_SHARE * boardWords(position.board).length)) return undefined;
  const hinted = listForTiles(position.tileSet);
  for (const list of new Set([hinted ?? "english", ...Object.keys(BUILT_IN)])) {
    // Each language has one list of its own name.
    if (list === inUse || listForTiles(BUILT_IN[list].tiles) !== list) continue;
    const isAtHand = list === "english" || (await isDownloaded(list));
    if (isAtHand ? 2 * (await lackedBy(list)) <= lacked : list === hinted) return list;
  }
  return undefined;
}
