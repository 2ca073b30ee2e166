// Long work in a browser, on the calling thread and some Web Workers. Nothing is shared but messages, so any static host will do.

import { isRecord, unexpected } from "../base/given.js";
import { checkSeconds, checkWhole, InputError } from "../base/input-error.js";
import { callback, checkOptions, NUMBER, type OptionsOf, WARN } from "../base/options.js";
import type { bestBoards } from "../boggle/best/best.js";
import { checkLexicon, type Lexicon } from "../lexicon/lexicon.js";
import type { solveEndgame } from "../scrabble/endgame/endgame.js";
import type { choosePlay } from "../scrabble/players/players.js";
import type { judgeGame, judgeTurn } from "../scrabble/review/judge.js";
import type { simulate } from "../scrabble/simulation/simulate.js";
import type { JobName } from "../work/job.js";
import { Pool } from "../work/pool.js";
import { answerer, type StartThread } from "../work/thread.js";
import { POOL_JOBS } from "./pool-jobs.js";

/** What a pool needs of a worker's own scope. */
export interface WorkerScope {
  postMessage(message: unknown): void;
  addEventListener(type: string, listener: (event: object) => void): void;
}

/** What it needs of a `Worker`. */
export interface PoolWorker extends WorkerScope {
  terminate(): void;
}

/** Each job takes what the function of its name does. Unless it is cut short, it gives the same result. */
export interface WorkerPool {
  readonly bestBoards: typeof bestBoards;
  readonly simulate: typeof simulate;
  readonly solveEndgame: typeof solveEndgame;
  readonly judgeGame: typeof judgeGame;
  readonly judgeTurn: typeof judgeTurn;
  readonly choosePlay: typeof choosePlay;
  /** Ends the workers. A job that had them starts again without, and the next gets new ones. */
  close(): void;
}

const POOL_OPTIONS = {
  /** Makes a worker whose script calls `servePool`. */
  start: callback<() => PoolWorker>(),
  /** The calling thread included. By default, `navigator.hardwareConcurrency`. */
  threads: NUMBER,
  /** A job gets no more threads than fit into this, the calling one included. By default, 400. */
  megabytes: NUMBER,
  /** The workers end once they have had no job for this long. By default, 60. */
  idleSeconds: NUMBER,
  /** Hears of a worker that failed. Its job goes on without it. */
  onWarning: WARN,
};

export type WorkerPoolOptions = OptionsOf<typeof POOL_OPTIONS> & { readonly start: () => PoolWorker };

const MOST_THREADS = 256;
/** Most endgames are solved sooner, and would wake the workers for nothing. */
const ENDGAME_ALONE_MS = 100;
/** A timer takes no longer time. */
const MOST_IDLE_MS = 2 ** 31 - 1;

// Memory, in megabytes. Each thread has its code and heap, a list with its tries and indexes, and what its job borrows.
const THREAD_MB = 5;
const LIST_MB_A_LETTER = 6.5e-6;
/** An endgame's table grows with its search, to this much with its earlier sizes. */
const FULL_TABLE_MB = 85;
/** What each thread borrows, and what a few take beyond that. Of many small endgames, one or two may fill a table. */
const JOB_MB: Record<keyof typeof POOL_JOBS, { readonly each: number; readonly few: number }> = {
  climbs: { each: 20, few: 0 },
  rollouts: { each: 5, few: 0 },
  draws: { each: 25, few: 100 },
  turns: { each: 25, few: 100 },
  endgame: { each: FULL_TABLE_MB, few: 0 },
};

/** The calling thread counts its list twice, since it has had to read it. */
function threadsWithin(megabytes: number, job: JobName, { list }: Lexicon): number {
  const [{ each, few }, ofList] = [JOB_MB[job as keyof typeof JOB_MB], LIST_MB_A_LETTER * list.codes.length];
  return Math.floor((megabytes - ofList - few) / (THREAD_MB + ofList + each));
}

/** Node 20 has no navigator. */
const cores = (): number =>
  (globalThis as { navigator?: { hardwareConcurrency?: number } }).navigator?.hardwareConcurrency ?? 1;

const dataOf = <Data>(event: object): Data => (event as { data: Data }).data;

