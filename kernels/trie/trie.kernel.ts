// Builds the trie from a coded list, whose words may come in any order and with duplicates.
//
// Each word has a cursor: the address of its next letter. A node owns the run of cursors whose words share its prefix,
// and one counting sort by the next letter splits that run among its children. So the list is never sorted as a whole.
//
// A task is a node that is still to be split:
//   + 0   u32   the node                  + 4    u32   where its run starts in `cursors`, in bytes
//   + 8   u32   where its run ends        + 12   u32   its depth

import { lanesAfter, lanesOf, lowest, VECTOR_BYTES, wideBitOf, withoutLowest } from "../bits.js";
import { MAX_ALPHABET } from "../limits.boundary.js";
import { item, setItem } from "../table.js";
import { codeOfLetter, letterOfCode } from "./list.boundary.js";
import { childOf, makeLink, setLetters, setLink } from "./node.js";
import { slotEnd, takeChildren, takeRoot } from "./slots.js";
import { CURSOR_BYTES, slotOf, TASK_BYTES, TOP_TASKS } from "./trie.boundary.js";

export { attach } from "./node.js";
export { slotEnd } from "./slots.js";

const TASK_NODE: usize = 0;
const TASK_FROM: usize = 4;
const TASK_TO: usize = 8;
const TASK_DEPTH: usize = 12;
/** The code after a word's last letter. */
const END: u32 = 0;

/** For each code, u32: first the size of its part of a run, and then where that part goes on. Zero between splits. */
const parts = memory.data((MAX_ALPHABET + 1) * sizeof<u32>());
let cursors: usize = 0;
/** A copy of the run that is being sorted. */
let spare: usize = 0;
let slotLimit: u32 = 0;

/** The distinct words. */
export let words: u32 = 0;

function addTask(task: usize, node: usize, from: u32, to: u32, depth: u32): usize {
  store<u32>(task, node, TASK_NODE);
  store<u32>(task, from, TASK_FROM);
  store<u32>(task, to, TASK_TO);
  store<u32>(task, depth, TASK_DEPTH);
  return task + TASK_BYTES;
}

/** `length` is 0 if no word ends at the node. */
function writeNode(node: usize, letters: u64, length: u32): void {
  setLetters(node, letters);
  setLink(node, makeLink(letters ? inline.always(takeChildren(letters)) : 0, length));
  words += u32(length !== 0);
}

/** Writes the rest of a word that shares it with no other. Most nodes are of this kind, and need no sort. */
function writeChain(start: usize, cursor: usize, depth: u32): void {
  let node = start;
  let at = cursor;
  for (; load<u8>(at) !== END && slotEnd < slotLimit; at++) {
    const letter = letterOfCode(load<u8>(at));
    writeNode(node, wideBitOf(letter), 0);
    node = childOf(node, letter);
  }
  writeNode(node, 0, depth + u32(at - cursor));
}

/** Adds one cursor to a code's part, and returns what the part held before. */
function growPart(code: u32): u32 {
  const before = item<u32>(parts, code);
  setItem<u32>(parts, code, before + CURSOR_BYTES);
  return before;
}

/** Copies a run to `spare` and sizes its parts. Returns the letters that come next in it. */
function measureRun(from: u32, to: u32): u64 {
  let letters: u64 = 0;
  for (let word = from; word < to; word += CURSOR_BYTES) {
    const cursor = load<u32>(cursors + word);
    const code = u32(load<u8>(cursor));
    letters |= u64(code !== END) << u64(letterOfCode(code));
    growPart(code);
    store<u32>(spare + word, cursor);
  }
  return letters;
}

/** Turns the sizes of the parts into their starts, and gives each letter's part a task. Returns the end of the tasks. */
function addChildTasks(tail: usize, node: usize, letters: u64, from: u32, depth: u32): usize {
  let start = from + item<u32>(parts, END);
  setItem<u32>(parts, END, from);
  let end = tail;
  for (let rest = letters; rest; rest = withoutLowest(rest)) {
    const letter = lowest(rest);
    const size = item<u32>(parts, codeOfLetter(letter));
    setItem<u32>(parts, codeOfLetter(letter), start);
    end = addTask(end, childOf(node, letter), start, start + size, depth + 1);
    start += size;
  }
  return end;
}

/** Moves each cursor of a run to its part, one letter further on. */
function sortRun(from: u32, to: u32, letters: u64): void {
  for (let word = from; word < to; word += CURSOR_BYTES) {
    const cursor = load<u32>(spare + word);
    store<u32>(cursors + growPart(load<u8>(cursor)), cursor + 1);
  }
  setItem<u32>(parts, END, 0);
  for (let rest = letters; rest; rest = withoutLowest(rest)) setItem<u32>(parts, codeOfLetter(lowest(rest)), 0);
}

/** Writes a task's node, and its children's tasks from `tail` on, which may be the task itself. Returns the new tail. */
function split(task: usize, tail: usize): usize {
  const node = load<u32>(task, TASK_NODE);
  const from = load<u32>(task, TASK_FROM);
  const to = load<u32>(task, TASK_TO);
  const depth = load<u32>(task, TASK_DEPTH);
  if (to - from === CURSOR_BYTES) {
    writeChain(node, load<u32>(cursors + from), depth);
    return tail;
  }
  const letters = measureRun(from, to);
  writeNode(node, letters, item<u32>(parts, END) ? depth : 0);
  const end = addChildTasks(tail, node, letters, from, depth);
  sortRun(from, to, letters);
  return end;
}

/** Writes all that lies under a task, depth first, with the space from `stack` on for its tasks. */
function writeSubtree(task: usize, stack: usize): void {
  for (let top = split(task, stack); top > stack && slotEnd < slotLimit; ) {
    top = split(top - TASK_BYTES, top - TASK_BYTES);
  }
}

/** Points a cursor at each word, and returns the bytes that the cursors take. */
function findWords(from: usize, to: usize): u32 {
  let end = cursors;
  let lastLetters: u32 = 0;
  for (let at = from; at < to; at += VECTOR_BYTES) {
    const letters = lanesOf(i8x16.gt_s(v128.load(at), i8x16.splat(0)));
    for (let starts = letters & ~lanesAfter(letters, lastLetters); starts; starts = withoutLowest(starts)) {
      store<u32>(end, at + lowest(starts));
      end += CURSOR_BYTES;
    }
    lastLetters = letters;
  }
  return u32(end - cursors);
}

/** Returns false if the nodes pass the slot `limit`. trie.boundary.ts gives the sizes of the buffers. */
export function build(
  codesAt: usize,
  codesEnd: usize,
  rootAt: usize,
  limit: u32,
  cursorsAt: usize,
  spareAt: usize,
  takenAt: usize,
  tasksAt: usize,
): bool {
  cursors = cursorsAt;
  spare = spareAt;
  slotLimit = limit;
  takeRoot(takenAt, slotOf(rootAt));
  let tail = addTask(tasksAt, rootAt, 0, findWords(codesAt, codesEnd), 0);
  for (let head = tasksAt; head < tail && slotEnd < limit; head += TASK_BYTES) {
    if (tail < tasksAt + TOP_TASKS * TASK_BYTES) tail = split(head, tail);
    else writeSubtree(head, tail);
  }
  return slotEnd < limit;
}
