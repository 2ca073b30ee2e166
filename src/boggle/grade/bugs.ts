// The bugs that students' programs have, and where each lets a search go.

import type { Board } from "../board.js";

export type LikelyBug =
  | "qu"
  | "cell-reused"
  | "no-diagonals"
  | "wraps"
  | "stops-at-word"
  | "missing-direction"
  | "first-row"
  | "first-column"
  | "min-length"
  | "crash";

export interface Bugs {
  readonly reusesCells?: boolean;
  /** Round each row, round each column, or on into the next row, as a program does that numbers its cells in one line. */
  readonly wraps?: readonly ("rows" | "columns" | "onward")[];
  readonly lacksDiagonals?: boolean;
  readonly lacksStep?: readonly [down: number, right: number];
  /** A loop from 1 never starts in the first row or column, and a test of `> 0` never steps into it. */
  readonly misses?: { readonly edges: readonly ("row" | "column")[]; readonly by: readonly ("start" | "step")[] };
  /** It goes no further from a word of this many letters or more. */
  readonly stopsFrom?: number;
  readonly minLength?: number;
}

const OFFSETS = [-1, 0, 1];
const STEPS = OFFSETS.flatMap((down) => OFFSETS.map((right) => [down, right] as const));

export const WRAPPINGS: readonly Bugs[] = ([["rows"], ["onward"], ["columns"], ["rows", "columns"]] as const).map(
  (wraps) => ({ wraps }),
);

/** The bugs that leave some paths untried. */
export const BLIND_SPOTS: readonly Bugs[] = [
  { lacksDiagonals: true },
  ...STEPS.filter(([down, right]) => down !== 0 || right !== 0).map((lacksStep) => ({ lacksStep })),
  ...([["row"], ["column"], ["row", "column"]] as const).flatMap((edges) =>
    ([["start"], ["step"], ["start", "step"]] as const).map((by) => ({ misses: { edges, by } })),
  ),
];

/** The names of all that some programs have, each once. */
export function namesOf(programs: readonly Bugs[]): LikelyBug[] {
  // Where one edge explains it all, nothing shows that the other is missed too.
  const hasOneEdge = programs.some(({ misses }) => misses?.edges.length === 1);
  const simplest = programs.filter(({ misses }) => !(hasOneEdge && misses?.edges.length === 2));
  const tests: readonly (readonly [LikelyBug, (bugs: Bugs) => unknown])[] = [
    ["cell-reused", (bugs) => bugs.reusesCells],
    ["no-diagonals", (bugs) => bugs.lacksDiagonals],
    ["wraps", (bugs) => bugs.wraps],
    ["stops-at-word", (bugs) => bugs.stopsFrom],
    ["missing-direction", (bugs) => bugs.lacksStep],
    ["first-row", (bugs) => bugs.misses?.edges.includes("row")],
    ["first-column", (bugs) => bugs.misses?.edges.includes("column")],
    ["min-length", (bugs) => bugs.minLength],
  ];
  return tests.flatMap(([name, has]) => (simplest.some(has) ? name : []));
}

function cellsAround(
  { rows, columns }: Board,
  cell: number,
  { wraps = [], lacksDiagonals, lacksStep }: Bugs,
): number[] {
  const around = new Set<number>();
  for (const [down, right] of STEPS) {
    if (lacksDiagonals && down !== 0 && right !== 0) continue;
    if (down === lacksStep?.[0] && right === lacksStep[1]) continue;
    const [row, column] = [Math.floor(cell / columns) + down, (cell % columns) + right];
    const hasRow = (row >= 0 && row < rows) || wraps.includes("columns");
    const hasColumn = (column >= 0 && column < columns) || wraps.includes("rows");
    if (hasRow && hasColumn) around.add(((row + rows) % rows) * columns + ((column + columns) % columns));
    const onward = row * columns + column;
    if (wraps.includes("onward") && onward >= 0 && onward < rows * columns) around.add(onward);
  }
  return [...around];
}

/** The cells that a search with these bugs starts from, and for each cell those that it steps to, itself among them. */
export function routesOf(board: Board, bugs: Bugs): { starts: number[]; around: number[][] } {
  const { edges = [], by = [] } = bugs.misses ?? {};
  const isMissed = (cell: number): boolean =>
    edges.some((edge) => (edge === "row" ? cell < board.columns : cell % board.columns === 0));
  const reached = (cells: number[], how: "start" | "step"): number[] =>
    by.includes(how) ? cells.filter((cell) => !isMissed(cell)) : cells;
  return {
    starts: reached([...board.cells.keys()], "start"),
    around: Array.from(board.cells, (_, cell) => reached(cellsAround(board, cell, bugs), "step")),
  };
}
