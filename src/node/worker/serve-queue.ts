import { once } from "node:events";
import { existsSync } from "node:fs";
import { callback, checkOptions, NUMBER, type OptionsOf, SIGNAL, WARN } from "../../base/options.js";
import { WorkerError } from "../../work/thread.js";
import { parseAddress } from "../queue/address.js";
import { checkThreads, threadCount, warnerOf, workerFile } from "../threads/thread-count.js";

const SERVE_OPTIONS = {
  /** How many tasks it does at a time, each on a thread of its own. By default, one for each core. */
  threads: NUMBER,
  /** Makes it leave. The tasks that it has begun go back to the queue. */
  signal: SIGNAL,
  /** Is called once it has reached the server, which it names as HOST:PORT. */
  onReady: callback<(worker: { readonly server: string; readonly threads: number }) => void>(),
  /** Hears of a task that failed, a job that it refused, and a server that went away. By default, a warning of the process. */
  onWarning: WARN,
};

export type ServeOptions = OptionsOf<typeof SERVE_OPTIONS>;

/**
 * Does the tasks of any job on the queue at a redis:// or rediss:// URL, until the signal ends it. Gives how many it did.
 * Throws a `QueueError` if the server refuses it, at first or later.
 */
export async function serveQueue(url: string, asked?: ServeOptions): Promise<number> {
  const address = parseAddress(url);
  const options = checkOptions(SERVE_OPTIONS, asked);
  const { signal = new AbortController().signal } = options;
  checkThreads(options.threads);
  if (signal.aborted) return 0;
  const file = workerFile();
  if (!file || !existsSync(file)) {
    throw new WorkerError("a worker cannot start threads without tilewise-worker.js; leave tilewise out of the bundle");
  }
  const threads = threadCount(options);
  const { Service } = await import("./service.js");
  const service = await Service.start(address, threads, warnerOf(options));
  try {
    options.onReady?.({ server: address.server, threads });
    const ended = signal.aborted || (await Promise.race([once(signal, "abort"), service.refused]));
    if (ended instanceof Error) throw ended;
  } finally {
    await service.leave();
  }
  return service.done;
}
