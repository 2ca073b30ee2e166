// Remembers how strings can end. Most strings differ only in their last few cells, and those depend on nothing but the
// last cell and the set of free ones. A remembered ending costs two stores, where the search would mispredict a branch.
//
// In depth-first order, each string is the one before it, cut short and given one more face. That is a step:
//   bits 0-3    the bytes of the free cells before it, which says where the text is cut
//   from bit 4  the cell that is added
// `Step` is u8 on a board of up to SMALL_CELLS, and else u16.
// A step does not depend on how its path began. So the list of steps after a cell is just, for each next cell, the step to it
// and then a copy of its own list.
// The lists are in `memo`, where one that is first met inside another is a part of that. When it is full, all are forgotten.

import { LF } from "../../ascii.boundary.js";
import { lowest, VECTOR_BYTES, wideBitOf, withoutLowest } from "../../bits.js";
import { SMALL_CELLS } from "../cell.boundary.js";
import { faceBytes, faceOf, neighbour, waysAmong, waysAmongFew } from "./cells.js";
import { clearPlaces, listEnd, listStart, placeOf, setList } from "./places.js";
import { MEMO_BYTES, STRING_ROOM } from "./strings.boundary.js";

const CELL_SHIFT: u32 = 4;
/** Each cell has a byte at least. */
const STEPS: u32 = STRING_ROOM << CELL_SHIFT;
/** A step has room for this many free bytes. They and an LF fill one vector: the window. */
const MOST_FREE_BYTES: u32 = VECTOR_BYTES - 1;
/** With more free cells, a list would seldom be used again. */
const MOST_FREE_CELLS: u32 = 9;
/** More than the steps through nine cells take, were each next to all. */
const MEMO_MARGIN: usize = sizeof<u16>() << 20;

// What each step does to the window: the lanes that it keeps, the face and the LF that it puts after them, and the string's bytes.
const KEPT: usize = 0;
const ADDED: usize = KEPT + STEPS * VECTOR_BYTES;
const LENGTH: usize = ADDED + STEPS * VECTOR_BYTES;
export const stepsBytes: usize = LENGTH + STEPS * VECTOR_BYTES;

/** 0 on a board whose strings are too long. */
let cellCount: u32 = 0;
let places: usize = 0;
let steps: usize = 0;
let memo: usize = 0;
let memoEnd: usize = 0;
/** Where the window starts in a string. It ends with the LF of one that has every cell. */
let windowStart: u32 = 0;

/** The steps that are still to be written, and the window of the string before them. */
let nextStep: usize = 0;
let stepsEnd: usize = 0;
const window = memory.data(VECTOR_BYTES, 16);

function stepOf(cell: u32, freeBytes: u32): u32 {
  return (cell << CELL_SHIFT) | freeBytes;
}

function forgetLists(): void {
  clearPlaces(places, cellCount);
  memoEnd = memo;
}

function describeStep(cell: u32, freeBytes: u32, allBytes: u32): void {
  const entry = steps + stepOf(cell, freeBytes) * VECTOR_BYTES;
  const cut = allBytes - freeBytes - windowStart;
  memory.fill(entry + KEPT, 0xff, cut);
  memory.copy(entry + ADDED + cut, faceOf(cell), faceBytes(cell));
  store<u8>(entry + cut + faceBytes(cell), LF, ADDED);
  store<u32>(entry, windowStart + cut + faceBytes(cell) + 1, LENGTH);
}

/** `steps` must hold zeros. */
export function setMemo(count: u32, bytes: u32, placesAt: usize, stepsAt: usize, memoAt: usize): void {
  assert(bytes < STRING_ROOM, "a string with its LF fits the stores");
  cellCount = count;
  places = placesAt;
  steps = stepsAt;
  memo = memoAt;
  forgetLists();
  windowStart = bytes - min(bytes, MOST_FREE_BYTES);
  for (let cell: u32 = 0; cell < count; cell++) {
    for (let free = faceBytes(cell); free <= bytes - windowStart; free++) describeStep(cell, free, bytes);
  }
}

export function canRecall(free: u64, freeBytes: u32): bool {
  return cellCount !== 0 && freeBytes <= MOST_FREE_BYTES && popcnt(free) <= MOST_FREE_CELLS;
}

/** Makes the list after a cell, from `start` on, and returns its end. A copy runs on too far, and is then overwritten. */
function makeList<Step>(last: u32, free: u64, freeBytes: u32, start: usize): usize {
  let end = start;
  let ways = sizeof<Step>() === 1 ? inline.always(waysAmongFew(last, u32(free))) : waysAmong(last, free);
  for (; ways; ways = withoutLowest(ways)) {
    const next = neighbour(last, lowest(ways));
    const rest = free ^ wideBitOf(next);
    const place = inline.always(placeOf<Step>(next, rest));
    const from = inline.always(listStart<Step>(place, rest));
    const length = listEnd(place) - from;
    store<Step>(end, stepOf(next, freeBytes));
    end += sizeof<Step>();
    if (from) {
      for (let at: usize = 0; at === 0 || at < length; at += VECTOR_BYTES) v128.store(end + at, v128.load(from + at));
      end += length;
    } else end = makeList<Step>(next, rest, freeBytes - faceBytes(next), end);
  }
  inline.always(setList<Step>(inline.always(placeOf<Step>(last, free)), free, start, end));
  return end;
}

function recallAs<Step>(last: u32, free: u64, freeBytes: u32): void {
  const place = inline.always(placeOf<Step>(last, free));
  if (!listStart<Step>(place, free)) {
    if (memoEnd > memo + MEMO_BYTES - MEMO_MARGIN) forgetLists();
    memoEnd = makeList<Step>(last, free, freeBytes, memoEnd);
  }
  nextStep = listStart<Step>(place, free);
  stepsEnd = listEnd(place);
}

/** Makes the endings of a text the next to be written. */
export function recall(text: usize, last: u32, free: u64, freeBytes: u32): void {
  if (cellCount <= SMALL_CELLS) recallAs<u8>(last, free, freeBytes);
  else recallAs<u16>(last, free, freeBytes);
  v128.store(window, v128.load(text + windowStart));
}

export function hasEndings(): bool {
  return nextStep < stepsEnd;
}

/** The stores are too long, and the next string overwrites the excess. */
function writeAs<Step>(text: usize, out: usize, limit: usize): usize {
  const stop = min(stepsEnd, nextStep + ((limit - out) / STRING_ROOM + 1) * sizeof<Step>());
  const table = steps;
  const start = windowStart;
  const head = load<u64>(text);
  const first = v128.load(text);
  const second = v128.load(text, VECTOR_BYTES);
  let last = v128.load(window);
  let end = out;
  for (let at = nextStep; at < stop; at += sizeof<Step>()) {
    const entry = table + u32(load<Step>(at)) * VECTOR_BYTES;
    last = v128.or(v128.and(last, v128.load(entry, KEPT)), v128.load(entry, ADDED));
    store<u64>(end, head);
    if (start > sizeof<u64>()) {
      v128.store(end, first);
      v128.store(end, second, VECTOR_BYTES);
    }
    v128.store(end + start, last);
    end += load<u32>(entry, LENGTH);
  }
  v128.store(window, last);
  nextStep = stop;
  return end;
}

/** Writes endings until they may have passed `limit`, and at least one. */
export function writeEndings(text: usize, out: usize, limit: usize): usize {
  return cellCount <= SMALL_CELLS ? writeAs<u8>(text, out, limit) : writeAs<u16>(text, out, limit);
}
