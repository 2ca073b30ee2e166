import { checkOptions } from "../../base/options.js";
import { type BestBoard, type BestOptions, bestBoards, climbRulesOf, searchBest } from "../../boggle/best/best.js";
import type { ClimbTask } from "../../boggle/best/climb.js";
import type { Size } from "../../boggle/board.js";
import { checkLexicon, type Lexicon } from "../../lexicon/lexicon.js";
import { mapInOrder, startPool } from "./pool.js";
import { type ThreadOptions, threadCount } from "./thread-count.js";

/** A search of a smaller board ends about as soon as a worker has started. */
const THREADED_CELLS = 10;
/** The calling thread does the last tasks of a round, while the workers finish those that they have in hand. */
const KEPT_TASKS = 2;

/** `bestBoards` on several threads. Unless it is cut short, a seed gives the same result on any number of them. */
export async function bestBoardsInThreads(
  lexicon: Lexicon,
  size: Size,
  asked?: BestOptions & ThreadOptions,
): Promise<BestBoard[]> {
  checkLexicon(lexicon);
  const options = checkOptions(asked);
  const rules = climbRulesOf(size, options);
  const threads = await threadCount(options, size.rows * size.columns < THREADED_CELLS ? 1 : undefined);
  if (threads === 1) return bestBoards(lexicon, size, options);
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
