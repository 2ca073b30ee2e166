// Scores a board of up to 16 cells. Its letters fit in one vector and a path's cells in one u32, so both passes take
// four paths a step.
//
// A path is an entry of NODES and STATES. A state is:
//   bits 0-15    the cells that the path has used
//   bits 16-31   the cells that it may go to next
// A live path, which can go on, is an entry of LIVE_BASES and LIVE_STATES. Its next cells are those that the trie allows.

import { bitOf, lowest, VECTOR_BYTES, widening, withoutLowest } from "../../bits.js";
import {
  baseAt,
  basesAt,
  bitsOfLetters,
  bytesOfLetters,
  lanesWithChild,
  lanesWithoutWord,
  linkOf,
  linksOf,
  loadNode,
  nodesAt,
} from "../../trie/node.js";
import { SLOT_SHIFT } from "../../trie/trie.boundary.js";
import { enter, lettersFrom, neighboursOf } from "./board.js";
import { HAND_OVER } from "./score.boundary.js";
import {
  addPoints,
  CAPACITY,
  ENTRY_BYTES,
  FOUND,
  foundEnd,
  hasRoomFor,
  LIST_BYTES,
  LISTS_END,
  PATH_LISTS,
  setFoundEnd,
} from "./work.js";

export const SMALL_CELLS: u32 = 16;
const NEXT_SHIFT: u32 = SMALL_CELLS;
const USED_MASK: u32 = 0xffff;
/** Where a state's next cells lie in memory, as a u16. */
const NEXT_HALF: usize = 2;
const MAX_NEIGHBOURS: u32 = 8;
/** The paths in a vector, and the set of them all. */
const GROUP: u32 = 4;
const WHOLE_GROUP: u32 = 0b1111;

const NODES: usize = PATH_LISTS;
const STATES: usize = NODES + LIST_BYTES;
const LIVE_BASES: usize = STATES + LIST_BYTES;
const LIVE_STATES: usize = LIVE_BASES + LIST_BYTES;

// A row holds what the children of a path need, ready made for one set of next cells. Each four cells take two vectors:
//   ROW_STATES    for each cell, a state with that cell used and its neighbours next
//   ROW_LETTERS   the swizzle that picks the cells' letters from the board
// Only a subset of some cell's neighbours can be a set of next cells, so there are at most 16 × 256 rows.
const ROW_GROUP_BYTES: u32 = 2 * VECTOR_BYTES;
/** u16 for each set of cells: the place of its row, in units of ROW_UNIT bytes. */
const ROW_PLACES: usize = LISTS_END;
const ROW_UNIT: u32 = 8;
const ROW_STATES: usize = ROW_PLACES + (1 << SMALL_CELLS) * sizeof<u16>();
const ROW_LETTERS: usize = ROW_STATES + VECTOR_BYTES;
export const SMALL_END: usize = ROW_STATES + SMALL_CELLS * (1 << MAX_NEIGHBOURS) * 2 * ROW_GROUP_BYTES;

/** For each set of a group's lanes, the swizzle that moves them to the front. */
const packings = memory.data((WHOLE_GROUP + 1) * VECTOR_BYTES, 16);

function stateOf(used: u32, next: u32): u32 {
  return used | (next << NEXT_SHIFT);
}

function usedIn(state: u32): u32 {
  return state & USED_MASK;
}

function nextIn(state: u32): u32 {
  return state >> NEXT_SHIFT;
}

/** Which of four states have a next cell. */
function lanesWithNext(states: v128): u32 {
  return i32x4.bitmask(i32x4.gt_s(i32x4.shr_u(states, NEXT_SHIFT), i32x4.splat(0)));
}

function packingOf(lanes: u32): v128 {
  return v128.load(lanes * VECTOR_BYTES, packings);
}

function rowOf(work: usize, cells: u32): usize {
  return work + u32(load<u16>(work + cells * sizeof<u16>(), ROW_PLACES)) * ROW_UNIT;
}

