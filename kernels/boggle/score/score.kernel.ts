// Scores a Boggle board of up to 64 cells, breadth first: no recursion, and no branch that depends on the letters.
//
// A path is a node, the cells that it has used, and the cells that it may go to. Each round has two parts. `visit` loads each
// path's node and keeps the paths that can go on, and `extend` makes their children. The loads of one round do not depend on
// each other, so their cache misses overlap, where a depth-first search would wait for each in turn.

import { joinHalves } from "../../bits.js";
import { highMasks } from "../../trie/node.js";
import { listNeighbours } from "./board.js";
import { CHANGES_END, scoreChanges } from "./changes.js";
import { scoreLarge } from "./large.js";
import { MAX_CELLS, SMALL_CELLS } from "./score.boundary.js";
import { prepareSmall, scoreSmall } from "./small.js";

export { attach } from "../../trie/node.js";
export { board } from "./board.js";
export { changes } from "./changes.js";

export const workBytes: usize = CHANGES_END;

let work: usize = 0;
let cellCount: u32 = 0;

export function setShape(rows: u32, columns: u32, workAt: usize): void {
  work = workAt;
  cellCount = rows * columns;
  assert(cellCount <= MAX_CELLS, "a set of cells fits a u64");
  listNeighbours(rows, columns);
  if (cellCount <= SMALL_CELLS) prepareSmall();
}

/** Each width of mask, and of a set of cells, gets its own compiled code. */
function scoreWith<Mask>(root: usize, longCells: u64): i32 {
  if (cellCount <= SMALL_CELLS) return scoreSmall<Mask>(root, work, u32(longCells));
  if (cellCount <= MAX_CELLS / 2) return scoreLarge<Mask, u32>(root, work, longCells);
  return scoreLarge<Mask, u64>(root, work, longCells);
}

/** The board's points, or HAND_OVER. The two halves are the set of cells that have a tail. */
export function score(root: usize, longLow: u32, longHigh: u32): i32 {
  const longCells = joinHalves(longLow, longHigh);
  return highMasks ? scoreWith<u64>(root, longCells) : scoreWith<u32>(root, longCells);
}

function changeWith<Mask>(root: usize, longCells: u64, cell: u32, letterCount: u32): bool {
  if (cellCount <= SMALL_CELLS) return scoreChanges<Mask, u16>(root, work, longCells, cell, letterCount);
  if (cellCount <= MAX_CELLS / 2) return scoreChanges<Mask, u32>(root, work, longCells, cell, letterCount);
  return scoreChanges<Mask, u64>(root, work, longCells, cell, letterCount);
}

/** See changes.ts. */
export function change(root: usize, longLow: u32, longHigh: u32, cell: u32, letterCount: u32): bool {
  const longCells = joinHalves(longLow, longHigh);
  return highMasks
    ? changeWith<u64>(root, longCells, cell, letterCount)
    : changeWith<u32>(root, longCells, cell, letterCount);
}
