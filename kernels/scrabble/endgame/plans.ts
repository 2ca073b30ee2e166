// Plans, which only order the search. A plan plays a hand out in parts, each for the most that it scores anywhere now, and pays
// for every turn that this takes.

import { lowest, withoutLowest } from "../../bits.js";
import { item, setItem } from "../../table.js";
import { SUBSETS, tileIn } from "../anagram/subsets.js";
import { FULL_RACK } from "../move.boundary.js";
import { handAfter, partsOf, pointsOfHand } from "./hands.js";
import { firstMoveOf, frame, handOf, LISTED_BYTES, movesEndOf, pointsOf, sideOf, usedBy } from "./line.js";
import { NO_VALUE } from "./threats.js";

/** For each seat and subset, the most that one move with it scores: i32. */
const highest = memory.data(2 * SUBSETS * 4, 16);
/** For each seat and hand, the value of its plan: i32. */
const plans = memory.data(2 * SUBSETS * 4, 16);

export function highestOf(seat: u32, part: u32): i32 {
  return item<i32>(highest, seat * SUBSETS + part);
}

export function planOf(seat: u32, hand: u32): i32 {
  return item<i32>(plans, seat * SUBSETS + hand);
}

/** Reads a seat's list of moves, for its plans. Returns whether it is stuck: whether it holds a tile that no move lays. */
export function surveyMoves(seat: u32): bool {
  const side = sideOf(seat);
  const end = partsOf(side, handOf(seat), FULL_RACK + 1);
  for (let part = partsOf(side, handOf(seat), 1); part < end; part++) {
    setItem<i32>(highest, seat * SUBSETS + load<u8>(part), NO_VALUE);
  }
  let unlaid = handOf(seat);
  for (let move = firstMoveOf(frame, seat); move < movesEndOf(frame, seat); move += LISTED_BYTES) {
    setItem<i32>(highest, seat * SUBSETS + usedBy(move), max(highestOf(seat, usedBy(move)), pointsOf(move)));
    unlaid &= ~usedBy(move);
  }
  // A move lays the first of equal tiles.
  for (let rest = unlaid; rest; rest = withoutLowest(rest)) {
    if (rest & 1 || tileIn(side, lowest(rest)) !== tileIn(side, lowest(rest) - 1)) return true;
  }
  return false;
}

/** Plans every part of a hand that has been surveyed, the smaller first. Tiles that are never laid cost twice their points. */
export function makePlans(seat: u32, turnCost: i32, outGain: i32): void {
  const side = sideOf(seat);
  setItem<i32>(plans, seat * SUBSETS, outGain + turnCost);
  const end = partsOf(side, handOf(seat), FULL_RACK + 1);
  for (let each = partsOf(side, handOf(seat), 1); each < end; each++) {
    const hand = u32(load<u8>(each));
    let value = -2 * pointsOfHand(side, hand);
    for (let part = partsOf(side, hand, 1), last = partsOf(side, hand, FULL_RACK + 1); part < last; part++) {
      value = max(value, highestOf(seat, load<u8>(part)) + planOf(seat, handAfter(side, hand, load<u8>(part))));
    }
    setItem<i32>(plans, seat * SUBSETS + hand, value - turnCost);
  }
}
