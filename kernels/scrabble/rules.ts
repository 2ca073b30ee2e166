// When one may exchange, how a game of two ends, and what the racks then count. src/scrabble/rules/ending.ts is its plain twin.

import { FULL_RACK } from "./move.boundary.js";
import {
  HAS_LAST_ROUND,
  LEAST_BAG,
  MOST_PASSES,
  MOST_SCORELESS,
  OUT_TIMES,
  SPARES_OPENING,
  STALEMATE,
} from "./position.boundary.js";

/** More than any subset of a rack. */
const NO_SUBSET: u32 = 1 << FULL_RACK;

export function mostExchanged(position: usize, bag: u32): u32 {
  return select<u32>(min(bag, FULL_RACK), 0, bag >= load<u32>(position, LEAST_BAG));
}

export function hasLastRound(position: usize): bool {
  return load<u32>(position, HAS_LAST_ROUND) !== 0;
}

/**
 * With an empty bag, a turn ends the game if the subset of its hand that it lays is at least this, as a number. In a last round,
 * that is any turn that is the last, and no other. Else it is one that lays the whole hand, which no other subset reaches.
 */
export function endingSubset(position: usize, hand: u32, isLast: bool): u32 {
  return hasLastRound(position) ? select<u32>(0, NO_SUBSET, isLast) : hand;
}

/** Whether the game ends because nothing is being scored. */
export function isStalled(position: usize, scoreless: u32, passes: u32, isOpening: bool): bool {
  if (isOpening && load<u32>(position, SPARES_OPENING)) return scoreless >= STALEMATE;
  return scoreless >= load<u32>(position, MOST_SCORELESS) || passes >= load<u32>(position, MOST_PASSES);
}

/** 1 if leftover tiles count, and else 0. Where they do, a rack costs its player twice its points in spread if the other goes out, and else once. */
export function leftoverWeight(position: usize): i32 {
  return i32(load<u32>(position, OUT_TIMES) !== 0);
}

/** What a player's score gains at the end, from the points of the two racks. */
export function rackAdjustment(position: usize, own: i32, other: i32, isOut: bool, isOtherOut: bool): i32 {
  const times = load<i32>(position, OUT_TIMES);
  if (isOut) return times * other;
  return (isOtherOut ? times - 2 : -1) * own * leftoverWeight(position);
}
