// A square's running totals over the squares before it, in one u64, so that a word's totals are one subtraction:
//   bits 0-9     empty squares
//   bits 10-13   factors of 2 in the word premiums of the empty squares        bits 14-16   factors of 3
//   bits 17-32   the points of the tiles
//   bits 33-55   the points of the cross-words, without the new tiles
// A field may carry into the next along a line. The carry cancels in the subtraction, since one word's totals fit.

import { item } from "../../table.js";

const EMPTY_MASK: u32 = 1023;
const TWOS_SHIFT: u32 = 10;
const TWOS_MASK: u32 = 15;
const THREES_SHIFT: u32 = 14;
const THREES_MASK: u32 = 7;
const TILE_POINTS_SHIFT: u64 = 17;
const TILE_POINTS_MASK: u32 = 0xffff;
const CROSS_POINTS_SHIFT: u64 = 33;

const powersOf3 = memory.data<u16>([1, 3, 9, 27, 81, 243, 729, 2187]);
/** What an empty square adds, by its word premium. */
const emptyTotals = memory.data<u32>([0, 1, 1 + (1 << TWOS_SHIFT), 1 + (1 << THREES_SHIFT), 1 + (2 << TWOS_SHIFT)]);

export function totalsOfEmpty(wordPremium: u32, crossPoints: u32): u64 {
  return u64(item<u32>(emptyTotals, wordPremium)) + (u64(crossPoints * wordPremium) << CROSS_POINTS_SHIFT);
}

export function totalsOfTile(points: u32): u64 {
  return u64(points) << TILE_POINTS_SHIFT;
}

export function emptiesIn(totals: u64): u32 {
  return u32(totals) & EMPTY_MASK;
}

export function wordPremiumOf(totals: u64): u32 {
  const threes = (u32(totals) >> THREES_SHIFT) & THREES_MASK;
  return u32(item<u16>(powersOf3, threes)) << ((u32(totals) >> TWOS_SHIFT) & TWOS_MASK);
}

/** What a word scores if its new tiles are worth nothing. */
export function basePointsOf(totals: u64, wordPremium: u32): u32 {
  return (u32(totals >> TILE_POINTS_SHIFT) & TILE_POINTS_MASK) * wordPremium + u32(totals >> CROSS_POINTS_SHIFT);
}
