// Follows words along their lines, once they have met a tile of the board. It takes a batch of paths one square at a
// time, with no branch that depends on the trie: a depth-first walk spends most of its time on wrong guesses and on
// one cache miss after another.
//
// A path is 16 bytes:
//   0  u32  its node        4  u32  hand << 24 | first square << 14 | next square << 4        8  u64  the letters laid
//
// Its space is 8 KiB for whole words, and then 8 KiB for each step: a batch of paths, and their next letters.

import { childOf, lettersOf, wordLength } from "./node";
import { allowedAt, squares, tileAt } from "./scrabble-band";
import { NONE_LAID, offeredBy, realsOf, tileFor, withLetter } from "./scrabble-rack";
import { record } from "./scrabble-record";

/** The kinds of search, as types: each gets its own compiled code. */
export type AnyMove = u8;
export type BingoOnly = u16;

const BATCH_BYTES: u32 = 4096;
const STEP_BYTES: u32 = 8192;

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

/** Whether a hand's real tiles do not all occur under a node, so that no word there can use them up. */
export function isHopeless<Kind>(node: usize, hand: u32): bool {
  return sizeof<Kind>() === sizeof<BingoOnly>() && (realsOf(hand) & ~load<u32>(below + (node >> 1))) !== 0;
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
function sift<Kind>(batch: usize, end: usize): usize {
  let kept = batch;
  let found = wordsEnd;
  for (let path = batch; path < end; path += 16) {
    const whole = v128.load(path);
    const node = load<u32>(path);
    const hand = u32(load<u8>(path, 7));
    const square = squares + (load<u32>(path, 4) & 0x3ff0);
    const isEmpty = u32(tileAt(square) === 0);
    const isNew = u32(load<u8>(path, 8) !== u8(NONE_LAID));
    v128.store(found, whole);
    found += (isEmpty & isNew & u32(wordLength(node) !== 0) & u32(isWanted<Kind>(hand))) << 4;
    const letters = inline.always(lettersOf(node)) & allowedAt(square) & (offeredBy(hand) | (u64(isEmpty) - 1));
    v128.store(kept, whole);
    store<u64>(kept + BATCH_BYTES, letters);
    kept += (u32(letters !== 0) & u32(!inline.always(isHopeless<Kind>(node, hand)))) << 4;
  }
  wordsEnd = found;
  if (found >= words + BATCH_BYTES) recordWords();
  return kept;
}

function extend<Kind>(batch: usize, batchEnd: usize): void {
  const end = sift<Kind>(batch, batchEnd);
  const nextBatch = batch + STEP_BYTES;
  let path = batch;
  let letters = load<u64>(path + BATCH_BYTES);
  while (path < end) {
    let next = nextBatch;
    do {
      const letter = u32(ctz(letters));
      const place = load<u32>(path, 4);
      const laid = load<u64>(path, 8);
      const isEmpty = tileAt(squares + (place & 0x3ff0)) === 0;
      const tile = inline.always(tileFor(place >> 24, letter)) & -u32(isEmpty);
      store<u32>(next, childOf(load<u32>(path), letter));
      store<u32>(next, (place + 16) ^ (tile << 24), 4);
      store<u64>(next, select<u64>(inline.always(withLetter(laid, letter, tile)), laid, isEmpty), 8);
      next += 16;
      letters &= letters - 1;
      const following = load<u64>(path + BATCH_BYTES + 16);
      path += u32(letters === 0) << 4;
      letters |= following & -u64(letters === 0);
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
  store<u32>(path, node);
  store<u32>(path, place, 4);
  store<u64>(path, laid, 8);
  pathsEnd = path + (u32(isKept) << 4);
  if (pathsEnd === paths + BATCH_BYTES) extendPaths<Kind>();
}

/** Works off the paths and words that are still waiting. */
export function finish<Kind>(): void {
  extendPaths<Kind>();
  recordWords();
}
