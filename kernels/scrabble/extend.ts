// Follows words along their lines, once they have met a tile of the board. It takes a batch of paths one square at a
// time, with no branch that depends on the trie, so that their cache misses overlap.
//
// A path is 16 bytes:
//   0  u32  its node's link    4  u32  hand << 24 | first square << 14 | next square << 4    8  u64  the letters laid
// and, BATCH_BYTES further on:
//   0  u64  the letters that it may take next        8  u8  the tiles that it may spend on that
//
// Its space is 8 KiB for whole words, and then 8 KiB for each step.

import { lettersBelow } from "../trie/below.js";
import { lettersOf, linkOf } from "../trie/node.js";
import { childAt, lengthAt } from "../trie/trie.boundary.js";
import { allowedAt, squares, tileAt } from "./band.js";
import { NONE_LAID, offeredBy, realsOf, tileFor, withLetter } from "./rack.js";
import { record } from "./record.js";

/** The kinds of search, as types: each gets its own compiled code. */
export type AnyMove = u8;
export type BingoOnly = u16;

const BATCH_BYTES: u32 = 4096;
const STEP_BYTES: u32 = 8192;
/** The words, a step for each square of the longest line, and two to spare. */
export const extendBytes: u32 = STEP_BYTES * 29;

let below: usize = 0;
let words: usize = 0;
let wordsEnd: usize = 0;
let paths: usize = 0;
let pathsEnd: usize = 0;

export function setPathSpace(address: usize): void {
  words = address;
  wordsEnd = words;
  paths = address + STEP_BYTES;
  pathsEnd = paths;
}

export function setBelow(table: usize): void {
  below = table;
}

export function placeOf(start: u32, next: u32, hand: u32): u32 {
  return (hand << 24) | (start << 14) | (next << 4);
}

/** A node's letters. A search for bingos has none where the hand's real tiles do not all occur under the node. */
export function lettersFor<Kind>(node: usize, hand: u32): u64 {
  const letters = inline.always(lettersOf(node));
  if (sizeof<Kind>() !== sizeof<BingoOnly>()) return letters;
  return letters & -u64((realsOf(hand) & ~lettersBelow(below, node)) === 0);
}

function writePath<Kind>(path: usize, node: usize, place: u32, laid: u64): void {
  store<u32>(path, linkOf(node));
  store<u32>(path, place, 4);
  store<u64>(path, laid, 8);
  store<u64>(path, inline.always(lettersFor<Kind>(node, place >> 24)), BATCH_BYTES);
}

export function isWanted<Kind>(hand: u32): bool {
  return sizeof<Kind>() !== sizeof<BingoOnly>() || hand === 0;
}

function recordWords(): void {
  record(words, wordsEnd);
  wordsEnd = words;
}

export function addWord(place: u32, laid: u64): void {
  store<u32>(wordsEnd, place, 4);
  store<u64>(wordsEnd, laid, 8);
  wordsEnd += 16;
  if (wordsEnd >= words + BATCH_BYTES) recordWords();
}

/** Sets aside the whole words of a batch, and keeps the paths that can go on. Returns the end of those. */
function sortOut<Kind>(batch: usize, end: usize): usize {
  let kept = batch;
  let found = wordsEnd;
  for (let path = batch; path < end; path += 16) {
    const whole = v128.load(path);
    const hand = u32(load<u8>(path, 7));
    const square = squares + (load<u32>(path, 4) & 0x3ff0);
    const isEmpty = u32(tileAt(square) === 0);
    const isNew = u32(load<u8>(path, 8) !== u8(NONE_LAID));
    const letters = load<u64>(path, BATCH_BYTES) & allowedAt(square) & (offeredBy(hand) | (u64(isEmpty) - 1));
    v128.store(found, whole);
    found += (isEmpty & isNew & u32(lengthAt(load<u32>(path)) !== 0) & u32(isWanted<Kind>(hand))) << 4;
    v128.store(kept, whole);
    store<u64>(kept, letters, BATCH_BYTES);
    store<u8>(kept, hand & -isEmpty, BATCH_BYTES + 8);
    kept += u32(letters !== 0) << 4;
  }
  wordsEnd = found;
  if (found >= words + BATCH_BYTES) recordWords();
  return kept;
}

function extend<Kind>(batch: usize, batchEnd: usize): void {
  const end = sortOut<Kind>(batch, batchEnd);
  const nextBatch = batch + STEP_BYTES;
  let path = batch;
  while (path < end) {
    let next = nextBatch;
    do {
      const letters = load<u64>(path, BATCH_BYTES);
      const letter = u32(ctz(letters));
      const tile = inline.always(tileFor(load<u8>(path, BATCH_BYTES + 8), letter));
      const before = load<u64>(path, 8);
      const laid = select<u64>(inline.always(withLetter(before, letter, tile)), before, tile);
      inline.always(
        writePath<Kind>(next, childAt(load<u32>(path), letter), (load<u32>(path, 4) + 16) ^ (tile << 24), laid),
      );
      next += 16;
      store<u64>(path, letters & (letters - 1), BATCH_BYTES);
      path += u32((letters & (letters - 1)) === 0) << 4;
    } while (path < end && next < nextBatch + BATCH_BYTES);
    extend<Kind>(nextBatch, next);
  }
}

function extendPaths<Kind>(): void {
  extend<Kind>(paths, pathsEnd);
  pathsEnd = paths;
}

export function addPath<Kind>(node: usize, place: u32, laid: u64, isKept: bool): void {
  const path = pathsEnd;
  inline.always(writePath<Kind>(path, node, place, laid));
  pathsEnd = path + (u32(isKept) << 4);
  if (pathsEnd === paths + BATCH_BYTES) extendPaths<Kind>();
}

/** Works off the paths and words that are still waiting. */
export function finish<Kind>(): void {
  extendPaths<Kind>();
  recordWords();
}
