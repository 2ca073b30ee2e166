import { type Casing, readText, tileSet } from "tilewise";
import {
  type Board,
  type BoggleOptions,
  bestBoards,
  createBoard,
  faceAt,
  parseBoard,
  type RulesName,
  rollBoards,
  solveBoard,
} from "tilewise/boggle";
import { lexiconFor, tilesFor } from "../lists/engine.js";
import { type Grid, MAX_SIDE } from "./grid.js";

export interface Puzzle {
  readonly list: string;
  readonly grid: Grid;
  readonly rules: RulesName;
}

export interface FoundWord {
  readonly word: string;
  readonly points: number;
  readonly length: number;
  /** One character a cell, its place in the grid: a board of wildcards has too many words to send as arrays. */
  readonly path: string;
}

const DICE: Readonly<Record<number, string>> = { 4: "modern-4x4", 5: "big-2011", 6: "super-big-6x6" };
let search: AbortController | undefined;

const boardOf = (grid: Grid): Board => createBoard(grid.map((row) => row.map((face) => face || "#")));

function gridOf(board: Board): Grid {
  return Array.from({ length: board.rows }, (_, row) =>
    Array.from({ length: board.columns }, (_, column) => faceAt(board, row, column)),
  );
}

function optionsOf({ list, rules }: Puzzle): BoggleOptions {
  const tiles = tilesFor(list);
  return { rules, tiles: tiles === undefined ? undefined : tileSet(tiles) };
}

/** The words of a board, or those with any path through one of its cells. */
export async function boggle(puzzle: Puzzle, through?: number): Promise<{ points: number; words: FoundWord[] }> {
  const columns = puzzle.grid[0].length;
  const cell = through === undefined ? undefined : ([Math.floor(through / columns), through % columns] as const);
  const { points, words } = solveBoard(await lexiconFor(puzzle.list), boardOf(puzzle.grid), {
    ...optionsOf(puzzle),
    through: cell,
  });
  const slim = words.map(({ word, points, path }) => ({
    word,
    points,
    length: [...word].length,
    path: String.fromCharCode(...path.map(([row, column]) => row * columns + column)),
  }));
  return { points, words: slim };
}

/** For each cell, the points of the words that can pass through it. */
export async function heat(puzzle: Puzzle): Promise<number[]> {
  const [lexicon, board] = [await lexiconFor(puzzle.list), boardOf(puzzle.grid)];
  return puzzle.grid.flatMap((faces, row) =>
    faces.map((_, column) => solveBoard(lexicon, board, { ...optionsOf(puzzle), through: [row, column] }).points),
  );
}

export async function casingOf(list: string): Promise<Casing> {
  return (await lexiconFor(list)).casing;
}

export async function readBoard(source: File | string, isTurkish: boolean): Promise<{ grid: Grid; warning?: string }> {
  const warnings: string[] = [];
  const onWarning = (note: string): void => void warnings.push(note);
  const text = typeof source === "string" ? source : await readText(source, { maxBytes: 1e6, onWarning });
  const file = typeof source === "string" ? undefined : source.name;
  const board = parseBoard(text, { file, casing: isTurkish ? "turkish" : undefined, onWarning });
  if (Math.max(board.rows, board.columns) <= MAX_SIDE) return { grid: gridOf(board), warning: warnings[0] };
  throw new Error(
    `That board is ${board.rows}×${board.columns}, and the app shows up to ${MAX_SIDE}×${MAX_SIDE}. The tilewise command solves larger ones.`,
  );
}

/** A roll of the real dice nearest in size. */
export function roll(side: number): Grid {
  return gridOf(rollBoards({ dice: DICE[Math.min(6, Math.max(4, side))] }).next().value);
}

export async function findBest(
  puzzle: Puzzle,
  onProgress: (grid: Grid, points: number, done: number) => void,
): Promise<Grid> {
  stopBest();
  search = new AbortController();
  const { signal } = search;
  let told = 0;
  const [{ board }] = await bestBoards(await lexiconFor(puzzle.list), boardOf(puzzle.grid), {
    ...optionsOf(puzzle),
    signal,
    onProgress({ best, done }): void {
      if (performance.now() - told < 150) return;
      told = performance.now();
      onProgress(gridOf(parseBoard(best.board)), best.points, done);
    },
  });
  return gridOf(parseBoard(board));
}

export function stopBest(): void {
  search?.abort();
}
