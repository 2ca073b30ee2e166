// Values every leave of a rack. src/scrabble/leaves/value.ts is its plain twin.

import { item, setItem } from "../../table.js";
import { pointsOfSubset, rackIn, SUBSETS, wholeRack } from "../anagram/subsets.js";
import { blankTile, pointsOfTile } from "../position.js";
import { hasLastRound, leftoverWeight } from "../rules.js";
import { countUnseen, unseen } from "./bag.js";
import { valueByModel } from "./model.js";
import { BY_MODEL, BY_POINTS, EQUITY_UNIT, STAYING_IN } from "./play.boundary.js";
import { valueByTable } from "./table.js";

/** For each subset, the value of keeping it: i32. */
const values = memory.data(SUBSETS * 4, 16);

export function valueOfKeeping(subset: u32): i32 {
  return item<i32>(values, subset);
}

/** With an empty bag, the unseen tiles are the other rack. */
function valueAtEnd(position: usize, subsets: usize): void {
  const weight = 2 * leftoverWeight(position);
  const stayingIn = hasLastRound(position) ? 0 : STAYING_IN;
  for (let subset: u32 = 1; subset <= wholeRack(subsets); subset++) {
    setItem<i32>(values, subset, -(weight * i32(pointsOfSubset(subsets, subset)) + stayingIn) * EQUITY_UNIT);
  }
  let left: i32 = 0;
  for (let tile: u32 = 0; tile <= blankTile(position); tile++)
    left += item<i16>(unseen, tile) * i32(pointsOfTile(position, tile));
  setItem<i32>(values, 0, weight * left * EQUITY_UNIT);
}

/** Values the leaves of the mover's rack, who knows only which tiles are off the board, and how many are in the bag. */
export function valueLeaves(evaluator: usize, position: usize, subsets: usize, bag: u32): void {
  const kind = load<u32>(evaluator);
  if (kind === BY_POINTS) {
    memory.fill(values, 0, SUBSETS * 4);
    return;
  }
  countUnseen(rackIn(subsets));
  if (!bag) valueAtEnd(position, subsets);
  else if (kind === BY_MODEL) valueByModel(values, evaluator, position, subsets, bag);
  else valueByTable(values, evaluator, subsets);
}
