// Branch and bound. It gives the cells their digits from the highest rank down, and leaves out a digit once the bound
// of the boards that have it is under the target.
//
// What the digits so far leave of the terms is a tree. Giving a cell a digit keeps two parts of it: the terms that skip
// the cell, and those that have the digit there. Near the root, where all that lies ahead gains from it, the two are
// merged. Below that, they are only tightened.
//
// A word counts once for each set of cells that it lies on, so boards that repeat letters pass the bound in their
// millions. A new tree, in which the cells so far are fixed, is free of most of that. The search gives up on a part of the
// class once that part has cost more than such a tree would, and leaves it to the caller.
//
// A frame holds that state for the ranks below its own number, so that the search can return and go on:
//   + 0   its tree    + 8   whether that is free of tallies    + 12  the digits that are left for the next cell
//   + 16  the top of the heap    + 20   the work before it

import { bitOf, lowest, withoutLowest } from "../../bits.js";
import { cellCount, choose, digitsOfRank, patienceAt } from "./given.js";
import { mergeSums } from "./merge.js";
import { FOUND, FULL, GAVE_UP, PAUSED, PROOF_CELLS, SEARCHED } from "./proof.boundary.js";
import { boundOfDigit, pushSums, sumOrNone } from "./tally.js";
import { startTightening, tighten, visits } from "./tighten.js";
import {
  BRANCH_BYTES,
  Branch,
  boundOf,
  branchOf,
  choiceIn,
  hasRoomFor,
  heapTop,
  isSpoilt,
  linkOf,
  push,
  setHeap,
  setOf,
} from "./tree.js";

const FRAME_BYTES: u32 = 24;
const IS_MERGED: usize = 8;
const DIGITS: usize = 12;
const HEAP_TOP: usize = 16;
const OPENED_AT: usize = 20;
const frames = memory.data((PROOF_CELLS + 1) * FRAME_BYTES, 8);

// These settle only the speed.
/** Two trees are merged if their bounds come to this many hundredths of the target. */
const MERGE_PERCENT: i64 = 310;
/** A drop of this part of the target is not worth finding. */
const SLIGHT_PART: i32 = 130;

const DIGIT_WORK: u32 = 4;

let target: i32 = 0;
let heapEnd: usize = 0;
/** The cells that have no digit yet. */
export let openCells: u32 = 0;
let hasGivenUp: bool = false;
/** What the search has done so far, in units of about 15 ns. The caller adds what it does with the boards that are found. */
export let work: u32 = 0;

function frameOf(open: u32): usize {
  return frames + open * FRAME_BYTES;
}

function openFrame(open: u32, tree: Branch, isMerged: bool): void {
  const frame = frameOf(open);
  store<Branch>(frame, tree);
  store<bool>(frame, isMerged, IS_MERGED);
  store<u32>(frame, digitsOfRank(open - 1), DIGITS);
  store<usize>(frame, heapTop, HEAP_TOP);
  store<u32>(frame, work, OPENED_AT);
  openCells = open;
}

/** The digits that the search has yet to try for a rank, where the ranks above have their chosen ones. */
export function digitsLeft(rank: u32): u32 {
  return load<u32>(frameOf(rank + 1), DIGITS);
}

export function startSearch(tree: Branch, least: i32, end: usize): void {
  target = least;
  heapEnd = end;
  work = 0;
  hasGivenUp = false;
  openFrame(cellCount, tree, true);
}

/** Tries a digit for the next cell, and opens a frame for it unless its bound is too low. Returns whether it has. */
function enter(frame: usize, rank: u32, digit: u32): bool {
  // 1. The bounds as they stand rule out many digits. The choice is the sum's last child, so the others stay in place.
  const sum = load<Branch>(frame);
  const choice = setOf(sum) & bitOf(rank) ? choiceIn(sum, bitOf(rank)) : 0;
  const skipping = branchOf(setOf(sum) & ~bitOf(rank), boundOf(sum) - boundOf(choice), linkOf(sum));
  const apart = i32(boundOf(skipping)) + boundOfDigit(choice, digit);
  if (apart < target) return false;

  // 2. Together, the two parts have a lower bound.
  const isMerged = load<bool>(frame, IS_MERGED) && i64(apart) * 100 > i64(target) * MERGE_PERCENT;
  const start = heapTop;
  let tree: Branch;
  if (isMerged) {
    tree = mergeSums(skipping, sumOrNone(choice, digit));
    work += (heapTop - start) / BRANCH_BYTES;
  } else {
    startTightening(target / SLIGHT_PART);
    const total = push(skipping) + pushSums(choice, digit);
    tree = tighten(start, total, target - 1);
    work += visits;
  }
  if (isSpoilt || i32(boundOf(tree)) < target) return false;
  choose(rank, digit);
  if (rank > 0) openFrame(rank, tree, isMerged);
  return true;
}

/** Searches until it finds a digit for every cell, or its work has reached a number. */
export function search(until: u32): u32 {
  if (hasGivenUp) openCells++;
  hasGivenUp = false;
  while (openCells <= cellCount) {
    const frame = frameOf(openCells);
    const digits = load<u32>(frame, DIGITS);
    if (digits === 0) {
      openCells++;
      continue;
    }
    hasGivenUp = work - load<u32>(frame, OPENED_AT) > patienceAt(openCells - 1);
    if (hasGivenUp) return GAVE_UP;
    if (work >= until) return PAUSED;
    work += DIGIT_WORK;
    setHeap(load<usize>(frame, HEAP_TOP), heapEnd);
    const rank = openCells - 1;
    const isEntered = hasRoomFor(0) && enter(frame, rank, lowest(digits));
    // A digit that ran out of room does not count as tried.
    if (isSpoilt) return FULL;
    store<u32>(frame, withoutLowest(digits), DIGITS);
    if (isEntered && rank === 0) return FOUND;
  }
  return SEARCHED;
}
