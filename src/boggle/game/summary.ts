// Sums up any number of scored boards. It keeps a count for each score, and the best boards, so its memory stays flat.

import { isRecord, isString, unexpected } from "../../base/given.js";
import { checkWhole } from "../../base/input-error.js";
import { checkSecondOptions, NUMBER, type OptionsOf } from "../../base/options.js";

export interface ScoredBoard {
  readonly board: string;
  readonly points: number;
}

export interface ScoreSummary {
  readonly count: number;
  /** 0 if there are no boards. The lists are then empty. */
  readonly mean: number;
  /** Exact: the least score that this share of the boards does not pass. Shares 0 and 1 give the lowest and the highest. */
  readonly quantiles: readonly { readonly share: number; readonly points: number }[];
  /** Distinct boards, best first. Of equal ones, the earlier is ahead. */
  readonly best: readonly ScoredBoard[];
  /** Bins of one width, each with both of its ends. */
  readonly histogram: readonly { readonly from: number; readonly to: number; readonly count: number }[];
}

const PERCENTS = [0, 1, 5, 25, 50, 75, 95, 99, 100];
const MOST_BINS = 12;
export const MOST_BEST = 1000;

/** The narrowest of 1, 2, 5, 10, 20 and so on that needs no more than the most bins. */
function binWidth(least: number, most: number): number {
  for (let step = 0; ; step++) {
    const width = [1, 2, 5][step % 3] * 10 ** Math.floor(step / 3);
    if (Math.floor(most / width) - Math.floor(least / width) < MOST_BINS) return width;
  }
}

function histogramOf(counts: readonly (readonly [points: number, count: number])[]): ScoreSummary["histogram"] {
  const [least, most] = [counts[0][0], counts[counts.length - 1][0]];
  const width = binWidth(least, most);
  const first = Math.floor(least / width);
  const bins = Array.from({ length: Math.floor(most / width) - first + 1 }, (_, at) => ({
    from: (first + at) * width,
    to: (first + at + 1) * width - 1,
    count: 0,
  }));
  for (const [points, count] of counts) bins[Math.floor(points / width) - first].count += count;
  return bins;
}

export class ScoreTally {
  readonly #counts: Map<number, number> = new Map();
  readonly #best: ScoredBoard[] = [];
  readonly #top: number;

  constructor(top: number = 5) {
    this.#top = checkWhole("top", top, 1, MOST_BEST);
  }

  add(board: string, points: number): void {
    this.#counts.set(points, (this.#counts.get(points) ?? 0) + 1);
    const best = this.#best;
    if (best.length === this.#top && points <= best[best.length - 1].points) return;
    if (best.some((kept) => kept.points === points && kept.board === board)) return;
    // A copy, since a slice of a file's text would keep all of that block in memory.
    best.splice(best.findLastIndex((kept) => kept.points >= points) + 1, 0, { board: [...board].join(""), points });
    best.length = Math.min(best.length, this.#top);
  }

  get summary(): ScoreSummary {
    const counts = [...this.#counts].sort(([a], [b]) => a - b);
    if (counts.length === 0) return { count: 0, mean: 0, quantiles: [], best: [], histogram: [] };
    let count = 0;
    const running = counts.map(([points, boards]) => {
      count += boards;
      return { points, upTo: count };
    });
    const quantiles = PERCENTS.map((percent) => ({
      share: percent / 100,
      points: running[running.findIndex(({ upTo }) => 100 * upTo >= percent * count)].points,
    }));
    const mean = counts.reduce((sum, [points, boards]) => sum + points * boards, 0) / count;
    return { count, mean, quantiles, best: [...this.#best], histogram: histogramOf(counts) };
  }
}

const SUMMARY_OPTIONS = { top: NUMBER };

/** The spread of many boards' points, and the best `top` boards, by default 5. It holds no board but those. */
export function summarizeScores(
  boards: Iterable<ScoredBoard>,
  options?: OptionsOf<typeof SUMMARY_OPTIONS>,
): ScoreSummary {
  const tally = new ScoreTally(checkSecondOptions(SUMMARY_OPTIONS, options).top);
  if (isString(boards) || typeof boards?.[Symbol.iterator] !== "function")
    throw unexpected("board", "scored boards", boards);
  for (const scored of boards) {
    if (!isRecord(scored) || !isString(scored.board)) throw unexpected("board", "each to be {board, points}", scored);
    tally.add(scored.board, checkWhole("points", scored.points, 0));
  }
  return tally.summary;
}
