// How many threads a submitter has to keep busy, and what it says when there are none, or when they fail.

import { type Advice, type Warn, warnOf } from "../../base/notice.js";
import { FORMAT } from "./format.js";
import type { AttachedWorker } from "./presence.js";

const LONELY_MS = 5000;

export class Capacity {
  threads: number = 0;
  readonly #server: string;
  readonly #job: string;
  readonly #warn: Warn;
  readonly #said: Set<string> = new Set();
  /** Counted in looks, not by the clock, so that the time without a server is left out. */
  #aloneMs: number = 0;

  constructor(server: string, job: string, warn: Warn) {
    this.#server = server;
    this.#job = job;
    this.#warn = warn;
  }

  #sayOnce(reason: string, ...advice: Advice[]): void {
    if (!this.#said.has(reason)) warnOf(this.#warn, { reason, advice });
    this.#said.add(reason);
  }

  /** Takes in a look at the server, `sinceMs` after the last. Where it lists no workers, each active task shows a thread. */
  update(workers: readonly AttachedWorker[] | undefined, activeTasks: number, sinceMs: number): void {
    const fitting = workers?.filter(({ format }) => format === FORMAT);
    this.threads = fitting?.reduce((sum, { threads }) => sum + threads, 0) ?? activeTasks;
    for (const { format } of workers?.filter((worker) => worker.format !== FORMAT) ?? []) {
      this.#sayOnce(
        `a worker refuses this job, which has task format ${FORMAT}, since it takes format ${format}; run the same version of Tilewise on both`,
      );
    }
    for (const { id } of fitting?.filter(({ failing }) => failing.includes(this.#job)) ?? []) {
      this.#sayOnce(`the worker ${id} keeps failing this job's tasks; its own messages say why`);
    }
    this.#aloneMs = this.threads > 0 ? 0 : this.#aloneMs + sinceMs;
    if (this.#aloneMs > LONELY_MS) {
      this.#sayOnce(`no worker is attached to Redis at ${this.#server}; the job waits`, {
        action: "start one",
        call: "serveQueue",
      });
    }
  }
}
