// Sets this checkout beside another, such as the last release, on Tilewise's side of each row.

import type { Build } from "./build.js";
import { duration, type Job, quantile } from "./measure.js";

export const AGAINST_HEADER = "| Job | This | The other | Ratio | Middle half |\n| --- | --- | --- | --- | --- |";

/**
 * Each round measures both builds, and they take turns to go first. A slow spell of the machine hits both of a round
 * alike, so the ratios of the rounds say more than the ratio of the medians. Below 1, this checkout takes less.
 */
export async function rowAgainst(
  { name, rounds, on, format = duration }: Job,
  ours: Build,
  other: Build,
): Promise<string> {
  const sides = [await on(ours), await on(other)];
  const taken: number[][] = [[], []];
  for (let round = 0; round < rounds; round++) {
    for (const side of round % 2 ? [1, 0] : [0, 1]) taken[side].push(sides[side]());
  }
  const ratios = taken[0].map((value, round) => value / taken[1][round]);
  const [low, middle, high] = [0.25, 0.5, 0.75].map((share) => quantile(ratios, share).toFixed(2));
  const medians = taken.map((values) => format(quantile(values, 0.5)));
  return `| ${[name, ...medians, `${middle}×`, `${low}–${high}`].join(" | ")} |`;
}
