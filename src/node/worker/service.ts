// Takes tasks from BullMQ and hands them to threads. This thread does none itself, so it is always free to renew the locks.

import type { Job, Worker } from "bullmq";
import { isRecord, isString } from "../../base/given.js";
import type { Warn } from "../../base/notice.js";
import { counted, quoted } from "../../base/phrases.js";
import { WorkerError } from "../../work/thread.js";
import type { Address } from "../queue/address.js";
import { Connection } from "../queue/connection.js";
import { decode } from "../queue/encoding.js";
import { FORMAT, isHash, QUEUE_NAME, type TaskMessage } from "../queue/format.js";
import { runningJobs, workerId, workerName } from "../queue/presence.js";
import type { QueueError } from "../queue/queue-error.js";
import { yieldToEvents } from "../threads/crew-threads.js";
import { Health } from "./health.js";
import { formatFault, JobStore } from "./job-store.js";
import { ThreadPool } from "./thread-pool.js";

/** How long a dead worker keeps its tasks from the others. A live one renews its locks every few seconds. */
const LOCK_MS = 10_000;
const RETRY_MS = 1000;
/** How often it looks for jobs that it must refuse, or that have ended. */
const LOOK_MS = 2000;
const LONGEST_REASON = 300;
/** The replies that only a change to the server mends. One that is full, say, may have room for the next job. */
const DENIED = /\b(?:NOAUTH|WRONGPASS|NOPERM|READONLY)\b|user executing the script|ACL failure/;

function checkMessage(data: unknown): TaskMessage {
  if (isRecord(data) && isHash(data.job) && isString(data.task)) return { job: data.job, task: data.task };
  throw new Error("it names no job or no task");
}

export class Service {
  /** How many tasks it has done. */
  done: number = 0;
  /** Settles if the server turns it away. It must then leave. */
  readonly refused: Promise<QueueError>;
  readonly #connection: Connection;
  readonly #warn: Warn;
  readonly #store: JobStore;
  readonly #pool: ThreadPool;
  readonly #health: Health;
  readonly #worker: Worker;
  readonly #inHand: Set<Promise<unknown>> = new Set();
  #timer: NodeJS.Timeout | undefined;
  #refused: readonly string[] = [];
  #lastFault: string | undefined;
  #isLeaving: boolean = false;

  static async start(address: Address, threads: number, warn: Warn): Promise<Service> {
    return new Service(await Connection.open(address, workerName(threads), warn), threads, warn);
  }

  private constructor(connection: Connection, threads: number, warn: Warn) {
    this.#connection = connection;
    this.refused = connection.refused;
    this.#warn = warn;
    this.#store = new JobStore(connection.redis);
    this.#pool = new ThreadPool(threads);
    this.#health = new Health(connection, threads);
    this.#worker = new connection.bullmq.Worker(QUEUE_NAME, (queued, token) => this.#take(queued, token), {
      ...connection.options,
      concurrency: threads,
      lockDuration: LOCK_MS,
      runRetryDelay: RETRY_MS,
      // Submitters check, so that an idle worker writes no key.
      skipStalledCheck: true,
    });
    this.#worker.on("error", (error) => this.#hearOf(error));
    void this.#lookAtJobs();
  }

  /** Only a refusal by the server is news. The connection tells of its own loss, and a lost lock costs at most a task done twice. */
  #hearOf(error: Error): void {
    if (error.name !== "ReplyError") return;
    const { message } = this.#connection.failure(error);
    if (DENIED.test(error.message)) this.#connection.refuse(error);
    else if (message !== this.#lastFault && this.#connection.redis.status === "ready") this.#warn(message);
    this.#lastFault = message;
  }

  async #lookAtJobs(): Promise<void> {
    const jobs = await runningJobs(this.#connection.redis).catch(() => []);
    if (this.#isLeaving) return;
    this.#health.keepOnly(jobs.map(({ id }) => id));
    const others = jobs.filter(({ format }) => format !== FORMAT);
    for (const { id, format } of others) {
      if (!this.#refused.includes(id)) this.#warn(`refused the job ${quoted(id)}: ${formatFault(format)}`);
    }
    this.#refused = others.map(({ id }) => id);
    this.#timer = setTimeout(() => this.#lookAtJobs(), LOOK_MS);
  }

  /** A thread that backs off keeps its place in BullMQ's concurrency, so only the worker's other threads take tasks. */
  async #take(queued: Job, token: string | undefined): Promise<void> {
    const attempt = this.#attempt(queued, token);
    this.#inHand.add(attempt);
    if ((await attempt.finally(() => this.#inHand.delete(attempt))) === "done") return;
    if (!this.#isLeaving) {
      const seconds = this.#health.backoffSeconds(queued.data.job);
      this.#warn(
        `the worker ${workerId()} leaves that task to others, and rests a thread for ${counted(seconds, "second")}`,
      );
      await this.#health.backOff(queued.data.job, seconds);
    }
    throw new this.#connection.bullmq.WaitingError();
  }

  /** If it throws, the task has used one of its attempts. */
  async #attempt(queued: Job, token: string | undefined): Promise<"done" | "handed back"> {
    try {
      await this.#do(checkMessage(queued.data));
      return "done";
    } catch (error) {
      if (!this.#isLeaving) {
        const reason = this.#reasonFor(error);
        this.#warn(`a task failed: ${reason}`);
        const job: unknown = queued.data?.job;
        if (!isHash(job) || (await this.#health.failed(job, () => this.#othersAreBusy()))) {
          // BullMQ stores the stack too, which would only name this machine's folders.
          throw Object.assign(new Error(`${reason} (on the worker ${workerId()})`), { stack: "" });
        }
      }
      await queued.moveToWait(token);
      return "handed back";
    }
  }

  #reasonFor(error: unknown): string {
    const cause = error instanceof WorkerError && error.cause instanceof Error ? error.cause : (error as Error);
    const { message } = cause.name === "ReplyError" ? this.#connection.failure(cause) : cause;
    return message.slice(0, LONGEST_REASON);
  }

  async #othersAreBusy(): Promise<boolean> {
    const own = this.#inHand.size;
    return (await this.#connection.redis.llen(this.#worker.toKey("active"))) > own;
  }

  async #do({ job: id, task: text }: TaskMessage): Promise<void> {
    const fetched = await this.#store.jobFor(id, text);
    if (!fetched) return;
    if (this.#isLeaving) throw new Error("the worker is leaving");
    await this.#store.storeResult(id, text, await this.#pool.run(id, fetched, decode(text)));
    this.#health.succeeded(id);
    this.done++;
  }

  /** A task that it asked for just before it paused arrives ahead of the ping's answer, and goes back too. */
  async #handedBack(): Promise<void> {
    await this.#connection.redis.ping().catch(() => undefined);
    await yieldToEvents();
    await Promise.allSettled(this.#inHand);
  }

  /** Ends its threads at once, and gives their tasks back to the queue for other workers. */
  async leave(): Promise<void> {
    this.#isLeaving = true;
    clearTimeout(this.#timer);
    this.#health.keepOnly([]);
    await this.#worker.pause(true);
    await this.#pool.close();
    await this.#connection.sendsInTime(() => this.#handedBack());
    await this.#worker.close(true);
    this.#connection.close();
  }
}
