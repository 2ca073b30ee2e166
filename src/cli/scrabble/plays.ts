// How the commands show plays.

import type { DescribedPlay } from "../../scrabble/rules/described.js";
import type { LaidTile } from "../../scrabble/rules/placement.js";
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
