// A submitter's tasks on the BullMQ queue, which deals them out, tries them again, and takes them back from dead workers.

import type { Queue, Worker } from "bullmq";
import type { Connection } from "./connection.js";
import { QUEUE_NAME, type TaskMessage } from "./format.js";

/** A result goes to its job's own key, so a message that is done is of no more use. */
const TRIES = { attempts: 3, backoff: { type: "fixed", delay: 500 }, removeOnComplete: true };
/** How often a task may lose its worker. Workers come and go, but a task that kills them must not get to all. */
const MOST_STALLS = 4;
const STALL_CHECK_MS = 1000;

export type MessageState = { readonly kind: "lost" | "queued" } | { readonly kind: "failed"; readonly reason: string };

export class TaskQueue {
  readonly #job: string;
  readonly #queue: Queue<TaskMessage>;
  /** It takes no tasks, and only runs BullMQ's check for stalled ones. That writes keys, which an idle worker must not. */
  readonly #checker: Worker;

  constructor({ bullmq, options }: Connection, job: string) {
    this.#job = job;
    this.#queue = new bullmq.Queue<TaskMessage>(QUEUE_NAME, { ...options, skipMetasUpdate: true });
    this.#checker = new bullmq.Worker(QUEUE_NAME, null, {
      ...options,
      autorun: false,
      stalledInterval: STALL_CHECK_MS,
      maxStalledCount: MOST_STALLS,
    });
    // The connection tells of its own loss, and any other fault fails a command too.
    this.#queue.on("error", () => undefined);
    this.#checker.on("error", () => undefined);
  }

  #idOf(hash: string): string {
    return `${this.#job}-${hash}`;
  }

  /** Gives the tasks that failed in an earlier run a fresh start, and begins to check for stalled ones. */
  async open(): Promise<void> {
    const failed = await this.#queue.getRanges(["failed"], 0, -1);
    await Promise.all(failed.filter((id) => id.startsWith(this.#job)).map((id) => this.#queue.remove(id)));
    await this.#checker.startStalledCheckTimer();
  }

  /** Clearing the queue pauses it first, and a submitter may have been killed in between. */
  async keepMoving(): Promise<void> {
    if (await this.#queue.isPaused()) await this.#queue.resume();
  }

  /** BullMQ passes over a task that it has already. */
  async add(tasks: readonly { readonly hash: string; readonly text: string }[]): Promise<void> {
    if (tasks.length === 0) return;
    await this.#queue.addBulk(
      tasks.map(({ hash, text }) => ({
        name: "task",
        data: { job: this.#job, task: text },
        opts: { ...TRIES, jobId: this.#idOf(hash) },
      })),
    );
  }

  async stateOf(hash: string): Promise<MessageState> {
    const queued = await this.#queue.getJob(this.#idOf(hash));
    if (!queued) return { kind: "lost" };
    if (!queued.finishedOn) return { kind: "queued" };
    const isStalled = queued.stalledCounter > MOST_STALLS;
    return {
      kind: "failed",
      reason: isStalled ? `${queued.stalledCounter} workers died while on it` : queued.failedReason,
    };
  }

  /** How many tasks, of any job, are being worked on. */
  activeCount(): Promise<number> {
    return this.#queue.getActiveCount();
  }

  /** Takes tasks off the queue, unless a worker has begun them. */
  async withdraw(hashes: readonly string[]): Promise<void> {
    await Promise.all(hashes.map((hash) => this.#queue.remove(this.#idOf(hash))));
  }

  stopChecking(): Promise<void> {
    return this.#checker.close(true);
  }

  /** Removes every key of the queue. A submitter that starts just then finds its tasks lost, and adds them again. */
  async clear(): Promise<void> {
    await this.#queue.obliterate({ force: true }).catch((error: Error) => {
      // Another submitter has cleared it, or has started to use it.
      if (!error.message.includes("non-paused")) throw error;
    });
  }
}
