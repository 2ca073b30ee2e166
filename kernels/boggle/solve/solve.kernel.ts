// Finds every word of a Boggle board of any size, with its path, depth first.
//
//   grid    u8 a cell, inside a border of DEAD cells: its first letter (+ LONG), WILD, or DEAD (also while in use)
//   faces   u16 a cell of the grid: where a LONG cell's further letters start in `tails`, in units of 4 bytes
//   tails   letters as number + 1, then a zero. OPTIONAL before them lets a word use the first letter alone
//   trail   8 bytes a letter of the path so far: the cell, then the letter
//   undo    u32 for each child cut from the trie: its parent's slot << 6 | its letter
//   ends    8 bytes for each word taken from the trie: its node and length
//   parents u32 a slot: its node's parent. With `guide` and the work area, only for a board that is sifted
//   guide   u8 a letter of the one word that the search keeps to, then NO_LETTER
//
// A found word is taken out of the trie, and so is a branch with no word left, so the search never
// descends into it again. `restore` puts everything back.
//
// On a large board, boggle-sift.ts first names the few words that may start in a span of cells, and only those are traced.

import {
  bitsOfLetters,
  bytesOfLetters,
  childOf,
  hasChild,
  highMasks,
  lanesWithChild,
  letterBit,
  lettersOf,
  loadNode,
  setLetters,
  setWordLength,
  wordLength,
} from "../../trie/node";
import { LONG, OVERFLOW, prepareSift, sift, WORDS } from "./sift";

export { attach } from "../../trie/node";
export { siftBytes } from "./sift";

/** Reports the word in the first `length` entries of the trail. */
declare function found(length: u32, node: usize): void;

const WILD: u32 = 64;
const DEAD: u32 = 255;
const OPTIONAL: u32 = 255;
const NO_LETTER: u8 = 255;
/** Start cells sifted together: enough to overlap their cache misses, few enough that the paths stay in cache. */
const SIFTED_CELLS: usize = 16;

/** Grid distances to N, NE, E, SE, S, SW, W, NW. */
const steps = memory.data(8 * 4);
/** u32 a letter, then one for wildcards: how many the board has. Read by `cutUnspellable`. */
export const supply: usize = memory.data(65 * 4);

let grid: usize = 0;
let stride: usize = 0;
let faces: usize = 0;
let tails: usize = 0;
let trail: usize = 0;
let undo: usize = 0;
let undoEnd: usize = 0;
let ends: usize = 0;
let endsEnd: usize = 0;
let minLength: u32 = 0;
let through: usize = 0;
let work: usize = 0;
let parents: usize = 0;
let guideEnd: usize = 0;
/** 0 while the search is free. */
let guide: usize = 0;

/** Steps that the search may still take. Below zero it unwinds at once. */
export let fuel: i32 = 0;

export function setBoard(gridAt: usize, width: i32, facesAt: usize, tailsAt: usize): void {
  grid = gridAt;
  stride = width;
  faces = facesAt - 2 * gridAt;
  tails = tailsAt;
  v128.store(steps, i32x4(-width, 1 - width, 1, width + 1));
  v128.store(steps, i32x4(width, width - 1, -1, -width - 1), 16);
}

/**
 * Writes `count` cells of the board, from number `first`, into `grid` and `faces`. They are u16 face numbers at `cells`.
 * `codes` has a u32 for each face and one for any other number: the start of its tail << 16 | its entry in the grid.
 */
export function codeCells(cells: usize, count: u32, first: u32, codes: usize, faceCount: u32): void {
  const columns = u32(stride) - 2;
  let left = columns - (first % columns);
  let cell = grid + (first / columns + 1) * stride + (first % columns) + 1;
  for (let at = cells; at < cells + (count << 1); at += 2) {
    const code = load<u32>(codes + (min(u32(load<u16>(at)), faceCount) << 2));
    store<u8>(cell, code);
    if (code >> 16) store<u16>(faces + (cell << 1), code >> 16);
    cell++;
    if (--left) continue;
    left = columns;
    cell += 2;
  }
}

/** A word counts only while the cell at `throughAt` is DEAD: give a border cell to count all. */
export function setSearch(shortest: u32, throughAt: usize, trailAt: usize, undoAt: usize, endsAt: usize): void {
  minLength = shortest;
  through = throughAt;
  work = 0;
  trail = trailAt;
  undo = undoAt;
  undoEnd = undoAt;
  ends = endsAt;
  endsEnd = endsAt;
}

function takeWord(node: usize): void {
  store<u32>(endsEnd, node);
  store<u32>(endsEnd, wordLength(node), 4);
  endsEnd += 8;
  setWordLength(node, 0);
}

function cut(node: usize, letter: u32): void {
  setLetters(node, lettersOf(node) & ~letterBit(letter));
  store<u32>(undoEnd, (node << 3) | letter);
  undoEnd += 4;
}

function isSpent(node: usize): bool {
  return lettersOf(node) === 0 && wordLength(node) === 0;
}

