// Scores a board of up to 16 cells. Its letters fit in one vector, and each pass takes eight paths a step. lists.ts gives their layout.

import { bitOf, lanesEqual, lowest, VECTOR_BYTES, withoutLowest } from "../../bits.js";
import { MAX_ALPHABET } from "../../limits.boundary.js";
import {
  bitsOfLetters,
  bytesOfLetters,
  fetchNode,
  lanesWithChild,
  lanesWithoutWord,
  linkOf,
  loadNode,
  nodesAt,
} from "../../trie/node.js";
import { BASE_SHIFT } from "../../trie/trie.boundary.js";
import { SMALL_CELLS, WAYS, WILD } from "../cell.boundary.js";
import { board, EVERY_CELL, letterBits, letterBytes, lettersFrom, neighboursOf, prepareTests } from "./board.js";
import {
  FITTING,
  FREE,
  HALF_BYTES,
  keepLive,
  LINK_HIGH,
  LINK_LOW,
  LINKS,
  LIVE_FREE,
  NEXT,
  NODES,
  OPEN,
  packedWithout,
  wideEntry,
  writeLive,
} from "./lists.js";
import { addWildSteps, stepOnLong, stepOnWild } from "./odd-cells.js";
import { FIRSTS, HAND_OVER } from "./score.boundary.js";
import { addPoints, CAPACITY, ENTRY_BYTES, FOUND, foundEnd, hasRoomFor, setFoundEnd } from "./work.js";

/** The live paths whose children surely fit. */
const MOST_LIVE: u32 = CAPACITY / WAYS;
/** So few live paths are not worth a sweep of their own, and wait for the next round's. */
const FEW_LIVE: u32 = 8;

/**
 * A vector has no count of trailing zeros. But this number's 16 runs of four bits are all different, so the top four bits of its
 * product with a cell's bit are a key for that cell. Tables in the order of the keys are read by a swizzle.
 */
const KEY_FACTOR: u16 = 0x09af;
const KEY_SHIFT: u32 = 12;
/** With this, a swizzle gives zero in the high byte of a lane. */
const HIGH_ZERO: u16 = 0x8000;
const BYTE_BITS: u32 = 8;

// The loops read these vectors from memory once, or the engine would work each out anew in every step.
const factors = memory.data<u16>([KEY_FACTOR, HIGH_ZERO]);
/** By key: the cell, the two bytes of its neighbours, and its letter. */
const keyedCells = memory.data(VECTOR_BYTES, 16);
const lowNeighbours = memory.data(VECTOR_BYTES, 16);
const highNeighbours = memory.data(VECTOR_BYTES, 16);
const keyedLetters = memory.data(VECTOR_BYTES, 16);

/** The end of the paths that `extend` has made. */
let pathsEnd: usize = 0;

function keyOf(cell: u32): u32 {
  return u32(u16(KEY_FACTOR * bitOf(cell))) >> KEY_SHIFT;
}

export function prepareSmall(): void {
  for (let cell: u32 = 0; cell < SMALL_CELLS; cell++) {
    store<u8>(keyedCells + keyOf(cell), cell);
    store<u8>(lowNeighbours + keyOf(cell), neighboursOf<u32>(cell));
    store<u8>(highNeighbours + keyOf(cell), neighboursOf<u32>(cell) >> BYTE_BITS);
  }
}

/** A cell that is not one letter counts as letter 0. */
function prepareLetters(letters: v128, longCells: u32): void {
  prepareTests(0);
  const known = v128.and(letters, i8x16.splat(i8(MAX_ALPHABET - 1)));
  v128.store(keyedLetters, i8x16.swizzle(known, v128.load(keyedCells)));
  for (let rest = longCells; rest; rest = withoutLowest(rest)) store<u8>(keyedLetters + keyOf(lowest(rest)), 0);
}

