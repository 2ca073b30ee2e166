// Finds every word of a Boggle board of any size, with its path. solve.boundary.ts lists the areas that it uses.
//
// A small board is walked depth first from each cell. On a large one that walk would mostly wait for the trie, so the
// board is sifted: sift.ts names the few words that may start in a span of cells, and only those are then traced.

import { hasChild, wordLength } from "../../trie/node.js";
import { DEAD } from "../cell.boundary.js";
import { cut, isSpent, startLogs, takeWord } from "./cuts.js";
import { firstLetterOf } from "./grid.js";
import { letterTo, listParents, parentOf } from "./parents.js";
import { OVERFLOW, prepareSift, sift, wordMet } from "./sift.js";
import { GUIDE_BYTES } from "./solve.boundary.js";
import { enter, setGuide, setRules, setStepsLeft, stepsLeft } from "./walk.js";

export { attach } from "../../trie/node.js";
export { cutUnspellable, restore, supply } from "./cuts.js";
export { codeCells, setBoard } from "./grid.js";
export { siftBytes } from "./sift.js";
export { stepsLeft } from "./walk.js";

/** Ends a guide. No cell has it, not even a DEAD one once its LONG is dropped. */
const NO_LETTER: u8 = 255;
/** Start cells that are sifted together: enough to overlap their cache misses, few enough that the paths stay in cache. */
const SPAN: usize = 16;

/** 0 unless the board is sifted. */
let work: usize = 0;
let guideEnd: usize = 0;

export function setSearch(minLength: u32, throughAt: usize, trailAt: usize, cutsAt: usize, takenAt: usize): void {
  work = 0;
  setRules(minLength, throughAt, trailAt);
  startLogs(cutsAt, takenAt);
}

/** Makes `search` sift. Call it after `setBoard` and `setSearch`. */
export function setSifting(root: usize, workAt: usize, parentsAt: usize, guideAt: usize): void {
  work = workAt;
  guideEnd = guideAt + GUIDE_BYTES;
  prepareSift(work);
  listParents(root, parentsAt);
}

/** Takes out a word that another thread has found. It does nothing unless the board is sifted. */
export function drop(root: usize, word: usize): void {
  if (!work || !wordLength(word)) return;
  takeWord(word);
  for (let node = word; node !== root && isSpent(node); node = parentOf(node)) {
    if (hasChild(parentOf(node), letterTo(node))) cut(parentOf(node), letterTo(node));
  }
}

/** Writes a word's letters from the last to the first, and returns where they start. */
function writeGuide(root: usize, word: usize): usize {
  let guide = guideEnd - 1;
  store<u8>(guide, NO_LETTER);
  for (let node = word; node !== root; node = parentOf(node)) store<u8>(--guide, letterTo(node));
  return guide;
}

/** Searches a span of cells for one word alone, until it is found. */
function trace(root: usize, word: usize, from: usize, to: usize): void {
  const guide = writeGuide(root, word);
  setGuide(guide);
  for (let cell = from; cell < to && wordLength(word); cell++) {
    if (firstLetterOf(load<u8>(cell)) === load<u8>(guide)) enter(root, cell, 0);
  }
  setGuide(0);
}

function searchSpan(root: usize, from: usize, to: usize): void {
  const met = work ? sift(root, from, to, work) : OVERFLOW;
  if (met === OVERFLOW) {
    for (let cell = from; cell < to; cell++) if (load<u8>(cell) !== DEAD) enter(root, cell, 0);
  }
  for (let index = 0; index < met; index++) {
    // A word is met once for each of its paths, and the first trace takes it.
    if (wordLength(wordMet(work, index))) trace(root, wordMet(work, index), from, to);
  }
}

/**
 * Searches from each cell up to `to`. Each adds `stepsPerCell` to the steps left, up to `maxSteps`, so that a board of any
 * size ends and one that explodes does not go on for ever. Returns the cell where the steps ran out, or `to`.
 */
export function search(root: usize, from: usize, to: usize, stepsPerCell: i32, maxSteps: i32): usize {
  for (let start = from; start < to; start += SPAN) {
    const stop = min(start + SPAN, to);
    setStepsLeft(min(stepsLeft + stepsPerCell * i32(stop - start), maxSteps));
    searchSpan(root, start, stop);
    if (stepsLeft < 0) return start;
  }
  return to;
}
