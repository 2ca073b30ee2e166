// What the rack kernel and its caller share.
//
// The caller writes a stock for each letter of the trie, at the kernel's `rack`:
//   + 0   u32   how many tiles of it the rack has
//   + 4   u32   the points of one
//
// For `lookUpBest` it writes each real tile instead, at the kernel's `tiles`:
//   + 0   u32   its letter
//   + 4   u32   its points

import { MAX_ALPHABET } from "../limits.boundary.js";

export const STOCK_COUNT: u32 = 0;
export const STOCK_POINTS: u32 = 4;
export const STOCK_BYTES: u32 = 8;

export const TILE_LETTER: u32 = 0;
export const TILE_POINTS: u32 = 4;
export const TILE_BYTES: u32 = 8;

/** The largest rack that the index of rack-index.ts serves, and the most blanks on it. */
export const INDEXED_TILES: u32 = 7;
export const INDEXED_BLANKS: u32 = 2;
export const TABLE_SLOT_BYTES: u32 = 16;

/** A word of this many tiles or more earns the bingo bonus. */
export const BINGO_TILES: u32 = 7;
/** The most that a row of the area `worth` takes. It needs a row for each tile of the longest word, and one more. */
export const WORTH_ROW_BYTES: u32 = 4 * MAX_ALPHABET;

/** More than any word's tiles. */
const RANK_STEP: i32 = 1024;

export function stockOf(rack: usize, letter: u32): usize {
  return rack + letter * STOCK_BYTES;
}

/** One number that orders words: more points first, and of equal points, fewer tiles. */
export function rankOf(points: i32, tiles: i32): i32 {
  return points * RANK_STEP + (RANK_STEP - 1 - tiles);
}

/** A table of 2 ** `bits` slots, with a byte of filter for each. */
export function tableBytes(bits: u32): usize {
  return (TABLE_SLOT_BYTES + 1) << bits;
}
