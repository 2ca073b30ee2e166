// Builds the trie of node.ts from a list of codes (see list.ts) in any order, with duplicates.
// Each node owns the range of words that share its prefix; one counting sort splits it among the children.
//
//   cursors, spare   u32 a word: the address of its next letter
//   tasks            16 bytes a node still to split: node, first word, end word, depth
//   taken            one bit a slot, all zero at the start

import { childOf, LENGTH_BITS, letterBit, setLetters } from "./node";

export { attach } from "./node";

/** Levels that are laid out breadth first, since every search reads them. Below, a subtree stays together. */
const TOP_LEVELS: u32 = 4;
/** How far behind the last slot a gap is still filled. This packs English to 98%. */
const LOOK_BACK: u32 = 64;
const WINDOW: u32 = 56;

const counts = memory.data(65 * 4);
let cursors: usize = 0;
let spare: usize = 0;
let taken: usize = 0;
let firstFree: u32 = 0;
let slotLimit: u32 = 0;

/** Results of a build: the slot after the last one used, and the distinct words. */
export let slotEnd: u32 = 0;
export let words: u32 = 0;

function takenFrom(slot: u32): u64 {
  return load<u64>(taken + (slot >> 3)) >> u64(slot & 7);
}

function take(slot: u32): void {
  store<u8>(taken + (slot >> 3), u32(load<u8>(taken + (slot >> 3))) | (u32(1) << (slot & 7)));
  slotEnd = max(slotEnd, slot + 1);
}

/** The first base at which all of `letters` find free slots, trying 56 bases at once. */
function place(letters: u64): u32 {
  firstFree = max(firstFree, slotEnd - LOOK_BACK);
  firstFree += min(u32(ctz(~takenFrom(firstFree))), WINDOW);
  let base = firstFree - u32(ctz(letters));
  while (true) {
    let clashes: u64 = 0;
    for (let rest = letters; rest; rest &= rest - 1) clashes |= takenFrom(base + u32(ctz(rest)));
    const skip = min(u32(ctz(~clashes)), WINDOW);
    base += skip;
    if (skip < WINDOW) break;
  }
  for (let rest = letters; rest; rest &= rest - 1) take(base + u32(ctz(rest)));
  return base;
}

function writeNode(node: usize, letters: u64, length: u32): void {
  setLetters(node, letters);
  store<u32>(node, (letters ? place(letters) << 6 : 0) | min(length, LENGTH_BITS), 4);
  words += u32(length !== 0);
}

/** The rest of a word that shares it with no other. */
function writeChain(start: usize, cursor: usize, depth: u32): void {
  let node = start;
  let at = cursor;
  for (; load<u8>(at) && slotEnd < slotLimit; at++) {
    const letter = u32(load<u8>(at)) - 1;
    writeNode(node, letterBit(letter), 0);
    node = childOf(node, letter);
  }
  writeNode(node, 0, depth + u32(at - cursor));
}

/** Writes a task's node, and appends its children's tasks at `tail`. Returns the new tail. */
function split(task: usize, tail: usize): usize {
  const node = load<u32>(task);
  const from = load<u32>(task, 4);
  const to = load<u32>(task, 8);
  const depth = load<u32>(task, 12);
  if (to - from === 4 && depth >= TOP_LEVELS) {
    writeChain(node, load<u32>(cursors + from), depth);
    return tail;
  }

  let letters: u64 = 0;
  for (let word = from; word < to; word += 4) {
    const at = load<u32>(cursors + word);
    const code = u32(load<u8>(at));
    letters |= u64(code !== 0) << u64(code - 1);
    store<u32>(counts + (code << 2), load<u32>(counts + (code << 2)) + 4);
    store<u32>(spare + word, at);
  }
  const ended = load<u32>(counts);
  writeNode(node, letters, ended ? depth : 0);

  store<u32>(counts, from);
  let next = from + ended;
  let end = tail;
  for (let rest = letters; rest; rest &= rest - 1) {
    const letter = u32(ctz(rest));
    const count = counts + ((letter + 1) << 2);
    store<u32>(end, childOf(node, letter));
    store<u32>(end, next, 4);
    const size = load<u32>(count);
    store<u32>(count, next);
    next += size;
    store<u32>(end, next, 8);
    store<u32>(end, depth + 1, 12);
    end += 16;
  }
  for (let word = from; word < to; word += 4) {
    const at = load<u32>(spare + word);
    const count = counts + (u32(load<u8>(at)) << 2);
    store<u32>(cursors + load<u32>(count), at + 1);
    store<u32>(count, load<u32>(count) + 4);
  }
  store<u32>(counts, 0);
  for (let rest = letters; rest; rest &= rest - 1) store<u32>(counts + (u32(ctz(rest)) << 2), 0, 4);
  return end;
}

/** Points a cursor at each word, and returns the bytes that the cursors take. */
function findWords(from: usize, to: usize): u32 {
  let end = cursors;
  let inWord: u32 = 0;
  for (let at = from; at < to; at += 16) {
    const letters = u32(i8x16.bitmask(i8x16.gt_s(v128.load(at), i8x16.splat(0))));
    for (let starts = letters & ~((letters << 1) | inWord); starts; starts &= starts - 1) {
      store<u32>(end, at + ctz(starts));
      end += 4;
    }
    inWord = letters >> 15;
  }
  return u32(end - cursors);
}

export function setBuffers(cursorsAt: usize, spareAt: usize, takenAt: usize): void {
  cursors = cursorsAt;
  spare = spareAt;
  taken = takenAt;
}

/** Returns false if the nodes pass slot `limit`; they never pass it by more than 256. `tasks` has room for 5 a word. */
export function build(from: usize, to: usize, root: usize, limit: u32, tasks: usize): bool {
  slotLimit = limit;
  firstFree = u32(root >> 3);
  take(firstFree);
  store<u32>(tasks, root);
  store<u32>(tasks, findWords(from, to), 8);

  let tail = tasks + 16;
  for (let head = tasks; head < tail && slotEnd < limit; head += 16) {
    if (load<u32>(head, 12) < TOP_LEVELS) {
      tail = split(head, tail);
      continue;
    }
    for (let top = split(head, tail); top > tail && slotEnd < limit; ) top = split(top - 16, top - 16);
  }
  return slotEnd < limit;
}
