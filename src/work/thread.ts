// A thread as a crew's helper: one of Node's, or a Web Worker. It is sent a brief and then tasks, and answers each message in turn.

import { InputError } from "../base/input-error.js";
import { quoted } from "../base/phrases.js";
import type { CodedList } from "../lexicon/codes.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { triesOf } from "../lexicon/trie-cache.js";
import type { Helper, Threads } from "./crew.js";
import type { Job, Runner } from "./job.js";

/** A worker thread ended before its work did. */
export class WorkerError extends Error {
  override readonly name: string = "WorkerError";
}

export interface Brief {
  readonly name: string;
  /** A thread that has had a job keeps its list. */
  readonly list?: CodedList;
  readonly setup: unknown;
}

/** In place of a task. It cuts short the tasks that the thread has, and a brief comes next. Its result is the thread's spare bytes. */
export const END_OF_JOB = "end of job";

/** An InputError is sent as its fields, since a copy of an error keeps only its message. */
export type Reply = { readonly result?: unknown; readonly error?: unknown; readonly refusal?: InputError };

/** What the two kinds of thread have in common. Only Node's keep a program alive, and can be told not to. */
export interface Thread {
  postMessage(message: unknown): void;
  terminate(): unknown;
  ref?(): void;
  unref?(): void;
}

/** Starts a thread that hands its messages to `answerer`. */
export type StartThread = (onReply: (reply: Reply) => void, onFailure: (cause: unknown) => void) => Thread;

export class ThreadHelper<Task, Result> implements Helper<Task, Result> {
  readonly ready: Promise<unknown>;
  readonly tasksInHand: number;
  readonly #thread: Thread;
  readonly #waiting: { resolve(result: Result): void; reject(error: Error): void }[] = [];
  #failure: Error | undefined;

  constructor(start: StartThread, brief: Brief, tasksInHand: number = 1) {
    this.tasksInHand = tasksInHand;
    this.#thread = start(
      (reply) => this.#receive(reply),
      (cause) => this.#fail(cause),
    );
    this.ready = this.run(brief as Task);
    // The work may end, and the thread with it, before anything waits for this.
    this.ready.catch(() => undefined);
  }

  #receive({ result, error, refusal }: Reply): void {
    if (refusal) this.#fail(new InputError(refusal.code, refusal.reason, refusal));
    else if (error !== undefined) this.#fail(error);
    else this.#waiting.shift()?.resolve(result as Result);
    // One that is being ended must keep the program alive until it has.
    if (this.#waiting.length === 0 && !this.#failure) this.#thread.unref?.();
  }

  #fail(cause: unknown): void {
    const message = `a worker thread failed: ${cause instanceof Error ? cause.message : cause}`;
    this.#failure ??= cause instanceof InputError ? cause : new WorkerError(message, { cause });
    for (const { reject } of this.#waiting.splice(0)) reject(this.#failure);
  }

  run(task: Task): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.#failure) throw this.#failure;
      this.#thread.postMessage(task);
      this.#thread.ref?.();
      this.#waiting.push({ resolve, reject });
    });
  }

  async close(): Promise<void> {
    this.#fail("it was ended");
    await this.#thread.terminate();
  }
}

/** `count` is asked only once the helpers are due. */
export function threadsOf(
  start: StartThread,
  count: () => number,
  timing: Pick<Threads, "delayMs" | "pause">,
): Threads {
  return {
    ...timing,
    async start(job, lexicon, setup) {
      const length = count();
      if (length === 0) return [];
      const brief = { name: job.name, list: lexicon.portable(), setup };
      return Array.from({ length }, () => new ThreadHelper(start, brief, job.tasksInHand?.(setup) ?? 2));
    },
  };
}

type AnyJob = Omit<Job<never, never, unknown>, "name">;

/** Each job loads only its own code, since a short one waits for that. */
export type JobTable = Readonly<Record<string, () => Promise<AnyJob>>>;

export async function loadJob(jobs: JobTable, name: string, isFromQueue: boolean = false): Promise<AnyJob> {
  const job = Object.hasOwn(jobs, name) ? await jobs[name]() : undefined;
  if (job && (job.isForQueue || !isFromQueue)) return job;
  throw new Error(`a worker takes no job called ${quoted(name)}`);
}

/** What jobs have borrowed and given back. A WebAssembly memory never shrinks, so the thread still holds it. */
function spareBytesOf(lexicon: Lexicon): number {
  const arenas = new Set([...triesOf(lexicon).spelled.values()].map(({ trie }) => trie.arena));
  return [...arenas].reduce((sum, { bytes, areas }) => sum + bytes.length - (areas.at(-1)?.end ?? 0), 0);
}

/** The thread's side: what to do with each message. */
export function answerer(jobs: JobTable, post: (reply: Reply) => void): (message: unknown) => void {
  let lexicon: Lexicon | undefined;
  let runner: Runner<never, unknown> | undefined;
  let ending = new AbortController();
  let answered = Promise.resolve();
  const start = async ({ name, list, setup }: Brief, signal: AbortSignal): Promise<void> => {
    const job = await loadJob(jobs, name);
    if (list) lexicon = new (await import("../lexicon/lexicon.js")).Lexicon(list);
    runner = job.start(lexicon as Lexicon, setup as never, signal);
  };
  const end = (): number => {
    runner?.close?.();
    runner = undefined;
    return lexicon ? spareBytesOf(lexicon) : 0;
  };
  const resultOf = (message: unknown, signal: AbortSignal): unknown => {
    if (message === END_OF_JOB) return end();
    if (!runner) return start(message as Brief, signal);
    return signal.aborted ? undefined : runner.run(message as never);
  };
  const answer = async (message: unknown, signal: AbortSignal): Promise<void> => {
    try {
      post({ result: await resultOf(message, signal) });
    } catch (error) {
      post(error instanceof InputError ? { refusal: { ...error } } : { error });
    }
  };
  return (message) => {
    const { signal } = ending;
    answered = answered.then(() => answer(message, signal));
    if (message !== END_OF_JOB) return;
    ending.abort();
    ending = new AbortController();
  };
}
