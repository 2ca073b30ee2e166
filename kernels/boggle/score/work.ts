// The work area of the score kernel, and its list of the words found.
//
// The area starts with lists of u32 that run side by side. One address, `work + 4 * n`, names entry n of all of them,
// and a list's constant is the offset that is added in the load itself. So a loop over several lists has one pointer.

import { VECTOR_BYTES } from "../../bits.js";
import { lengthByteOf, setLengthByte } from "../../trie/node.js";
import { pointsFor } from "./board.js";

/** The entries of a list. The densest real boards fill a fraction of it, even with a wildcard. */
export const CAPACITY: u32 = 65536;
export const ENTRY_BYTES: u32 = sizeof<u32>();
/** The lists start an odd number of cache lines apart, so that entry n of each falls in a different cache set. */
export const LIST_BYTES: usize = CAPACITY * ENTRY_BYTES + 26 * 64;

/** The node of a word, once for each path that spells it. */
export const FOUND: usize = 0;
/** The words' lengths, while the points are added up. Those of four entries lie together, at the first. */
const SAVED: usize = FOUND + LIST_BYTES;
/** From here on, the area is laid out by lists.ts and then by large.ts. */
export const LISTS_END: usize = SAVED + LIST_BYTES;

/** The entry after the last word found. */
export let foundEnd: usize = 0;

export function setFoundEnd(end: usize): void {
  foundEnd = end;
}

/** Whether FOUND has room for so many paths more, should each of them spell a word. */
export function hasRoomFor(work: usize, paths: u32): bool {
  return (foundEnd - work) / ENTRY_BYTES + paths <= CAPACITY;
}

/** Clears the word of a node, and returns what to put back. */
function takeWord(node: usize): u32 {
  const byte = lengthByteOf(node);
  setLengthByte(node, 0);
  return byte;
}

/**
 * A word counts once, however many paths spell it. Its length is cleared in the trie, which is still in the cache, so
 * that its next path scores as a length of 0. The lengths are then put back from the last to the first, which leaves
 * each node with the one that was saved first: the true one. A step takes four entries, so the root fills the last.
 */
export function addPoints(root: usize, work: usize): i32 {
  v128.store(foundEnd, i32x4.splat(i32(root)), FOUND);
  const end = foundEnd;
  let points: i32 = 0;
  let at = work;
  for (; at < end; at += VECTOR_BYTES) {
    const a = takeWord(load<u32>(at, FOUND));
    const b = takeWord(load<u32>(at, FOUND + ENTRY_BYTES));
    const c = takeWord(load<u32>(at, FOUND + 2 * ENTRY_BYTES));
    const d = takeWord(load<u32>(at, FOUND + 3 * ENTRY_BYTES));
    store<u8>(at, a, SAVED);
    store<u8>(at, b, SAVED + 1);
    store<u8>(at, c, SAVED + 2);
    store<u8>(at, d, SAVED + 3);
    points += pointsFor(a) + pointsFor(b) + pointsFor(c) + pointsFor(d);
  }
  while (at > work) {
    at -= VECTOR_BYTES;
    setLengthByte(load<u32>(at, FOUND + 3 * ENTRY_BYTES), load<u8>(at, SAVED + 3));
    setLengthByte(load<u32>(at, FOUND + 2 * ENTRY_BYTES), load<u8>(at, SAVED + 2));
    setLengthByte(load<u32>(at, FOUND + ENTRY_BYTES), load<u8>(at, SAVED + 1));
    setLengthByte(load<u32>(at, FOUND), load<u8>(at, SAVED));
  }
  return points;
}
