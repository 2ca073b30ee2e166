// The worker's side of long work that can be stopped.

const PROGRESS_MS = 150;
const controllers = new Map<number, AbortController>();

/** A stop may come before its job has started. */
function controllerOf(id: number): AbortController {
  const controller = controllers.get(id) ?? new AbortController();
  controllers.set(id, controller);
  return controller;
}

export function stop(id: number): void {
  controllerOf(id).abort();
}

/** The last two arguments of a job. */
export type JobLine<Progress> = [id: number, onProgress: (progress: Progress) => void];

/** Runs a job with its signal. Its progress reaches the page a few times a second. */
export async function runJob<Progress, Result>(
  [id, onProgress]: JobLine<Progress>,
  work: (signal: AbortSignal, tell: (progress: Progress) => void) => Promise<Result>,
): Promise<Result> {
  let toldAt = Number.NEGATIVE_INFINITY;
  const tell = (progress: Progress): void => {
    if (performance.now() - toldAt < PROGRESS_MS) return;
    toldAt = performance.now();
    onProgress(progress);
  };
  try {
    return await work(controllerOf(id).signal, tell);
  } finally {
    controllers.delete(id);
  }
}
