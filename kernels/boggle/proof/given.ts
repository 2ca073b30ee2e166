// The words and the class, as the caller has written them.

import { VECTOR_BYTES } from "../../bits.js";
import { item, itemAt, setItem } from "../../table.js";
import {
  CHOSEN,
  FACE_DIGITS,
  FACE_KINDS,
  GIVEN_BYTES,
  KIND_CELLS,
  LATENESS,
  NEIGHBOURS,
  PATIENCE,
  RANK_CELLS,
  RANK_DIGITS,
  SPELLING_BYTES,
  USES,
} from "./proof.boundary.js";

export const given: usize = memory.data(GIVEN_BYTES, 16);

export let cellCount: u32 = 0;
export let wordCount: u32 = 0;
export let wordLists: usize = 0;
let spellings: usize = 0;
let weights: usize = 0;

export function setWords(cells: u32, count: u32, spellingsAt: usize, weightsAt: usize, listsAt: usize): void {
  cellCount = cells;
  wordCount = count;
  spellings = spellingsAt;
  weights = weightsAt;
  wordLists = listsAt;
}

export function spellingOf(word: u32): usize {
  return spellings + word * SPELLING_BYTES;
}

export function weightFor(word: u32): u32 {
  return item<u8>(weights, word);
}

export function kindOf(face: u32): u32 {
  return item<u8>(given + FACE_KINDS, face);
}

export function cellsOfKind(kind: u32): u32 {
  return item<u16>(given + KIND_CELLS, kind);
}

export function neighboursOf(cell: u32): u32 {
  return item<u16>(given + NEIGHBOURS, cell);
}

/** A swizzle gives zero for an index from 16 up, so each of the table's four vectors answers for its own faces alone. */
function digitsFrom(faces: v128, first: u32): v128 {
  return i8x16.swizzle(v128.load(given + FACE_DIGITS + first), i8x16.sub(faces, i8x16.splat(i8(first))));
}

export function digitsOfFaces(faces: v128): v128 {
  const low = v128.or(digitsFrom(faces, 0), digitsFrom(faces, VECTOR_BYTES));
  return v128.or(low, v128.or(digitsFrom(faces, 2 * VECTOR_BYTES), digitsFrom(faces, 3 * VECTOR_BYTES)));
}

export function cellsOfRanks(): v128 {
  return v128.load(given + RANK_CELLS);
}

export function latenessOf(cell: u32): u32 {
  return item<u8>(given + LATENESS, cell);
}

export function digitsOfRank(rank: u32): u32 {
  return item<u16>(given + RANK_DIGITS, rank);
}

export function patienceAt(rank: u32): u32 {
  return item<u32>(given + PATIENCE, rank);
}

export function choose(rank: u32, digit: u32): void {
  setItem<u8>(given + CHOSEN, rank, u8(digit));
}

export function usesOf(cell: u32): usize {
  return itemAt<f64>(given + USES, cell);
}
