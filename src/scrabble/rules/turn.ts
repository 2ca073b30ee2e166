// The rules of a turn, and of the end of a game. Playing, replaying and reviewing all go through them.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import { counted } from "../../base/phrases.js";
import type { TileSet } from "../../tiles/tile-set.js";
import { bagSizeIn, oneByOne, pointsOfFaces, unseenIn } from "./bag.js";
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
  if (play.kind === "pass" || bagSizeIn(position) >= FULL_RACK) return undefined;
  return `an exchange needs ${FULL_RACK} tiles in the bag, which has ${counted(bagSizeIn(position), "tile")}`;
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
  const next = {
    ...position,
    board: laid.length > 0 ? withTiles(position.board, laid) : position.board,
    racks: [...racks, leave],
    scores: position.scores.length > 0 ? [...scores, score + points] : [],
    scoreless: points === 0 ? position.scoreless + 1 : 0,
    items,
  };
  return { words, points, leave, lacking, misplaced: placeFault(position, play), next };
}

/** How much the lead of a player who goes out grows, over the others' mean, by the tiles that they are left with. */
export function gainForGoingOut(pointsLeft: number, players: number): number {
  return Math.round((pointsLeft * players) / (players - 1));
}

/** The same for the player to move. It is 0 for as long as the bag has tiles. */
export function bonusForGoingOut(position: Position): number {
  if (bagSizeIn(position) > 0) return 0;
  const left = pointsOfFaces(oneByOne(unseenIn(position)), position.tileSet);
  return gainForGoingOut(left, Math.max(2, position.racks.length));
}

/**
 * What each player gains or loses by the racks at the end. Each loses their own tiles, and one who went out gains them
 * all. Of two players, the one who went out takes both parts, as records have it.
 */
export function rackAdjustments(racks: readonly (readonly string[])[], set: TileSet): number[] {
  const left = racks.map((rack) => pointsOfFaces(rack, set));
  const all = left.reduce((sum, points) => sum + points, 0);
  const isOut = racks.map(({ length }) => length === 0);
  if (racks.length === 2 && isOut.includes(true)) return isOut.map((out) => (out ? gainForGoingOut(all, 2) : 0));
  return left.map((points, seat) => (isOut[seat] ? all : 0 - points));
}
