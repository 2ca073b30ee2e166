// Bounds on the equity of a move, in whole points, whatever the lexicon holds.
//
// A tile counts once, and then by its square's extra weight. The extra points are most with the dearest tile on the
// best square, so they are the dot product of two falling lists. With extra weights 5 1 1 and the tiles Z H E, that is
// 5 × 10 + 4 + 1. A subset's `stake` is the rest: its tiles' points once, and the value of its leave, rounded up.

import { bitOf, sumOfLanes, VECTOR_BYTES, wideBitOf } from "../../bits.js";
import { heldAmong, takeFilter } from "../anagram/filters.js";
import { maySpell } from "../anagram/fit.js";
import { hashTableOf, WORDS } from "../anagram/hash-tables.js";
import {
  blanksOf,
  countOfSize,
  hashOf,
  LIST_ROOM,
  pointsOfSubset,
  rackIn,
  SUBSETS,
  subsetOfSize,
  tileIn,
  wholeRack,
} from "../anagram/subsets.js";
import { FULL_RACK } from "../move.boundary.js";
import { pointsOfTile } from "../position.js";
import { sizeOf } from "../rack.js";
import { valueOfKeeping } from "./leaves.js";
import { EQUITY_UNIT } from "./play.boundary.js";
import { basePointsOf, extraWeightsOf, KINDS, kindOf, spanOf, THROUGH, throughHashesOf, tilesOfKind } from "./spots.js";

/** Lower than any equity, and far from overflowing. */
export const NO_EQUITY: i32 = -(1 << 30);
const LANES: u32 = 4;

/** For each subset, its tiles' points, falling: i16 × 8. */
const pointLists = memory.data(SUBSETS * VECTOR_BYTES, 16);

// The proper subsets of each size lie in blocks of four, so that a vector bounds four at once. A block is seven vectors
// with a lane for each subset: its stake; the points of its 1st and 2nd tiles, its 3rd and 4th, and so on; its hash; and ones if it has a blank.
const HASHES: u32 = 5 * VECTOR_BYTES;
const HAS_BLANK: u32 = 6 * VECTOR_BYTES;
const BLOCK_BYTES: u32 = 7 * VECTOR_BYTES;
const SIZE_BYTES: u32 = (LIST_ROOM / LANES) * BLOCK_BYTES;
const blocks = memory.data((FULL_RACK + 1) * SIZE_BYTES, 16);

// For each kind of spot, the subsets that may spell a word there, as bits of their numbers; and the most that any of
// those has in each lane of its points, and as its stake.
const KIND_BYTES: u32 = 32;
const MOST_STAKE: u32 = 16;
const POSSIBLE: u32 = 24;
const kinds = memory.data(KINDS * KIND_BYTES, 16);

export function wholePointsUp(equity: i64): i32 {
  return i32(ceil(f64(equity) / f64(EQUITY_UNIT)));
}

/** The rack falls in points, so a subset's list is its first tile and then the list of the rest. */
function listPoints(position: usize, subsets: usize): void {
  const whole = wholeRack(subsets);
  for (let first = sizeOf(rackIn(subsets)); first > 0; ) {
    const bit = bitOf(--first);
    const points = i16x8.splat(i16(pointsOfTile(position, tileIn(subsets, first))));
    for (let rest: u32 = 0; rest < whole; rest += 2 * bit) {
      const list = v128.shuffle<i16>(points, v128.load(pointLists + rest * VECTOR_BYTES), 7, 8, 9, 10, 11, 12, 13, 14);
      v128.store(pointLists + (rest + bit) * VECTOR_BYTES, list);
    }
  }
}

function storeKind(kind: u32, points: v128, stake: i32, possible: u64): void {
  v128.store(kinds + kind * KIND_BYTES, points);
  store<i32>(kinds + kind * KIND_BYTES, stake, MOST_STAKE);
  store<u64>(kinds + kind * KIND_BYTES, possible, POSSIBLE);
}

