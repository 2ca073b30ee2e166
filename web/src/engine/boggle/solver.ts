import { type Casing, mismatches, readText } from "tilewise";
import { checkWord, parseBoard, type RulesName, rollBoards, solveBoard, type WordFault } from "tilewise/boggle";
import { type Grid, MAX_SIDE } from "../../base/grid.js";
import { notingIn, warningOn } from "../advice.js";
import { type JobLine, runJob } from "../jobs.js";
import { lexiconFor } from "../lists/lexicons.js";
import { pool } from "../pool.js";
import type { FoundWord } from "./boards.js";
import { boardOf, foundWord, gridOf } from "./boards.js";

export interface Puzzle {
  readonly list: string;
  readonly grid: Grid;
  readonly rules: RulesName;
}

export interface BoggleAnswer {
  readonly points: number;
  readonly words: readonly FoundWord[];
  readonly warning: string | undefined;
}

export interface BestSoFar {
  readonly grid: Grid;
  readonly points: number;
  readonly done: number;
}

/** The words of a board, or those with any path through one of its cells. */
export async function solve(puzzle: Puzzle, through?: number): Promise<BoggleAnswer> {
  const { grid, list } = puzzle;
  const columns = grid[0].length;
  const cell = through === undefined ? undefined : ([Math.floor(through / columns), through % columns] as const);
  const lexicon = await lexiconFor(list);
  const { points, words } = solveBoard(lexicon, boardOf(grid), { rules: puzzle.rules, through: cell });
  const warning =
    words.length > 0
      ? undefined
      : warningOn({ lacking: mismatches(lexicon, { letters: grid.flat().join("") }).lacking }, false);
  return { points, words: words.map((found) => foundWord(found, columns)), warning };
}

export async function check(puzzle: Puzzle, typed: string): Promise<FoundWord | { word: string; reason: WordFault }> {
  const result = checkWord(await lexiconFor(puzzle.list), boardOf(puzzle.grid), typed, { rules: puzzle.rules });
  return result.valid ? foundWord(result, puzzle.grid[0].length) : result;
}

/** For each cell, the points of the words that can pass through it. */
export async function heat(puzzle: Puzzle): Promise<number[]> {
  const [lexicon, board] = [await lexiconFor(puzzle.list), boardOf(puzzle.grid)];
  return puzzle.grid.flatMap((faces, row) =>
    faces.map((_, column) => solveBoard(lexicon, board, { rules: puzzle.rules, through: [row, column] }).points),
  );
}

export async function casingOf(list: string): Promise<Casing> {
  return (await lexiconFor(list)).casing;
}

export async function readBoard(source: File | string, isTurkish: boolean): Promise<{ grid: Grid; warning?: string }> {
  const warnings: string[] = [];
  const onWarning = notingIn(warnings);
  const text = typeof source === "string" ? source : await readText(source, { maxBytes: 1e6, onWarning });
  const file = typeof source === "string" ? undefined : source.name;
  const board = parseBoard(text, { file, casing: isTurkish ? "turkish" : undefined, onWarning });
  if (Math.max(board.rows, board.columns) <= MAX_SIDE) return { grid: gridOf(board), warning: warnings[0] };
  throw new Error(
    `That board is ${board.rows}×${board.columns}, and the app shows up to ${MAX_SIDE}×${MAX_SIDE}. The tilewise command solves larger ones.`,
  );
}

/** A board of the same size: from real dice where there are any, and else by how frequent the list's letters are. */
export async function roll(puzzle: Puzzle): Promise<Grid> {
  const size = { rows: puzzle.grid.length, columns: puzzle.grid[0].length };
  return gridOf(rollBoards({ rules: puzzle.rules, size, lexicon: await lexiconFor(puzzle.list) }).next().value);
}

export function findBest(puzzle: Puzzle, ...line: JobLine<BestSoFar>): Promise<Grid> {
  return runJob(line, async (signal, tell) => {
    const [{ board }] = await pool.bestBoards(await lexiconFor(puzzle.list), boardOf(puzzle.grid), {
      rules: puzzle.rules,
      signal,
      onProgress: ({ best, done }) => tell({ grid: gridOf(parseBoard(best.board)), points: best.points, done }),
    });
    return gridOf(parseBoard(board));
  });
}
