// The two racks of an endgame. They only shrink, so a hand is a proper subset of the rack that its side started with.
//
// A side is its subsets, as anagram/subsets.ts writes them, and then:
//   PROPER   u8 a subset     the proper subset with the same tiles
//   LEFT_OVER i32 a hand     its points, or 0 where leftover tiles do not count
//   RACKS    u64 a hand      its tiles
//   FIRSTS   u16 × 16 a hand where its parts of each size start in PARTS
//   PARTS    u8 each         the proper subsets of each hand in turn, by size

import { lowest, withoutLowest } from "../../bits.js";
import { item, setItem } from "../../table.js";
import {
  countOfSize,
  loadSubsets,
  pointsOfSubset,
  SUBSETS,
  SUBSETS_BYTES,
  subsetOfSize,
  subsetWith,
  tileIn,
  wholeRack,
} from "../anagram/subsets.js";
import { FULL_RACK } from "../move.boundary.js";
import { withTile } from "../rack.js";
import { leftoverWeight } from "../rules.js";

const PROPER: u32 = SUBSETS_BYTES;
const LEFT_OVER: u32 = PROPER + SUBSETS;
const RACKS: u32 = LEFT_OVER + SUBSETS * 4;
const FIRSTS: u32 = RACKS + SUBSETS * 8;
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

export function rackOfHand(side: usize, hand: u32): u64 {
  return item<u64>(side + RACKS, hand);
}

/** The address of a hand's first part of a size. They end where those of the next size start. */
export function partsOf(side: usize, hand: u32, size: u32): usize {
  return side + PARTS + item<u16>(side + FIRSTS, hand * FIRSTS_A_HAND + size);
}

/** Returns the count of parts after those of this hand. */
function listParts(side: usize, hand: u32, first: u32): u32 {
  let count = first;
  for (let size: u32 = 1; size <= FULL_RACK; size++) {
    setItem<u16>(side + FIRSTS, hand * FIRSTS_A_HAND + size, u16(count));
    const numbers = select<u32>(countOfSize(side, size), 0, size <= popcnt(hand));
    for (let number: u32 = 0; number < numbers; number++) {
      const part = subsetOfSize(side, size, number);
      setItem<u8>(side + PARTS, count, u8(part));
      count += u32(!(part & ~hand));
    }
  }
  setItem<u16>(side + FIRSTS, hand * FIRSTS_A_HAND + FULL_RACK + 1, u16(count));
  return count;
}

export function loadSide(side: usize, position: usize, index: usize, rack: u64): void {
  loadSubsets(side, position, index, rack);
  let partCount: u32 = 0;
  for (let hand: u32 = 0; hand <= wholeRack(side); hand++) {
    const tiles = hand ? withTile(rackOfHand(side, withoutLowest(hand)), tileIn(side, lowest(hand))) : 0;
    const proper = subsetWith(side, tiles);
    setItem<u64>(side + RACKS, hand, tiles);
    setItem<u8>(side + PROPER, hand, u8(proper));
    setItem<i32>(side + LEFT_OVER, hand, pointsOfSubset(side, hand) * leftoverWeight(position));
    if (proper === hand) partCount = listParts(side, hand, partCount);
  }
}
