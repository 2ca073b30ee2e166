// Threads as the helpers of a crew, for any job in the table of crew jobs.

import { type OptionsOf, text } from "../../base/options.js";
import type { CodedList } from "../../lexicon/codes.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import type { Helper, Job, Threads } from "../../work/crew.js";
import { type Pool, startPool, yieldToEvents } from "./pool.js";
import { type ThreadOptions, threadCount, warnerOf } from "./thread-count.js";

export const QUEUE_OPTIONS = {
  /** A redis:// or rediss:// URL. The workers that serve that queue then do all the tasks, and `threads` is not used. */
  queue: text(),
};

export type QueueOptions = OptionsOf<typeof QUEUE_OPTIONS>;

/** Unless threads are asked for, work that ends sooner than this gets none. */
const DELAY_MS = 300;

/** A helper works in its kernels, and by default would let up to 48 MB of garbage gather. */
const LIMITS = { maxYoungGenerationSizeMb: 3 };

/** One thread that has started on a job. It is a pool of its own, since an endgame's task must go back to the same thread. */
export function startCrewThread(name: string, list: CodedList, setup: unknown): Promise<Pool<unknown, unknown>> {
  return startPool(1, "crew", { list, name, setup }, LIMITS);
}

async function helperFor<Setup, Task, Result>(
  job: Job<Setup, Task, Result>,
  lexicon: Lexicon,
  setup: Setup,
): Promise<Helper<Task, Result>> {
  const pool = await startCrewThread(job.name, lexicon.portable(), setup);
  const ready = pool.run(null);
  // The work may end, and the pool with it, before anything waits for this.
  ready.catch(() => undefined);
  return {
    ready,
    tasksInHand: job.isSlow?.(setup) ? 1 : 2,
    run: (task) => pool.run(task) as Promise<Result>,
    close: () => pool.close(),
  };
}

/** For work that stays on this machine. */
export async function localThreadsFor(options: ThreadOptions): Promise<Threads> {
  const helpers = (await threadCount(options)) - 1;
  return {
    delayMs: options.threads === undefined ? DELAY_MS : 0,
    hire: (job, lexicon, setup) => Promise.all(Array.from({ length: helpers }, () => helperFor(job, lexicon, setup))),
    pause: yieldToEvents,
  };
}

/** For work that a queue may do. The queue's code is loaded only if one is asked for. */
export async function threadsFor(options: ThreadOptions & QueueOptions): Promise<Threads> {
  const { queue } = options;
  if (queue === undefined) return localThreadsFor(options);
  const { queueThreads } = await import("../queue/queue-threads.js");
  return queueThreads(queue, warnerOf(options));
}
