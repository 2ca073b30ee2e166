// Remembers how strings can end. Most strings differ only in their last few cells, and those depend on nothing but the
// last cell and the set of free ones. A remembered ending costs two stores, where the search would mispredict a branch.
//
// In depth-first order, each string is the one before it, cut short and given one more face. So it takes one byte, a step:
//   bits 0-3   the cell that is added
//   bits 4-7   the bytes of the free cells before that, which says where the text is cut
// A step does not depend on how its path began. So the list of steps after a cell is just, for each next cell, the step to it
// and then a copy of its own list.
//
//   memo     the lists. One that is first met inside another is a part of that
//   places   two u32 for each last cell and set of free ones: where its list starts and ends, or zeros until that is made

import { LF } from "../../ascii.boundary.js";
import { bitOf, lowest, membersBelow, VECTOR_BYTES, withoutLowest } from "../../bits.js";
import { faceBytes, faceOf, neighbour, waysAmong } from "./cells.js";
import { MEMO_BYTES, MEMO_CELLS, PLACE_BYTES, placesBytes, STRING_ROOM } from "./strings.boundary.js";

const CELL_BITS: u32 = 4;
const STEPS: u32 = 256;
/** A step has room for this many free bytes. They and an LF fill one vector: the window. */
const MOST_FREE_BYTES: u32 = VECTOR_BYTES - 1;
/** With more free cells, a list would seldom be used again. */
const MOST_FREE_CELLS: u32 = 9;
/** More than the paths through nine cells, were each next to all. */
const MEMO_MARGIN: usize = 1 << 20;
const LIST_START: usize = 0;
const LIST_END: usize = 4;

// What each step does to the window: the lanes that it keeps, the face and the LF that it puts after them, and the string's bytes.
const KEPT: usize = 0;
const ADDED: usize = KEPT + STEPS * VECTOR_BYTES;
const LENGTH: usize = ADDED + STEPS * VECTOR_BYTES;
export const stepsBytes: usize = LENGTH + STEPS * VECTOR_BYTES;

/** 0 on a board that is too large. */
let places: usize = 0;
let steps: usize = 0;
let memoEnd: usize = 0;
let memoLimit: usize = 0;
/** Where the window starts in a string. It ends with the LF of one that has every cell. */
let windowStart: u32 = 0;

/** The steps that are still to be written, and the window of the string before them. */
let nextStep: usize = 0;
let stepsEnd: usize = 0;
const window = memory.data(VECTOR_BYTES, 16);

function describeStep(cell: u32, freeBytes: u32, allBytes: u32): void {
  const entry = steps + ((freeBytes << CELL_BITS) | cell) * VECTOR_BYTES;
  const cut = allBytes - freeBytes - windowStart;
  memory.fill(entry + KEPT, 0xff, cut);
  memory.copy(entry + ADDED + cut, faceOf(cell), faceBytes(cell));
  store<u8>(entry + cut + faceBytes(cell), LF, ADDED);
  store<u32>(entry, windowStart + cut + faceBytes(cell) + 1, LENGTH);
}

/** `steps` must hold zeros. */
export function setMemo(count: u32, bytes: u32, placesAt: usize, stepsAt: usize, memoAt: usize): void {
  if (bytes >= STRING_ROOM) return;
  places = placesAt;
  // A new page that is read before it is written costs the system two faults.
  memory.fill(places, 0, placesBytes(count));
  steps = stepsAt;
  memoEnd = memoAt;
  memoLimit = memoAt + MEMO_BYTES - MEMO_MARGIN;
  windowStart = bytes - min(bytes, MOST_FREE_BYTES);
  for (let cell: u32 = 0; cell < count; cell++) {
    for (let free = faceBytes(cell); free <= bytes - windowStart; free++) describeStep(cell, free, bytes);
  }
}

export function canRecall(free: u32, freeBytes: u32): bool {
  return places !== 0 && freeBytes <= MOST_FREE_BYTES && popcnt(free) <= MOST_FREE_CELLS && memoEnd < memoLimit;
}

/** The last cell is never free, so its bit is left out of the set. */
function placeOf(last: u32, free: u32): usize {
  const others = (free & membersBelow(last)) | ((free >> 1) & ~membersBelow(last));
  return places + (others * MEMO_CELLS + last) * PLACE_BYTES;
}

/** Makes the list after a cell, from `start` on, and returns its end. A copy runs on too far, and is then overwritten. */
function makeList(last: u32, free: u32, freeBytes: u32, start: usize): usize {
  let end = start;
  for (let ways = inline.always(waysAmong(last, free)); ways; ways = withoutLowest(ways)) {
    const next = neighbour(last, lowest(ways));
    const place = placeOf(next, free ^ bitOf(next));
    const from = load<u32>(place, LIST_START);
    const length = load<u32>(place, LIST_END) - from;
    store<u8>(end++, (freeBytes << CELL_BITS) | next);
    if (from) {
      for (let at: usize = 0; at === 0 || at < length; at += VECTOR_BYTES) v128.store(end + at, v128.load(from + at));
      end += length;
    } else end = makeList(next, free ^ bitOf(next), freeBytes - faceBytes(next), end);
  }
  store<u32>(placeOf(last, free), start, LIST_START);
  store<u32>(placeOf(last, free), end, LIST_END);
  return end;
}

/** Makes the endings of a text the next to be written. */
export function recall(text: usize, last: u32, free: u32, freeBytes: u32): void {
  const place = placeOf(last, free);
  if (!load<u32>(place, LIST_START)) memoEnd = makeList(last, free, freeBytes, memoEnd);
  nextStep = load<u32>(place, LIST_START);
  stepsEnd = load<u32>(place, LIST_END);
  v128.store(window, v128.load(text + windowStart));
}

export function hasEndings(): bool {
  return nextStep < stepsEnd;
}

/** Writes endings until they may have passed `limit`, and at least one. The stores are too long, and the next string overwrites the excess. */
export function writeEndings(text: usize, out: usize, limit: usize): usize {
  const stop = min(stepsEnd, nextStep + (limit - out) / STRING_ROOM + 1);
  const table = steps;
  const start = windowStart;
  const head = load<u64>(text);
  const first = v128.load(text);
  const second = v128.load(text, VECTOR_BYTES);
  let last = v128.load(window);
  let end = out;
  for (let at = nextStep; at < stop; at++) {
    const entry = table + u32(load<u8>(at)) * VECTOR_BYTES;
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
