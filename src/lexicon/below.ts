import { perTrie, type Trie } from "./trie.js";

/** A kernel that exports kernels/below.ts. */
export interface Indexing {
  index(root: number, table: number, reach: number): number;
}

const tablesOf = perTrie(() => new Map<number, number>());

/** The address of the table of letters below each node, in words of up to `reach` letters. It is built on first use. */
export function lettersBelow(trie: Trie, kernel: Indexing, reach: number): number {
  const tables = tablesOf(trie);
  let table = tables.get(reach);
  if (table === undefined) {
    table = trie.arena.reserve(4 * trie.slotEnd);
    kernel.index(trie.root, table, reach);
    tables.set(reach, table);
  }
  return table;
}
