// The board that the caller writes for the Scrabble kernel, and the moves that it gets back.

import { MAX_SIDE } from "../limits.boundary.js";

export const FULL_RACK: u32 = 7;

// `cells` is SIDE × SIDE u32, with an empty border:
//   bits 0-7     the code of its tile's letter, or 0 if it is empty
//   bits 8-11    its letter premium        bits 12-15   its word premium
//   bits 16-31   its tile's points
// `lineTiles` is a u32 for each of the SIDE rows and then each of the SIDE columns: bit n is a tile on square n.
// `lineBlocks` is the same for the squares that no tile may cover.

export const SIDE: u32 = MAX_SIDE + 2;
export const CELL_BYTES: u32 = 4;
const CODE_MASK: u32 = 255;
const LETTER_PREMIUM_SHIFT: u32 = 8;
const WORD_PREMIUM_SHIFT: u32 = 12;
const PREMIUM_MASK: u32 = 15;
const POINTS_SHIFT: u32 = 16;
/** Where a cell's points lie in memory, as a u16. */
export const CELL_POINTS: u32 = POINTS_SHIFT / 8;

/** The squares from one line to the next: a power of two with room for an empty square after the longest line. */
export function strideFor(side: u32): u32 {
  return side < 16 ? 16 : 32;
}

export function emptyCell(letterPremium: u32, wordPremium: u32): u32 {
  return (letterPremium << LETTER_PREMIUM_SHIFT) | (wordPremium << WORD_PREMIUM_SHIFT);
}

/** The bits that a tile adds to a cell. Of two such, the dearer is the greater. */
export function tileBits(code: u32, points: u32): u32 {
  return code | (points << POINTS_SHIFT);
}

export function codeIn(cell: u32): u32 {
  return cell & CODE_MASK;
}

export function pointsIn(cell: u32): u32 {
  return cell >>> POINTS_SHIFT;
}

export function letterPremiumIn(cell: u32): u32 {
  return (cell >>> LETTER_PREMIUM_SHIFT) & PREMIUM_MASK;
}

export function wordPremiumIn(cell: u32): u32 {
  return (cell >>> WORD_PREMIUM_SHIFT) & PREMIUM_MASK;
}

// A move is 16 bytes:
//   + 0   u32      its head
//   + 4   u32      its points
//   + 8   u8 × 7   the letters laid, from the last to the first
// The low half of a head orders the moves of equal points:
//   bits 0-10    the word's first square: its line times the stride, plus its place on the line
//   bits 11-13   the tiles laid
//   bits 14-15   the blanks used, where 3 stands for more too
//   bits 16-22   which of the letters laid are blanks

export const MOVE_HEAD: u32 = 0;
export const MOVE_POINTS: u32 = 4;
export const MOVE_LETTERS: u32 = 8;
export const MOVE_BYTES: u32 = 16;
const START_MASK: u32 = 0x7ff;
const TILES_SHIFT: u32 = 11;
const TILES_MASK: u32 = 7;
const BLANK_COUNT_SHIFT: u32 = 14;
const MOST_BLANKS_COUNTED: u32 = 3;
const BLANKS_SHIFT: u32 = 16;
const LETTER_MASK: u32 = 63;

export function headOf(start: u32, tiles: u32): u32 {
  return start | (tiles << TILES_SHIFT);
}

export function withBlanks(head: u32, blanks: u32, count: u32): u32 {
  const counted = count < MOST_BLANKS_COUNTED ? count : MOST_BLANKS_COUNTED;
  return head | (blanks << BLANKS_SHIFT) | (counted << BLANK_COUNT_SHIFT);
}

export function startIn(head: u32): u32 {
  return head & START_MASK;
}

export function tilesIn(head: u32): u32 {
  return (head >>> TILES_SHIFT) & TILES_MASK;
}

/** Bit n is set if the nth letter laid, from the last, is a blank. */
export function blanksIn(head: u32): u32 {
  return head >>> BLANKS_SHIFT;
}

/** The top bit of a laid letter's byte is the kernel's own. */
export function letterIn(byte: u32): u32 {
  return byte & LETTER_MASK;
}