function lowLanes(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

function highLanes(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

function childrenOf(links: v128, letters: v128): v128 {
  return nodesAt(i32x4.add(i32x4.shr_u(links, BASE_SHIFT), letters));
}

/**
 * Makes the children of the live paths. A loop over one path's next cells would end at a point that cannot be predicted. So each
 * sweep makes one child of every live path, and keeps the paths that have more. Returns the end of the few that are left.
 */
function extend(work: usize, firstEnd: usize): usize {
  const zero = i16x8.splat(0);
  const factor = v128.load16_splat(factors);
  const highZero = v128.load16_splat(factors, HALF_BYTES);
  const letters = v128.load(keyedLetters);
  const lowAround = v128.load(lowNeighbours);
  const highAround = v128.load(highNeighbours);
  let liveEnd = firstEnd;
  let end = work;
  do {
    v128.store(liveEnd, zero, NEXT);
    let kept = work;
    let path = end;
    let nodes = wideEntry(work, end);
    for (let at = work; at < liveEnd; at += VECTOR_BYTES) {
      const low = v128.load(at, LINK_LOW);
      const high = v128.load(at, LINK_HIGH);
      const free = v128.load(at, LIVE_FREE);
      const next = v128.load(at, NEXT);
      const cell = v128.and(next, i16x8.sub(zero, next));
      const key = v128.or(i16x8.shr_u(i16x8.mul(cell, factor), KEY_SHIFT), highZero);
      const around = v128.or(i8x16.swizzle(lowAround, key), i16x8.shl(i8x16.swizzle(highAround, key), BYTE_BITS));
      const letter = i8x16.swizzle(letters, key);
      v128.store(nodes, childrenOf(lowLanes(low, high), lowLanes(letter, zero)), NODES);
      v128.store(nodes, childrenOf(highLanes(low, high), highLanes(letter, zero)), NODES + VECTOR_BYTES);
      v128.store(path, v128.xor(free, cell), FREE);
      v128.store(path, v128.and(free, around), OPEN);
      path += VECTOR_BYTES;
      nodes += 2 * VECTOR_BYTES;
      kept = inline.always(keepLive(kept, low, high, free, v128.xor(next, cell), zero));
    }
    end += liveEnd - work;
    liveEnd = kept;
  } while (liveEnd > work + FEW_LIVE * HALF_BYTES);
  pathsEnd = end;
  return liveEnd;
}

/** Notes the cells whose letters the nodes of four paths have. Returns the low halves of their links, and then the high. */
function loadFour<Mask>(nodes: usize, at: usize, bytes: v128, bits: v128): v128 {
  const a = loadNode<Mask>(load<u32>(nodes, NODES));
  const b = loadNode<Mask>(load<u32>(nodes, NODES + ENTRY_BYTES));
  const c = loadNode<Mask>(load<u32>(nodes, NODES + 2 * ENTRY_BYTES));
  const d = loadNode<Mask>(load<u32>(nodes, NODES + 3 * ENTRY_BYTES));
  store<u16>(at, lanesWithChild(a, bytes, bits), FITTING);
  store<u16>(at, lanesWithChild(b, bytes, bits), FITTING + HALF_BYTES);
  store<u16>(at, lanesWithChild(c, bytes, bits), FITTING + 2 * HALF_BYTES);
  store<u16>(at, lanesWithChild(d, bytes, bits), FITTING + 3 * HALF_BYTES);
  return v128.shuffle<u32>(lowLanes(a, b), lowLanes(c, d), 2, 6, 3, 7);
}

/** The last step of eight is filled up with the empty node, which is neither live nor a word. */
function fetchNodes(work: usize, end: usize): void {
  v128.store(end, i32x4.splat(0), NODES);
  v128.store(end, i32x4.splat(0), NODES + VECTOR_BYTES);
  for (let at = work; at < end; at += VECTOR_BYTES) {
    fetchNode(load<u32>(at, NODES));
    fetchNode(load<u32>(at, NODES + ENTRY_BYTES));
    fetchNode(load<u32>(at, NODES + 2 * ENTRY_BYTES));
    fetchNode(load<u32>(at, NODES + 3 * ENTRY_BYTES));
  }
}

/** This is apart from `visit`, so that few instructions wait for each load. */
function loadNodes<Mask>(work: usize, end: usize): void {
  const bytes = v128.load(letterBytes);
  const bits = v128.load(letterBits);
  for (let at = work, nodes = work; at < end; at += VECTOR_BYTES, nodes += 2 * VECTOR_BYTES) {
    const first = inline.always(loadFour<Mask>(nodes, at, bytes, bits));
    const second = inline.always(loadFour<Mask>(nodes + VECTOR_BYTES, at + VECTOR_BYTES / 2, bytes, bits));
    v128.store(nodes, v128.shuffle<u64>(first, second, 0, 2), LINKS);
    v128.store(nodes, v128.shuffle<u64>(first, second, 1, 3), LINKS + VECTOR_BYTES);
  }
}

/** Adds those of four nodes that end a word, and returns the new end. */
function addWords(end: usize, nodes: v128, wordless: u32): usize {
  v128.store(end, packedWithout(wordless, nodes), FOUND);
  return end + VECTOR_BYTES - popcnt(wordless) * ENTRY_BYTES;
}

/** Notes the words, and adds the live paths to those that end at `from`. Returns the new end. */
function visit(work: usize, end: usize, from: usize): usize {
  const zero = i16x8.splat(0);
  let liveEnd = from;
  let found = foundEnd;
  for (let at = work, nodes = work; at < end; at += VECTOR_BYTES, nodes += 2 * VECTOR_BYTES) {
    const low = v128.load(nodes, LINKS);
    const next = v128.and(v128.load(at, OPEN), v128.load(at, FITTING));
    liveEnd = inline.always(
      keepLive(liveEnd, low, v128.load(nodes, LINKS + VECTOR_BYTES), v128.load(at, FREE), next, zero),
    );

    const wordless = lanesWithoutWord(low, zero);
    found = inline.always(addWords(found, v128.load(nodes, NODES), wordless % 16));
    found = inline.always(addWords(found, v128.load(nodes, NODES + VECTOR_BYTES), wordless / 16));
  }
  setFoundEnd(found);
  return liveEnd;
}

/** Adds a live path that is to step into a cell. Returns the new end, or 0 if there is no more room. */
export function addSmallStart(work: usize, end: usize, node: usize, used: u32, cell: u32): usize {
  if (end > work + MOST_LIVE * HALF_BYTES) return 0;
  if (load<u8>(cell, board + FIRSTS) === WILD) return addWildSteps(end, node, ~used, bitOf(cell));
  return inline.always(writeLive(end, linkOf(node), ~used, bitOf(cell)));
}

/** Follows the live paths up to `firstEnd` as far as they go, and lists their words. Returns false if they do not fit. */
export function followSmall<Mask>(work: usize, firstEnd: usize, longCells: u32): bool {
  const limit = work + MOST_LIVE * HALF_BYTES;
  const wild = lanesEqual(lettersFrom(0), WILD);
  inline.always(prepareLetters(lettersFrom(0), longCells));
  setFoundEnd(work);
  for (let liveEnd = longCells ? stepOnLong(work, firstEnd, longCells, limit) : firstEnd; liveEnd > work; ) {
    if (liveEnd > limit) return false;
    const waitingEnd = inline.always(extend(work, liveEnd));
    const end = pathsEnd;
    if (!hasRoomFor(work, (end - work) / HALF_BYTES + MOST_LIVE)) return false;
    inline.always(fetchNodes(work, wideEntry(work, end)));
    inline.always(loadNodes<Mask>(work, end));
    liveEnd = inline.always(visit(work, end, waitingEnd));
    if (longCells) liveEnd = stepOnLong(waitingEnd, liveEnd, longCells, limit);
    if (wild) liveEnd = stepOnWild(work, end, liveEnd, wild, limit);
  }
  return true;
}

/** It starts with a live path that is still at the root for each cell that a word starts with. */
export function scoreSmall<Mask>(root: usize, work: usize, longCells: u32): i32 {
  const letters = lettersFrom(0);
  const wild = lanesEqual(letters, WILD);
  const firsts = lanesWithChild(loadNode<Mask>(root), bytesOfLetters(letters), bitsOfLetters(letters));
  let end = work;
  for (let rest = firsts; rest; rest = withoutLowest(rest)) {
    end = inline.always(writeLive(end, linkOf(root), u32(EVERY_CELL), rest & -rest));
  }
  if (wild) end = addWildSteps(end, root, u32(EVERY_CELL), wild);
  return followSmall<Mask>(work, end, longCells) ? inline.always(addPoints(root, work)) : HAND_OVER;
}
