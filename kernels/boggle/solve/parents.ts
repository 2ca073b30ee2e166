// The side table that leads from a node back to the root. It turns the node of a word into its letters.

import { lowest, withoutLowest } from "../../bits.js";
import { baseAt, childOf, lettersOf, linkOf } from "../../trie/node.js";
import { sideEntryOf, slotOf } from "../../trie/trie.boundary.js";

let parents: usize = 0;

function listUnder(node: usize): void {
  for (let rest = lettersOf(node); rest; rest = withoutLowest(rest)) {
    const child = childOf(node, lowest(rest));
    store<u32>(sideEntryOf(parents, child), node);
    listUnder(child);
  }
}

export function listParents(root: usize, parentsAt: usize): void {
  parents = parentsAt;
  listUnder(root);
}

export function parentOf(node: usize): usize {
  return load<u32>(sideEntryOf(parents, node));
}

/** The letter that leads to a node is its distance from its parent's base. */
export function letterTo(node: usize): u32 {
  return slotOf(node - baseAt(linkOf(parentOf(node))));
}
