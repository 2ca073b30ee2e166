import { type RoundPlayer, type RoundScore, scoreRound } from "tilewise/boggle";
import { lexiconFor } from "../lists/lexicons.js";
import { boardOf } from "./boards.js";
import type { Puzzle } from "./solver.js";

export type TableScore = Omit<RoundScore, "missed">;

export async function score(puzzle: Puzzle, entered: readonly RoundPlayer[]): Promise<TableScore> {
  const { players, winners } = scoreRound(await lexiconFor(puzzle.list), boardOf(puzzle.grid), entered, {
    rules: puzzle.rules,
  });
  return { players, winners };
}
