// Which tries are kept. A lexicon can always build one again from its coded list, so this bounds their number.

import type { Spelling } from "../text/spelling.js";
import type { Trie } from "./trie.js";

/** A lexicon's trie for one spelling. */
export interface SpelledTrie {
  readonly trie: Trie;
  readonly spelling: Spelling;
  /** The list's words behind a word of the trie, in order: "cote" may give cote, coté and côte. */
  wordsFor(folded: string): string[];
}

/** The tries of one lexicon. */
export interface Tries {
  /** In the list's own letters. */
  written?: Trie;
  /** By their units, the one that was used last at the end. */
  readonly spelled: Map<string, SpelledTrie>;
  last?: readonly [Spelling, SpelledTrie];
}

/** The spellings that a lexicon keeps. Each may take 10 MB. */
const SPELLINGS = 6;
/** Each trie is a WebAssembly memory, and a process has addresses for some 13,000 of those, however small. */
const GENERATION = 3000;

// The lexicons in use move to the young table. When that has its share of tries, the old table goes, with all that is
// still in it. The tables are weak, so a lexicon's tries never outlive it.
let young = new WeakMap<object, Tries>();
let old = new WeakMap<object, Tries>();
let youngTries = 0;

export function triesOf(lexicon: object): Tries {
  let tries = young.get(lexicon);
  if (tries) return tries;
  if (youngTries >= GENERATION) [old, young, youngTries] = [young, new WeakMap(), 0];
  tries = old.get(lexicon) ?? { spelled: new Map() };
  youngTries += tries.spelled.size + Number(tries.written !== undefined);
  young.set(lexicon, tries);
  return tries;
}

/** Notes a new trie. */
export function counted(trie: Trie): Trie {
  youngTries++;
  return trie;
}

/** Keeps a spelling as the latest, and lets go of the one that has gone unused for longest. */
export function keepSpelled({ spelled }: Tries, key: string, trie: SpelledTrie): void {
  spelled.delete(key);
  spelled.set(key, trie);
  const [oldest] = spelled.keys();
  if (spelled.size > SPELLINGS) spelled.delete(oldest);
}
