// Finds every word of a Boggle board of any size, with its path. solve.boundary.ts lists the areas that it uses.
//
// A small board is walked depth first from each cell. On a large one that walk would mostly wait for the trie, so the
// board is sifted: sift.ts names the few words that may start at some cells, and only those are then traced. The cells of
// one letter are sifted together, so that the part of the trie in use fits the cache. A word still gets its first path.

import { lanesEqual, lowest, membersBelow, VECTOR_BYTES, withoutLowest } from "../../bits.js";
import { item, setItem } from "../../table.js";
import { hasChild, lettersOf, wordLength } from "../../trie/node.js";
import { DEAD, WILD } from "../cell.boundary.js";
import { fillBand, setBand } from "./band.js";
import { cut, isSpent, startLogs, takeWord } from "./cuts.js";
import { columnOf, firstLettersOf } from "./grid.js";
import { letterTo, listParents, parentOf } from "./parents.js";
import { OVERFLOW, sift } from "./sift.js";
import { mayStartIn, prepareSift, wordMet } from "./sift-lists.js";
import { BAND_CELLS, GUIDE_BYTES } from "./solve.boundary.js";
import { enter, setGuide, setRules, setStepsLeft, startWith, stepsLeft } from "./walk.js";

export { attach } from "../../trie/node.js";
export { bandBytes } from "./band.js";
export { cutUnspellable, restore, supply } from "./cuts.js";
export { codeCells, setBoard } from "./grid.js";
export { siftBytes } from "./sift-lists.js";
export { stepsLeft } from "./walk.js";

/** Ends a guide. No cell has it, not even a DEAD one once its LONG is dropped. */
const NO_LETTER: u8 = 255;
/** Start cells that are sifted together: enough to overlap their cache misses, few enough that the paths stay in cache. */
const SPAN: u32 = 24;

const starts = memory.data((SPAN + VECTOR_BYTES) * sizeof<usize>());
/** Where sifting has failed it is likely to again, as among wildcards. So this many spans are then walked. */
const WALKS: u32 = 4;
let walksLeft: u32 = 0;
let cellSteps: i32 = 0;
let mostSteps: i32 = 0;
/** 0 unless the board is sifted. */
let work: usize = 0;
let guideEnd: usize = 0;

export function setSearch(minLength: u32, throughAt: usize, trailAt: usize, cutsAt: usize, takenAt: usize): void {
  work = 0;
  setRules(minLength, throughAt, trailAt);
  startLogs(cutsAt, takenAt);
}

/** Makes `search` sift. Call it after `setBoard` and `setSearch`. */
export function setSifting(root: usize, workAt: usize, bandAt: usize, parentsAt: usize, guideAt: usize): void {
  work = workAt;
  guideEnd = guideAt + GUIDE_BYTES;
  walksLeft = 0;
  setBand(bandAt);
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

/** Searches from a start for each word that was met near enough to it, and is not yet found. */
function trace(root: usize, letter: u32, start: usize, met: u32): void {
  const column = columnOf(start);
  const area = work;
  let last: usize = 0;
  for (let index: u32 = 0; index < met; index++) {
    // A word is met once for each of its paths, and the first trace takes it.
    if (!mayStartIn(area, index, column) || wordMet(area, index) === last || !wordLength(wordMet(area, index)))
      continue;
    last = wordMet(area, index);
    setGuide(writeGuide(root, last));
    startWith(root, letter, start);
  }
  setGuide(0);
}

function searchStarts(root: usize, letter: u32, count: u32): void {
  const met = walksLeft ? OVERFLOW : sift(root, letter, starts, count, work);
  walksLeft = walksLeft ? walksLeft - 1 : u32(met === OVERFLOW) * WALKS;
  for (let at: u32 = 0; at < count && met; at++) {
    if (met === OVERFLOW) startWith(root, letter, item<usize>(starts, at));
    else trace(root, letter, item<usize>(starts, at), met);
  }
}

function allowSteps(cells: u32): void {
  setStepsLeft(min(stepsLeft + cellSteps * i32(cells), mostSteps));
}

/** Sifts the words that start with a letter, until the steps run out. */
function siftFor(root: usize, letter: u32, from: usize, to: usize): void {
  let count: u32 = 0;
  for (let at = from; at < to && stepsLeft >= 0; at += VECTOR_BYTES) {
    const cells = v128.load(at);
    const fitting = lanesEqual(firstLettersOf(cells), letter) | lanesEqual(cells, WILD);
    for (let rest = fitting & membersBelow(min(u32(to - at), VECTOR_BYTES)); rest; rest = withoutLowest(rest)) {
      setItem<usize>(starts, count++, at + lowest(rest));
    }
    if (count < SPAN && at + VECTOR_BYTES < to) continue;
    allowSteps(count);
    searchStarts(root, letter, count);
    count = 0;
  }
}

function siftBand(root: usize, from: usize, to: usize): void {
  fillBand(from, to);
  for (let rest = lettersOf(root); rest; rest = withoutLowest(rest)) siftFor(root, lowest(rest), from, to);
}

function walkSpan(root: usize, from: usize, to: usize): void {
  allowSteps(to - from);
  for (let cell = from; cell < to; cell++) if (load<u8>(cell) !== DEAD) enter(root, cell, 0);
}

/**
 * Searches from each cell up to `to`. Each adds `stepsPerCell` to the steps left, up to `maxSteps`, so that a board of any
 * size ends and one that explodes does not go on for ever. Returns `to`, or if the steps ran out, the cell to start again from.
 */
export function search(root: usize, from: usize, to: usize, stepsPerCell: i32, maxSteps: i32): usize {
  cellSteps = stepsPerCell;
  mostSteps = maxSteps;
  for (let start = from, stop = from; start < to; start = stop) {
    stop = min(start + (work ? BAND_CELLS : SPAN), to);
    if (work) siftBand(root, start, stop);
    else walkSpan(root, start, stop);
    if (stepsLeft < 0) return start;
  }
  return to;
}
