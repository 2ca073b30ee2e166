// The two racks of an endgame. They only shrink, so a hand is a proper subset of the rack that its side started with.
//
// A side is its subsets, as anagram/subsets.ts writes them, and then:
//   PROPER   u8 a subset     the proper subset with the same tiles
//   LEFT_OVER i32 a hand     its points, or 0 where leftover tiles do not count
//   FIRSTS   u16 × 16 a hand where its parts of each size start in PARTS
//   PARTS    u8 each         the proper subsets of each hand in turn, by size

import { bitOf, lowest, withoutLowest } from "../../bits.js";
import { item, setItem } from "../../table.js";
import {
  countOfSize,
  loadSubsets,
  pointsOfSubset,
  SUBSETS,
  SUBSETS_BYTES,
  subsetOfSize,
  tileIn,
  wholeRack,
} from "../anagram/subsets.js";
import { FULL_RACK } from "../move.boundary.js";
import { leftoverWeight } from "../rules.js";

const PROPER: u32 = SUBSETS_BYTES;
const LEFT_OVER: u32 = PROPER + SUBSETS;
const FIRSTS: u32 = LEFT_OVER + SUBSETS * 4;
const FIRSTS_A_HAND: u32 = 16;
const PARTS: u32 = FIRSTS + SUBSETS * FIRSTS_A_HAND * 2;
/** Each tile is in a part, in the rest of its hand, or in neither: 3 to the 7th ways, rounded up. */
const MOST_PARTS: u32 = 2192;
export const SIDE_BYTES: u32 = PARTS + MOST_PARTS;

export function handAfter(side: usize, hand: u32, used: u32): u32 {
  return item<u8>(side + PROPER, hand ^ used);
}

/** What a hand counts for if it is left over. */
export function pointsOfHand(side: usize, hand: u32): i32 {
  return item<i32>(side + LEFT_OVER, hand);
}

/** The address of a hand's first part of a size. They end where those of the next size start. */
export function partsOf(side: usize, hand: u32, size: u32): usize {
  return side + PARTS + item<u16>(side + FIRSTS, hand * FIRSTS_A_HAND + size);
}

function properOf(side: usize, subset: u32): u32 {
  let proper: u32 = 0;
  for (let rest = subset; rest; rest = withoutLowest(rest)) {
    let bit: u32 = 0;
    while (tileIn(side, bit) !== tileIn(side, lowest(rest)) || proper & bitOf(bit)) bit++;
    proper |= bitOf(bit);
  }
  return proper;
}

/** Returns the count of parts after those of this hand. */
function listParts(side: usize, hand: u32, first: u32): u32 {
  let count = first;
  for (let size: u32 = 1; size <= FULL_RACK; size++) {
    setItem<u16>(side + FIRSTS, hand * FIRSTS_A_HAND + size, u16(count));
    for (let number: u32 = 0; number < countOfSize(side, size); number++) {
      const part = subsetOfSize(side, size, number);
      if (!(part & ~hand)) setItem<u8>(side + PARTS, count++, u8(part));
    }
  }
  setItem<u16>(side + FIRSTS, hand * FIRSTS_A_HAND + FULL_RACK + 1, u16(count));
  return count;
}

export function loadSide(side: usize, position: usize, index: usize, rack: u64): void {
  loadSubsets(side, position, index, rack);
  let partCount: u32 = 0;
  for (let hand: u32 = 0; hand <= wholeRack(side); hand++) {
    setItem<u8>(side + PROPER, hand, u8(properOf(side, hand)));
    setItem<i32>(side + LEFT_OVER, hand, pointsOfSubset(side, hand) * leftoverWeight(position));
    partCount = listParts(side, hand, partCount);
  }
}
