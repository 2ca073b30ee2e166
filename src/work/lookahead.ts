// Speculation, for work that goes in rounds, where the results of one decide the tasks of the next. A thread that would wait for
// the end of a round starts on tasks that are likely to come. The caller sees only the results that it asks for, in its own order, so
// its answer is the same on any number of threads. One thread alone never guesses.

import type { Crew, Run } from "./crew.js";

interface Keyed<Task> {
  readonly key: string;
  readonly task: Task;
}

interface Round<Task> {
  readonly tasks: readonly Task[];
  /** The first that may not have been started. */
  next: number;
  likely(): Iterable<Task>;
  guesses?: Iterator<Task> | undefined;
}

export interface Forecast<Task, Result> {
  /** Tasks with one key have one result. */
  keyOf(task: Task): string;
  /** For a job where that holds only as a rule: whether the result of a task that was guessed will do for the one that came. */
  fits?(result: Result, guessed: Task, task: Task): boolean;
}

export class Lookahead<Task, Result> {
  readonly #crew: Crew<unknown, Task, Result>;
  readonly #forecast: Forecast<Task, Result>;
  /** By their keys, the tasks that have been started and not yet asked for. */
  readonly #started: Map<string, { readonly task: Task; result?: Result }> = new Map();
  /** Threads start on tasks only while the caller waits for one, since until then it may yet change its plans. */
  #awaited: (Keyed<Task> & { resume(): void }) | undefined;
  #round: Round<Task> | undefined;
  /** For each thread, how many tasks it has. */
  readonly #loads: Map<Run<Task, Result>, number> = new Map();
  readonly #idle: (() => void)[] = [];
  #isOver: boolean = false;

  private constructor(crew: Crew<unknown, Task, Result>, forecast: Forecast<Task, Result>) {
    this.#crew = crew;
    this.#forecast = forecast;
  }

  /** Does some work, and then closes the crew. */
  static lastingFor<Setup, Task, Result, Answer>(
    crew: Crew<Setup, Task, Result>,
    forecast: Forecast<Task, Result>,
    work: (ahead: Lookahead<Task, Result>) => Promise<Answer>,
  ): Promise<Answer> {
    const ahead = new Lookahead(crew as Crew<unknown, Task, Result>, forecast);
    const end = (): void => ahead.#end();
    return crew.lastingFor(async () => {
      const serving = crew.together((run) => ahead.#serve(run).finally(end)).finally(end);
      serving.catch(() => undefined);
      try {
        return await work(ahead);
      } finally {
        end();
        await serving;
      }
    });
  }

  #end(): void {
    this.#isOver = true;
    this.#crew.stop();
    this.#awaited?.resume();
    this.#wake();
  }

  #wake(): void {
    for (const resume of this.#idle.splice(0)) resume();
  }

  /** `load` is how many tasks the thread has. One that is busy takes none of a round's last, which another would finish sooner. */
  #nextToStart(load: number): Keyed<Task> | undefined {
    const round = this.#round;
    if (!this.#awaited || !round) return undefined;
    const left = round.tasks.length - round.next;
    if (load > 0 && left > 0 && left < this.#loads.size) return undefined;
    if (!this.#started.has(this.#awaited.key)) return this.#awaited;
    for (;;) {
      if (round.next === round.tasks.length) round.guesses ??= round.likely()[Symbol.iterator]();
      const task: Task | undefined =
        round.next < round.tasks.length ? round.tasks[round.next++] : round.guesses?.next().value;
      if (task === undefined) return undefined;
      const key = this.#forecast.keyOf(task);
      if (!this.#started.has(key)) return { key, task };
    }
  }

  async #serve(run: Run<Task, Result>): Promise<void> {
    const load = (): number => this.#loads.get(run) ?? 0;
    this.#loads.set(run, load());
    while (!this.#isOver) {
      const next = this.#nextToStart(load());
      if (!next) {
        await new Promise<void>((resume) => this.#idle.push(resume));
        continue;
      }
      const entry: { readonly task: Task; result?: Result } = { task: next.task };
      this.#started.set(next.key, entry);
      this.#loads.set(run, load() + 1);
      const result = await run(next.task);
      this.#loads.set(run, load() - 1);
      if (result === undefined) return;
      entry.result = result;
      if (this.#awaited?.key === next.key) this.#awaited.resume();
    }
  }

  async #resultOf(task: Task): Promise<Result | undefined> {
    const key = this.#forecast.keyOf(task);
    for (;;) {
      const { task: done = task, result } = this.#started.get(key) ?? {};
      if (result !== undefined) {
        this.#started.delete(key);
        if (done === task || (this.#forecast.fits?.(result, done, task) ?? true)) return result;
      }
      if (this.#isOver) return undefined;
      await new Promise<void>((resolve) => {
        const resume = (): void => {
          this.#awaited = undefined;
          resolve();
        };
        this.#awaited = { key, task, resume };
        this.#wake();
      });
    }
  }

  /**
   * The results of a round's tasks in their order, until the work is stopped. The caller may leave it early. `likely` guesses at
   * later tasks from the results so far, the likeliest first.
   */
  async *resultsOf(tasks: readonly Task[], likely: () => Iterable<Task> = () => []): AsyncGenerator<Result> {
    const round: Round<Task> = { tasks, next: 0, likely };
    this.#round = round;
    for (const [at, task] of tasks.entries()) {
      round.next = Math.max(round.next, at + 1);
      const result = await this.#resultOf(task);
      if (result === undefined) return;
      yield result;
      round.guesses = undefined;
    }
  }
}
