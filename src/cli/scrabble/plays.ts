// How the commands show plays.

import type { RackBasis } from "../../scrabble/inference/other-rack.js";
import type { DescribedPlay } from "../../scrabble/rules/described.js";
import type { LaidTile } from "../../scrabble/rules/placement.js";
import { describeDraws } from "../../scrabble/simulation/described-draws.js";
import type { SimulatedPlay } from "../../scrabble/simulation/simulation.js";
import { printJson } from "../output/output.js";

export const PLAY_HEADER: readonly string[] = ["at", "word", "points", "leave"];

export function playCells({ kind, at, word, points, leave }: DescribedPlay): string[] {
  return [kind === "move" ? at : kind, word, String(points), leave];
}

export const tilesOf = ({ play }: DescribedPlay): readonly LaidTile[] => (play.kind === "move" ? play.tiles : []);

export const tenthsOf = (points: number): string => points.toFixed(1).replace(/^-0\.0$/, "0.0");

export const percentOf = (share: number): string => `${tenthsOf(100 * share)}%`;

export const signed = (number: string | number): string => (Number(number) > 0 ? `+${number}` : String(number));

/** As JSON, without the typed plays: those are for a program that goes on to make them, and repeat `at` and `word`. */
export function printPlays(value: unknown): void {
  printJson(value, (name, field) => (name === "play" ? undefined : field));
}

type Figures = Partial<SimulatedPlay>;

export function winsCell({ wins = 0, winsError = 0, isExact }: Figures): string {
  return isExact ? percentOf(wins) : `${percentOf(wins)} ± ${tenthsOf(100 * winsError)}`;
}

export function spreadCell(spread: number, { error = 0, isExact }: Figures): string {
  return `${signed(tenthsOf(spread))}${isExact && error === 0 ? "" : ` ± ${tenthsOf(error)}`}`;
}

/** Whether a play was dropped, and in a pre-endgame what is proven of it. */
export function remarkOn(play: Figures): string {
  const { isExact, isDropped, leastWins, mostWins = 1 } = play;
  if (isExact) return describeDraws(play) || "exact";
  const bounds = leastWins || mostWins < 1 ? `, proven ${percentOf(leastWins ?? 0)} to ${percentOf(mostWins)}` : "";
  return `${isDropped ? "dropped" : leastWins === undefined ? "" : "estimate"}${bounds}`;
}

export const ABOUT_OTHER_RACK: Readonly<Record<RackBasis, readonly string[]>> = {
  random: [],
  inferred: ["The other rack is inferred from the last play, and the chances rest on that estimate."],
  "partly known": ["The other rack holds the tiles that the position gives, and is random beyond them."],
  known: ["The other rack is the one that the position gives."],
};
