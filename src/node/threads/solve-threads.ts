import { checkOptions, type OptionsOf, only } from "../../base/options.js";
import type { GivenBoard } from "../../boggle/formats/given-board.js";
import { rulesFor, spelledFor } from "../../boggle/rules.js";
import { FindList } from "../../boggle/solve/finds.js";
import { type Solution, solutionOf } from "../../boggle/solve/solution.js";
import { boardFor, SOLVE_OPTIONS, searchOptionsFor, solveBoard } from "../../boggle/solve/solve.js";
import { Lexicon } from "../../lexicon/lexicon.js";
import { scanOnThreads, yieldToEvents } from "./crew-threads.js";
import { searchSpans, spanCount } from "./spans.js";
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
  const helpers = threadCount({ ...options, threads }, board.cells.length < THREADED_CELLS ? 1 : spanCount(board)) - 1;
  if (helpers === 0) return solveBoard(lexicon, board, only(SOLVE_OPTIONS, options));

  const cells = new Uint16Array(new SharedArrayBuffer(board.cells.byteLength));
  cells.set(board.cells);
  const [tally, posted] = [2 + 2 * spanCount(board), 1 + 2 * lexicon.list.entries].map(
    (length) => new Int32Array(new SharedArrayBuffer(4 * length)),
  );
  const job = { board: { ...board, cells }, options: { ...searchOptionsFor(board, options), tiles }, tally, posted };
  const list = lexicon.portable();
  const own = new Lexicon(list);
  const results = await scanOnThreads(helpers, { name: "spans", list, setup: job }, spanCount(board), () =>
    searchSpans(job, own, async (span) => {
      await yieldToEvents();
      signal?.throwIfAborted();
      onProgress?.(span / spanCount(board));
    }),
  );
  const all = new FindList(!job.options.isBare);
  for (const { finds } of results) all.addAll(finds);
  return solutionOf(all.finds, spelledFor(own, job.options), board, rulesFor(options));
}
