// What opens on the Board screen.

import type { Game } from "tilewise/scrabble";
import { editionOf, rulesOf, rulesWith } from "../../base/layouts.js";
import { engine } from "../../state/engine.js";
import { givePicture, isPicture } from "../../state/inputs/reading.js";
import { listOf, tilesOf } from "../../state/lists/choice.js";
import { fail, say, warn } from "../../state/messages.js";
import { boardInput, NO_REVIEW } from "./input.js";
import { fieldsOf } from "./position-fields.js";

/** `playedWith` is the list of a game that was played here. */
export function openReview(game: Game, playedWith?: string): void {
  boardInput.change({ ...NO_REVIEW, game, playedWith, turn: 1 });
}

/** A file or a paste: a game, a position or a picture. If it is bad, nothing changes. */
export async function openOnBoard(given: File | string): Promise<void> {
  if (isPicture(given)) return givePicture(given);
  const { now, change } = boardInput;
  const before = editionOf(rulesWith(now, tilesOf(now)));
  try {
    const read = await engine.opening.readOnBoard(given, listOf(now), { ...rulesOf(now), tiles: tilesOf(now) });
    if ("game" in read) openReview(read.game);
    else change({ ...NO_REVIEW, ...fieldsOf(read.position) });
    if (read.note) warn(read.note);
    else if ("position" in read && editionOf(read.position) !== before)
      say(`The position is open: ${editionOf(read.position)}.`);
  } catch (error) {
    fail(error);
  }
}
