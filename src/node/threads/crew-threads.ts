// Node's threads as the helpers of a crew, or of a scan.

import { createRequire } from "node:module";
import { type OptionsOf, text } from "../../base/options.js";
import type { Threads } from "../../work/crew.js";
import { type Brief, type StartThread, ThreadHelper, threadsOf } from "../../work/thread.js";
import { checkThreads, type ThreadOptions, threadCount, warnerOf, workerFile } from "./thread-count.js";

export const QUEUE_OPTIONS = {
  /** A redis:// or rediss:// URL. The workers that serve that queue then do all the tasks, and `threads` is not used. */
  queue: text(),
};

export type QueueOptions = OptionsOf<typeof QUEUE_OPTIONS>;

/** Unless threads are asked for, work that ends sooner than this gets none. */
const DELAY_MS = 300;

const resourceLimits = {
  /** The addresses that it reserves for compiled JavaScript. It uses 1 MB, and would by default reserve up to 512. */
  codeRangeSizeMb: 32,
  /** It works in its kernels, and by default would let up to 48 MB of garbage gather. */
  maxYoungGenerationSizeMb: 3,
};

export const startThread: StartThread = (onReply, onFailure) => {
  // Not imported, since loading it would slow every small job.
  const { Worker }: typeof import("node:worker_threads") = createRequire(import.meta.url)("node:worker_threads");
  // The caller's own flags, such as --input-type, may not suit a worker.
  return new Worker(workerFile() as URL, { execArgv: [], resourceLimits })
    .on("message", onReply)
    .on("error", onFailure)
    .on("exit", (status) => onFailure(`it stopped with status ${status}`));
};

/** Lets messages from threads and signals through. */
export const yieldToEvents = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

/** For work that stays on this machine. */
export function localThreadsFor(options: ThreadOptions, delayMs: number = DELAY_MS): Threads {
  const timing = { delayMs: checkThreads(options.threads) === undefined ? delayMs : 0, pause: yieldToEvents };
  return threadsOf(startThread, () => threadCount(options) - 1, timing);
}

/** The results of a scan: this thread's, and unless that has all of the `parts`, those of so many helpers. */
export async function scanOnThreads<Result extends { readonly parts: number }>(
  count: number,
  brief: Brief,
  parts: number,
  scanHere: () => Promise<Result>,
): Promise<Result[]> {
  const helpers = Array.from({ length: count }, () => new ThreadHelper<null, Result>(startThread, brief));
  const others = Promise.all(helpers.map((helper) => helper.run(null)));
  others.catch(() => undefined);
  try {
    const own = await scanHere();
    return own.parts === parts ? [own] : [own, ...(await others)];
  } finally {
    await Promise.all(helpers.map((helper) => helper.close()));
  }
}

/** For work that a queue may do. The queue's code is loaded only if one is asked for. */
export async function threadsFor(options: ThreadOptions & QueueOptions): Promise<Threads> {
  const { queue } = options;
  if (queue === undefined) return localThreadsFor(options);
  const { queueThreads } = await import("../queue/queue-threads.js");
  return queueThreads(queue, warnerOf(options));
}
