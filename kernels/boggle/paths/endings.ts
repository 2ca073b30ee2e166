// Remembers how strings can end. Most strings differ only in their last few cells, and those depend on nothing but the
// last cell and the set of free ones. A remembered ending costs two stores, where the search would mispredict a branch.
//
//   places   u32 for each set of free cells and last cell: the address of its list, or 0 until that is made
//   memo     the lists. Each is the u32 address of its end, in 8 bytes, and then its endings
//
// An ending is a u64 with its text and an LF from the low byte up: "at" is 0x0a7461. So a face is put before it by a
// shift and an OR, and its length is told by its leading zeros.

import { LF } from "../../ascii.boundary.js";
import { bitOf } from "../../bits.js";
import { itemAt } from "../../table.js";
import { faceBytes, faceOf, neighbour, neighbourCount } from "./cells.js";
import { MEMO_BYTES, MEMO_CELLS } from "./strings.boundary.js";

const ENDING_BYTES: u32 = sizeof<u64>();
const LIST_HEAD: u32 = ENDING_BYTES;
const BYTE_BITS: u32 = 8;
/** The most bytes that the endings of 7 cells can take, with those that they are made from. */
const MEMO_MARGIN: usize = 1 << 22;

/** 0 on a board that is too large. */
let places: usize = 0;
let memoEnd: usize = 0;
let memoLimit: usize = 0;

export function setMemo(placesAt: usize, memoAt: usize): void {
  places = placesAt;
  memoEnd = memoAt;
  memoLimit = memoAt + MEMO_BYTES - MEMO_MARGIN;
}

/** The free cells' text must fit an ending with its LF, and the text so far one vector. */
export function canRecall(freeBytes: u32, length: u32): bool {
  return places !== 0 && freeBytes < ENDING_BYTES && length <= sizeof<v128>() && memoEnd < memoLimit;
}

function placeOf(last: u32, free: u32): usize {
  return itemAt<u32>(places, (free & ~bitOf(last)) * MEMO_CELLS + last);
}

/** Writes a cell's face alone, and then before each ending in its list. Returns the new end. */
function addEndingsVia(cell: u32, list: usize, from: usize): usize {
  const shift = u64(faceBytes(cell) * BYTE_BITS);
  const face = load<u64>(faceOf(cell)) & ((u64(1) << shift) - 1);
  store<u64>(from, face | (u64(LF) << shift));
  let end = from + ENDING_BYTES;
  const stop = load<u32>(list);
  for (let at = list + LIST_HEAD; at < stop; at += ENDING_BYTES) {
    store<u64>(end, face | (load<u64>(at) << shift));
    end += ENDING_BYTES;
  }
  return end;
}

/** The list of the endings after a cell. The lists that it is made from come first, since each must be in one piece. */
export function endingsAfter(last: u32, free: u32): usize {
  const place = placeOf(last, free);
  if (load<u32>(place)) return load<u32>(place);
  const ways = neighbourCount(last);
  for (let way: u32 = 0; way < ways; way++) {
    const next = neighbour(last, way);
    if (free & bitOf(next)) endingsAfter(next, free & ~bitOf(next));
  }
  const list = memoEnd;
  let end = list + LIST_HEAD;
  for (let way: u32 = 0; way < ways; way++) {
    const next = neighbour(last, way);
    if (free & bitOf(next)) end = addEndingsVia(next, load<u32>(placeOf(next, free)), end);
  }
  store<u32>(list, end);
  store<u32>(place, list);
  memoEnd = end;
  return list;
}

/** Writes a text with each ending of a list. The stores are too long, and the next string overwrites the excess. */
export function writeEndings(out: usize, text: usize, length: u32, list: usize): usize {
  const start = v128.load(text);
  const stop = usize(load<u32>(list));
  let end = out;
  for (let at = list + LIST_HEAD; at < stop; at += ENDING_BYTES) {
    const ending = load<u64>(at);
    v128.store(end, start);
    store<u64>(end + length, ending);
    end += length + ENDING_BYTES - u32(clz(ending)) / BYTE_BITS;
  }
  return end;
}
