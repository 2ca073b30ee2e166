// The board that is being scored.

import { BYTE_BITS, lanesOfFour, VECTOR_BYTES, wideBitOf } from "../../bits.js";
import { setItem } from "../../table.js";
import { bitsOfLetters, bytesOfLetters, childFromBase, follow } from "../../trie/node.js";
import { OPTIONAL, WILD } from "../cell.boundary.js";
import { BOARD_BYTES, FIRSTS, MAX_CELLS, POINTS, tailOf } from "./score.boundary.js";

export const EVERY_CELL: u64 = u64(-1);

export const board: usize = memory.data(BOARD_BYTES, 16);
/** u64 a cell: the set of cells that touch it. */
const neighbours = memory.data(MAX_CELLS * sizeof<u64>(), 16);

export function listNeighbours(rows: i32, columns: i32): void {
  for (let cell = 0; cell < rows * columns; cell++) {
    let cells: u64 = 0;
    for (let other = 0; other < rows * columns; other++) {
      const isNear = abs(cell / columns - other / columns) < 2 && abs((cell % columns) - (other % columns)) < 2;
      if (isNear && other !== cell) cells |= wideBitOf(other);
    }
    setItem<u64>(neighbours, cell, cells);
  }
}

/** `Cells` is u32 on a board of up to 32 cells. */
export function neighboursOf<Cells>(cell: u32): Cells {
  return load<Cells>(cell * sizeof<u64>(), neighbours);
}

/** The first letters of 16 cells. */
export function lettersFrom(cell: u32): v128 {
  return v128.load(cell, board + FIRSTS);
}

/** `lanesWithChild` needs these of each cell. A loop reads them from memory, or the engine would work them out anew in every step. */
export const letterBytes: usize = memory.data(MAX_CELLS, 16);
export const letterBits: usize = memory.data(MAX_CELLS, 16);

/** Writes those of as many cells as a set of them can hold. */
export function prepareTests<Cells>(): void {
  for (let first: u32 = 0; first < sizeof<Cells>() * BYTE_BITS; first += VECTOR_BYTES) {
    v128.store(letterBytes + first, bytesOfLetters(lettersFrom(first)));
    v128.store(letterBits + first, bitsOfLetters(lettersFrom(first)));
  }
}

function wildFrom(cell: u32): v128 {
  return i8x16.eq(lettersFrom(cell), i8x16.splat(i8(WILD)));
}

export function wildCells(): u64 {
  return lanesOfFour(wildFrom(0), wildFrom(VECTOR_BYTES), wildFrom(2 * VECTOR_BYTES), wildFrom(3 * VECTOR_BYTES));
}

export function pointsFor(lengthByte: u32): i32 {
  return load<u8>(lengthByte, board + POINTS);
}

/** The node after a cell's first letter, from the base of a node that has that child. */
export function enterFirst(base: usize, cell: u32): usize {
  return childFromBase(base, load<u8>(cell, board + FIRSTS));
}

export function isTailOptional(cell: u32): bool {
  return load<u8>(tailOf(board, cell)) === OPTIONAL;
}

/** The node after all the letters of a cell that has a tail, which may be the empty node. */
export function enterWhole(base: usize, cell: u32): usize {
  return inline.always(follow(enterFirst(base, cell), tailOf(board, cell) + usize(isTailOptional(cell))));
}
