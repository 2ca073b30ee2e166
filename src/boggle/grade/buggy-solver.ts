// A plain solver that can be given the bugs that students' programs have, to see what each would print.

import type { SpelledTrie } from "../../lexicon/lexicon.js";
import type { Board } from "../board.js";
import { type Reading, startOf, stepBy } from "../solve/readings.js";

export interface Bugs {
  readonly reusesCells?: boolean;
  readonly wraps?: boolean;
  readonly lacksDiagonals?: boolean;
  /** It goes no further from a word of this many letters or more. */
  readonly stopsFrom?: number;
}

const OFFSETS = [-1, 0, 1];

/** A program that wraps goes round both ways, or numbers its cells in one row and so runs on into the next. */
function cellsAround({ rows, columns }: Board, cell: number, bugs: Bugs): number[] {
  const around = new Set<number>();
  for (const down of OFFSETS) {
    for (const right of OFFSETS) {
      if (bugs.lacksDiagonals && down !== 0 && right !== 0) continue;
      const [row, column] = [Math.floor(cell / columns) + down, (cell % columns) + right];
      const isInside = row >= 0 && row < rows && column >= 0 && column < columns;
      if (isInside || bugs.wraps) around.add(((row + rows) % rows) * columns + ((column + columns) % columns));
      const runOn = row * columns + column;
      if (bugs.wraps && runOn >= 0 && runOn < rows * columns) around.add(runOn);
    }
  }
  return [...around];
}

/** The words that it finds, as they are played. */
export function buggyWords(spelled: SpelledTrie, board: Board, minLength: number, bugs: Bugs): Set<string> {
  const steps = board.faces.map((face) => stepBy(face, spelled));
  const around = Array.from(board.cells, (_, cell) => cellsAround(board, cell, bugs));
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
        if (reading.length >= minLength) words.add(reading.text);
        if (reading.length >= (bugs.stopsFrom ?? Number.POSITIVE_INFINITY)) continue;
      }
      isUsed[cell] = Number(!bugs.reusesCells);
      for (const next of around[cell]) if (!isUsed[next]) visit(reading, next);
      isUsed[cell] = 0;
    }
  };
  for (const cell of board.cells.keys()) visit(startOf(spelled), cell);
  return words;
}
