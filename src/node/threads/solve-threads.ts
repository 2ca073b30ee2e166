import { InputError } from "../../base/input-error.js";
import { checkOptions, type OptionsOf, only } from "../../base/options.js";
import type { GivenBoard } from "../../boggle/formats/given-board.js";
import { rulesFor } from "../../boggle/rules.js";
import { FindList } from "../../boggle/solve/finds.js";
import { type Solution, solutionOf } from "../../boggle/solve/solution.js";
import { boardFor, SOLVE_OPTIONS, searchOptionsFor, solveBoard } from "../../boggle/solve/solve.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { startHelpers } from "./helpers.js";
import { yieldToEvents } from "./pool.js";
import { ownTrie, searchSpans, spanCount } from "./spans.js";
import { THREAD_OPTIONS, threadCount, threadsWithin } from "./thread-count.js";

/** Starting a thread, with its own trie and grid, pays from about this many cells. */
const THREADED_CELLS = 800_000;

const SOLVE_THREAD_OPTIONS = { ...THREAD_OPTIONS, ...SOLVE_OPTIONS };

/** `solveBoard` for a huge board, with the same result on any number of threads. */
export async function solveBoardInThreads(
  lexicon: Lexicon,
  given: GivenBoard,
  asked?: OptionsOf<typeof SOLVE_THREAD_OPTIONS>,
): Promise<Solution> {
  const options = checkOptions(SOLVE_THREAD_OPTIONS, asked);
  const board = boardFor(lexicon, given, options);
  const { signal, onProgress, tiles } = options;
  const threads = threadsWithin(options, spanCount(board));
  const helpers =
    (await threadCount({ ...options, threads }, board.cells.length < THREADED_CELLS ? 1 : spanCount(board))) - 1;
  if (helpers === 0) return solveBoard(lexicon, board, only(SOLVE_OPTIONS, options));

  const cells = new Uint16Array(new SharedArrayBuffer(board.cells.byteLength));
  cells.set(board.cells);
  const [tally, posted] = [2 + 2 * spanCount(board), 1 + 2 * lexicon.list.entries].map(
    (length) => new Int32Array(new SharedArrayBuffer(4 * length)),
  );
  const job = {
    list: lexicon.portable(),
    board: { ...board, cells },
    options: { ...searchOptionsFor(board, options), tiles },
    tally,
    posted,
  };
  const helping = await startHelpers(helpers, "solve", job);
  try {
    const spelled = ownTrie(job);
    const own = await searchSpans(job, spelled, async (span) => {
      await yieldToEvents();
      signal?.throwIfAborted();
      onProgress?.(span / spanCount(board));
    });
    if ("refusal" in own) throw new InputError("limit", own.refusal);
    const all = new FindList(!job.options.isBare);
    for (const result of [own, ...(own.spans === spanCount(board) ? [] : await helping.results)]) {
      if ("refusal" in result) throw new InputError("limit", result.refusal);
      all.addAll(result.finds);
    }
    return solutionOf(all.finds, spelled, board, rulesFor(options));
  } finally {
    await helping.close();
  }
}
