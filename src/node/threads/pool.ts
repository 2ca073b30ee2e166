import type { JobName, Jobs, SetupOf } from "./jobs.js";
import { workerFile } from "./thread-count.js";

type TaskOf<Name extends JobName> = Parameters<Awaited<ReturnType<Jobs[Name]>>>[0];
type ResultOf<Name extends JobName> = Awaited<ReturnType<Awaited<ReturnType<Jobs[Name]>>>>;

/** Worker threads that help the calling thread with one job. */
export interface Pool<Task, Result> {
  readonly size: number;
  run(task: Task): Promise<Result>;
  close(): Promise<void>;
}

/** A worker thread ended before its work did. */
export class WorkerError extends Error {
  override readonly name: string = "WorkerError";
}

/** Tasks that wait at each worker, so that it stays busy while the calling thread works too. */
const TASKS_IN_HAND = 3;
/** The addresses that a worker reserves for compiled JavaScript. It uses 1 MB, and would by default reserve up to 512. */
const CODE_MB = 32;
/** The caller's own flags, such as --input-type, may not suit a worker. */
export const WORKER_OPTIONS = { execArgv: [], resourceLimits: { codeRangeSizeMb: CODE_MB } };

export function workerFailed(cause: unknown): WorkerError {
  return new WorkerError(`a worker thread failed: ${cause instanceof Error ? cause.message : cause}`, { cause });
}

/** Lets messages from workers and signals through. */
export function yieldToEvents(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

export async function startPool<Name extends JobName>(
  size: number,
  job: Name,
  setup: SetupOf<Name>,
  limits: { readonly maxYoungGenerationSizeMb?: number } = {},
): Promise<Pool<TaskOf<Name>, ResultOf<Name>>> {
  const { Tinypool } = await import("tinypool");
  const pool = new Tinypool({
    filename: workerFile()?.href,
    minThreads: size,
    maxThreads: size,
    concurrentTasksPerWorker: TASKS_IN_HAND,
    workerData: { job, setup },
    execArgv: WORKER_OPTIONS.execArgv,
    resourceLimits: { ...WORKER_OPTIONS.resourceLimits, ...limits },
  });
  const waiting = new Set<(error: WorkerError) => void>();
  let error: WorkerError | undefined;
  const fail = (cause: unknown): void => {
    error ??= workerFailed(cause);
    for (const reject of waiting) reject(error);
  };
  // The pool lets go of a worker that dies, so with a task still out the program would end before it heard why.
  const keepAlive = setInterval(() => undefined, 2 ** 30).unref();
  pool.on("error", fail);
  for (const thread of pool.threads) thread.on("exit", (code: number) => fail(`it stopped with status ${code}`));
  return {
    size,
    run: (task) =>
      new Promise((resolve, reject) => {
        if (error) throw error;
        waiting.add(reject);
        keepAlive.ref();
        pool.run(task).then((result) => {
          waiting.delete(reject);
          if (waiting.size === 0) keepAlive.unref();
          resolve(result);
        }, fail);
      }),
    close: async () => {
      clearInterval(keepAlive);
      // Destroying waits for each worker's exit, which a dead one is past.
      const destroyed = pool.destroy();
      await (error ? void destroyed.catch(() => undefined) : destroyed);
    },
  };
}

/** Does `work` on each task, here or in the pool, and gives the results in order. It holds few at a time. */
export async function* mapInOrder<Task, Result>(
  tasks: AsyncIterable<Task> | Iterable<Task>,
  work: (task: Task) => Result,
  poolFor: (task: Task) => Promise<Pool<Task, Result> | undefined>,
  signal: AbortSignal | undefined,
): AsyncGenerator<Result> {
  const source = (async function* (): AsyncGenerator<Task> {
    yield* tasks;
  })();
  const queue: Promise<Result>[] = [];
  let handedOut = 0;
  const release = (): void => {
    handedOut--;
  };
  try {
    for (let coming = source.next(); ; coming = source.next()) {
      // Whoever feeds the tasks may be waiting for a result before sending more.
      const isResultFirst = (): Promise<boolean> => Promise.race([queue[0].then(() => true), coming.then(() => false)]);
      while (queue.length > 0 && (await isResultFirst())) yield await (queue.shift() as Promise<Result>);
      const { done, value: task } = await coming;
      if (done) break;
      signal?.throwIfAborted();
      const pool = await poolFor(task);
      const inHand = (pool?.size ?? 0) * TASKS_IN_HAND;
      if (pool && handedOut < inHand) {
        const result = pool.run(task);
        handedOut++;
        result.then(release, release);
        queue.push(result);
      } else {
        queue.push(Promise.resolve(work(task)));
        await yieldToEvents();
      }
      if (queue.length > 8 * inHand) yield await (queue.shift() as Promise<Result>);
    }
    for (const result of queue) yield await result;
  } finally {
    // Not awaited: a source that waits for input would hold up the end.
    source.return(undefined).catch(() => undefined);
  }
}
