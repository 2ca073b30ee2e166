// Chooses the known board, whose paths near.ts starts from. A caller may name it. Otherwise it follows the usual board, which has
// in each cell the last letter that stayed there for a run of boards. Unrelated boards have no usual one, and cost only this watch.

import { lanesEqual, lanesOf, VECTOR_BYTES } from "../../bits.js";
import { DEAD, WILD } from "../cell.boundary.js";
import { board, lettersFrom } from "./board.js";
import { KNOWN_PATHS_BYTES, listPaths, placePaths } from "./known-paths.js";
import { KNOWN_SETS_BYTES, makeSets, placeSets } from "./known-sets.js";
import { FIRSTS, MAX_CELLS } from "./score.boundary.js";

export const KNOWN_BYTES: usize = KNOWN_PATHS_BYTES + KNOWN_SETS_BYTES;
/** A board is near another if at most one cell in so many differs. */
const CELLS_A_CHANGE: u32 = 4;
/** A letter is the usual one once so many more boards in a row have had it. */
const SETTLED: i8 = 7;
/** To learn a board costs as much as to score several. So it waits until so many would have gained by it. */
const PATIENCE: u32 = 32;

// u8 a cell.
const known = memory.data(MAX_CELLS, 16);
const usual = memory.data(MAX_CELLS, 16);
const previous = memory.data(MAX_CELLS, 16);
const runs = memory.data(MAX_CELLS, 16);

let cellCount: u32 = 0;
/** Whether the known board's paths are listed. They may be too many. */
let isListed: bool = false;
let missedGains: u32 = 0;
export let boardsLearnt: u32 = 0;

/** Both may hold anything. */
export function placeKnown(area: usize, sideTable: usize, sideTableBytes: usize): void {
  placePaths(area);
  placeSets(area + KNOWN_PATHS_BYTES, sideTable, sideTableBytes);
}

/** Forgets all boards, before those of another shape. */
export function resetKnown(cells: u32): void {
  cellCount = cells;
  memory.fill(known, u8(DEAD), MAX_CELLS);
  memory.fill(usual, u8(DEAD), MAX_CELLS);
  isListed = false;
  missedGains = 0;
}

function learnUsual(root: usize): void {
  memory.copy(known, usual, MAX_CELLS);
  missedGains = 0;
  boardsLearnt++;
  isListed = listPaths(root, known, cellCount);
  if (isListed) makeSets(cellCount);
}

/** Makes the caller's board the known one. */
export function learn(root: usize): void {
  memory.copy(usual, board + FIRSTS, MAX_CELLS);
  memory.fill(runs, 0, MAX_CELLS);
  learnUsual(root);
}

function noteLetters(): void {
  for (let cell: u32 = 0; cell < cellCount; cell += VECTOR_BYTES) {
    const letters = lettersFrom(cell);
    const stays = i8x16.eq(letters, v128.load(cell, previous));
    const run = v128.and(i8x16.add_sat_s(v128.load(cell, runs), i8x16.splat(1)), stays);
    v128.store(cell, v128.bitselect(v128.load(cell, usual), letters, i8x16.lt_s(run, i8x16.splat(SETTLED))), usual);
    v128.store(cell, run, runs);
    v128.store(cell, letters, previous);
  }
}

/** The cells in which the board is not as another. A wildcard or a cell with a tail never is, since that has a letter at most. */
function changesFrom(other: usize, longCells: u64): u64 {
  let changed = longCells;
  for (let cell: u32 = 0; cell < cellCount; cell += VECTOR_BYTES) {
    const letters = lettersFrom(cell);
    changed |= u64(lanesOf(i8x16.ne(letters, v128.load(other + cell))) | lanesEqual(letters, WILD)) << cell;
  }
  return changed;
}

export function changesFromKnown(longCells: u64): u64 {
  return inline.always(changesFrom(known, longCells));
}

function isFew(changed: u64): bool {
  return u32(popcnt(changed)) * CELLS_A_CHANGE <= cellCount;
}

/** Takes note of the board, and may learn the usual one. Returns whether the board is near the known one. */
export function watchBoard(root: usize, longCells: u64): bool {
  inline.always(noteLetters());
  const unusual = inline.always(changesFrom(usual, longCells));
  if (isFew(unusual) && popcnt(unusual) < popcnt(changesFromKnown(longCells)) && ++missedGains === PATIENCE)
    learnUsual(root);
  return isListed && isFew(changesFromKnown(longCells));
}
