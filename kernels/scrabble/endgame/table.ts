// The transposition table: what is known of the positions that have been searched. A bucket is two entries of 32 bytes:
//   + 0    u64   the position's key
//   + 8    i32   a value that it reaches       + 12   i32   a value that it does not pass
//   + 16   u32   the id of its best move
//   + 20   u32   the nodes that were spent on it
//   + 24   u8    the depth that its least value holds for       + 25   u8   the same for its most; 0 is not known

import { ENTRY_BYTES } from "./endgame.boundary.js";

const KEY: u32 = 0;
const LEAST: u32 = 8;
const MOST: u32 = 12;
const MOVE: u32 = 16;
const NODES: u32 = 20;
const LEAST_DEPTH: u32 = 24;
const MOST_DEPTH: u32 = 25;
const BUCKET_BYTES: u32 = 2 * ENTRY_BYTES;

let table: usize = 0;
let bucketMask: u32 = 0;

function bucketOf(key: u64): usize {
  return table + (u32(key) & bucketMask) * BUCKET_BYTES;
}

/** The entry of a key, or 0. */
export function entryOf(key: u64): usize {
  const first = bucketOf(key);
  if (load<u64>(first, KEY) === key) return first;
  return load<u64>(first + ENTRY_BYTES, KEY) === key ? first + ENTRY_BYTES : 0;
}

export function leastOf(entry: usize): i32 {
  return load<i32>(entry, LEAST);
}

export function mostOf(entry: usize): i32 {
  return load<i32>(entry, MOST);
}

export function leastDepthOf(entry: usize): u32 {
  return load<u8>(entry, LEAST_DEPTH);
}

export function mostDepthOf(entry: usize): u32 {
  return load<u8>(entry, MOST_DEPTH);
}

export function moveIdOf(entry: usize): u32 {
  return load<u32>(entry, MOVE);
}

function nodesOf(entry: usize): u32 {
  return load<u32>(entry, NODES);
}

/** A new position takes the place of the one that would be quicker to search again. */
function entryFor(key: u64, nodes: u32): usize {
  let entry = entryOf(key);
  if (!entry) {
    const first = bucketOf(key);
    entry = select<usize>(first + ENTRY_BYTES, first, nodesOf(first + ENTRY_BYTES) < nodesOf(first));
    v128.store(entry, i64x2(key, 0));
    v128.store(entry, i32x4.splat(0), MOVE);
  }
  store<u32>(entry, load<u32>(entry, NODES) + nodes, NODES);
  return entry;
}

/** A guess never takes the place of what a deeper search found. */
export function storeLeast(key: u64, value: i32, depth: u32, moveId: u32, nodes: u32): void {
  const entry = entryFor(key, nodes);
  store<u32>(entry, moveId, MOVE);
  if (depth < leastDepthOf(entry)) return;
  store<i32>(entry, value, LEAST);
  store<u8>(entry, depth, LEAST_DEPTH);
  if (mostOf(entry) < value && mostDepthOf(entry) <= depth) store<u8>(entry, 0, MOST_DEPTH);
}

export function storeMost(key: u64, value: i32, depth: u32, nodes: u32): void {
  const entry = entryFor(key, nodes);
  if (depth < mostDepthOf(entry)) return;
  store<i32>(entry, value, MOST);
  store<u8>(entry, depth, MOST_DEPTH);
  if (leastOf(entry) > value && leastDepthOf(entry) <= depth) store<u8>(entry, 0, LEAST_DEPTH);
}

/** Starts on an empty table. */
export function clearTable(tableAt: usize, bytes: u32): void {
  table = 0;
  setTable(tableAt, bytes);
}

/** Moves to a table that is larger than the last, if there was one. `bytes` is a power of two. */
export function setTable(tableAt: usize, bytes: u32): void {
  const old = table;
  const oldEnd = old ? old + (bucketMask + 1) * BUCKET_BYTES : 0;
  table = tableAt;
  bucketMask = bytes / BUCKET_BYTES - 1;
  memory.fill(table, 0, bytes);
  for (let entry = old; entry < oldEnd; entry += ENTRY_BYTES) {
    if (!nodesOf(entry)) continue;
    const moved = entryFor(load<u64>(entry, KEY), 0);
    v128.store(moved, v128.load(entry));
    v128.store(moved, v128.load(entry, MOVE), MOVE);
  }
}
