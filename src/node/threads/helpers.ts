// Threads for a job that needs no pool, since they share out the work themselves. They start in half the time.

import type { Worker } from "node:worker_threads";
import type { SharedJobs } from "./jobs.js";
import { WORKER_OPTIONS, workerFailed } from "./pool.js";
import { workerFile } from "./thread-count.js";

type ResultOf<Name extends keyof SharedJobs> = Awaited<ReturnType<SharedJobs[Name]>>;

export interface Helpers<Result> {
  readonly results: Promise<Result[]>;
  close(): Promise<void>;
}

export async function startHelpers<Name extends keyof SharedJobs>(
  count: number,
  job: Name,
  setup: Parameters<SharedJobs[Name]>[0],
): Promise<Helpers<ResultOf<Name>>> {
  const workers: Worker[] = [];
  while (workers.length < count) {
    const threads = await import("node:worker_threads");
    workers.push(new threads.Worker(workerFile() as URL, { ...WORKER_OPTIONS, workerData: { job, setup } }));
  }
  const results = Promise.all(
    workers.map(
      (worker) =>
        new Promise<ResultOf<Name>>((resolve, reject) => {
          worker.on("message", resolve).on("error", (cause) => reject(workerFailed(cause)));
          worker.on("exit", (code) => reject(workerFailed(`it stopped with status ${code}`)));
        }),
    ),
  );
  // A caller that has done all of the work itself does not ask.
  results.catch(() => undefined);
  return { results, close: async () => void (await Promise.all(workers.map((worker) => worker.terminate()))) };
}
