// A job on a queue, which a crew sees as one helper with many tasks in hand.
//
// It only ever asks Redis how things stand, and listens for no event. So whatever a restart of the server loses, be it a
// task, a result or the whole job, is simply found missing and is sent again.

import { setTimeout as sleep, setImmediate as yieldToEvents } from "node:timers/promises";
import type { Warn } from "../../base/notice.js";
import { escapeControls, quoted } from "../../base/phrases.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import type { Helper } from "../../work/crew.js";
import { IncompleteError } from "../../work/incomplete-error.js";
import type { Job } from "../../work/job.js";
import { Capacity } from "./capacity.js";
import type { Connection } from "./connection.js";
import { encode } from "./encoding.js";
import { FORMAT, hashOf } from "./format.js";
import { attachedWorkers, deregister, heartbeat, runningJobs } from "./presence.js";
import { StoredJob } from "./stored-job.js";
import { TaskQueue } from "./task-queue.js";

/** A task whose result is awaited. */
interface Pending<Task, Result> {
  readonly task: Task;
  readonly text: string;
  readonly hash: string;
  readonly takers: { resolve(result: Result): void; reject(error: Error): void }[];
}

/** Each thread has a task and finds the next one waiting. The spare ones start the workers that join. */
const TASKS_A_THREAD = 2;
const SPARE_TASKS = 8;
const MOST_TASKS = 50_000;
/** The pause between two calls for results. It grows with their size, which keeps the server's load level. */
const POLL_MS = 20;
const POLL_MS_A_TASK = 0.02;
/** How often it looks for workers, and for tasks that are lost or have failed, and at how many of those. */
const AUDIT_MS = 1000;
const AUDIT_TASKS = 500;

export class Submission<Setup, Task, Result> implements Helper<Task, Result> {
  /** Tasks wait here until the job is stored. */
  readonly ready: Promise<void> = Promise.resolve();
  readonly #connection: Connection;
  readonly #describe: (task: Task) => string | undefined;
  readonly #warn: Warn;
  readonly #stored: StoredJob;
  readonly #taskQueue: TaskQueue;
  readonly #capacity: Capacity;
  /** By hash, with the one that was audited last at the end. */
  readonly #pending: Map<string, Pending<Task, Result>> = new Map();
  readonly #unsent: Set<Pending<Task, Result>> = new Set();
  readonly #feeding: Promise<void>;
  #isOpen: boolean = false;
  #isClosed: boolean = false;
  #failure: Error | undefined;
  #auditAt: number = 0;
  #pollAt: number = 0;

