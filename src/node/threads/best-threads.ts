import { checkOptions, type OptionsOf, only } from "../../base/options.js";
import { BEST_OPTIONS, type BestBoard, bestBoards, climbRulesOf, searchBest } from "../../boggle/best/best.js";
import type { ClimbTask } from "../../boggle/best/climb.js";
import type { Size } from "../../boggle/board.js";
import { checkLexicon, type Lexicon } from "../../lexicon/lexicon.js";
import { mapInOrder, startPool } from "./pool.js";
import { THREAD_OPTIONS, threadCount } from "./thread-count.js";

/** A search of a smaller board ends about as soon as a worker has started. */
const THREADED_CELLS = 10;
/** The calling thread does the last tasks of a round, while the workers finish those that they have in hand. */
const KEPT_TASKS = 2;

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
  const threads = await threadCount(options, size.rows * size.columns < THREADED_CELLS ? 1 : undefined);
  if (threads === 1) return bestBoards(lexicon, size, only(BEST_OPTIONS, options));
  const pool = await startPool(threads - 1, "climb", { list: lexicon.portable(), rules });
  try {
    return await searchBest(lexicon, rules, options, (tasks, climber) => {
      const all = [...tasks];
      const kept = all.slice(-Math.min(KEPT_TASKS, Math.ceil(all.length / threads)));
      const poolFor = async (task: ClimbTask): Promise<typeof pool | undefined> =>
        kept.includes(task) ? undefined : pool;
      return mapInOrder(all, (task) => climber.neighbours(task), poolFor, undefined);
    });
  } finally {
    await pool.close();
  }
}
