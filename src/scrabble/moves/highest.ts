// Finds the highest-scoring move: from the list of moves at first, and through the anagram index once that will pay.

import type { Lexicon } from "../../lexicon/lexicon.js";
import { perTrie, type Trie } from "../../lexicon/trie.js";
import type { Position } from "../rules/position.js";
import { engineOf } from "./engine.js";
import { trieFor } from "./position-writer.js";
import { headAt, type Records, WORDS_A_MOVE } from "./records.js";
import { searchMoves } from "./search.js";

/** The index takes as long to build as it saves on about this many searches. */
export const SEARCHES_BEFORE_INDEX = 100;

const tallyOf = /* @__PURE__ */ perTrie(() => ({ searches: 0 }));

function byIndex(trie: Trie, position: Position): Records {
  const { kernel, writer, rack } = engineOf(trie);
  writer.write(position);
  writer.writeRack(rack, position.racks[0]);
  kernel.findHighest(writer.address, rack);
  const best = {
    words: trie.arena.words.slice(kernel.best / 4, kernel.best / 4 + WORDS_A_MOVE),
    letters: writer.letters,
  };
  return headAt(best, 0) ? best : { ...best, words: new Uint32Array() };
}

/** One move, or none, in a position that `checkForm` has passed. */
export function searchHighest(lexicon: Lexicon, position: Position): Records {
  const trie = trieFor(lexicon, position.tileSet);
  return ++tallyOf(trie).searches > SEARCHES_BEFORE_INDEX ? byIndex(trie, position) : searchMoves(lexicon, position, 1);
}