function listPackings(): void {
  for (let lanes: u32 = 0; lanes <= WHOLE_GROUP; lanes++) {
    let byte = packings + lanes * VECTOR_BYTES;
    for (let rest = lanes; rest; rest = withoutLowest(rest)) {
      for (let part: u32 = 0; part < ENTRY_BYTES; part++) store<u8>(byte++, lowest(rest) * ENTRY_BYTES + part);
    }
  }
}

/** Writes the row of a set of cells, and returns where the next row goes. */
function writeRow(work: usize, row: usize, cells: u32): usize {
  store<u16>(work + cells * sizeof<u16>(), (row - work) / ROW_UNIT, ROW_PLACES);
  let count: u32 = 0;
  for (let rest = cells; rest; rest = withoutLowest(rest)) {
    const cell = lowest(rest);
    const lane = row + (count / GROUP) * ROW_GROUP_BYTES + (count % GROUP) * ENTRY_BYTES;
    store<u32>(lane, stateOf(bitOf(cell), neighboursOf<u32>(cell)), ROW_STATES);
    store<u32>(lane, widening(cell), ROW_LETTERS);
    count++;
  }
  return row + (count > GROUP ? 2 : 1) * ROW_GROUP_BYTES;
}

export function prepareSmall(work: usize, cellCount: u32): void {
  listPackings();
  // A path can be left with no next cell by `extendLong`. It reads the first row, and keeps none of it.
  store<u16>(work, 0, ROW_PLACES);
  let row = work;
  for (let cell: u32 = 0; cell < cellCount; cell++) {
    const around = neighboursOf<u32>(cell);
    // Subtracting 1 and masking steps through every subset of a set: 0b101, 0b100, 0b001.
    for (let cells = around; cells; cells = (cells - 1) & around) row = writeRow(work, row, cells);
  }
}

function addPath(end: usize, base: usize, cell: u32, used: u32): usize {
  store<u32>(end, inline.always(enter(base, cell)), NODES);
  store<u32>(end, stateOf(used | bitOf(cell), neighboursOf<u32>(cell) & ~used), STATES);
  return end + ENTRY_BYTES;
}

/** The mask that leaves in four states their used cells, and the next cells whose letters their nodes have. */
function allowedBy(a: v128, b: v128, c: v128, d: v128, bytes: v128, bits: v128): v128 {
  let allowed = i16x8.replace_lane(i32x4.splat(USED_MASK), 1, i16(lanesWithChild(a, bytes, bits)));
  allowed = i16x8.replace_lane(allowed, 3, i16(lanesWithChild(b, bytes, bits)));
  allowed = i16x8.replace_lane(allowed, 5, i16(lanesWithChild(c, bytes, bits)));
  return i16x8.replace_lane(allowed, 7, i16(lanesWithChild(d, bytes, bits)));
}

/**
 * Loads the paths' nodes, notes the words, and lists the live paths. Returns the end of those. To keep some of four
 * lanes takes no branch: they are packed to the front, all four are stored, and the list grows by those that count.
 */
function visit<Mask>(work: usize, end: usize, bytes: v128, bits: v128): usize {
  // The last group is filled up with the empty node, which is neither live nor a word.
  v128.store(end, i32x4.splat(0), NODES);
  let liveEnd = work;
  let found = foundEnd;
  for (let at = work; at < end; at += VECTOR_BYTES) {
    const a = loadNode<Mask>(load<u32>(at, NODES));
    const b = loadNode<Mask>(load<u32>(at, NODES + ENTRY_BYTES));
    const c = loadNode<Mask>(load<u32>(at, NODES + 2 * ENTRY_BYTES));
    const d = loadNode<Mask>(load<u32>(at, NODES + 3 * ENTRY_BYTES));
    const links = linksOf(a, b, c, d);
    const states = v128.and(inline.always(allowedBy(a, b, c, d, bytes, bits)), v128.load(at, STATES));

    const live = lanesWithNext(states);
    const packing = packingOf(live);
    v128.store(liveEnd, i8x16.swizzle(basesAt(links), packing), LIVE_BASES);
    v128.store(liveEnd, i8x16.swizzle(states, packing), LIVE_STATES);
    liveEnd += popcnt(live) * ENTRY_BYTES;

    const words = lanesWithoutWord(links) ^ WHOLE_GROUP;
    v128.store(found, i8x16.swizzle(v128.load(at, NODES), packingOf(words)), FOUND);
    found += popcnt(words) * ENTRY_BYTES;
  }
  setFoundEnd(found);
  return liveEnd;
}

