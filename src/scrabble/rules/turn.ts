// The rules of a turn. Playing, replaying and reviewing all go through them.

import { counted } from "../../base/phrases.js";
import { bagSizeIn, mostExchangedIn } from "./bag.js";
import { countsAfter } from "./ending.js";
import { type FormedWord, formedWords, joinFault, pointsOf, takeTiles, withTiles } from "./placement.js";
import { facesOf, type Play, runsDown } from "./play.js";
import type { Position } from "./position.js";

/** What a play comes to. A game refuses one with a fault; the replay of a record notes the fault and goes on. */
export interface Outcome {
  /** The main word first. */
  readonly words: readonly FormedWord[];
  readonly points: number;
  /** The tiles that stay on the rack. */
  readonly leave: readonly string[];
  /** The tiles of the play that the rack does not have. */
  readonly lacking: readonly string[];
  /** Why the tiles may not go where the play puts them: on the board, or into the bag. */
  readonly misplaced: string | undefined;
  /** The position after it, with the next player first. No tiles have been drawn. */
  readonly next: Position;
}

function placeFault(position: Position, play: Play): string | undefined {
  if (play.kind === "move") return joinFault(position, play.tiles);
  if (play.kind === "pass" || mostExchangedIn(position) >= Math.max(play.tiles.length, 1)) return undefined;
  const [{ leastBag }, bag] = [position.variant, bagSizeIn(position)];
  const [exchange, needed] = bag < leastBag ? ["an exchange", leastBag] : ["this exchange", play.tiles.length];
  return `${exchange} needs ${counted(needed, "tile")} in the bag, which has ${counted(bag, "tile")}`;
}

/** A play by the first rack. Its tiles lie on free squares of one line, with no gap. No word is looked up. */
export function takeTurn(position: Position, play: Play): Outcome {
  const laid = play.kind === "move" ? play.tiles : [];
  const words = play.kind === "move" ? formedWords(position, laid, runsDown(play, position)) : [];
  const points = pointsOf(position, laid, words);
  const [[rack, ...racks], [score, ...scores]] = [position.racks, position.scores];
  const { leave, lacking } = takeTiles(
    rack,
    facesOf(play).map((face) => ({ face, isBlank: false })),
  );
  // These describe the turn that has just ended.
  const { lm: _lastMove, tmr: _clocks, ...items } = position.items;
  const { passes: _passes, turnsLeft: _turnsLeft, ...rest } = position;
  const board = laid.length > 0 ? withTiles(position.board, laid) : position.board;
  const next = {
    ...rest,
    board,
    racks: [...racks, leave],
    scores: position.scores.length > 0 ? [...scores, score + points] : [],
    ...countsAfter(position, play, points, board),
    items,
  };
  return { words, points, leave, lacking, misplaced: placeFault(position, play), next };
}
