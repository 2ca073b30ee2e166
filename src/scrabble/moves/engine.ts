// The playing kernel of a trie, with its anagram index. It keeps nothing from one call to the next, so searches that take
// turns on one lexicon cannot disturb each other.

import { RACK_BYTES } from "../../../kernels/scrabble/position.boundary.js";
import { type ScrabblePlayKernel, startScrabblePlayKernel } from "../../generated/kernels/scrabble-play.js";
import { perTrie, type Trie } from "../../lexicon/trie.js";
import { PositionWriter } from "./position-writer.js";

export interface Engine {
  readonly trie: Trie;
  readonly kernel: ScrabblePlayKernel;
  readonly writer: PositionWriter;
  /** The addresses of the anagram index, and of room for one rack. */
  readonly index: number;
  readonly rack: number;
}

export const engineOf: (trie: Trie) => Engine = /* @__PURE__ */ perTrie((trie) => {
  const { arena, root } = trie;
  const kernel = trie.attach(startScrabblePlayKernel(arena));
  const { index, workspace, position, rack } = arena.reserve({
    index: kernel.indexHeadBytes,
    workspace: kernel.workspaceBytes,
    position: kernel.positionBytes,
    rack: RACK_BYTES,
  });
  kernel.fillIndex(index, root, arena.reserve({ anagrams: kernel.planIndex(index, root) }).anagrams);
  const { table } = arena.reserve({ table: kernel.aroundBytes(trie.size) });
  arena.lend({ work: kernel.aroundWorkBytes }, ({ work }) =>
    kernel.fillAround({ index, root, words: trie.size, table, work }),
  );
  kernel.setWorkspace(workspace, index);
  return { trie, kernel, writer: new PositionWriter(trie, position), index, rack };
});
