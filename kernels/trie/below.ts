// An index beside the trie, u32 a slot: the letters under its node, with letter n at bit n % 32.

import { childOf, lettersOf, wordLength } from "./node";

/** Fills a table for the words that end within `reach` letters of a node. Returns the node's entry. */
export function index(node: usize, table: usize, reach: u32): u32 {
  let all: u32 = 0;
  for (let rest = reach ? lettersOf(node) : 0; rest; rest &= rest - 1) {
    const letter = u32(ctz(rest));
    const child = childOf(node, letter);
    const further = index(child, table, reach - 1);
    if (further || wordLength(child)) all |= further | (u32(1) << letter);
  }
  store<u32>(table + (node >> 1), all);
  return all;
}