/** Makes the children on cells with a tail, one at a time, and takes those cells from the live paths. */
function extendLong(work: usize, liveEnd: usize, longCells: u32): usize {
  let end = work;
  for (let at = work; at < liveEnd; at += ENTRY_BYTES) {
    const state = load<u32>(at, LIVE_STATES);
    for (let cells = nextIn(state) & longCells; cells; cells = withoutLowest(cells)) {
      end = addPath(end, load<u32>(at, LIVE_BASES), lowest(cells), usedIn(state));
      store<u32>(at, state & ~stateOf(0, longCells), LIVE_STATES);
    }
  }
  return end;
}

/** A letter below 32 still fits a byte as a distance from a base, so such a board's are shifted once, not in each step. */
function distancesOf<Mask>(letters: v128): v128 {
  return sizeof<Mask>() === sizeof<u64>() ? letters : i8x16.shl(letters, SLOT_SHIFT);
}

/** Writes four children from a group of a row. `barred` is a state with the path's used cells as its next. */
function addGroup<Mask>(end: usize, row: usize, base: v128, distances: v128, used: v128, barred: v128): void {
  const distance = i8x16.swizzle(distances, v128.load(row, ROW_LETTERS));
  v128.store(end, i32x4.add(base, sizeof<Mask>() === sizeof<u64>() ? nodesAt(distance) : distance), NODES);
  v128.store(end, v128.andnot(v128.or(v128.load(row, ROW_STATES), used), barred), STATES);
}

/** Makes the children of the live paths from `first` on, and returns their end. Spare lanes are overwritten by the next. */
function extend<Mask>(work: usize, liveEnd: usize, first: usize, distances: v128): usize {
  let end = first;
  for (let at = work; at < liveEnd; at += ENTRY_BYTES) {
    const next = u32(load<u16>(at, LIVE_STATES + NEXT_HALF));
    const row = rowOf(work, next);
    const base = v128.load32_splat(at, LIVE_BASES);
    const barred = i32x4.shl(v128.load32_splat(at, LIVE_STATES), NEXT_SHIFT);
    const used = i32x4.shr_u(barred, NEXT_SHIFT);
    addGroup<Mask>(end, row, base, distances, used, barred);
    if (popcnt(next) > GROUP) addGroup<Mask>(end + VECTOR_BYTES, row + ROW_GROUP_BYTES, base, distances, used, barred);
    end += popcnt(next) * ENTRY_BYTES;
  }
  assert(end - work <= CAPACITY * ENTRY_BYTES, "the paths fit their list");
  return end;
}

export function scoreSmall<Mask>(root: usize, work: usize, longCells: u32): i32 {
  const letters = lettersFrom(0);
  const bytes = bytesOfLetters(letters);
  const bits = bitsOfLetters(letters);
  const distances = distancesOf<Mask>(letters);
  let end = work;
  for (let cells = lanesWithChild(loadNode<Mask>(root), bytes, bits); cells; cells = withoutLowest(cells)) {
    end = addPath(end, baseAt(linkOf(root)), lowest(cells), 0);
  }
  while (end > work) {
    if (!hasRoomFor(work, (end - work) / ENTRY_BYTES)) return HAND_OVER;
    const liveEnd = inline.always(visit<Mask>(work, end, bytes, bits));
    if ((liveEnd - work) * MAX_NEIGHBOURS > CAPACITY * ENTRY_BYTES) return HAND_OVER;
    const longEnd = longCells ? extendLong(work, liveEnd, longCells) : work;
    end = inline.always(extend<Mask>(work, liveEnd, longEnd, distances));
  }
  return inline.always(addPoints(work));
}
