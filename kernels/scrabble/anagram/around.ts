// How many letters can stand before and after a word of the board, in the longer words that hold it. For most there are
// few ways: ZEUGMA takes one or three letters after it, and none before. That rules out most spots that run through it.
//
// The table has a u64 for each hash: bit 8 × before + after, where 7 stands for more too. Words that share an entry share
// its bits, which can only keep a spot that was not needed. A single letter counts as a word here.

import { bitOf, lowest, withoutLowest } from "../../bits.js";
import { MAX_SIDE } from "../../limits.boundary.js";
import { itemAt } from "../../table.js";
import { childOf, hasChild, lettersOf, wordLength } from "../../trie/node.js";
import { AROUND_SHIFT, AROUND_TABLE, keyOf } from "./hash-tables.js";

const MOST_COUNTED: u32 = 7;
const ROW_BITS: u64 = 8;
export const ANY_WAY: u64 = u64.MAX_VALUE;

function entryOf(index: usize, hash: u32): usize {
  return itemAt<u64>(load<usize>(index, AROUND_TABLE), hash >> load<u32>(index, AROUND_SHIFT));
}

export function waysAround(index: usize, hash: u32): u64 {
  return load<u64>(entryOf(index, hash));
}

function rowShift(before: u32): u64 {
  return u64(min(before, MOST_COUNTED)) * ROW_BITS;
}

/** The counts of letters that can follow, after so many before. As a signed byte, bit 7 fills all the bits above it. */
export function countsAfter(ways: u64, before: u32): u32 {
  return u32(i32(i8(ways >> rowShift(before))));
}

// Building walks the trie once, and carries the tails of the letters so far that are beginnings of words themselves.
// A tail is three u32: its node, its hash, and the count of letters before it. Each depth has room for its own.

const NODE: u32 = 0;
const HASH: u32 = 4;
const BEFORE: u32 = 8;
const TAIL_BYTES: u32 = 12;
export const aroundWorkBytes: u32 = (((MAX_SIDE + 1) * (MAX_SIDE + 2)) / 2) * TAIL_BYTES;

let root: usize = 0;

function writeTail(tail: usize, node: usize, hash: u32, before: u32): void {
  store<usize>(tail, node, NODE);
  store<u32>(tail, hash, HASH);
  store<u32>(tail, before, BEFORE);
}

/** Writes the tails that go on with a letter after `end`, and then the letter alone. Returns their end. */
function lengthenTails(index: usize, first: usize, end: usize, letter: u32, depth: u32): usize {
  let next = end;
  for (let tail = first; tail < end; tail += TAIL_BYTES) {
    const node = load<usize>(tail, NODE);
    writeTail(next, childOf(node, letter), load<u32>(tail, HASH) + keyOf(index, letter), load<u32>(tail, BEFORE));
    next += u32(inline.always(hasChild(node, letter))) * TAIL_BYTES;
  }
  writeTail(next, inline.always(hasChild(root, letter)) ? childOf(root, letter) : 0, keyOf(index, letter), depth);
  return next + TAIL_BYTES;
}

/** Returns the counts of letters after which words end below a node, as one row. */
function walk(index: usize, node: usize, depth: u32, first: usize, end: usize): u32 {
  let further: u32 = 0;
  for (let rest = depth < MAX_SIDE ? lettersOf(node) : 0; rest; rest = withoutLowest(rest)) {
    const letter = lowest(rest);
    further |= walk(
      index,
      childOf(node, letter),
      depth + 1,
      end,
      inline.always(lengthenTails(index, first, end, letter, depth)),
    );
  }
  const row = u32(u8(further << 1)) | (further & bitOf(MOST_COUNTED)) | u32(wordLength(node) !== 0);
  for (let tail = first; tail < end; tail += TAIL_BYTES) {
    if (tail + TAIL_BYTES < end && !wordLength(load<usize>(tail, NODE))) continue;
    const entry = entryOf(index, load<u32>(tail, HASH));
    store<u64>(entry, load<u64>(entry) | (u64(row) << rowShift(load<u32>(tail, BEFORE))));
  }
  return row;
}

/** A power of two, with an entry for about every second word. */
export function aroundBytes(words: u32): u32 {
  return bitOf(31 - clz(words | 256)) * 8;
}

export function fillAround(indexAt: usize, rootAt: usize, words: u32, tableAt: usize, workAt: usize): void {
  root = rootAt;
  store<usize>(indexAt, tableAt, AROUND_TABLE);
  store<u32>(indexAt, clz(aroundBytes(words) / 8) + 1, AROUND_SHIFT);
  memory.fill(tableAt, 0, aroundBytes(words));
  walk(indexAt, root, 0, workAt, workAt);
}