  constructor(connection: Connection, job: Job<Setup, Task, Result>, lexicon: Lexicon, setup: Setup, warn: Warn) {
    this.#connection = connection;
    this.#describe = (task) => job.describe?.(task, setup);
    this.#warn = warn;
    this.#stored = new StoredJob(connection.redis, job.name, lexicon, setup);
    this.#taskQueue = new TaskQueue(connection, this.#stored.id);
    this.#capacity = new Capacity(connection.server, this.#stored.id, warn);
    this.#feeding = this.#feed();
    void connection.refused.then((error) => this.#fail(error));
  }

  get tasksInHand(): number {
    return Math.min(TASKS_A_THREAD * this.#capacity.threads + SPARE_TASKS, MOST_TASKS);
  }

  run(task: Task): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.#failure) throw this.#failure;
      const text = encode(task);
      const hash = hashOf(text);
      const pending = this.#pending.get(hash) ?? { task, text, hash, takers: [] };
      if (pending.takers.push({ resolve, reject }) > 1) return;
      this.#pending.set(hash, pending);
      this.#unsent.add(pending);
    });
  }

  async #feed(): Promise<void> {
    while (!this.#isClosed && !this.#failure) {
      const { losses } = this.#connection;
      try {
        await this.#step();
      } catch (error) {
        if (error instanceof IncompleteError) this.#fail(error);
        // A step that the server's going cut short is taken again.
        else if (this.#connection.losses === losses && this.#connection.redis.status === "ready") {
          this.#fail(this.#connection.failure(error));
        }
      }
      // The results' takers now give their next tasks. In a job that is rejoined, those are mostly done too.
      await yieldToEvents();
      if (this.#unsent.size === 0) await sleep(POLL_MS);
    }
  }

  async #step(): Promise<void> {
    if (!this.#isOpen) {
      await heartbeat(this.#connection.redis, this.#stored.id);
      await this.#stored.store();
      await this.#taskQueue.open();
      this.#isOpen = true;
    }
    if (performance.now() >= this.#auditAt) {
      await this.#audit();
      this.#auditAt = performance.now() + AUDIT_MS;
    }
    if (performance.now() >= this.#pollAt) {
      await this.#collect([...this.#pending.values()]);
      this.#pollAt = performance.now() + POLL_MS_A_TASK * this.#pending.size;
    }
    const unsent = [...this.#unsent];
    await this.#taskQueue.add(await this.#collect(unsent));
    for (const pending of unsent) this.#unsent.delete(pending);
  }

  /** Hands over the results that are in, and gives the other tasks. */
  async #collect(tasks: readonly Pending<Task, Result>[]): Promise<Pending<Task, Result>[]> {
    const results = await this.#stored.resultsOf(tasks.map(({ hash }) => hash));
    for (const pending of tasks.filter(({ hash }) => results.has(hash))) {
      this.#pending.delete(pending.hash);
      this.#unsent.delete(pending);
      for (const { resolve } of pending.takers) resolve(results.get(pending.hash) as Result);
    }
    return tasks.filter(({ hash }) => !results.has(hash));
  }

  async #audit(): Promise<void> {
    const [workers, active] = await Promise.all([
      attachedWorkers(this.#connection),
      this.#taskQueue.activeCount(),
      heartbeat(this.#connection.redis, this.#stored.id),
      this.#stored.keep(),
      this.#taskQueue.keepMoving(),
    ]);
    this.#capacity.update(workers, active, AUDIT_MS);
    const sent = [...this.#pending.values()].filter((pending) => !this.#unsent.has(pending));
    await Promise.all(sent.slice(0, AUDIT_TASKS).map((pending) => this.#auditTask(pending)));
  }

  async #auditTask(pending: Pending<Task, Result>): Promise<void> {
    this.#pending.delete(pending.hash);
    this.#pending.set(pending.hash, pending);
    const state = await this.#taskQueue.stateOf(pending.hash);
    // A message that is done looks lost too, but its result is found before it would be sent again.
    if (state.kind === "lost") this.#unsent.add(pending);
    if (state.kind !== "failed" || (await this.#collect([pending])).length === 0) return;
    const name = this.#describe(pending.task) ?? `the task ${quoted(pending.text)}`;
    throw new IncompleteError(name, escapeControls(state.reason));
  }

  #fail(error: Error): void {
    this.#failure ??= error;
    for (const { takers } of this.#pending.values()) for (const { reject } of takers) reject(this.#failure);
  }

  /** A job that is not finished stays in Redis, to be rejoined. */
  async close(isFinished: boolean): Promise<void> {
    this.#isClosed = true;
    const hasLeft = await this.#connection.sendsInTime(() => this.#leave(isFinished));
    this.#connection.close();
    await this.#taskQueue.stopChecking();
    if (isFinished && !hasLeft) {
      this.#warn(`could not remove the finished job from Redis at ${this.#connection.server}; it expires by itself`);
    }
  }

  async #leave(isFinished: boolean): Promise<void> {
    const { redis } = this.#connection;
    await this.#feeding;
    await this.#taskQueue.stopChecking();
    await this.#taskQueue.withdraw([...this.#pending.keys()]);
    if (isFinished) await this.#stored.drop();
    await deregister(redis, this.#stored.id);
    if (!(await runningJobs(redis)).some(({ format }) => format === FORMAT)) await this.#taskQueue.clear();
  }
}
