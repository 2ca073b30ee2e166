// Turns what a search has found into a solution, in alphabetical order.

import { slotOf } from "../../../kernels/trie/trie.boundary.js";
import type { SpelledTrie } from "../../lexicon/lexicon.js";
import { type Board, type Cell, cellAt } from "../board.js";
import type { Rules } from "../rules.js";
import { type Find, sortFinds } from "./search.js";

export interface BoardWord {
  readonly word: string;
  readonly points: number;
  /** One of the word's paths. A cell of several letters is in it once. */
  readonly path: readonly Cell[];
  /** The list's other words with the same tiles, such as "côte" beside "cote". They score once together. */
  readonly also?: readonly string[];
}

export interface Solution {
  readonly points: number;
  /** In alphabetical order. */
  readonly words: readonly BoardWord[];
}

const NO_PATH: readonly Cell[] = Object.freeze([]);

function wordOf(spellings: readonly string[], points: number, path: readonly Cell[]): BoardWord {
  const found = { word: spellings[0], points, path };
  return spellings.length > 1 ? { ...found, also: spellings.slice(1) } : found;
}

function totalled(words: readonly BoardWord[]): Solution {
  return { points: words.reduce((sum, { points }) => sum + points, 0), words };
}

export function solutionOf(finds: Find[], { trie, wordsFor }: SpelledTrie, board: Board, rules: Rules): Solution {
  return totalled(
    sortFinds(finds).map(({ key, cells }) => {
      let folded = "";
      for (let at = 0; at < key.length; at++) folded += trie.letters[key.charCodeAt(at)];
      const path = cells.map((cell) => cellAt(board, cell));
      return wordOf(wordsFor(folded), rules.pointsFor(key.length), path);
    }),
  );
}

/** The words of some nodes, with no paths. A huge board has most of the list, so one walk of the trie beats sorting them. */
export function solutionAt(
  nodes: readonly Iterable<number>[],
  { trie, wordsFor }: SpelledTrie,
  rules: Rules,
): Solution {
  const isFound = new Uint8Array(trie.slotEnd);
  for (const some of nodes) for (const node of some) isFound[slotOf(node)] = 1;
  const words: BoardWord[] = [];
  const visit = (node: number, folded: string, length: number): void => {
    if (isFound[slotOf(node)]) words.push(wordOf(wordsFor(folded), rules.pointsFor(length), NO_PATH));
    for (const letter of trie.lettersAfter(node))
      visit(trie.child(node, letter), folded + trie.letters[letter], length + 1);
  };
  visit(trie.root, "", 0);
  return totalled(words);
}
