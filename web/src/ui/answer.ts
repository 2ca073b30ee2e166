import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../base/phrases.js";
import type { Job } from "../state/job.js";
import { createJob } from "../state/job.js";
import { loadKept } from "../state/store/store.js";

/** A question that takes longer may be waiting for a download, which the next one need not. */
const PATIENCE_MS = 1000;

export interface Answer<Value> {
  /** The last answer stays until the next one comes. */
  readonly value?: Value;
  readonly error?: string;
  /** Whether it is for earlier inputs. */
  readonly isStale: boolean;
}

/**
 * The answer for the latest inputs. One question is out at a time, and those that are overtaken while they
 * wait are never asked, so fast typing builds no queue and a slow answer cannot overwrite a newer one.
 */
export function useAnswer<Value>(ask: () => Promise<Value>, inputs: readonly unknown[]): Answer<Value> {
  const [answer, setAnswer] = useState<{ value?: Value; error?: string; inputs?: readonly unknown[] }>({});
  const queue = useRef<Promise<void>>(Promise.resolve());
  useEffect(() => {
    let isLatest = true;
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    queue.current = Promise.race([queue.current, patience]).then(async () => {
      if (!isLatest) return;
      const result = await ask().then(
        (value) => ({ value }),
        (error) => ({ error: messageOf(error) }),
      );
      if (isLatest) setAnswer({ ...result, inputs });
    });
    return () => {
      isLatest = false;
    };
  }, inputs);
  return { ...answer, isStale: !answer.inputs || inputs.some((input, at) => input !== answer.inputs?.[at]) };
}

/** Whether a game, a round or a deck has been read from the store, if it is there. */
export const useLoaded = (kind: "game" | "round" | "deck", id: string): boolean =>
  !useAnswer(() => loadKept(kind, id), [kind, id]).isStale;

/** Long work that is dropped when one of `inputs` changes, or the screen goes. */
export function useJob<Progress>(inputs: readonly unknown[]): Job<Progress> {
  const [job] = useState(createJob<Progress>);
  useLayoutEffect(() => job.drop, inputs);
  return job;
}
