// Scores a board of up to 16 cells. Its letters fit in one vector, and each step takes eight paths. lists.ts gives their layout.

import { bitOf, joinHalves, joinLanes, lanesEqual, lowest, VECTOR_BYTES, withoutLowest } from "../../bits.js";
import { lanesWithChild, lanesWithoutWord, linkOf, loadNode } from "../../trie/node.js";
import { WILD } from "../cell.boundary.js";
import { board, EVERY_CELL, letterBits, letterBytes, lettersFrom } from "./board.js";
import { extend, keyLetters } from "./extend.js";
import {
  FITTING,
  FREE,
  GROUP_BYTES,
  GROUPS_BYTES,
  HIGHS,
  keepLive,
  LOWS,
  lowLanes,
  NODES,
  OPEN,
  packedWithout,
  STARTS_BYTES,
  writeFirsts,
  writeLive,
} from "./lists.js";
import { addOddSteps, stepOnOdd } from "./odd-cells.js";
import { FIRSTS, HAND_OVER } from "./score.boundary.js";
import { addPoints, ENTRY_BYTES, FOUND, foundEnd, setFoundEnd } from "./work.js";

/** In each lane, the cells that are one letter. */
const plainCells = memory.data(VECTOR_BYTES, 16);
/** The engine would make a constant anew at each use. */
const zeros = memory.data(VECTOR_BYTES, 16);
/** From one stage of a step to the next. It is two groups, which gives the reads of the trie a whole step to arrive. */
const STAGE_BYTES: usize = 2 * GROUP_BYTES;

/** Four sets of cells, as the u16 lanes of a number. */
function fittingOfFour(a: v128, b: v128, c: v128, d: v128, bytes: v128, bits: v128): u64 {
  const first = joinLanes(lanesWithChild(a, bytes, bits), lanesWithChild(b, bytes, bits));
  return joinHalves(first, joinLanes(lanesWithChild(c, bytes, bits), lanesWithChild(d, bytes, bits)));
}

/** The low halves of four nodes' links, and then the high. */
function linksOfFour(a: v128, b: v128, c: v128, d: v128): v128 {
  return v128.shuffle<u32>(lowLanes(a, b), lowLanes(c, d), 2, 6, 3, 7);
}

/**
 * Notes what the nodes of a group hold. The sets are stored as one vector: a load cannot take its bytes from eight stores that are
 * still under way, and would wait until all before it was done.
 */
function loadGroup<Mask>(group: usize, bytes: v128, bits: v128): void {
  const a = loadNode<Mask>(load<u32>(group, NODES));
  const b = loadNode<Mask>(load<u32>(group, NODES + ENTRY_BYTES));
  const c = loadNode<Mask>(load<u32>(group, NODES + 2 * ENTRY_BYTES));
  const d = loadNode<Mask>(load<u32>(group, NODES + 3 * ENTRY_BYTES));
  const e = loadNode<Mask>(load<u32>(group, NODES + 4 * ENTRY_BYTES));
  const f = loadNode<Mask>(load<u32>(group, NODES + 5 * ENTRY_BYTES));
  const g = loadNode<Mask>(load<u32>(group, NODES + 6 * ENTRY_BYTES));
  const h = loadNode<Mask>(load<u32>(group, NODES + 7 * ENTRY_BYTES));
  const low = inline.always(fittingOfFour(a, b, c, d, bytes, bits));
  const high = inline.always(fittingOfFour(e, f, g, h, bytes, bits));
  v128.store(group, i64x2.replace_lane(i64x2.splat(low), 1, high), FITTING);
  const first = inline.always(linksOfFour(a, b, c, d));
  const second = inline.always(linksOfFour(e, f, g, h));
  v128.store(group, v128.shuffle<u64>(first, second, 0, 2), LOWS);
  v128.store(group, v128.shuffle<u64>(first, second, 1, 3), HIGHS);
}

/** Adds those of four nodes that end a word, and returns the new end. */
function addFourWords(end: usize, nodes: v128, wordless: u32): usize {
  v128.store(end, packedWithout(wordless, nodes), FOUND);
  return end + VECTOR_BYTES - popcnt(wordless) * ENTRY_BYTES;
}

