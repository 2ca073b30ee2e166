// Long work is a series of small tasks. A task's result depends only on the task and its job's set-up, so it does not matter who does which.

import type { Lexicon } from "../lexicon/lexicon.js";

/** Does the tasks of one job on one thread. */
export interface Runner<Task, Result> {
  run(task: Task): Result | Promise<Result>;
  /** Gives back the memory that it holds. */
  close?(): void;
}

export type JobName = "boards" | "climbs" | "proof" | "rollouts" | "endgame" | "draws" | "games" | "samples" | "turns";

export interface Job<Setup, Task, Result> {
  /** A name is all that crosses to a helper: code never does. */
  readonly name: JobName;
  /** Whether a queue's workers take it. Its `start` must then check its set-up, and its `run` its task. */
  readonly isForQueue?: boolean;
  /** How many tasks a thread is given at a time. By default two, so that it stays busy while the calling thread is. */
  tasksInHand?(setup: Setup): number;
  /** A task in words that can be a sentence's subject, for when it keeps failing. */
  describe?(task: Task, setup: Setup): string;
  /** The signal cuts a long task short. Node's threads are simply ended. */
  start(lexicon: Lexicon, setup: Setup, signal?: AbortSignal): Runner<Task, Result>;
}

/** Whole numbers from `from` up to `to`, in runs of `size`. */
export function* runsOf(from: number, to: number, size: number): Generator<{ first: number; count: number }> {
  for (let first = from; first < to; first += size) yield { first, count: Math.min(size, to - first) };
}
