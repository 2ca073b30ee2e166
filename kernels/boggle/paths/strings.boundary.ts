// The areas that the caller gives the strings kernel. Only open cells count, and they are numbered from 0.
//
//   cells    a record for each cell, as below
//   faces    the cells' letters as UTF-8
//   frames   a frame for each cell of the path
//   text     the string so far
//   out      the strings, each with an LF after it
//
// A board whose strings fit STRING_ROOM also has `steps` and `memo`, which endings.ts describes, and `places` for places.ts.

/** u16 a way: its neighbours, in the order that they are tried. The cell itself fills the rest. */
export const CELL_NEIGHBOURS: u32 = 0;
/** u16 a way: each neighbour as a bit, on a board of up to SMALL_CELLS. */
export const CELL_NEIGHBOUR_BITS: u32 = 16;
/** The rest are u32: the address of its face, the face's bytes, and 1 while the path has the cell. */
export const CELL_FACE: u32 = 32;
export const CELL_FACE_BYTES: u32 = 36;
export const CELL_IS_USED: u32 = 40;
export const CELL_BYTES: u32 = 64;
export const MAX_CELLS: u32 = 0xffff;

export const FRAME_BYTES: u32 = 8;
/** Endings are remembered on a board whose longest string, with its LF, fits these three vectors. */
export const STRING_ROOM: u32 = 48;
/** Text is copied a vector at a time, so `faces`, `text` and `out` need this much after their last byte. */
export const TEXT_PADDING: u32 = STRING_ROOM;

export const MEMO_BYTES: u32 = 6 << 20;
