// How a game ends, and what the racks then count. kernels/scrabble/rules.ts has the same for the kernels.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import { STALEMATE } from "../../../kernels/scrabble/position.boundary.js";
import { bagSizeIn, countsOf, hasBag, oneByOne, pointsOfFaces, totalOf, unseenIn } from "./bag.js";
import type { Play } from "./play.js";
import { type Board, isEmptyBoard, type Position, playerCount } from "./position.js";

/** A player went out, too many turns scored nothing, too many were passes, or the last round is over. */
export type Ending = "out" | "scoreless" | "passes" | "turns";

export const passesIn = ({ passes, scoreless }: Position): number => passes ?? scoreless;

/**
 * How many turns the game has left, or Infinity outside a last round. The board alone shows that the bag is empty, since a rack may be
 * known only in part. Unless the position says more, each player has a turn; but only the one who drew last can be short of tiles.
 */
export function turnsLeftIn(position: Position): number {
  const { variant, board, racks, tileSet, turnsLeft } = position;
  if (!variant.hasLastRound || !hasBag(tileSet)) return Number.POSITIVE_INFINITY;
  const [players, held] = [playerCount(racks), racks[0].length];
  const offBoard = totalOf(countsOf(tileSet)) - board.flat().filter(Boolean).length;
  if (offBoard > FULL_RACK * players) return Number.POSITIVE_INFINITY;
  return turnsLeft ?? (held > 0 && (held < FULL_RACK || held === offBoard) ? 1 : players);
}

/** What a position counts toward the end, once a play has scored some points and left a board. */
export function countsAfter(
  position: Position,
  play: Play,
  points: number,
  board: Board,
): Pick<Position, "scoreless" | "passes" | "turnsLeft"> {
  const { variant, racks } = position;
  const scoreless = points === 0 ? position.scoreless + 1 : 0;
  const passes = play.kind === "pass" ? passesIn(position) + 1 : 0;
  const turnsLeft = variant.hasLastRound
    ? Math.min(
        Math.max(0, turnsLeftIn(position) - 1),
        turnsLeftIn({ ...position, board, turnsLeft: playerCount(racks) }),
      )
    : Number.POSITIVE_INFINITY;
  return {
    scoreless,
    ...(variant.mostPasses < variant.mostScoreless && passes !== scoreless && { passes }),
    ...(Number.isFinite(turnsLeft) && { turnsLeft }),
  };
}

/** How the turn that led to a position has ended the game, if it has. `isOut` says that a player has no tiles, and none to draw. */
export function endingOf(position: Position, isOut: boolean): Ending | undefined {
  const { hasLastRound, sparesOpening, mostScoreless, mostPasses } = position.variant;
  if (hasLastRound && position.turnsLeft === 0) return "turns";
  if (!hasLastRound && isOut) return "out";
  if (sparesOpening && isEmptyBoard(position.board)) return position.scoreless >= STALEMATE ? "scoreless" : undefined;
  if (position.scoreless >= mostScoreless) return "scoreless";
  return passesIn(position) >= mostPasses ? "passes" : undefined;
}

/** What each player gains or loses by the racks at the end. The position has them all. */
export function rackAdjustments({ racks, tileSet, variant: { leftovers } }: Position): number[] {
  const left = racks.map((rack) => (leftovers === "ignored" ? 0 : pointsOfFaces(rack, tileSet)));
  const all = left.reduce((sum, points) => sum + points, 0);
  const isOut = racks.map(({ length }) => length === 0);
  if (leftovers === "doubled" && racks.length === 2 && isOut.includes(true))
    return isOut.map((out) => (out ? 2 * all : 0));
  return left.map((points, seat) => (isOut[seat] ? all : 0 - points));
}

/** With an empty bag and two racks: what the player who has just moved gains on the other by the racks, if the game is over. */
export function gainAtEnd(position: Position): number | undefined {
  if (!endingOf(position, position.racks[1].length === 0)) return undefined;
  const [theirs, mine] = rackAdjustments(position);
  return mine - theirs;
}

/** How much the lead of the player to move grows, over the others' mean, by going out. It is 0 for as long as the bag has tiles. */
export function bonusForGoingOut(position: Position): number {
  if (position.variant.leftovers === "ignored" || bagSizeIn(position) > 0) return 0;
  const players = playerCount(position.racks);
  return Math.round((pointsOfFaces(oneByOne(unseenIn(position)), position.tileSet) * players) / (players - 1));
}
