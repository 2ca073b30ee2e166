// The side table that leads from a node back to the root. It turns the node of a word into its letters.
// An entry is a u32: bits 0-5 are the letter that leads to the node, and bits 6-31 the slot of its parent.

import { lowest, withoutLowest } from "../../bits.js";
import { childOf, hasChild, lettersOf } from "../../trie/node.js";
import { nodeAt, sideEntryOf, slotOf } from "../../trie/trie.boundary.js";
import { cut, isSpent } from "./cuts.js";

const SLOT_SHIFT: u32 = 6;
const LETTER_MASK: u32 = 63;

let parents: usize = 0;

function listUnder(node: usize): void {
  for (let rest = inline.always(lettersOf(node)); rest; rest = withoutLowest(rest)) {
    const child = childOf(node, lowest(rest));
    store<u32>(sideEntryOf(parents, child), (slotOf(node) << SLOT_SHIFT) | lowest(rest));
    listUnder(child);
  }
}

export function listParents(root: usize, parentsAt: usize): void {
  parents = parentsAt;
  listUnder(root);
}

export function parentOf(node: usize): usize {
  return nodeAt(load<u32>(sideEntryOf(parents, node)) >> SLOT_SHIFT);
}

export function letterTo(node: usize): u32 {
  return load<u32>(sideEntryOf(parents, node)) & LETTER_MASK;
}

/** Cuts the branch that only a word which was just taken has kept. */
export function cutAbove(root: usize, word: usize): void {
  for (let node = word; node !== root && inline.always(isSpent(node)); node = parentOf(node)) {
    if (inline.always(hasChild(parentOf(node), letterTo(node)))) inline.always(cut(parentOf(node), letterTo(node)));
  }
}