/** On a spot with no tiles, a subset must be a word by itself, and few are. */
function prepareSize(index: usize, subsets: usize, size: u32): void {
  const hashTable = hashTableOf(index, size);
  const whole = wholeRack(subsets);
  const count = countOfSize(subsets, size);
  let anyPoints = i16x8.splat(0);
  let anyStake = NO_EQUITY;
  let wordPoints = anyPoints;
  let wordStake = anyStake;
  let words: u64 = 0;
  for (let number: u32 = 0; number < count; number++) {
    const subset = subsetOfSize(subsets, size, number);
    const points = v128.load(pointLists + subset * VECTOR_BYTES);
    const value = valueOfKeeping(whole ^ subset);
    const stake =
      i32(pointsOfSubset(subsets, subset)) + (value + select<i32>(EQUITY_UNIT - 1, 0, value > 0)) / EQUITY_UNIT;
    const lane = blocks + size * SIZE_BYTES + (number / LANES) * BLOCK_BYTES + (number % LANES) * 4;
    store<i32>(lane, stake);
    v128.store32_lane(lane, points, 0, VECTOR_BYTES);
    v128.store32_lane(lane, points, 1, 2 * VECTOR_BYTES);
    v128.store32_lane(lane, points, 2, 3 * VECTOR_BYTES);
    v128.store32_lane(lane, points, 3, 4 * VECTOR_BYTES);
    store<u32>(lane, hashOf(subsets, subset), HASHES);
    store<i32>(lane, -i32((subset & blanksOf(subsets)) !== 0), HAS_BLANK);
    anyPoints = i16x8.max_s(anyPoints, points);
    anyStake = max(anyStake, stake);
    const isWord = inline.always(maySpell(hashTable, subsets, subset, 0));
    wordPoints = i16x8.max_s(wordPoints, v128.and(points, i32x4.splat(-isWord)));
    wordStake = max(wordStake, select<i32>(stake, NO_EQUITY, isWord));
    words |= u64(isWord) << u64(number);
  }
  storeKind(size, wordPoints, wordStake, words);
  storeKind(size + THROUGH, anyPoints, anyStake, wideBitOf(count) - 1);
}

/** Call this once the rack's leaves are valued. */
export function prepareBounds(position: usize, index: usize, subsets: usize): void {
  listPoints(position, subsets);
  for (let size: u32 = 1; size <= FULL_RACK; size++) prepareSize(index, subsets, size);
}

export function boundOf(spot: usize): i32 {
  const kind = kinds + kindOf(spot) * KIND_BYTES;
  const extra = inline.always(sumOfLanes(i32x4.dot_i16x8_s(extraWeightsOf(spot), v128.load(kind))));
  return basePointsOf(spot) + extra + load<i32>(kind, MOST_STAKE);
}

/** The loop reads this from memory, or the engine would make its vector anew at every use. */
const tooLowAt = memory.data(4, 4);

/** The subsets that could reach an equity on a spot, and may spell a word there, as bits of their numbers. */
export function likelySubsets(index: usize, spot: usize, equity: i32): u64 {
  inline.always(takeFilter(hashTableOf(index, popcnt(spanOf(spot))) + WORDS));
  store<i32>(tooLowAt, equity - basePointsOf(spot) - 1);
  const throughHash = throughHashesOf(spot);
  const possible = load<u64>(kinds + kindOf(spot) * KIND_BYTES, POSSIBLE);
  const first = v128.load32_splat(spot);
  const second = v128.load32_splat(spot, 4);
  const third = v128.load32_splat(spot, 8);
  const fourth = v128.load32_splat(spot, 12);
  const tooLow = v128.load32_splat(tooLowAt);
  let block = blocks + tilesOfKind(kindOf(spot)) * SIZE_BYTES;
  let likely: u64 = 0;
  for (let number: u64 = 0; possible >> number; number += LANES, block += BLOCK_BYTES) {
    let sum = i32x4.add(v128.load(block), i32x4.dot_i16x8_s(first, v128.load(block, VECTOR_BYTES)));
    sum = i32x4.add(sum, i32x4.dot_i16x8_s(second, v128.load(block, 2 * VECTOR_BYTES)));
    sum = i32x4.add(sum, i32x4.dot_i16x8_s(third, v128.load(block, 3 * VECTOR_BYTES)));
    sum = i32x4.add(sum, i32x4.dot_i16x8_s(fourth, v128.load(block, 4 * VECTOR_BYTES)));
    const reaches = i32x4.gt_s(sum, tooLow);
    const hasBlank = v128.load(block, HAS_BLANK);
    const spells = inline.always(
      heldAmong(i32x4.add(v128.load(block, HASHES), throughHash), v128.andnot(reaches, hasBlank)),
    );
    likely |= u64(i32x4.bitmask(v128.or(spells, v128.and(reaches, hasBlank)))) << number;
  }
  return likely & possible;
}
