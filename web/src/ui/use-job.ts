import { proxy } from "comlink";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { JobLine } from "../engine/jobs.js";
import { engine } from "../state/engine.js";
import { fail } from "../state/messages.js";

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

/** Long work in the worker. It is dropped when one of `inputs` changes, or the screen goes. */
export function useJob<Progress>(inputs: readonly unknown[]): Job<Progress> {
  const [progress, setProgress] = useState<Progress>();
  const running = useRef<number | undefined>(undefined);
  const stop = (): void => {
    if (running.current !== undefined) void engine.jobs.stop(running.current);
  };
  const end = (): void => {
    running.current = undefined;
    setProgress(undefined);
  };
  const drop = (): void => {
    stop();
    end();
  };
  useLayoutEffect(() => drop, inputs);
  return {
    progress,
    stop,
    drop,
    async start(first, work) {
      stop();
      const id = ++lastId;
      running.current = id;
      setProgress(first);
      const isWanted = (): boolean => running.current === id;
      const show = (now: Progress): void => void (isWanted() && setProgress(now));
      const result = await work(id, proxy(show)).catch((error) => void (isWanted() && fail(error)));
      if (!isWanted()) return undefined;
      end();
      return result;
    },
  };
}