function addWords(end: usize, group: usize, zero: v128): usize {
  const wordless = lanesWithoutWord(v128.load(group, LOWS), zero);
  const middle = inline.always(addFourWords(end, v128.load(group, NODES), wordless % 16));
  return inline.always(addFourWords(middle, v128.load(group, NODES + VECTOR_BYTES), wordless / 16));
}

function addLive(tail: usize, group: usize, zero: v128): usize {
  const next = v128.and(v128.and(v128.load(group, OPEN), v128.load(plainCells)), v128.load(group, FITTING));
  const high = v128.load(group, HIGHS);
  return inline.always(keepLive(tail, v128.load(group, LOWS), high, v128.load(group, FREE), next, zero));
}

/**
 * Works through the queue until it is empty, with the groups from `first` on. Returns their end, or 0 if they do not fit.
 *
 * Each step has three stages: it takes the words and live paths of one group, loads the nodes of a later one, and makes one later still.
 * So none of these waits for another, and the only branch that cannot be predicted is the last. The groups before the first made are empty.
 */
function followQueue<Mask>(work: usize, queueEnd: usize, first: usize): usize {
  const zero = v128.load(zeros);
  const bytes = v128.load(letterBytes);
  const bits = v128.load(letterBits);
  for (let empty = first; empty < first + 2 * STAGE_BYTES; empty += GROUP_BYTES) {
    v128.store(empty, zero, NODES);
    v128.store(empty, zero, NODES + VECTOR_BYTES);
    v128.store(empty, zero, OPEN);
    v128.store(empty, zero, LOWS);
  }
  let head = work;
  let tail = queueEnd;
  let found = foundEnd;
  let group = first;
  let end = first;
  do {
    if (group > work + GROUPS_BYTES) return 0;
    found = inline.always(addWords(found, group, zero));
    tail = inline.always(addLive(tail, group, zero));
    inline.always(loadGroup<Mask>(group + STAGE_BYTES, bytes, bits));
    end = select(group + 2 * STAGE_BYTES + GROUP_BYTES, end, head < tail);
    const nextHead = min(head + VECTOR_BYTES, tail);
    tail = inline.always(extend(head, tail, group + 2 * STAGE_BYTES, zero));
    head = nextHead;
    group += GROUP_BYTES;
  } while (group < end);
  setFoundEnd(found);
  return end;
}

/** Adds a live path that is to step into a cell. Returns the new end, or 0 if there is no more room. */
export function addSmallStart(work: usize, end: usize, node: usize, used: u32, cell: u32, longCells: u32): usize {
  if (end > work + STARTS_BYTES) return 0;
  if (longCells & bitOf(cell) || load<u8>(cell, board + FIRSTS) === WILD) return addOddSteps(end, node, ~used, cell);
  return inline.always(writeLive(end, linkOf(node), ~used, bitOf(cell)));
}

/**
 * Follows the live paths up to `firstEnd` as far as they go, and lists their words. Returns false if they do not fit.
 * Steps into the odd cells wait until the queue is empty, and then fill it again.
 */
export function followSmall<Mask>(work: usize, firstEnd: usize, longCells: u32): bool {
  const limit = work + STARTS_BYTES;
  const wild = lanesEqual(lettersFrom(0), WILD);
  const odd = wild | longCells;
  inline.always(keyLetters(longCells));
  v128.store(plainCells, i16x8.splat(i16(~odd)));
  setFoundEnd(work);
  for (let end = firstEnd, groups = work; end > work; ) {
    const groupsEnd = end > limit ? 0 : followQueue<Mask>(work, end, groups);
    if (!groupsEnd) return false;
    end = odd ? stepOnOdd(groups, groupsEnd, work, limit, wild, odd) : work;
    groups = groupsEnd;
  }
  return true;
}

/** It starts with a live path that is still at the root for each cell that a word starts with. */
export function scoreSmall<Mask>(root: usize, work: usize, longCells: u32): i32 {
  const firsts = lanesWithChild(loadNode<Mask>(root), v128.load(letterBytes), v128.load(letterBits));
  let end = inline.always(writeFirsts(work, linkOf(root), firsts & ~longCells));
  for (let odd = lanesEqual(lettersFrom(0), WILD) | (firsts & longCells); odd; odd = withoutLowest(odd))
    end = addOddSteps(end, root, u32(EVERY_CELL), lowest(odd));
  return followSmall<Mask>(work, end, longCells) ? inline.always(addPoints(root, work)) : HAND_OVER;
}
