// A plain solver that can be given the bugs that students' programs have, to see what each would print.

import type { SpelledTrie } from "../../lexicon/lexicon.js";
import type { Board } from "../board.js";
import { type Reading, startOf, stepBy } from "../solve/readings.js";
import { type Bugs, routesOf } from "./bugs.js";

/** The words that it finds, as they are played. */
export function buggyWords(spelled: SpelledTrie, board: Board, minLength: number, bugs: Bugs): Set<string> {
  const steps = board.faces.map((face) => stepBy(face, spelled));
  const { starts, around } = routesOf(board, bugs);
  const isUsed = new Uint8Array(board.cells.length);
  // Where cells may be used again, the way to a cell does not matter, so each reading visits it once.
  const visited = new Set<number>();
  const words = new Set<string>();
  const visit = (from: Reading, cell: number): void => {
    for (const reading of steps[board.cells[cell]](from)) {
      const state = reading.node * board.cells.length + cell;
      if (visited.has(state)) continue;
      if (bugs.reusesCells) visited.add(state);
      if (spelled.trie.isWord(reading.node)) {
        if (reading.length >= (bugs.minLength ?? minLength)) words.add(reading.text);
        if (reading.length >= (bugs.stopsFrom ?? Number.POSITIVE_INFINITY)) continue;
      }
      isUsed[cell] = Number(!bugs.reusesCells);
      for (const next of around[cell]) if (!isUsed[next]) visit(reading, next);
      isUsed[cell] = 0;
    }
  };
  for (const cell of starts) visit(startOf(spelled), cell);
  return words;
}
