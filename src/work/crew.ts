// Deals out the tasks of a job, to this thread and to any helpers.

import { checkSeconds } from "../base/input-error.js";
import { NUMBER, type OptionsOf, SIGNAL } from "../base/options.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import type { Job, Runner } from "./job.js";

/** A thread that has started on a job, or a queue that stands for many. */
export interface Helper<Task, Result> {
  /** Settles once it can take tasks. */
  readonly ready: Promise<unknown>;
  /** A queue's number follows its workers. */
  readonly tasksInHand: number;
  run(task: Task): Promise<Result>;
  /** `isFinished` says that the work came to its end, and was neither stopped nor failed. */
  close(isFinished: boolean): Promise<void>;
}

/** Where helpers come from. */
export interface Threads {
  /** How long a job runs before it gets them. Most endgames are solved sooner than a thread starts. */
  readonly delayMs: number;
  /** Whether they are on other machines. This thread then does no tasks, and each task should last seconds. */
  readonly isRemote?: boolean;
  /** Whether they outlast a job, and go on to the next that waits. A task on this thread may then have a crew of its own. */
  readonly isPool?: boolean;
  start<Setup, Task, Result>(
    job: Job<Setup, Task, Result>,
    lexicon: Lexicon,
    setup: Setup,
  ): Promise<Helper<Task, Result>[]>;
  /** Lets the helpers' messages through. */
  pause(): Promise<void>;
}

export const STOP_OPTIONS = {
  /** Stops after this long. Without it, the work ends by itself, and a seed always gives the same result. */
  seconds: NUMBER,
  /** Ends the work early, with the best result so far. */
  signal: SIGNAL,
};

export type StopOptions = OptionsOf<typeof STOP_OPTIONS>;

/** Does a task, or gives undefined if the work has been stopped. */
export type Run<Task, Result> = (task: Task) => Promise<Result | undefined>;

/** How long this thread works before it lets signals and the page have a turn; with helpers, their messages. */
const PAUSE_MS = 40;
const PAUSE_WITH_HELPERS_MS = 0.5;
/** How often a remote helper is given as many tasks as it has room for. */
const TOP_UP_MS = 100;
/** The results that `inOrder` holds for each thread's task in hand, while it waits for an earlier one. */
const AHEAD = 6;

/** It is shared, so that many short jobs in a row pause as one long job does. */
let lastPause = 0;
/** Those of the crews that are dealing out tasks. A long task on this thread pauses for them too, or their helpers would run dry. */
const dealing: Threads[] = [];

/** A browser holds back a timer that a timer has set by 4 ms, a tenth of the work's time. So a message sets this one. */
export function yieldToTimers(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener("message", () => {
      port1.close();
      setTimeout(resolve);
    });
    port1.start();
    port2.postMessage(undefined);
  });
}

export async function pauseIfDue(threads: Threads | undefined = dealing[0]): Promise<void> {
  if (performance.now() - lastPause < (threads ? PAUSE_WITH_HELPERS_MS : PAUSE_MS)) return;
  await (threads ? threads.pause() : yieldToTimers());
  lastPause = performance.now();
}

export class Crew<Setup, Task, Result> {
  readonly #start: () => Runner<Task, Result>;
  readonly #threads: Threads | undefined;
  readonly #signal: AbortSignal | undefined;
  readonly #seconds: number;
  readonly #started: number = performance.now();
  /** It settles once they are started, which may be never. */
  readonly #helpers: Promise<Helper<Task, Result>[]>;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #hasStarted: boolean = false;
  #runner: Runner<Task, Result> | undefined;
  /** This thread's last task, which must end before its memory is given back. */
  #running: unknown;
  /** For each task that a helper has, the way to stop waiting for it. */
  readonly #waiting: Set<(result: undefined) => void> = new Set();
  /** Cuts short the task that this thread is in. */
  readonly #ending: AbortController = new AbortController();

