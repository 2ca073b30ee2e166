// The benchmark's table, as Markdown.

import { duration, type Row, type Time } from "./measure.js";

export const HEADER = "| Job | Tilewise | Beside | Ratio | Must | Aim |\n| --- | --- | --- | --- | --- | --- |";

/** Of an even count it is halfway between the middle two, so that two runs are not judged by the higher one. */
function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

function withRange(values: readonly number[], format: (value: number) => string): string {
  const range = values.length > 1 ? ` (${format(Math.min(...values))} to ${format(Math.max(...values))})` : "";
  return format(median(values)) + range;
}

/** Times have a median. A cell of other text shows each different text that the runs gave. */
function formatCell(cells: readonly (Time | string)[]): string {
  if (!cells.every((cell) => typeof cell !== "string")) return [...new Set(cells)].join("; ");
  const times = cells.map(({ seconds }) => seconds);
  return `${cells[0].label ?? ""} ${withRange(times, duration)}`.trimStart();
}

/** One row, from what each run found for it. Its targets are judged on the median ratio. */
export function formatRow(runs: readonly Row[]): string {
  const [{ job, unit = "×", must, aim, atMost }] = runs;
  const ratios = runs.map(({ ratio }) => ratio);
  const target = (bound: number | undefined): string => {
    if (bound === undefined) return "";
    const isMet = atMost ? median(ratios) <= bound : median(ratios) >= bound;
    return `${atMost ? "≤ " : ""}${bound}${unit} ${isMet ? "met" : "MISSED"}`;
  };
  const cells = [
    job,
    formatCell(runs.map(({ ours }) => ours)),
    formatCell(runs.map(({ beside }) => beside)),
    withRange(ratios, (ratio) => `${ratio >= 100 ? Math.round(ratio) : Number(ratio.toPrecision(3))}${unit}`),
    target(must),
    target(aim),
  ];
  return `| ${cells.join(" | ")} |`;
}

export function formatLeftOut(reasons: ReadonlyMap<string, string>): string {
  if (reasons.size === 0) return "No row was left out.";
  return ["Left out:", ...[...reasons].map(([job, why]) => `- ${job}: ${why}`)].join("\n");
}
