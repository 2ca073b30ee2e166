// Threads that outlast a job, since one takes about as long to start and index its list as a short job does to run.
// Each serves one crew at a time, and then the next that has asked.

import type { Lexicon } from "../lexicon/lexicon.js";
import { type Helper, type Threads, yieldToTimers } from "./crew.js";
import type { Job, JobName } from "./job.js";
import { type Brief, END_OF_JOB, type StartThread, ThreadHelper } from "./thread.js";

export interface PoolRules {
  readonly start: StartThread;
  /** How many threads a job may have. */
  sizeFor(job: JobName, lexicon: Lexicon): number;
  /** A thread that a job leaves with more memory to spare than this is replaced. */
  readonly mostSpareBytes: number;
  /** They all end once they have had no job for this long. */
  readonly idleMs: number;
  /** Hears of a thread that failed. It is not replaced until the others have ended. */
  onLoss(cause: unknown): void;
}

interface Member {
  /** Its first brief starts it. */
  thread?: ThreadHelper<unknown, unknown> | undefined;
  /** Settles once the crews that have asked for it are done with it. */
  free: Promise<unknown>;
}

/** How long this thread's timers may wait. A browser need not run any while messages keep coming. */
const TIMERS_MS = 40;

const never = (): Promise<never> => new Promise(() => undefined);

export class Pool implements Threads {
  readonly delayMs: number = 0;
  readonly isPool: boolean = true;
  /** How many tasks have failed while their crew waited for them. */
  failures: number = 0;
  readonly #rules: PoolRules;
  #members: Member[] = [];
  /** The list that the members have. A thread gives back its memory only by ending, so another list gets new ones. */
  #lexicon: Lexicon | undefined;
  #lost: number = 0;
  #leases: number = 0;
  #idleTimer: ReturnType<typeof setTimeout> | undefined;
  #channel: MessageChannel | undefined;
  readonly #paused: (() => void)[] = [];
  #lastTimers: number = 0;

  constructor(rules: PoolRules) {
    this.#rules = rules;
  }

  async start<Setup, Task, Result>(
    job: Job<Setup, Task, Result>,
    lexicon: Lexicon,
    setup: Setup,
  ): Promise<Helper<Task, Result>[]> {
    if (lexicon !== this.#lexicon) this.close();
    this.#lexicon = lexicon;
    const size = Math.max(0, this.#rules.sizeFor(job.name, lexicon) - this.#lost);
    // A job that is under way has had its memory counted for the threads that there are.
    const mayGrow = this.#leases === 0 || this.#members.length === 0;
    while (mayGrow && this.#members.length < size) this.#members.push({ free: Promise.resolve() });
    for (const member of this.#members.slice(size)) this.#remove(member);
    const [brief, tasksInHand] = [{ name: job.name, setup }, job.tasksInHand?.(setup) ?? 2];
    const helpers = this.#members.map((member) => this.#lease<Task, Result>(member, lexicon, brief, tasksInHand));
    this.#watchIdle();
    return helpers;
  }

  /** The same threads, for a job that gets them only once it has run for some time. */
  after(delayMs: number): Threads {
    return { delayMs, start: (job, lexicon, setup) => this.start(job, lexicon, setup), pause: () => this.pause() };
  }

  #watchIdle(): void {
    clearTimeout(this.#idleTimer);
    if (this.#leases === 0 && this.#lexicon) this.#idleTimer = setTimeout(() => this.close(), this.#rules.idleMs);
  }

  #brief(member: Member, lexicon: Lexicon, brief: Brief): Promise<unknown> {
    if (member.thread) return member.thread.run(brief);
    member.thread = new ThreadHelper(this.#rules.start, { ...brief, list: lexicon.portable() });
    return member.thread.ready;
  }

  async #debrief(member: Member): Promise<void> {
    const spare = await member.thread?.run(END_OF_JOB);
    if (Number(spare) <= this.#rules.mostSpareBytes) return;
    void member.thread?.close();
    member.thread = undefined;
  }

  /** A thread that cannot start is never ready, so the crew goes on without it. */
  #lease<Task, Result>(member: Member, lexicon: Lexicon, brief: Brief, tasksInHand: number): Helper<Task, Result> {
    let [isBriefed, isClosed] = [false, false];
    let release: () => void;
    const lose = (cause: unknown): Promise<never> => {
      if (!this.#remove(member)) return never();
      this.#lost++;
      this.#rules.onLoss(cause);
      return never();
    };
    const ready = member.free.then(() => {
      isBriefed = !isClosed && this.#members.includes(member);
      return isBriefed ? this.#brief(member, lexicon, brief) : never();
    });
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    member.free = member.free.then(() => released);
    this.#leases++;
    return {
      ready: ready.catch(lose),
      tasksInHand,
      run: (task) =>
        (member.thread as ThreadHelper<Task, Result>).run(task).catch((cause) => {
          if (!isClosed) this.failures++;
          void lose(cause);
          throw cause;
        }),
      close: async () => {
        if (isClosed) return;
        isClosed = true;
        if (isBriefed) this.#debrief(member).then(release, (cause) => void lose(cause));
        else release();
        this.#leases--;
        this.#watchIdle();
      },
    };
  }

  /** Returns false if it had gone before. */
  #remove(member: Member): boolean {
    if (!this.#members.includes(member)) return false;
    this.#members = this.#members.filter((other) => other !== member);
    void member.thread?.close();
    return true;
  }

  /** Ends the threads, so the tasks that they have fail. The next job starts new ones. */
  close(): void {
    clearTimeout(this.#idleTimer);
    for (const member of this.#members) this.#remove(member);
    this.#channel?.port1.close();
    [this.#lexicon, this.#channel, this.#lost] = [undefined, undefined, 0];
    for (const resume of this.#paused.splice(0)) resume();
  }

  /** A message to itself comes back behind those of the threads, and sooner than a timer. */
  pause(): Promise<void> {
    if (!this.#lexicon || performance.now() - this.#lastTimers > TIMERS_MS) {
      this.#lastTimers = performance.now();
      return yieldToTimers();
    }
    if (!this.#channel) {
      this.#channel = new MessageChannel();
      this.#channel.port1.addEventListener("message", () => this.#paused.shift()?.());
      this.#channel.port1.start();
    }
    this.#channel.port2.postMessage(undefined);
    return new Promise((resume) => this.#paused.push(resume));
  }
}
