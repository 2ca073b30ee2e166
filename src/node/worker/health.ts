// Whether a failure is the task's or the worker's. A worker that lacks memory fails far sooner than a sound one finishes, and
// would use up every attempt of a task. So while another worker may yet do the task, this one hands it back and backs off.

import { setTimeout as sleep } from "node:timers/promises";
import type { Connection } from "../queue/connection.js";
import { FORMAT } from "../queue/format.js";
import { attachedWorkers, runningJobs, workerName } from "../queue/presence.js";

/** How a job's tasks have gone on this worker. */
interface Failures {
  readonly total: number;
  readonly inARow: number;
}

/** With this many failures in a row it is failing a job, and tells the others, so that they do not leave tasks to it. */
const FAILING = 2;
const FIRST_BACKOFF_SECONDS = 1;
const LONGEST_BACKOFF_SECONDS = 60;
const WAKE_MS = 100;

export class Health {
  readonly #connection: Connection;
  readonly #threads: number;
  /** By the id of each job of which it has done or failed a task. */
  readonly #jobs: Map<string, Failures> = new Map();

  constructor(connection: Connection, threads: number) {
    this.#connection = connection;
    this.#threads = threads;
  }

  #publish(): Promise<void> {
    const failing = [...this.#jobs].filter(([, { inARow }]) => inARow >= FAILING).map(([job]) => job);
    return this.#connection.rename(workerName(this.#threads, failing));
  }

  succeeded(job: string): void {
    const { total = 0, inARow = 0 } = this.#jobs.get(job) ?? {};
    this.#jobs.set(job, { total, inARow: 0 });
    if (inARow >= FAILING) void this.#publish();
  }

  /**
   * Takes in a failure, and gives whether it uses one of the task's attempts. `othersAreBusy` is asked only on a server that
   * does not list its workers.
   */
  async failed(job: string, othersAreBusy: () => Promise<boolean>): Promise<boolean> {
    const before = this.#jobs.get(job);
    const inARow = (before?.inARow ?? 0) + 1;
    this.#jobs.set(job, { total: (before?.total ?? 0) + 1, inARow });
    // It has done all the job's other tasks. Three such workers settle it, so a bad task need not go round a whole cluster.
    if (before?.total === 0) return true;
    // Of two workers that fail at once, at least one sees that the other has.
    const [, workers = [], running] = await Promise.all([
      this.#publish(),
      attachedWorkers(this.#connection),
      runningJobs(this.#connection.redis),
    ]);
    // Nobody waits for the task, and a submitter that rejoins tries it afresh.
    if (!running.some(({ id }) => id === job)) return true;
    if (workers.length === 0) return !(await othersAreBusy());
    const sound = workers.filter(({ format, failing }) => format === FORMAT && !failing.includes(job));
    const itself = inARow < FAILING ? 1 : 0;
    return sound.length <= itself;
  }

  /** It doubles with each failure in a job, whatever went well in between. */
  backoffSeconds(job: string): number {
    const { total = 1 } = this.#jobs.get(job) ?? {};
    return Math.min(FIRST_BACKOFF_SECONDS * 2 ** (total - 1), LONGEST_BACKOFF_SECONDS);
  }

  /** Waits that long, or until the job is forgotten. */
  async backOff(job: string, seconds: number): Promise<void> {
    const end = performance.now() + 1000 * seconds;
    while (performance.now() < end && this.#jobs.has(job)) await sleep(WAKE_MS);
  }

  /** Forgets all other jobs, so that one that is run again has a fresh start. */
  keepOnly(running: readonly string[]): void {
    for (const [job, { inARow }] of this.#jobs) {
      if (running.includes(job)) continue;
      this.#jobs.delete(job);
      if (inARow >= FAILING) void this.#publish();
    }
  }
}
