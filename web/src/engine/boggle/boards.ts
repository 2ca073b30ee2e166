// Between the page's grids and the library's boards, for the worker.

import { type Board, type BoardWord, createBoard, faceAt } from "tilewise/boggle";
import type { Grid } from "../../base/grid.js";
import type { ListedWord } from "../../base/words.js";

export interface FoundWord extends ListedWord {
  readonly length: number;
  /** One character a cell, its place in the grid: a board of wildcards has too many words to send as arrays. */
  readonly path: string;
}

export const boardOf = (grid: Grid): Board => createBoard(grid.map((row) => row.map((face) => face || "#")));

export function gridOf(board: Board): Grid {
  return Array.from({ length: board.rows }, (_, row) =>
    Array.from({ length: board.columns }, (_, column) => faceAt(board, row, column)),
  );
}

export const foundWord = ({ word, also, points, path }: BoardWord, columns: number): FoundWord => ({
  word,
  ...(also && { also }),
  points,
  length: [...word].length,
  path: String.fromCharCode(...path.map(([row, column]) => row * columns + column)),
});
