// A plain solver that can be given the bugs that students' programs have, to see what each would print.

import type { SpelledTrie } from "../../lexicon/lexicon.js";
import type { Board } from "../board.js";
import { type Reading, startOf, stepBy } from "../solve/readings.js";

export interface Bugs {
  readonly reusesCells?: boolean;
  /** Round each row, round each column, or on into the next row, as a program does that numbers its cells in one line. */
  readonly wraps?: readonly ("rows" | "columns" | "onward")[];
  readonly lacksDiagonals?: boolean;
  /** It goes no further from a word of this many letters or more. */
  readonly stopsFrom?: number;
}

const OFFSETS = [-1, 0, 1];

function cellsAround({ rows, columns }: Board, cell: number, { wraps = [], lacksDiagonals }: Bugs): number[] {
  const around = new Set<number>();
  for (const down of OFFSETS) {
    for (const right of OFFSETS) {
      if (lacksDiagonals && down !== 0 && right !== 0) continue;
      const [row, column] = [Math.floor(cell / columns) + down, (cell % columns) + right];
      const hasRow = (row >= 0 && row < rows) || wraps.includes("columns");
      const hasColumn = (column >= 0 && column < columns) || wraps.includes("rows");
      if (hasRow && hasColumn) around.add(((row + rows) % rows) * columns + ((column + columns) % columns));
      const onward = row * columns + column;
      if (wraps.includes("onward") && onward >= 0 && onward < rows * columns) around.add(onward);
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
