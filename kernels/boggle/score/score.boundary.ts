// The board that the caller writes for the score kernel, at its `board`:
//
//   FIRSTS   u8 a cell, row by row: its first letter, or DEAD, which also fills the rest
//   TAILS    8 bytes a cell: its tail
//   POINTS   u8 for each length that the trie can store: the points of such a word

import { MAX_LENGTH } from "../../trie/trie.boundary.js";

export const MAX_CELLS: u32 = 64;
const TAIL_BYTES: u32 = 8;
export const MAX_TAIL: u32 = TAIL_BYTES - 1;

export const FIRSTS: u32 = 0;
const TAILS: u32 = FIRSTS + MAX_CELLS;
export const POINTS: u32 = TAILS + MAX_CELLS * TAIL_BYTES;
export const BOARD_BYTES: u32 = POINTS + MAX_LENGTH + 1;

/** In place of points: the board has too many paths for this kernel's lists, so the solve kernel must take it. */
export const HAND_OVER: i32 = -1;

export function tailOf(board: usize, cell: u32): usize {
  return board + TAILS + cell * TAIL_BYTES;
}
