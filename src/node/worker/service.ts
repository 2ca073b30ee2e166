// Takes tasks from BullMQ and hands them to threads. This thread does none itself, so it is always free to renew the locks.

import type { Job, Worker } from "bullmq";
import { isRecord, isString } from "../../base/given.js";
import type { Warn } from "../../base/input-error.js";
import { quoted } from "../../base/phrases.js";
import type { Address } from "../queue/address.js";
import { runningJobs, workerName } from "../queue/attendance.js";
import { Connection } from "../queue/connection.js";
import { decode } from "../queue/encoding.js";
import { FORMAT, isHash, QUEUE_NAME, type Ticket } from "../queue/format.js";
import type { QueueError } from "../queue/queue-error.js";
import { WorkerError, yieldToEvents } from "../threads/pool.js";
import { formatFault, JobStore } from "./job-store.js";
import { Shift } from "./shift.js";

/** How long a dead worker keeps its tasks from the others. A live one renews its locks every few seconds. */
const LOCK_MS = 10_000;
const RETRY_MS = 1000;
/** How often it looks for jobs that it must refuse. */
const LOOK_MS = 2000;
const LONGEST_REASON = 300;
/** The replies that only a change to the server mends. One that is full, say, may have room for the next job. */
const DENIED = /\b(?:NOAUTH|WRONGPASS|NOPERM|READONLY)\b|user executing the script|ACL failure/;

function checkTicket(data: unknown): Ticket {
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
  readonly #shift: Shift;
  readonly #worker: Worker;
  readonly #inHand: Set<Promise<void>> = new Set();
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
    this.#shift = new Shift(threads);
    const take = (ticket: Job, token?: string): Promise<void> => {
      const work = this.#take(ticket, token);
      this.#inHand.add(work);
      return work.finally(() => this.#inHand.delete(work));
    };
    this.#worker = new connection.bullmq.Worker(QUEUE_NAME, take, {
      ...connection.options,
      concurrency: threads,
      lockDuration: LOCK_MS,
      runRetryDelay: RETRY_MS,
      // Submitters check, so that an idle worker writes no key.
      skipStalledCheck: true,
    });
    this.#worker.on("error", (error) => this.#hearOf(error));
    void this.#lookForOtherFormats();
  }

  /** Only a refusal by the server is news. The connection tells of its own loss, and a lost lock costs at most a task done twice. */
  #hearOf(error: Error): void {
    if (error.name !== "ReplyError") return;
    const { message } = this.#connection.failure(error);
    if (DENIED.test(error.message)) this.#connection.refuse(error);
    else if (message !== this.#lastFault && this.#connection.redis.status === "ready") this.#warn(message);
    this.#lastFault = message;
  }

  async #lookForOtherFormats(): Promise<void> {
    const jobs = await runningJobs(this.#connection.redis).catch(() => []);
    if (this.#isLeaving) return;
    const others = jobs.filter(({ format }) => format !== FORMAT);
    for (const { id, format } of others) {
      if (!this.#refused.includes(id)) this.#warn(`refused the job ${quoted(id)}: ${formatFault(format)}`);
    }
    this.#refused = others.map(({ id }) => id);
    this.#timer = setTimeout(() => this.#lookForOtherFormats(), LOOK_MS);
  }

  async #take(ticket: Job, token: string | undefined): Promise<void> {
    try {
      await this.#do(checkTicket(ticket.data));
    } catch (error) {
      if (this.#isLeaving) {
        await ticket.moveToWait(token);
        throw new this.#connection.bullmq.WaitingError();
      }
      const cause = error instanceof WorkerError && error.cause instanceof Error ? error.cause : (error as Error);
      const reason = cause.name === "ReplyError" ? this.#connection.failure(cause).message : cause.message;
      this.#warn(`a task failed: ${reason.slice(0, LONGEST_REASON)}`);
      // BullMQ stores the stack too, which would only name this machine's folders.
      throw Object.assign(new Error(reason.slice(0, LONGEST_REASON)), { stack: "" });
    }
  }

  async #do({ job: id, task: text }: Ticket): Promise<void> {
    const fetched = await this.#store.jobFor(id, text);
    if (!fetched) return;
    if (this.#isLeaving) throw new Error("the worker is leaving");
    const task = decode(text);
    // To a thread, null is no task but the question whether it is ready.
    if (task === null) throw new Error("the task is empty");
    await this.#store.storeResult(id, text, await this.#shift.run(id, fetched, task));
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
    await this.#worker.pause(true);
    await this.#shift.close();
    await this.#connection.sendsInTime(() => this.#handedBack());
    await this.#worker.close(true);
    this.#connection.close();
  }
}
