// What the tiles still on the rack could add to a word. This is the bound that lets the search skip a branch.
//
// A row has an i32 lane for each distinct letter of the rack: the points of its tiles that are left. Each depth of the
// search has its own row, so going back undoes nothing. With A, A and Z left and no Z under a node, the branch is worth
// at most 2 more, not 12.

import { sumOfLanes, VECTOR_BYTES, wideBitOf } from "../bits.js";
import { item, setItem } from "../table.js";
import { belowBits } from "../trie/below.js";
import { WORTH_ROW_BYTES } from "./rack.boundary.js";

const LANE_BYTES: u32 = sizeof<i32>();

/** For each lane, its letter's bit in the table of below.ts. */
const laneBits = memory.data(WORTH_ROW_BYTES, 16);
/** u32 for each letter of the rack: where its lane is in a row. */
const laneOffsets = memory.data(WORTH_ROW_BYTES, 16);
/**
 * One lane of ones amid zeros. A vector cannot be indexed by a number that is known only at run time, but a row that is
 * read from `oneLane - offset` has its ones in the lane at that offset.
 */
const oneLane = memory.data(2 * WORTH_ROW_BYTES + VECTOR_BYTES, 16) + WORTH_ROW_BYTES;

/** The bytes of this rack's rows. */
export let rowBytes: usize = 0;

export function clearLanes(): void {
  store<i32>(oneLane, -1);
  rowBytes = 0;
}

export function addLane(row: usize, letter: u32, points: i32): void {
  setItem<u32>(laneOffsets, letter, rowBytes);
  store<u32>(laneBits + rowBytes, belowBits(wideBitOf(letter)));
  store<i32>(row + rowBytes, points);
  rowBytes += LANE_BYTES;
}

/** Fills the row's last vector with lanes that are under no node, so that what they hold never counts. */
export function closeLanes(): void {
  for (; rowBytes % VECTOR_BYTES; rowBytes += LANE_BYTES) store<u32>(laneBits + rowBytes, 0);
}

/** Writes the next row, with `spent` taken from a letter's lane. Returns the worth of its letters that are in `below`. */
export function worthLeft(row: usize, letter: u32, spent: i32, below: u32): i32 {
  const spentLane = oneLane - item<u32>(laneOffsets, letter);
  const zero = i32x4.splat(0);
  let sum = zero;
  for (let at: usize = 0; at < rowBytes; at += VECTOR_BYTES) {
    const left = i32x4.sub(v128.load(row + at), v128.and(i32x4.splat(spent), v128.load(spentLane + at)));
    v128.store(row + rowBytes + at, left);
    const isAbsent = i32x4.eq(v128.and(i32x4.splat(below), v128.load(laneBits + at)), zero);
    sum = i32x4.add(sum, v128.andnot(left, isAbsent));
  }
  return sumOfLanes(sum);
}
