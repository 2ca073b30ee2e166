// The lists of a board of up to 16 cells. A set of its cells fits a u16, so a vector holds eight paths.
//
// A live path, which can go on, waits in a queue. It is an entry of four lists of u16, and `work + 2 * n` names entry n of each:
//   LINK_LOW, LINK_HIGH   the halves of its node's link
//   LIVE_FREE             the cells that it has not used
//   NEXT                  the cells that it has still to go to, whose letters its node has
//
// The paths that are made from them lie in groups of eight:
//   NODES     u32   its node, which is the empty one in a lane with no path
//   FREE      u16   the cells that it has not used
//   OPEN      u16   those of them that touch its last
//   FITTING   u16   the cells whose letters its node has
//   LOWS      u16   the low half of its node's link
//   HIGHS     u16   the high half

import { bitOf, lookup, lowest, VECTOR_BYTES, withoutLowest, zeroHalves } from "../../bits.js";
import { SINGLE_BITS } from "../../trie/node.js";
import { CAPACITY, LIST_BYTES, LISTS_END } from "./work.js";

export const HALF_BYTES: u32 = sizeof<u16>();
const HALF_BITS: u32 = 16;
const GROUP_PATHS: u32 = 8;
/** The set of all the paths of a group. */
const WHOLE_GROUP: u32 = 0xff;

/** The queue may start this long. Each of CAPACITY paths then adds two entries at most: itself, and its parent again. */
export const STARTS_BYTES: usize = (CAPACITY / 2) * HALF_BYTES;
const QUEUE_BYTES: usize = STARTS_BYTES + LIST_BYTES;
export const LINK_LOW: usize = LISTS_END;
export const LINK_HIGH: usize = LINK_LOW + QUEUE_BYTES;
export const LIVE_FREE: usize = LINK_HIGH + QUEUE_BYTES;
export const NEXT: usize = LIVE_FREE + QUEUE_BYTES;

export const NODES: usize = NEXT + QUEUE_BYTES;
export const FREE: usize = NODES + 2 * VECTOR_BYTES;
export const OPEN: usize = FREE + VECTOR_BYTES;
export const FITTING: usize = OPEN + VECTOR_BYTES;
export const LOWS: usize = FITTING + VECTOR_BYTES;
export const HIGHS: usize = LOWS + VECTOR_BYTES;
export const GROUP_BYTES: usize = HIGHS + VECTOR_BYTES - NODES;
/** The groups of CAPACITY paths. A few more are written before that is noticed. */
export const GROUPS_BYTES: usize = (CAPACITY / GROUP_PATHS) * GROUP_BYTES;
export const SMALL_END: usize = NODES + GROUPS_BYTES + 8 * GROUP_BYTES;

/** For each set of eight lanes, the swizzle that moves the others to the front, with zeros after them. Then the same for four lanes of u32. */
const packings = memory.data((WHOLE_GROUP + 1) * VECTOR_BYTES, 16);
const widePackings = memory.data(16 * VECTOR_BYTES, 16);

function listPackingsOf(table: usize, laneBytes: u32): void {
  const all = bitOf(VECTOR_BYTES / laneBytes) - 1;
  memory.fill(table, u8.MAX_VALUE, (all + 1) * VECTOR_BYTES);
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

/** The first four lanes of u16 of two vectors, in turns. */
export function lowLanes(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

export function highLanes(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

/** Four lanes of u32 without some of them. */
export function packedWithout(dropped: u32, lanes: v128): v128 {
  return lookup(lanes, v128.load(dropped * VECTOR_BYTES, widePackings));
}

/**
 * Lists those of eight paths that have a next cell, and returns the new end. That takes no branch: they are packed to the
 * front, all eight lanes are stored, and the list grows by those that count.
 */
export function keepLive(end: usize, low: v128, high: v128, free: v128, next: v128, zero: v128): usize {
  const dropped = zeroHalves(next, zero);
  const packing = v128.load(dropped * VECTOR_BYTES, packings);
  v128.store(end, lookup(low, packing), LINK_LOW);
  v128.store(end, lookup(high, packing), LINK_HIGH);
  v128.store(end, lookup(free, packing), LIVE_FREE);
  v128.store(end, lookup(next, packing), NEXT);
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

/** Writes a live path that has used no cell for each of some cells, and returns the end. */
export function writeFirsts(work: usize, link: u32, cells: u32): usize {
  const zero = i16x8.splat(0);
  const low = i16x8.splat(i16(link));
  const high = i16x8.splat(i16(link >> HALF_BITS));
  const all = i16x8.splat(i16(cells));
  const lowCells = i16x8.extend_low_i8x16_u(i64x2.splat(SINGLE_BITS));
  const highCells = i16x8.shl(lowCells, GROUP_PATHS);
  const middle = inline.always(keepLive(work, low, high, v128.not(zero), v128.and(all, lowCells), zero));
  return inline.always(keepLive(middle, low, high, v128.not(zero), v128.and(all, highCells), zero));
}
