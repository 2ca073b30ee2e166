import { type BestBoard, type BestOptions, bestBoards, climbRulesOf, searchBest } from "../../boggle/best/best.js";
import type { Size } from "../../boggle/board.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { checkThreads, coreCount, mapInOrder, startPool, type ThreadOptions } from "./pool.js";

/** A search of a smaller board ends about as soon as a worker has started. */
const THREADED_CELLS = 10;

/** `bestBoards` on several threads. Unless it is cut short, a seed gives the same result on any number of them. */
export async function bestBoardsInThreads(
  lexicon: Lexicon,
  size: Size,
  options: BestOptions & ThreadOptions = {},
): Promise<BestBoard[]> {
  const rules = climbRulesOf(size, options);
  const threads = checkThreads(options.threads) ?? (size.rows * size.columns < THREADED_CELLS ? 1 : await coreCount());
  if (threads === 1) return bestBoards(lexicon, size, options);
  const pool = await startPool(threads - 1, "climb", { list: lexicon.portable(), rules });
  try {
    return await searchBest(lexicon, rules, options, (tasks, climber) =>
      mapInOrder(
        tasks,
        (task) => climber.neighbours(task),
        async () => pool,
        undefined,
      ),
    );
  } finally {
    await pool.close();
  }
}
