// What an answer on the dice rests on, in words.

import type { RulesName, Verdict } from "tilewise/boggle";
import type { Grid } from "../../base/grid.js";
import { placeOf } from "../../base/grid.js";

export const RULES_LABELS: Readonly<Record<RulesName, string>> = { classic: "Classic", big: "Big", super: "Super Big" };

/** Why a word does not count. It names rules that ask for more than the classic three letters. */
export const reasonOf = (verdict: Verdict, rules: RulesName): string =>
  verdict === "too short" && rules !== "classic" ? `too short for the ${RULES_LABELS[rules]} rules` : verdict;

/** Undefined if every die is filled. */
export function emptyDiceOn(grid: Grid): string | undefined {
  const empty = grid.flat().flatMap((face, cell) => (face ? [] : cell));
  if (empty.length > 1) return `${empty.length} dice are empty`;
  return empty.length > 0 ? `The die in ${placeOf(empty[0], grid[0].length).toLowerCase()} is empty` : undefined;
}
