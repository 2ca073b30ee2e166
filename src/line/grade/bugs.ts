// The bugs that students' line scorers have, and the winner that each gives.

import { composed } from "../../text/letters.js";
import { eachTile, type LineOptions, multiplierAt } from "../score.js";

export type LineBug = "capitals" | "from-1" | "36-tripled" | "36-both" | "spaces" | "last-line";

/** A tile's multiplier, given the spaces before it. */
type Multiplier = (position: number, spaces: number, isCapital: boolean) => number;

/** Position 0 is a multiple of 36 too. */
const at36 =
  (times: number): Multiplier =>
  (position) =>
    position % 36 === 0 ? times : multiplierAt(position);

const SCORERS: readonly (readonly [LineBug, Multiplier])[] = [
  ["capitals", (position, _spaces, isCapital) => (isCapital ? 0 : multiplierAt(position))],
  ["from-1", (position) => multiplierAt(position + 1)],
  ["36-tripled", at36(3)],
  // The two bonuses are multiplied, or added up.
  ["36-both", at36(6)],
  ["36-both", at36(5)],
  ["spaces", (position, spaces) => multiplierAt(position - spaces)],
];

export interface Winners {
  readonly points: number;
  /** The index of every line that has them. */
  readonly places: ReadonlySet<number>;
}

export function winnersOf(scores: readonly number[]): Winners {
  const points = scores.reduce((most, score) => Math.max(most, score), 0);
  return { points, places: new Set(scores.flatMap((score, place) => (score === points ? place : []))) };
}

function scoreWith(multiplier: Multiplier, text: string, options: LineOptions): number {
  const line = composed(text);
  let [points, spaces] = [0, 0];
  eachTile(line, options, (position, _length, value) => {
    const character = line[position];
    if (character === " ") spaces++;
    if (value > 0) points += value * multiplier(position, spaces, character !== character.toLowerCase());
  });
  return points;
}

/** `scores` are the right ones of the lines. */
export function buggyWinners(
  lines: readonly string[],
  scores: readonly number[],
  options: LineOptions,
): (readonly [LineBug, Winners])[] {
  const last = lines.findLastIndex((line) => line.trim() !== "");
  return [
    ...SCORERS.map(
      ([bug, multiplier]) => [bug, winnersOf(lines.map((line) => scoreWith(multiplier, line, options)))] as const,
    ),
    ["last-line", winnersOf(scores.slice(0, last))],
  ];
}
