// Where the list of endings is for each last cell and set of free ones. A place is two u32: the start of its list and the end,
// or zeros until that is made.
//
// A small board has a place for every case. A larger one has too many cases, so they share places by a hash, and a u64 after
// the two numbers says whose free cells it is for. A list that has lost its place is simply made again.

import { membersBelow } from "../../bits.js";
import { SMALL_CELLS } from "../cell.boundary.js";

const LIST_START: usize = 0;
const LIST_END: usize = 4;
const OWNER: usize = 8;
const OWN_PLACE_BYTES: u32 = 8;
const SHARED_PLACE_BYTES: u32 = 16;
const HASH_BITS: u64 = 16;
/** An odd number with well-mixed bits. A hash is the top of a product, where every bit of the key has had its effect. */
const HASH_FACTOR: u64 = 0x9e3779b97f4a7c15;

let places: usize = 0;

export function placesBytes(cells: u32): usize {
  if (cells <= SMALL_CELLS) return ((OWN_PLACE_BYTES * SMALL_CELLS) << cells) >> 1;
  return ((u32(1) << u32(HASH_BITS)) + cells) * SHARED_PLACE_BYTES;
}

/** Even a new area is cleared, since a page that is read before it is written costs the system two faults. */
export function clearPlaces(area: usize, cells: u32): void {
  places = area;
  memory.fill(area, 0, placesBytes(cells));
}

/** `Step` is u8 on a small board. There, the last cell is never free, so its bit is left out of the set. */
export function placeOf<Step>(last: u32, free: u64): usize {
  if (sizeof<Step>() > 1) return places + (u32((free * HASH_FACTOR) >> (64 - HASH_BITS)) + last) * SHARED_PLACE_BYTES;
  const others = (u32(free) & membersBelow(last)) | ((u32(free) >> 1) & ~membersBelow(last));
  return places + (others * SMALL_CELLS + last) * OWN_PLACE_BYTES;
}

/** 0 if the place has no list for these cells. One set has another place for each last cell. */
export function listStart<Step>(place: usize, free: u64): usize {
  return sizeof<Step>() === 1 || load<u64>(place, OWNER) === free ? load<u32>(place, LIST_START) : 0;
}

export function listEnd(place: usize): usize {
  return load<u32>(place, LIST_END);
}

export function setList<Step>(place: usize, free: u64, start: usize, end: usize): void {
  store<u32>(place, start, LIST_START);
  store<u32>(place, end, LIST_END);
  if (sizeof<Step>() > 1) store<u64>(place, free, OWNER);
}
