// The areas that the caller gives the solve kernel. A cell is its address in `grid`.
//
//   grid       u8 a cell, inside a border of DEAD cells: its first letter, WILD, or DEAD (also while a path uses it)
//   tails      the faces' tails, each from a multiple of TAIL_UNIT. The first is empty
//   tailOfCell u16 for each byte of `grid`: where a LONG cell's tail starts, in units. Only if some face has a tail
//   faces      u32 a face, and one for any other number: see `faceEntry`
//   trail      a step for each letter of the path so far
//   cuts       an entry for each slot of the trie, at most
//   taken      an entry for each word of the trie, at most
//
// A board that is sifted also has `work`, `band`, the side table `parents`, and a `spare` trail.

import { MAX_WORD_LETTERS } from "../../limits.boundary.js";
import { WILD } from "../cell.boundary.js";

/** Added to the first letter of a cell that has a tail. */
export const LONG: u32 = 128;
export const TAIL_UNIT: u32 = 4;
export const TAIL_PLACE_BYTES: u32 = 2;
/** The grid is read a vector at a time, which may pass its end. */
export const GRID_PADDING: u32 = 16;

export const FACE_BYTES: u32 = 4;
const TAIL_SHIFT: u32 = 16;

/** What `codeCells` writes for a face: its byte in the grid, and the place of its tail, which is 0 if it has none. */
export function faceEntry(first: u32, tailPlace: u32): u32 {
  return tailPlace ? (first + LONG) | (tailPlace << TAIL_SHIFT) : first;
}

export function tailPlaceIn(entry: u32): u32 {
  return entry >>> TAIL_SHIFT;
}

/** A step is two u32: a cell, and the letter that it gave. */
export const STEP_CELL: u32 = 0;
export const STEP_LETTER: u32 = 4;
export const STEP_BYTES: u32 = 8;
export const TRAIL_BYTES: u32 = MAX_WORD_LETTERS * STEP_BYTES;

export const CUT_BYTES: u32 = 4;
export const TAKEN_BYTES: u32 = 8;
/** The kernel's `supply` has a u32 for each letter, and one at WILD. */
export const SUPPLY_ENTRIES: u32 = WILD + 1;
/** The most start cells that are sifted together, with the border among them. */
export const BAND_CELLS: u32 = 18_000;
