// The cells of the strings kernel. strings.boundary.ts gives their records.

import { membersBelow } from "../../bits.js";
import { item } from "../../table.js";
import { WAYS } from "../cell.boundary.js";
import {
  CELL_BYTES,
  CELL_FACE,
  CELL_FACE_BYTES,
  CELL_IS_USED,
  CELL_NEIGHBOUR_BITS,
  CELL_NEIGHBOURS,
} from "./strings.boundary.js";

let cells: usize = 0;

export function setCells(cellsAt: usize): void {
  cells = cellsAt;
}

function recordOf(cell: u32): usize {
  return cells + cell * CELL_BYTES;
}

export function neighbour(cell: u32, way: u32): u32 {
  return item<u16>(recordOf(cell) + CELL_NEIGHBOURS, way);
}

/** On a board of up to 64 cells, the ways from a cell that lead into a set, which it is not in. */
export function waysAmong(cell: u32, set: u64): u32 {
  let ways: u32 = 0;
  for (let way: u32 = 0; way < WAYS; way++) ways |= (u32(set >> neighbour(cell, way)) & 1) << way;
  return ways;
}

/** The same on a board of up to SMALL_CELLS. */
export function waysAmongFew(cell: u32, set: u32): u32 {
  const bits = v128.and(v128.load(recordOf(cell), CELL_NEIGHBOUR_BITS), i16x8.splat(i16(set)));
  return i16x8.bitmask(i16x8.ne(bits, i16x8.splat(0)));
}

export function faceOf(cell: u32): usize {
  return load<u32>(recordOf(cell), CELL_FACE);
}

export function faceBytes(cell: u32): u32 {
  return load<u32>(recordOf(cell), CELL_FACE_BYTES);
}

export function isUsed(cell: u32): bool {
  return load<u32>(recordOf(cell), CELL_IS_USED) !== 0;
}

function isWayUsed(cell: u32, way: u32): u32 {
  return load<u32>(recordOf(neighbour(cell, way)), CELL_IS_USED) << way;
}

/** The ways that lead to a free cell, from one that is used. To test each in turn would mispredict several branches. */
export function freeWays(cell: u32): u32 {
  const some = isWayUsed(cell, 0) | isWayUsed(cell, 1) | isWayUsed(cell, 2) | isWayUsed(cell, 3);
  return (
    (some | isWayUsed(cell, 4) | isWayUsed(cell, 5) | isWayUsed(cell, 6) | isWayUsed(cell, 7)) ^ membersBelow(WAYS)
  );
}

export function setUsed(cell: u32, value: bool): void {
  store<u32>(recordOf(cell), u32(value), CELL_IS_USED);
}