function threadOf(start: () => PoolWorker): StartThread {
  return (onReply, onFailure) => {
    const worker = start();
    worker.addEventListener("message", (event) => onReply(dataOf(event)));
    worker.addEventListener("messageerror", () => onFailure("its message could not be read"));
    worker.addEventListener("error", (event) => {
      // It would else be reported as the calling thread's own.
      (event as Event).preventDefault();
      onFailure((event as { message?: string }).message ?? "its script could not be loaded");
    });
    return worker;
  };
}

/** No worker is made until a job needs it. */
export function createWorkerPool(asked: WorkerPoolOptions): WorkerPool {
  const { start, onWarning, ...options } = checkOptions(POOL_OPTIONS, asked);
  if (!start) throw new InputError("option", "a pool needs the option start, a function that makes a worker");
  if (options.threads !== undefined) checkWhole("threads", options.threads, 1, MOST_THREADS);
  const threads = (): number => options.threads ?? cores();
  const megabytes = checkWhole("megabytes", options.megabytes ?? 400, 1, Number.MAX_SAFE_INTEGER);
  const pool = new Pool({
    start: threadOf(start),
    sizeFor: (job, lexicon) => Math.max(0, Math.min(threads(), threadsWithin(megabytes, job, lexicon)) - 1),
    mostSpareBytes: FULL_TABLE_MB * 1e6,
    idleMs: Math.min(1000 * (checkSeconds(options.idleSeconds) ?? 60), MOST_IDLE_MS),
    onLoss: (cause) => onWarning?.(`working without one worker: ${cause instanceof Error ? cause.message : cause}`),
  });
  /** If a worker is lost in the middle of a task, as when it runs out of memory, the work starts again on this thread alone. */
  async function shared<Result>(work: (helpers?: Pool) => Promise<Result>): Promise<Result> {
    const { failures } = pool;
    return work(threads() > 1 ? pool : undefined).catch((error) =>
      pool.failures > failures ? work() : Promise.reject(error),
    );
  }
  return {
    async bestBoards(lexicon, size, given) {
      const { BEST_OPTIONS, climbRulesOf, searchBest } = await import("../boggle/best/best.js");
      const options = checkOptions(BEST_OPTIONS, given);
      return shared((helpers) => searchBest(checkLexicon(lexicon), climbRulesOf(size, options), options, helpers));
    },
    async simulate(lexicon, position, given) {
      const { SIMULATE_OPTIONS, simulateWith } = await import("../scrabble/simulation/simulate.js");
      return shared((helpers) => simulateWith(lexicon, position, checkOptions(SIMULATE_OPTIONS, given), helpers));
    },
    async solveEndgame(lexicon, position, given) {
      const { ENDGAME_OPTIONS, solveWith } = await import("../scrabble/endgame/endgame.js");
      return shared((helpers) =>
        solveWith(lexicon, position, checkOptions(ENDGAME_OPTIONS, given), helpers?.after(ENDGAME_ALONE_MS)),
      );
    },
    async judgeGame(lexicon, game, given) {
      const { JUDGE_OPTIONS, judgeGameWith } = await import("../scrabble/review/judge.js");
      return shared((helpers) => judgeGameWith(lexicon, game, checkOptions(JUDGE_OPTIONS, given), helpers));
    },
    async judgeTurn(lexicon, game, number, given) {
      const { JUDGE_OPTIONS, judgeTurnWith } = await import("../scrabble/review/judge.js");
      return shared((helpers) => judgeTurnWith(lexicon, game, number, checkOptions(JUDGE_OPTIONS, given), helpers));
    },
    async choosePlay(lexicon, position, player, given) {
      const { chooseWith } = await import("../scrabble/players/players.js");
      return shared((helpers) => chooseWith(lexicon, position, player, given, helpers));
    },
    close: () => pool.close(),
  };
}

/** Makes a worker one of a pool's: call it with `self`, before the script awaits anything. */
export function servePool(scope: WorkerScope): void {
  if (!isRecord(scope) || typeof scope.postMessage !== "function" || typeof scope.addEventListener !== "function")
    throw unexpected("option", "a worker's own scope, self", scope);
  const answer = answerer(POOL_JOBS, (reply) => scope.postMessage(reply));
  scope.addEventListener("message", (event) => answer(dataOf(event)));
}
