// Finds every word of a Boggle board of any size, with its path. solve.boundary.ts lists the areas that it uses.
//
// A small board is walked depth first from each cell. On a large one that walk would mostly wait for the trie, so the
// board is sifted: sift.ts names the few paths from some cells that may spell a new word, and trace.ts checks those. The cells of
// one letter are sifted together, so that the part of the trie in use fits the cache. A word still gets its first path.

import { lanesEqual, lowest, membersBelow, VECTOR_BYTES, withoutLowest } from "../../bits.js";
import { item, setItem } from "../../table.js";
import { lettersOf, wordLength } from "../../trie/node.js";
import { DEAD, WILD } from "../cell.boundary.js";
import { fillBand, setBand } from "./band.js";
import { startLogs, takeWord } from "./cuts.js";
import { firstLettersOf } from "./grid.js";
import { cutAbove, listParents } from "./parents.js";
import { OVERFLOW, sift } from "./sift.js";
import { prepareSift } from "./sift-lists.js";
import { BAND_CELLS } from "./solve.boundary.js";
import { trace } from "./trace.js";
import { enter, setRules, setStepsLeft, startWith, stepsLeft } from "./walk.js";

export { attach } from "../../trie/node.js";
export { bandBytes } from "./band.js";
export { cutUnspellable, restore, supply } from "./cuts.js";
export { codeCells, setBoard } from "./grid.js";
export { siftBytes } from "./sift-lists.js";
export { stepsLeft } from "./walk.js";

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
let spare: usize = 0;

export function setSearch(minLength: u32, throughAt: usize, trailAt: usize, cutsAt: usize, takenAt: usize): void {
  work = 0;
  setRules(minLength, throughAt, trailAt);
  startLogs(cutsAt, takenAt);
}

/** Makes `search` sift. Call it after `setBoard` and `setSearch`. */
export function setSifting(root: usize, workAt: usize, bandAt: usize, parentsAt: usize, spareAt: usize): void {
  work = workAt;
  spare = spareAt;
  walksLeft = 0;
  setBand(bandAt);
  prepareSift(work);
  listParents(root, parentsAt);
}

/** Takes out a word that another thread has found. It does nothing unless the board is sifted. */
export function drop(root: usize, word: usize): void {
  if (!work || !wordLength(word)) return;
  takeWord(word);
  cutAbove(root, word);
}

function searchStarts(root: usize, letter: u32, count: u32): void {
  const met = walksLeft ? OVERFLOW : sift(root, letter, starts, count, work);
  walksLeft = walksLeft ? walksLeft - 1 : u32(met === OVERFLOW) * WALKS;
  if (met !== OVERFLOW) trace(root, work, met, spare);
  else for (let at: u32 = 0; at < count; at++) startWith(root, letter, item<usize>(starts, at));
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
