import { counted, grouped } from "../../base/phrases.js";
import type { ScoreSummary } from "../../boggle/game/summary.js";
import { shown, styled, table } from "../output/output.js";

const BAR = 40;
const SHARE_NAMES: Readonly<Record<number, string>> = { 0: "least", 0.5: "median", 1: "most" };

export function describeSummary({ count, mean, quantiles, best, histogram }: ScoreSummary): string[] {
  if (count === 0) return ["0 boards"];
  const names = quantiles.map(({ share }) => SHARE_NAMES[share] ?? `${Math.round(100 * share)}%`);
  const fullest = Math.max(...histogram.map((bin) => bin.count));
  const bins = histogram.map((bin) => [
    bin.from === bin.to ? String(bin.from) : `${bin.from}-${bin.to}`,
    grouped(bin.count),
    "#".repeat(Math.ceil((BAR * bin.count) / fullest)),
  ]);
  return [
    `${styled("bold", counted(count, "board"))}, with a mean of ${mean.toFixed(2)} points`,
    "",
    ...table(names, [quantiles.map(({ points }) => String(points))], "r".repeat(names.length)),
    "",
    ...table(["points", "boards", ""], bins, "rrl"),
    "",
    ...table(
      ["best", "points"],
      best.map(({ board, points }) => [shown(board), String(points)]),
      "lr",
    ),
  ];
}
