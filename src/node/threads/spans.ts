// Searches a large board in spans of start cells, which any number of threads claim in turn.

import type { Board } from "../../boggle/board.js";
import { type BoggleOptions, spelledFor } from "../../boggle/rules.js";
import type { Finds } from "../../boggle/solve/finds.js";
import { Search, type SearchOptions } from "../../boggle/solve/search.js";
import { SPAN_CELLS } from "../../boggle/solve/solve.js";
import type { Lexicon } from "../../lexicon/lexicon.js";

export interface SpanJob {
  readonly board: Board;
  readonly options: SearchOptions & BoggleOptions;
  /** Shared by the threads: the next span to claim, the length of `posted`, then each finished span's start and end in it. */
  readonly tally: Int32Array;
  /** Shared too: from index 1, the nodes of the words found, as long as there is room. */
  readonly posted: Int32Array;
}

export function spanCount({ cells }: Board): number {
  return Math.ceil(cells.length / SPAN_CELLS);
}

function postWords({ tally, posted }: SpanJob, span: number, nodes: readonly number[]): void {
  const start = 1 + Atomics.add(tally, 1, nodes.length);
  const end = Math.min(start + nodes.length, posted.length);
  for (let at = start; at < end; at++) posted[at] = nodes[at - start];
  tally[2 + 2 * span] = start;
  Atomics.store(tally, 3 + 2 * span, end);
}

/** Drops the words of another thread's span, and says whether that span had finished. */
function dropPosted({ tally, posted }: SpanJob, span: number, search: Search): boolean {
  const end = Atomics.load(tally, 3 + 2 * span);
  if (end > 0) for (let at = tally[2 + 2 * span]; at < end; at++) search.drop(posted[at]);
  return end > 0;
}

/** Each thread cuts the trie of a lexicon of its own, by what it finds and what the others found in earlier spans. */
export async function searchSpans(
  job: SpanJob,
  lexicon: Lexicon,
  before?: (span: number) => Promise<void>,
): Promise<{ finds: Finds; parts: number }> {
  const { board, options, tally } = job;
  const search = new Search(spelledFor(lexicon, options), board, options);
  let [parts, last] = [0, -1];
  let unfinished: number[] = [];
  try {
    for (let span = Atomics.add(tally, 0, 1); span < spanCount(board); span = Atomics.add(tally, 0, 1)) {
      await before?.(span);
      while (++last < span) unfinished.push(last);
      unfinished = unfinished.filter((other) => !dropPosted(job, other, search));
      const known = search.nodes.length;
      search.sweep(span * SPAN_CELLS, Math.min((span + 1) * SPAN_CELLS, board.cells.length));
      postWords(job, span, search.nodes.slice(known));
      parts++;
    }
  } finally {
    // After a failure, the others need not go on.
    Atomics.store(tally, 0, spanCount(board));
    search.close();
  }
  return { finds: search.found.finds, parts };
}

export const SPANS = { start: (lexicon: Lexicon, job: SpanJob) => ({ run: () => searchSpans(job, lexicon) }) };
