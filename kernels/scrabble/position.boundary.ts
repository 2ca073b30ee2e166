// A Scrabble position. Every Scrabble kernel takes one by its address, and position.ts gives the rest of its layout.
//
// The caller writes the head of it:
//   FIELDS    u32 each, as named below
//   VALUES    u16 a letter: its points
//   LETTERS   u8 a tile: its letter, or BLANK_LETTER
//   CELLS     u32 a square, MAX_SIDE to a row
//
// A letter is the trie's number for it; a face that is in no word has a number that the trie lacks. A tile is a face's
// place in the order of points, the dearest first, and the blank is the last tile. Racks and bags hold tiles.
//
// A cell is:
//   bits 0-7     the code of its tile's letter, or 0 if it is empty
//   bits 8-11    its letter premium, or 0 if it is blocked        bits 12-15   its word premium
//   bits 16-31   its tile's points

import { MAX_ALPHABET, MAX_SIDE } from "../limits.boundary.js";

export const ROOT: u32 = 0;
export const LETTER_COUNT: u32 = 4;
export const ROWS: u32 = 8;
export const COLUMNS: u32 = 12;
/** The square that the first move must cover. */
export const FIRST_ROW: u32 = 16;
export const FIRST_COLUMN: u32 = 20;
/** 1 if a first move down only repeats one across. */
export const IS_SYMMETRIC: u32 = 24;
export const BINGO: u32 = 28;
export const BLANK_TILE: u32 = 32;
/** These six are the variant, as src/scrabble/rules/variant.ts has it. */
export const LEAST_BAG: u32 = 36;
export const MOST_SCORELESS: u32 = 40;
export const MOST_PASSES: u32 = 44;
export const SPARES_OPENING: u32 = 48;
export const HAS_LAST_ROUND: u32 = 52;
/** How often the player who goes out gains the other's rack: 0, 1 or 2. */
export const OUT_TIMES: u32 = 56;

/** Under any rules, a game ends after this many turns in a row that score nothing. Two computers could else exchange for ever. */
export const STALEMATE: u32 = 20;

export const BLANK_LETTER: u32 = MAX_ALPHABET;
/** Room for each tile and the blank, in whole vectors. */
export const TILE_ROOM: u32 = MAX_ALPHABET + 16;
export const VALUES: u32 = 64;
export const LETTERS: u32 = VALUES + 2 * TILE_ROOM;
export const CELLS: u32 = LETTERS + TILE_ROOM;
export const CELL_BYTES: u32 = 4;
export const HEAD_BYTES: u32 = CELLS + MAX_SIDE * MAX_SIDE * CELL_BYTES;

/** A rack in memory has a byte for each tile, its number + 1, and then zeros. */
export const RACK_BYTES: u32 = 8;

export const BLOCKED_CELL: u32 = 0x1000;
const CODE_MASK: u32 = 255;
const LETTER_PREMIUM_SHIFT: u32 = 8;
const WORD_PREMIUM_SHIFT: u32 = 12;
const PREMIUM_MASK: u32 = 15;
const POINTS_SHIFT: u32 = 16;

export function cellIndex(row: u32, column: u32): u32 {
  return row * MAX_SIDE + column;
}

export function emptyCell(letterPremium: u32, wordPremium: u32): u32 {
  return (letterPremium << LETTER_PREMIUM_SHIFT) | (wordPremium << WORD_PREMIUM_SHIFT);
}

/** The bits that a tile adds to a cell. */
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
