// The board that the caller writes for the score kernel, at its `board`:
//
//   FIRSTS   u8 a cell, row by row: its first letter, WILD, or DEAD, which also fills the rest
//   TAILS    TAIL_BYTES a cell: its tail, if it has one
//   POINTS   u8 for each value of a link's low byte: the points of a word of that length

export const MAX_CELLS: u32 = 64;
export const TAIL_BYTES: u32 = 8;

export const FIRSTS: u32 = 0;
const TAILS: u32 = FIRSTS + MAX_CELLS;
export const POINTS: u32 = TAILS + MAX_CELLS * TAIL_BYTES;
export const POINTS_BYTES: u32 = 256;
export const BOARD_BYTES: u32 = POINTS + POINTS_BYTES;

/** In place of points: the board has too many paths for this kernel's lists, so the solve kernel must take it. */
export const HAND_OVER: i32 = -1;

export function tailOf(board: usize, cell: u32): usize {
  return board + TAILS + cell * TAIL_BYTES;
}
