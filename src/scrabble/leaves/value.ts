// What a leave is worth in a position, in thousandths of a point. It is the plain twin of kernels/scrabble/play/leaves.ts.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import { EQUITY_UNIT, KNEE_PERCENT, MODEL_UNIT, STAYING_IN } from "../../../kernels/scrabble/play/play.boundary.js";
import { BLANK } from "../../tiles/typed-tiles.js";
import { bagSizeIn, pointsOfFaces, unseenIn } from "../rules/bag.js";
import { bonusForGoingOut } from "../rules/ending.js";
import type { Position } from "../rules/position.js";
import type { Leaves } from "./leaves.js";
import { type LeaveModel, pairIn, shapeIn } from "./model.js";
import { valueIn } from "./table.js";

export type Valuer = (leave: readonly string[]) => number;

const TENTH = EQUITY_UNIT / MODEL_UNIT;

const sumOf = <Item>(items: readonly Item[], term: (item: Item, at: number) => number): number =>
  items.reduce((sum, item, at) => sum + term(item, at), 0);

/** What must come off a distance so that it levels off at a limit. */
function excessOf(distance: number, limit: number): number {
  return limit > 0 && distance > 0
    ? Math.trunc(distance - (distance * limit) / Math.sqrt(distance * distance + limit * limit))
    : 0;
}

/** A leave is worth the rack that it can expect to become, less what seven fresh tiles can expect. */
function byModel(model: LeaveModel, position: Position): Valuer {
  const { faces, vowels, kept, drawn, keptPairs, drawnPairs, late, repeats = [], floor = 0, ceiling = 0 } = model;
  const unseen = unseenIn(position).map(({ face, count }) => ({ tile: faces.indexOf(face), count }));
  const total = sumOf(unseen, ({ count }) => count);
  const mean = (sum: number, count: number): number => Math.floor((sum * TENTH) / count);
  const withUnseen = faces.map((_, one) => sumOf(unseen, ({ tile, count }) => count * pairIn(drawnPairs, one, tile)));
  const meanTile = mean(
    sumOf(unseen, ({ tile, count }) => count * drawn[tile]),
    total,
  );
  const allPairs = sumOf(unseen, ({ tile, count }) => count * (withUnseen[tile] - pairIn(drawnPairs, tile, tile)));
  const ofDraws = (draws: number): number =>
    draws * meanTile + ((draws * (draws - 1)) / 2) * mean(allPairs, total * (total - 1));

  const bag = bagSizeIn(position);
  const lateGain = (tiles: number): number => (late[bag + tiles] ?? 0) * TENTH;

  const totalOf: Valuer = (leave) => {
    const tiles = leave.map((face) => faces.indexOf(face));
    const draws = FULL_RACK - leave.length;
    const blanks = leave.filter((face) => face === BLANK).length;
    const vowelCount = leave.filter((face) => face !== BLANK && vowels.includes(face)).length;
    const repeatsOf = (tile: number, at: number): number =>
      Math.max(0, tiles.slice(0, at).filter((other) => other === tile).length - 1) * (repeats[tile] ?? 0);
    const own =
      sumOf(tiles, repeatsOf) +
      sumOf(tiles, (tile, at) => kept[tile] + sumOf(tiles.slice(0, at), (other) => pairIn(keptPairs, tile, other))) +
      shapeIn(model, blanks, vowelCount, leave.length - blanks - vowelCount);
    const withDrawn = draws * sumOf(tiles, (tile) => mean(withUnseen[tile], total));
    return own * TENTH + withDrawn + ofDraws(draws) - ofDraws(FULL_RACK);
  };
  return (leave) => {
    const total = totalOf(leave);
    // The parts add up without end, but the worst tiles cost only the turn that changes them, and the best make only one bingo.
    // Blanks stay through an exchange, so the floor lies below what they are worth alone.
    const depth = (leave.includes(BLANK) ? totalOf(leave.filter((face) => face === BLANK)) : 0) - total;
    const [lifted, knee] = [total + excessOf(depth, floor * TENTH), (ceiling * TENTH * KNEE_PERCENT) / 100];
    return lifted - excessOf(lifted - knee, ceiling * TENTH - knee) + lateGain(leave.length) - lateGain(0);
  };
}

/** With an empty bag nothing is drawn to a leave, and what counts is going out first. */
function atEnd(position: Position): Valuer {
  const bonus = bonusForGoingOut(position);
  const { leftovers, hasLastRound } = position.variant;
  const cost = (leave: readonly string[]): number =>
    (leftovers === "ignored" ? 0 : 2 * pointsOfFaces(leave, position.tileSet)) + (hasLastRound ? 0 : STAYING_IN);
  return (leave) => EQUITY_UNIT * (leave.length === 0 ? bonus : 0 - cost(leave));
}

/** For leaves of up to six tiles. */
export function valuerOf(leaves: Leaves, position: Position): Valuer {
  if (bagSizeIn(position) === 0) return atEnd(position);
  return leaves.format === "table" ? (leave) => valueIn(leaves, leave) : byModel(leaves, position);
}
