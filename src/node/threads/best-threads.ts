import { checkOptions, type OptionsOf } from "../../base/options.js";
import { BEST_OPTIONS, type BestBoard, climbRulesOf, searchBest } from "../../boggle/best/best.js";
import type { Size } from "../../boggle/board.js";
import { checkLexicon, type Lexicon } from "../../lexicon/lexicon.js";
import { localThreadsFor } from "./crew-threads.js";
import { THREAD_OPTIONS } from "./thread-count.js";

/** A search of a smaller board ends about as soon as a worker has started. */
const THREADED_CELLS = 10;

const BEST_THREAD_OPTIONS = { ...THREAD_OPTIONS, ...BEST_OPTIONS };

/** `bestBoards` on several threads. Unless it is cut short, a seed gives the same result on any number of them. */
export async function bestBoardsInThreads(
  lexicon: Lexicon,
  size: Size,
  asked?: OptionsOf<typeof BEST_THREAD_OPTIONS>,
): Promise<BestBoard[]> {
  checkLexicon(lexicon);
  const options = checkOptions(BEST_THREAD_OPTIONS, asked);
  const rules = climbRulesOf(size, options);
  const isAlone = options.threads === undefined && rules.rows * rules.columns < THREADED_CELLS;
  return searchBest(lexicon, rules, options, isAlone ? undefined : localThreadsFor(options, 0));
}
