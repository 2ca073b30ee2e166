// A table of the lengths of the words under each node of a trie. Most beginnings lead to no word of five letters, and so are cut.

import { slotOf } from "../../../kernels/trie/trie.boundary.js";
import { perTrie, type Trie } from "../../lexicon/trie.js";

/** Bit n of an entry stands for the length n, and this one for all from there on. */
const LAST_BIT = 15;

/** The bits of the lengths in a range. */
export const lengthBits = (least: number, most: number = least): number =>
  (2 << Math.min(most, LAST_BIT)) - (1 << Math.min(least, LAST_BIT));

function tabulate(trie: Trie): Uint16Array {
  const table = new Uint16Array(trie.slotEnd);
  const fill = (node: number, length: number): number => {
    let bits = trie.isWord(node) ? lengthBits(length) : 0;
    for (const letter of trie.lettersAfter(node)) bits |= fill(trie.knownChild(node, letter), length + 1);
    table[slotOf(node)] = bits;
    return bits;
  };
  fill(trie.root, 0);
  return table;
}

const keptFor = /* @__PURE__ */ perTrie((): { walks: number; table?: Uint16Array } => ({ walks: 0 }));

/** The table, by slot. The first search, of one walk or two, goes without, since it takes longer to make than one search saves. */
export function lengthsBelow(trie: Trie): Uint16Array | undefined {
  const kept = keptFor(trie);
  if (kept.walks++ >= 2) kept.table ??= tabulate(trie);
  return kept.table;
}
