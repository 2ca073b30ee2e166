// The threads of a worker. A thread serves one job and then ends, which is the sure way to give back its kernel's memory.

import { type Brief, ThreadHelper } from "../../work/thread.js";
import { startThread } from "../threads/crew-threads.js";

interface Thread {
  /** The id of its job. */
  readonly id: string;
  readonly helper: Promise<ThreadHelper<unknown, unknown>>;
  /** Set while it has no task. */
  timer: NodeJS.Timeout | undefined;
}

/** A thread that gets no task for this long ends. */
const IDLE_MS = 30_000;

export class ThreadPool {
  readonly #size: number;
  readonly #threads: Set<Thread> = new Set();

  constructor(size: number) {
    this.#size = size;
  }

  /** The caller has no more tasks out than there are threads. */
  async run(id: string, brief: Brief, task: unknown): Promise<unknown> {
    const thread = this.#threadFor(id, brief);
    try {
      const result = await (await thread.helper).run(task);
      if (this.#threads.has(thread)) thread.timer = setTimeout(() => this.#end(thread), IDLE_MS);
      return result;
    } catch (error) {
      await this.#end(thread);
      throw error;
    }
  }

  /** An idle thread that has the job, or else a new one, if need be in place of another job's. */
  #threadFor(id: string, brief: Brief): Thread {
    const idle = [...this.#threads].filter(({ timer }) => timer !== undefined);
    const known = idle.find((thread) => thread.id === id);
    if (known) {
      clearTimeout(known.timer);
      known.timer = undefined;
      return known;
    }
    const room = this.#threads.size >= this.#size && idle.length > 0 ? this.#end(idle[0]) : Promise.resolve();
    const thread = { id, helper: room.then(() => new ThreadHelper(startThread, brief)), timer: undefined };
    this.#threads.add(thread);
    return thread;
  }

  async #end(thread: Thread): Promise<void> {
    clearTimeout(thread.timer);
    if (!this.#threads.delete(thread)) return;
    // A thread that could not start has failed its task already.
    await thread.helper.then((helper) => helper.close()).catch(() => undefined);
  }

  /** Ends every thread, even in the middle of a task. */
  async close(): Promise<void> {
    await Promise.all([...this.#threads].map((thread) => this.#end(thread)));
  }
}
