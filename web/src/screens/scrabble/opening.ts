// What opens on the Board screen. A review lies beside the user's own position in one input, and never replaces it.

import type { Game } from "tilewise/scrabble";
import { engine } from "../../state/engine.js";
import { editorOf } from "../../state/inputs/input.js";
import { listOf, rulesOf, tilesOf } from "../../state/lists/choice.js";
import { fail, warn } from "../../state/messages.js";
import type { Input } from "../../state/store/records.js";

export const NO_REVIEW: Input = { game: undefined, playedWith: undefined, turn: undefined, explore: undefined };

/** `playedWith` is the list of a game that was played here. */
export function openReview(game: Game, playedWith?: string): void {
  editorOf("board").change({ ...NO_REVIEW, game: JSON.stringify(game), playedWith, turn: "1" });
}

/** A file or a paste: a game or a position. If it is bad, nothing changes. */
export async function openOnBoard(given: File | string): Promise<void> {
  const { now, change } = editorOf("board");
  try {
    const read = await engine.board.readTable(given, listOf(now), { ...rulesOf(now), tiles: tilesOf(now) });
    if ("game" in read) openReview(read.game);
    else {
      const { rules, scores, layout } = read.table;
      const isImplied = rulesOf({ layout }).rules === rules;
      change({ ...NO_REVIEW, ...read.table, rules: isImplied ? undefined : rules, scores: scores || undefined });
    }
    warn(read.note);
  } catch (error) {
    fail(error);
  }
}
