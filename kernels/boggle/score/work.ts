// The work area of the score kernel, and its list of the words found.
//
// The area starts with lists of u32 that run side by side. One address, `work + 4 * n`, names entry n of all of them,
// and a list's constant is the offset that is added in the load itself. So a loop over several lists has one pointer.

import { linkOf, setLink, withoutWord } from "../../trie/node.js";
import { lengthAt } from "../../trie/trie.boundary.js";
import { pointsFor } from "./board.js";

/** The entries of a list. The densest real boards fill a fraction of it. */
export const CAPACITY: u32 = 16384;
export const ENTRY_BYTES: u32 = sizeof<u32>();
/** The lists start an odd number of cache lines apart, so that entry n of each falls in a different cache set. */
export const LIST_BYTES: usize = CAPACITY * ENTRY_BYTES + 13 * 64;

/** The first four lists are the paths of small.ts. */
export const PATH_LISTS: usize = 0;
/** The node of a word, once for each path that spells it. */
export const FOUND: usize = PATH_LISTS + 4 * LIST_BYTES;
/** Its link, while the points are added up. */
const SAVED: usize = FOUND + LIST_BYTES;
/** From here on, the area is laid out by small.ts and then by large.ts. */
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

/**
 * A word counts once, however many paths spell it. Its length is cleared in the trie, which is still in the cache, so
 * that its next path scores as a length of 0. The links are then put back from the last to the first, which leaves
 * each node with the link that was saved first: the whole one.
 */
export function addPoints(work: usize): i32 {
  const end = foundEnd;
  let points: i32 = 0;
  for (let at = work; at < end; at += ENTRY_BYTES) {
    const node = load<u32>(at, FOUND);
    const link = linkOf(node);
    points += pointsFor(lengthAt(link));
    setLink(node, withoutWord(link));
    store<u32>(at, link, SAVED);
  }
  for (let at = end; at > work; ) {
    at -= ENTRY_BYTES;
    setLink(load<u32>(at, FOUND), load<u32>(at, SAVED));
  }
  return points;
}