/** The path has just used all of `cell`, and stands at `node`. */
function goOn(node: usize, cell: usize, length: u32): void {
  if (wordLength(node)) {
    if (length < minLength) takeWord(node);
    else if (load<u8>(through) === DEAD) {
      takeWord(node);
      found(length, node);
    }
  }
  const rows = v128.load32_lane(
    cell + stride - 1,
    v128.load32_lane(cell - 1, v128.load32_zero(cell - stride - 1), 1),
    2,
  );
  const around = i8x16.shuffle(rows, rows, 1, 2, 6, 10, 9, 8, 4, 0, 1, 2, 6, 10, 9, 8, 4, 0);
  const loaded = highMasks ? loadNode<u64>(node) : loadNode<u32>(node);
  const wild = i8x16.bitmask(i8x16.eq(around, i8x16.splat(i8(WILD))));
  const letters = v128.and(around, i8x16.splat(i8(LONG - 1)));
  const fitting: u32 = guide
    ? i8x16.bitmask(i8x16.eq(letters, v128.load8_splat(guide + length)))
    : lanesWithChild(loaded, bytesOfLetters(letters), bitsOfLetters(letters));
  for (let ways = (fitting | wild) & 0xff; ways; ways &= ways - 1) {
    enter(node, cell + load<i32>(steps + (ctz(ways) << 2)), length);
  }
}

/** Adds `letter` of `cell` to the path, then the rest of the cell's letters from `tail`. */
function spell(node: usize, letter: u32, cell: usize, tail: usize, length: u32): void {
  if (!hasChild(node, letter) || (guide && letter !== load<u8>(guide + length)) || --fuel < 0) return;
  const child = childOf(node, letter);
  store<u32>(trail + (length << 3), cell);
  store<u32>(trail + (length << 3), letter, 4);
  const isOptional = load<u8>(tail) === OPTIONAL;
  const rest = tail + usize(isOptional);
  if (isOptional || !load<u8>(rest)) goOn(child, cell, length + 1);
  if (load<u8>(rest)) spell(child, u32(load<u8>(rest)) - 1, cell, rest + 1, length + 1);
  if (isSpent(child)) cut(node, letter);
}

function enter(node: usize, cell: usize, length: u32): void {
  const first = u32(load<u8>(cell));
  store<u8>(cell, DEAD);
  if (first === WILD) {
    for (let rest = lettersOf(node); rest; rest &= rest - 1) spell(node, u32(ctz(rest)), cell, tails, length);
  } else {
    const tail = first & LONG ? tails + (u32(load<u16>(faces + (cell << 1))) << 2) : tails;
    spell(node, first & ~LONG, cell, tail, length);
  }
  store<u8>(cell, first);
}

function listParents(node: usize): void {
  for (let rest = lettersOf(node); rest; rest &= rest - 1) {
    const child = childOf(node, u32(ctz(rest)));
    store<u32>(parents + (child >> 1), node);
    listParents(child);
  }
}

/** Makes `search` sift. The guide needs room for the longest word and one byte more. */
export function setSifting(root: usize, workAt: usize, parentsAt: usize, guideEndAt: usize): void {
  work = workAt;
  parents = parentsAt;
  guideEnd = guideEndAt;
  prepareSift(work, steps, faces, tails);
  listParents(root);
}

/** Takes out a word that another thread has found. It does nothing unless the board is sifted. */
export function drop(root: usize, word: usize): void {
  if (!work || !wordLength(word)) return;
  takeWord(word);
  for (let node = word; node !== root && isSpent(node); node = parentOf(node)) {
    if (hasChild(parentOf(node), letterOf(node))) cut(parentOf(node), letterOf(node));
  }
}

function parentOf(node: usize): usize {
  return load<u32>(parents + (node >> 1));
}

function letterOf(node: usize): u32 {
  return u32(node - childOf(parentOf(node), 0)) >> 3;
}

/** Searches a span of cells for the word of one node alone, until it is found. */
function trace(root: usize, word: usize, from: usize, to: usize): void {
  guide = guideEnd - 1;
  store<u8>(guide, NO_LETTER);
  for (let node = word; node !== root; node = parentOf(node)) store<u8>(--guide, letterOf(node));
  for (let cell = from; cell < to && wordLength(word); cell++) {
    if ((load<u8>(cell) & (LONG - 1)) === load<u8>(guide)) enter(root, cell, 0);
  }
  guide = 0;
}

/** Searches from each cell of a span, which earns `ration` fuel a cell up to `tank`. Returns the cell where fuel ran out, or `to`. */
export function search(root: usize, from: usize, to: usize, ration: i32, tank: i32): usize {
  for (let start = from; start < to; start += SIFTED_CELLS) {
    const stop = min(start + SIFTED_CELLS, to);
    fuel = min(fuel + ration * i32(stop - start), tank);
    const met = work ? sift(root, start, stop, stride, work) : OVERFLOW;
    for (let at = 0; at < met; at += 4) {
      const word = load<u32>(work + at, WORDS);
      if (wordLength(word)) trace(root, word, start, stop);
    }
    for (let cell = start; met === OVERFLOW && cell < stop; cell++) {
      if (load<u8>(cell) !== DEAD) enter(root, cell, 0);
    }
    if (fuel < 0) return start;
  }
  return to;
}

/** Cuts the words that need more of some letter than `supply` has. */
export function cutUnspellable(node: usize): void {
  for (let rest = lettersOf(node); rest; rest &= rest - 1) {
    const letter = u32(ctz(rest));
    const source = supply + ((load<u32>(supply + (letter << 2)) ? letter : WILD) << 2);
    const left = load<u32>(source);
    if (left) {
      store<u32>(source, left - 1);
      cutUnspellable(childOf(node, letter));
      store<u32>(source, left);
    }
    if (!left || isSpent(childOf(node, letter))) cut(node, letter);
  }
}

export function restore(): void {
  for (; undoEnd > undo; undoEnd -= 4) {
    const entry = load<u32>(undoEnd - 4);
    const node = (entry >> 6) << 3;
    setLetters(node, lettersOf(node) | letterBit(entry & 63));
  }
  for (; endsEnd > ends; endsEnd -= 8) setWordLength(load<u32>(endsEnd - 8), load<u32>(endsEnd - 4));
}
