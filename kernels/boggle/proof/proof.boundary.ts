// What the caller writes for the proof kernel. A word is a list of faces, and a face is a number below 64.
//
// The words:
//   spellings   16 bytes a word: its faces, and then NO_FACE
//   weights     u8 a word: its weight, from 1 to MAX_WEIGHT
//
// The class, at the kernel's `given`:
//   FACE_KINDS    u8 a face: its kind. Faces that the same cells may hold are of one kind. Kind 0 is in no cell
//   FACE_DIGITS   u8 a face: its digit, from 1 to 15
//   KIND_CELLS    u16 a kind: the set of cells that may hold it
//   NEIGHBOURS    u16 a cell: the set of cells that touch it
//   LATENESS      u8 a cell: how likely it is to be still open where the search ends. It is under JOINED_LATENESS
//   RANK_CELLS    u8 a rank: its cell, or NO_CELL. The search fixes the cell of the highest rank first
//   RANK_DIGITS   u16 a rank: the set of its cell's digits
//   PATIENCE      u32 a rank: the work after which the search gives up on the digits that are left for that cell
//
// The kernel writes there too:
//   USES          f64 a cell: about how many terms use it
//   CHOSEN        u8 a rank: the digit that the search has given its cell

import { MAX_ALPHABET } from "../../limits.boundary.js";

export const PROOF_CELLS: u32 = 16;
export const SPELLING_BYTES: u32 = PROOF_CELLS;
export const NO_FACE: u32 = 0xff;
export const NO_CELL: u32 = 0xff;
export const MAX_DIGIT: u32 = 15;
export const MAX_WEIGHT: u32 = 63;

export const MAX_KINDS: u32 = MAX_ALPHABET + 1;

/** Where a class has fixed cells, a word's paths are compared with each other, unless it has more than this. */
export const MOST_COMPARED: u32 = 1024;

/** Paths that differ only at one end are joined if the cells of that step have this much lateness between them. */
export const JOINED_LATENESS: u32 = 200;

export const USES: u32 = 0;
export const PATIENCE: u32 = USES + 8 * PROOF_CELLS;
export const FACE_KINDS: u32 = PATIENCE + 4 * PROOF_CELLS;
export const FACE_DIGITS: u32 = FACE_KINDS + MAX_ALPHABET;
export const KIND_CELLS: u32 = FACE_DIGITS + MAX_ALPHABET;
export const NEIGHBOURS: u32 = KIND_CELLS + 2 * MAX_KINDS;
export const RANK_DIGITS: u32 = NEIGHBOURS + 2 * PROOF_CELLS;
export const RANK_CELLS: u32 = RANK_DIGITS + 2 * PROOF_CELLS;
export const LATENESS: u32 = RANK_CELLS + PROOF_CELLS;
export const CHOSEN: u32 = LATENESS + PROOF_CELLS;
export const GIVEN_BYTES: u32 = CHOSEN + PROOF_CELLS;

/** In place of a count or a bound: the class does not fit the memory, or its bound does not fit 16 bits. */
export const TOO_LARGE: i32 = -1;

// Why the search has returned.
/** No board is left. */
export const SEARCHED: u32 = 0;
/** Every cell has its digit, and the bound still reaches the target. */
export const FOUND: u32 = 1;
/** It has done the work that it was allowed. */
export const PAUSED: u32 = 2;
/** It cannot go on. */
export const FULL: u32 = 3;
/** It has run out of patience with the next cell. The next call leaves out the digits that are left there. */
export const GAVE_UP: u32 = 4;

/** A word's number is in two lists, which take turns while the words are sorted by their patterns. */
export function wordListBytes(words: u32): usize {
  return 2 * 4 * words;
}
