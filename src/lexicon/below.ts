import type { RackKernel } from "../generated/kernels/rack.js";
import { perTrie, type Trie } from "./trie.js";

/** Any kernel that exports the index of kernels/trie/below.ts. */
type Indexing = Pick<RackKernel, "index">;

const tablesOf = perTrie(() => new Map<number, number>());

/** The address of the table of letters below each node, in words of up to `reach` letters. It is built on first use. */
export function lettersBelow(trie: Trie, kernel: Indexing, reach: number): number {
  const tables = tablesOf(trie);
  let table = tables.get(reach);
  if (table === undefined) {
    table = trie.arena.reserve({ below: trie.sideTableBytes }).below;
    kernel.index(trie.root, table, reach);
    tables.set(reach, table);
  }
  return table;
}
