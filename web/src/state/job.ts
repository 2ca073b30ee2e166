// The page's side of long work in the worker.

import { signal } from "@preact/signals";
import { proxy } from "comlink";
import type { JobLine } from "../engine/jobs.js";
import { engine } from "./engine.js";
import { fail } from "./messages.js";

export interface Job<Progress> {
  /** Undefined while it does not run. */
  readonly progress: Progress | undefined;
  /** Gives undefined if the job is dropped, or fails, which the user is then told. */
  start<Result>(first: Progress, work: (...line: JobLine<Progress>) => Promise<Result>): Promise<Result | undefined>;
  /** Ends it early, with the best result so far. */
  stop(): void;
  drop(): void;
}

let lastId = 0;

export function createJob<Progress>(): Job<Progress> {
  const progress = signal<Progress>();
  let running: number | undefined;
  const stop = (): void => {
    if (running !== undefined) void engine.jobs.stop(running);
  };
  const end = (): void => {
    running = undefined;
    progress.value = undefined;
  };
  return {
    get progress() {
      return progress.value;
    },
    stop,
    drop(): void {
      stop();
      end();
    },
    async start(first, work) {
      stop();
      const id = ++lastId;
      running = id;
      progress.value = first;
      const show = (now: Progress): void => {
        if (running === id) progress.value = now;
      };
      const result = await work(id, proxy(show)).catch((error) => void (running === id && fail(error)));
      if (running !== id) return undefined;
      end();
      return result;
    },
  };
}