  /** Ends the work as its signal would. */
  readonly stop = (): void => {
    this.#ending.abort();
    for (const resolve of this.#waiting) resolve(undefined);
  };

  constructor(
    job: Job<Setup, Task, Result>,
    lexicon: Lexicon,
    setup: Setup,
    { seconds, signal }: StopOptions,
    threads?: Threads,
  ) {
    this.#start = () => job.start(lexicon, setup, this.#ending.signal);
    this.#threads = threads;
    this.#signal = signal;
    this.#seconds = checkSeconds(seconds) ?? Number.POSITIVE_INFINITY;
    this.#helpers = new Promise((resolve) => {
      const start = (): void => {
        this.#hasStarted = true;
        resolve(threads?.start(job, lexicon, setup) ?? []);
      };
      if (threads?.delayMs) this.#timer = setTimeout(start, threads.delayMs);
      else start();
    });
    // `together` and `lastingFor` report a failure.
    this.#helpers.catch(() => undefined);
    signal?.addEventListener("abort", this.stop);
    if (signal?.aborted) this.stop();
  }

  /** The share of its seconds that has gone, or 0. */
  get timeUsed(): number {
    return (performance.now() - this.#started) / 1000 / this.#seconds;
  }

  get isStopped(): boolean {
    return this.#ending.signal.aborted || this.timeUsed >= 1;
  }

  /** Does a task on this thread, even if the work has been stopped. */
  runAnyway(task: Task): Result | Promise<Result> {
    this.#runner ??= this.#start();
    const result = this.#runner.run(task);
    this.#running = result;
    return result;
  }

  /** Does a task on this thread. */
  readonly run: Run<Task, Result> = async (task) => {
    await pauseIfDue(this.#threads);
    return this.isStopped ? undefined : this.runAnyway(task);
  };

  #runBy(helper: Helper<Task, Result>): Run<Task, Result> {
    return (task) =>
      new Promise((resolve, reject) => {
        if (this.isStopped) return resolve(undefined);
        this.#waiting.add(resolve);
        helper
          .run(task)
          .then(resolve, reject)
          .finally(() => this.#waiting.delete(resolve));
      });
  }

  /** Keeps a call of `work` going for each task that a helper has room for, until all have returned. */
  #keepBusy(helper: Helper<Task, Result>, work: (run: Run<Task, Result>) => Promise<void>): Promise<void> {
    let timer: ReturnType<typeof setInterval> | undefined;
    return new Promise<void>((resolve, reject) => {
      let calls = 0;
      const call = async (): Promise<void> => {
        calls++;
        await work(this.#runBy(helper));
        if (--calls === 0) resolve();
      };
      const topUp = (): void => {
        for (let room = helper.tasksInHand - calls; room > 0; room--) call().catch(reject);
      };
      timer = setInterval(topUp, TOP_UP_MS);
      topUp();
    }).finally(() => clearInterval(timer));
  }

  /**
   * Runs `work` for every thread at once, until all have returned. Each call keeps to its own thread, and those of one
   * thread get the same `run`. A helper that is still starting when this thread has run out of tasks is not waited for.
   * If this `isLast` of the crew's work, each helper is let go as soon as its calls have returned.
   *
   * With remote helpers, `work` is called again whenever they have room while some call is still going, so a call that
   * finds no task must return once no other has one.
   */
  async together(work: (run: Run<Task, Result>) => Promise<void>, isLast: boolean = false): Promise<void> {
    if (this.#threads?.isRemote) {
      const remote = await this.#helpers;
      await Promise.all(remote.map((helper) => helper.ready.then(() => this.#keepBusy(helper, work))));
      return;
    }
    const own = work(this.run);
    const help = async (helper: Helper<Task, Result>): Promise<void> => {
      const isReady = await Promise.race([helper.ready.then(() => true), own.then(() => false)]);
      const run = this.#runBy(helper);
      if (isReady) await Promise.all(Array.from({ length: helper.tasksInHand }, () => work(run)));
      if (isLast) await helper.close(!this.isStopped);
    };
    const helpers = await Promise.race([this.#helpers, own.then(() => [])]);
    const threads = helpers.length > 0 ? this.#threads : undefined;
    if (threads) dealing.push(threads);
    await Promise.all([own, ...helpers.map(help)]).finally(
      () => threads && dealing.splice(dealing.indexOf(threads), 1),
    );
  }

  /** Does each task on whichever thread is free, and hands over the results as they come. */
  each(tasks: Iterable<Task>, take: (result: Result, task: Task) => void): Promise<void> {
    const source = tasks[Symbol.iterator]();
    return this.together(async (run) => {
      for (let next = source.next(); !next.done; next = source.next()) {
        const result = await run(next.value);
        if (result === undefined) return;
        take(result, next.value);
      }
    });
  }

  /** The same for tasks that may be slow to come, with the results in their order. It holds few at a time, and ends early if it is stopped. */
  async *inOrder(tasks: AsyncIterable<Task> | Iterable<Task>): AsyncGenerator<Result> {
    const source = Symbol.asyncIterator in tasks ? tasks[Symbol.asyncIterator]() : tasks[Symbol.iterator]();
    const results: Promise<Result | undefined>[] = [];
    const waiting: (() => void)[] = [];
    const change = (): Promise<void> => new Promise((resolve) => waiting.push(resolve));
    const wake = (): void => {
      for (const resolve of waiting.splice(0)) resolve();
    };
    let [room, isDealt, isLeft] = [0, false, false];
    const dealt = this.together(async (run) => {
      for (room += AHEAD; !isLeft; ) {
        if (results.length >= room) await change();
        else {
          const { done, value } = await source.next();
          if (done) return;
          const result = run(value);
          results.push(result);
          wake();
          if ((await result) === undefined) return;
        }
      }
    }).finally(() => {
      isDealt = true;
      wake();
    });
    // A failure is thrown in its turn, after the results that came before it.
    dealt.catch(() => undefined);
    try {
      while (results.length > 0 || !isDealt) {
        if (results.length === 0) await change();
        else {
          const result = await results.shift();
          if (result === undefined) return;
          wake();
          yield result;
        }
      }
      await dealt;
    } finally {
      isLeft = true;
      wake();
      // Not awaited: a source that waits for input would hold up the end.
      Promise.resolve(source.return?.()).catch(() => undefined);
    }
  }

  /** Does some work, and then lets go of the helpers and the memory. */
  async lastingFor<Answer>(work: () => Promise<Answer>): Promise<Answer> {
    let isFinished = false;
    try {
      const answer = await work();
      isFinished = !this.isStopped;
      return answer;
    } finally {
      await this.close(isFinished);
    }
  }

  async close(isFinished: boolean): Promise<void> {
    this.stop();
    clearTimeout(this.#timer);
    this.#signal?.removeEventListener("abort", this.stop);
    await Promise.allSettled([this.#running]);
    this.#runner?.close?.();
    if (this.#hasStarted) await Promise.all((await this.#helpers).map((helper) => helper.close(isFinished)));
  }
}
