// The lists of a board of up to 16 cells. A set of its cells fits a u16, so a vector holds eight paths.
//
// A path is an entry of three lists:
//   NODES   u32   its node
//   FREE    u16   the cells that it has not used
//   OPEN    u16   those of them that touch its last
// Once its node is loaded, it has two more:
//   FITTING   u16   the cells whose letters its node has
//   LINKS     for each eight paths, a vector with the low halves of their nodes' links, and then one with the high
// A live path, which can go on, is an entry of four:
//   LINK_LOW, LINK_HIGH   u16   the halves of its node's link
//   LIVE_FREE             u16   the cells that it has not used
//   NEXT                  u16   the cells that it has still to go to, whose letters its node has
//
// The address `work + 2 * n` names entry n of each list of u16.

import { bitOf, lowest, VECTOR_BYTES, withoutLowest } from "../../bits.js";
import { LIST_BYTES, LISTS_END } from "./work.js";

export const HALF_BYTES: u32 = sizeof<u16>();
const HALF_BITS: u32 = 16;
/** The set of all eight paths of a vector. */
const WHOLE_GROUP: u32 = 0xff;

const HALF_LIST_BYTES: usize = LIST_BYTES / 2;
export const NODES: usize = LISTS_END;
export const FREE: usize = NODES + LIST_BYTES;
export const OPEN: usize = FREE + HALF_LIST_BYTES;
export const LINK_LOW: usize = OPEN + HALF_LIST_BYTES;
export const LINK_HIGH: usize = LINK_LOW + HALF_LIST_BYTES;
export const LIVE_FREE: usize = LINK_HIGH + HALF_LIST_BYTES;
export const NEXT: usize = LIVE_FREE + HALF_LIST_BYTES;
export const FITTING: usize = NEXT + HALF_LIST_BYTES;
export const LINKS: usize = FITTING + HALF_LIST_BYTES;
export const SMALL_END: usize = LINKS + LIST_BYTES;

/** For each set of eight lanes, the swizzle that moves the others to the front. Then the same for four lanes of u32. */
const packings = memory.data((WHOLE_GROUP + 1) * VECTOR_BYTES, 16);
const widePackings = memory.data(16 * VECTOR_BYTES, 16);

function listPackingsOf(table: usize, laneBytes: u32): void {
  const all = bitOf(VECTOR_BYTES / laneBytes) - 1;
  for (let dropped: u32 = 0; dropped <= all; dropped++) {
    let byte = table + dropped * VECTOR_BYTES;
    for (let rest = all ^ dropped; rest; rest = withoutLowest(rest)) {
      for (let part: u32 = 0; part < laneBytes; part++) store<u8>(byte++, lowest(rest) * laneBytes + part);
    }
  }
}

export function listPackings(): void {
  listPackingsOf(packings, HALF_BYTES);
  listPackingsOf(widePackings, sizeof<u32>());
}

/** Four lanes of u32 without some of them. */
export function packedWithout(dropped: u32, lanes: v128): v128 {
  return i8x16.swizzle(lanes, v128.load(dropped * VECTOR_BYTES, widePackings));
}

/** The entry of NODES for an entry of the lists of u16. */
export function wideEntry(work: usize, entry: usize): usize {
  return 2 * entry - work;
}

/**
 * Lists those of eight paths that have a next cell, and returns the new end. That takes no branch: they are packed to the
 * front, all eight lanes are stored, and the list grows by those that count.
 */
export function keepLive(end: usize, low: v128, high: v128, free: v128, next: v128, zero: v128): usize {
  const dropped = u32(i16x8.bitmask(i16x8.eq(next, zero)));
  const packing = v128.load(dropped * VECTOR_BYTES, packings);
  v128.store(end, i8x16.swizzle(low, packing), LINK_LOW);
  v128.store(end, i8x16.swizzle(high, packing), LINK_HIGH);
  v128.store(end, i8x16.swizzle(free, packing), LIVE_FREE);
  v128.store(end, i8x16.swizzle(next, packing), NEXT);
  return end + VECTOR_BYTES - popcnt(dropped) * HALF_BYTES;
}

/** Writes one live path, and returns the entry after it. */
export function writeLive(entry: usize, link: u32, free: u32, next: u32): usize {
  store<u16>(entry, link, LINK_LOW);
  store<u16>(entry, link >> HALF_BITS, LINK_HIGH);
  store<u16>(entry, free, LIVE_FREE);
  store<u16>(entry, next, NEXT);
  return entry + HALF_BYTES;
}

export function liveLink(entry: usize): u32 {
  return u32(load<u16>(entry, LINK_LOW)) | (u32(load<u16>(entry, LINK_HIGH)) << HALF_BITS);
}
