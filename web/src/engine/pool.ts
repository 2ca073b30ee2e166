// The workers that help with long work. Each runs the engine's own script, so none of its code is downloaded twice.

import { createWorkerPool, type WorkerPool } from "tilewise";

/** The name by which a worker knows that it is one of them. */
export const HELPER = "helper";

/** Of the 400 that the app may take. The rest is for the page, and for the lists that the engine holds beside the one in use. */
const MEGABYTES = 320;
/** They stay while a player thinks about a move against the expert. */
const IDLE_SECONDS = 120;

export const pool: WorkerPool = createWorkerPool({
  start: () => new Worker(location.href, { type: "module", name: HELPER }),
  megabytes: MEGABYTES,
  idleSeconds: IDLE_SECONDS,
  onWarning: (message) => console.warn(message),
});
