// The areas that the caller gives the strings kernel. Only open cells count, and they are numbered from 0.
//
//   cells    a record for each cell, as below
//   faces    the cells' letters as UTF-8
//   frames   a frame for each cell of the path
//   text     the string so far
//   out      the strings, each with an LF after it
//
// A board of up to MEMO_CELLS also has `places` and `memo`, which endings.ts describes. `places` must hold zeros.

/** 8 × u16: its neighbours, in the order that they are tried. */
export const CELL_NEIGHBOURS: u32 = 0;
/** The rest are u32. */
export const CELL_NEIGHBOUR_COUNT: u32 = 16;
/** The address of its face, and the face's bytes. */
export const CELL_FACE: u32 = 20;
export const CELL_FACE_BYTES: u32 = 24;
export const CELL_IS_USED: u32 = 28;
export const CELL_BYTES: u32 = 32;
export const MAX_CELLS: u32 = 0xffff;

export const FRAME_BYTES: u32 = 8;
/** Text is copied a vector at a time, so `faces`, `text` and `out` need this much after their last byte. */
export const TEXT_PADDING: u32 = 32;
/** How far the output may pass its limit, besides one string: the 13,699 endings of 7 cells, at 24 bytes each. */
export const OVERRUN: u32 = 400_000;

export const MEMO_CELLS: u32 = 16;
export const MEMO_BYTES: u32 = 40 << 20;

/** A u32 for each set of free cells and each last cell. */
export function placesBytes(cells: u32): usize {
  return (4 * MEMO_CELLS) << cells;
}
