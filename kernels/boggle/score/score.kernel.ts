// Scores a Boggle board of up to 64 cells, breadth first: no recursion, and no branch that depends on the letters.
//
// A path is a node, the cells that it has used, and the cells that it may go to. The paths that can go on are live, and wait in a
// list for their children to be made. The loads of many paths' nodes do not depend on each other, so their cache misses overlap,
// where a depth-first search would wait for each in turn.
//
// Where boards are alike, near.ts follows only the paths in which they differ.

import { joinHalves } from "../../bits.js";
import { highMasks } from "../../trie/node.js";
import { SMALL_CELLS } from "../cell.boundary.js";
import { listNeighbours, prepareTests } from "./board.js";
import { keyNeighbours } from "./extend.js";
import { changesFromKnown, KNOWN_BYTES, placeKnown, resetKnown, watchBoard } from "./known.js";
import { LARGE_END, scoreLarge } from "./large.js";
import { listPackings } from "./lists.js";
import { scoreNear } from "./near.js";
import { HAND_OVER, MAX_CELLS } from "./score.boundary.js";
import { scoreSmall } from "./small.js";

export { attach } from "../../trie/node.js";
export { board } from "./board.js";
export { boardsLearnt, learn } from "./known.js";

export const workBytes: usize = LARGE_END + KNOWN_BYTES;

let work: usize = 0;
let cellCount: u32 = 0;

export function prepare(workAt: usize, sideTable: usize, sideTableBytes: usize): void {
  work = workAt;
  placeKnown(work + LARGE_END, sideTable, sideTableBytes);
  listPackings();
}

export function setShape(rows: u32, columns: u32): void {
  cellCount = rows * columns;
  assert(cellCount <= MAX_CELLS, "a set of cells fits a u64");
  listNeighbours(rows, columns);
  resetKnown(cellCount);
  if (cellCount <= SMALL_CELLS) keyNeighbours();
}

function scoreAs<Mask, Cells>(root: usize, longCells: u64): i32 {
  prepareTests<Cells>();
  if (watchBoard(root, longCells)) {
    const points = scoreNear<Mask, Cells>(root, work, longCells, changesFromKnown(longCells));
    if (points !== HAND_OVER) return points;
  }
  if (sizeof<Cells>() === sizeof<u16>()) return scoreSmall<Mask>(root, work, u32(longCells));
  return scoreLarge<Mask, Cells>(root, work, longCells);
}

/** Each width of mask, and of a set of cells, gets its own compiled code. */
function scoreWith<Mask>(root: usize, longCells: u64): i32 {
  if (cellCount <= SMALL_CELLS) return scoreAs<Mask, u16>(root, longCells);
  return cellCount <= MAX_CELLS / 2 ? scoreAs<Mask, u32>(root, longCells) : scoreAs<Mask, u64>(root, longCells);
}

/** The board's points, or HAND_OVER. The two halves are the set of cells that have a tail. */
export function score(root: usize, longLow: u32, longHigh: u32): i32 {
  const longCells = joinHalves(longLow, longHigh);
  return highMasks ? scoreWith<u64>(root, longCells) : scoreWith<u32>(root, longCells);
}
