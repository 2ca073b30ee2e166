// A side table of the trie with the letters that occur under each node. It tells a search that a branch cannot use
// some tile, without going down it. Letters 32 apart share a bit, which can only keep a branch that was not needed.

import { highHalf, lowest, wideBitOf, withoutLowest } from "../bits.js";
import { childOf, lettersOf, wordLength } from "./node.js";
import { sideEntryOf } from "./trie.boundary.js";

export function belowBits(letters: u64): u32 {
  return u32(letters) | highHalf(letters);
}

export function lettersBelow(table: usize, node: usize): u32 {
  return load<u32>(sideEntryOf(table, node));
}

/** Fills a table for the words that end within `reach` letters of a node. Returns the node's entry. */
export function index(node: usize, table: usize, reach: u32): u32 {
  let all: u32 = 0;
  for (let rest = reach ? lettersOf(node) : 0; rest; rest = withoutLowest(rest)) {
    const letter = lowest(rest);
    const child = childOf(node, letter);
    const further = index(child, table, reach - 1);
    if (further || wordLength(child)) all |= further | belowBits(wideBitOf(letter));
  }
  store<u32>(sideEntryOf(table, node), all);
  return all;
}
