// The transposition table: what is known of the positions that have been searched. A bucket is two entries of 32 bytes:
//   + 0    u64   the position's key
//   + 8    i32   a value that it reaches       + 12   i32   a value that it does not pass
//   + 16   u32   the id of its best move
//   + 20   u32   the nodes that were spent on it
//   + 24   u8    the width that its least value holds for       + 25   u8   the same for its most; 0 is not known
//
// Threads share no memory, so each has a table of its own. What one proves of a position is also copied to its news, which the caller
// hands on to the others.

import { ENTRY_BYTES, FULL_WIDTH, NEWS_BYTES } from "./endgame.boundary.js";
import { NO_VALUE } from "./threats.js";

const KEY: u32 = 0;
const LEAST: u32 = 8;
const MOST: u32 = 12;
const MOVE: u32 = 16;
const NODES: u32 = 20;
const LEAST_WIDTH: u32 = 24;
const MOST_WIDTH: u32 = 25;
const BUCKET_BYTES: u32 = 2 * ENTRY_BYTES;

/** A position that took fewer nodes is quicker to search again than to send. */
const LEAST_NEWS_NODES: u32 = 4;

let table: usize = 0;
let bucketMask: u32 = 0;
let news: usize = 0;
export let newsBytes: u32 = 0;
/** The width that the last known value holds for. */
export let knownWidth: u32 = 0;

function bucketOf(key: u64): usize {
  return table + (u32(key) & bucketMask) * BUCKET_BYTES;
}

/** The entry of a key, or 0. */
function entryOf(key: u64): usize {
  const first = bucketOf(key);
  if (load<u64>(first, KEY) === key) return first;
  return load<u64>(first + ENTRY_BYTES, KEY) === key ? first + ENTRY_BYTES : 0;
}

function leastOf(entry: usize): i32 {
  return load<i32>(entry, LEAST);
}

function mostOf(entry: usize): i32 {
  return load<i32>(entry, MOST);
}

function leastWidthOf(entry: usize): u32 {
  return load<u8>(entry, LEAST_WIDTH);
}

function mostWidthOf(entry: usize): u32 {
  return load<u8>(entry, MOST_WIDTH);
}

/** The id of the move that last reached a goal in a position, or 0. */
export function bestMoveId(key: u64): u32 {
  const entry = inline.always(entryOf(key));
  return entry ? load<u32>(entry, MOVE) : 0;
}

/** The value that a search of a position would give, if one as wide has settled that. Else NO_VALUE. */
export function knownValue(key: u64, goal: i32, width: u32): i32 {
  const entry = inline.always(entryOf(key));
  if (!entry) return NO_VALUE;
  knownWidth = leastWidthOf(entry);
  if (knownWidth >= width && leastOf(entry) >= goal) return leastOf(entry);
  knownWidth = mostWidthOf(entry);
  return knownWidth >= width && mostOf(entry) < goal ? mostOf(entry) : NO_VALUE;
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

/** A guess never takes the place of what a wider search found. */
function setLeast(entry: usize, value: i32, width: u32): void {
  if (width < leastWidthOf(entry) || (leastWidthOf(entry) === FULL_WIDTH && value < leastOf(entry))) return;
  store<i32>(entry, value, LEAST);
  store<u8>(entry, width, LEAST_WIDTH);
  if (mostOf(entry) < value && mostWidthOf(entry) <= width) store<u8>(entry, 0, MOST_WIDTH);
}

function setMost(entry: usize, value: i32, width: u32): void {
  if (width < mostWidthOf(entry) || (mostWidthOf(entry) === FULL_WIDTH && value > mostOf(entry))) return;
  store<i32>(entry, value, MOST);
  store<u8>(entry, width, MOST_WIDTH);
  if (leastOf(entry) > value && leastWidthOf(entry) <= width) store<u8>(entry, 0, LEAST_WIDTH);
}

function copyEntry(to: usize, from: usize): void {
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, MOVE), MOVE);
}

function tell(entry: usize, width: u32, nodes: u32): void {
  if (!news || width !== FULL_WIDTH || nodes < LEAST_NEWS_NODES || newsBytes === NEWS_BYTES) return;
  copyEntry(news + newsBytes, entry);
  newsBytes += ENTRY_BYTES;
}

export function storeLeast(key: u64, value: i32, width: u32, moveId: u32, nodes: u32): void {
  const entry = entryFor(key, nodes);
  store<u32>(entry, moveId, MOVE);
  inline.always(setLeast(entry, value, width));
  inline.always(tell(entry, width, nodes));
}

export function storeMost(key: u64, value: i32, width: u32, nodes: u32): void {
  const entry = entryFor(key, nodes);
  inline.always(setMost(entry, value, width));
  inline.always(tell(entry, width, nodes));
}

/** Takes in the news of another thread, and then starts its own in the same place. */
export function hearNews(newsAt: usize, bytes: u32): void {
  for (let heard = newsAt; heard < newsAt + bytes; heard += ENTRY_BYTES) {
    const entry = entryFor(load<u64>(heard, KEY), nodesOf(heard));
    if (mostWidthOf(heard) === FULL_WIDTH) setMost(entry, mostOf(heard), FULL_WIDTH);
    if (leastWidthOf(heard) !== FULL_WIDTH) continue;
    setLeast(entry, leastOf(heard), FULL_WIDTH);
    store<u32>(entry, load<u32>(heard, MOVE), MOVE);
  }
  news = newsAt;
  newsBytes = 0;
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
    if (nodesOf(entry)) copyEntry(entryFor(load<u64>(entry, KEY), 0), entry);
  }
}
