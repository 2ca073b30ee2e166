// Lists every board that reaches a number of points, and knows when it has them all.

import { checkWhole, InputError } from "../../base/input-error.js";
import { checkOptions, type OptionsOf, SIGNAL } from "../../base/options.js";
import { checkLexicon, type Lexicon } from "../../lexicon/lexicon.js";
import { Crew, type StopOptions, type Threads } from "../../work/crew.js";
import { IncompleteError } from "../../work/incomplete-error.js";
import { type BestBoard, searchBest } from "../best/best.js";
import type { Size } from "../board.js";
import { Agenda } from "./agenda.js";
import { Findings } from "./findings.js";
import { Classes, type Plan, planFor, termCounter } from "./plan.js";
import { PROGRESS_OPTIONS, Reporter } from "./progress.js";
import { PROOF_RULES, type ProofRules, type Question, questionOf, valueOfBoard } from "./question.js";
import { type Find, PROOF } from "./tasks.js";
import { wordsFor } from "./words.js";

export interface Proof {
  /** Whether every class was searched. Only then are the boards all that there are. */
  readonly isComplete: boolean;
  /** Best first. Rotations and mirrors count as one. */
  readonly boards: readonly BestBoard[];
  readonly classes: number;
  /** The classes that were searched. */
  readonly done: number;
  readonly minPoints: number;
  /** Why it is incomplete, if a task on a queue kept failing. */
  readonly failure?: string;
}

export const PROVE_OPTIONS = {
  ...PROOF_RULES,
  ...PROGRESS_OPTIONS,
  /** Ends the search early, with an incomplete result. */
  signal: SIGNAL,
};

export type ProveOptions = OptionsOf<typeof PROVE_OPTIONS>;

/** What a run settles before its first class. A run that goes on from a log keeps to it. */
export interface Course {
  readonly minPoints: number;
  readonly plan: Plan;
}

/** Where finished classes are kept between runs. */
export interface Journal {
  /** That of the earlier runs, if there were any. */
  readonly course: Course | undefined;
  /** Hands over each class that they have finished, and readies itself for more. */
  begin(course: Course, onClass: (number: number, finds: readonly Find[]) => void): void;
  record(number: number, finds: readonly Find[]): void;
}

/** The climb and the order of the classes are the same in every run, so that a run on a queue can be rejoined. */
const SEED = 1;
/** A task has classes of about this many terms in all, which take seconds, unless that leaves too few to share out. */
const TASK_TERMS = 20e6;
const LEAST_TASKS = 256;
const PROGRESS_MS = 500;

export function checkMinPoints({ minPoints }: ProofRules): number | undefined {
  return minPoints === undefined ? undefined : checkWhole("minPoints", minPoints, 0);
}

/** The threshold that is asked for, or else the value of the best board that a climb finds. */
export async function thresholdFor(
  lexicon: Lexicon,
  question: Question,
  options: ProofRules & StopOptions,
  onProgress?: () => void,
): Promise<number> {
  const minPoints = checkMinPoints(options);
  if (minPoints !== undefined) return minPoints;
  if (wordsFor(lexicon, question).count === 0)
    throw new InputError("word-list", `no word of the list scores on a ${question.rows}×${question.columns} board`);
  const climbing = { tiles: question.tiles, seed: SEED, signal: options.signal, onProgress };
  const [best] = await searchBest(lexicon, question, climbing);
  return Math.max(valueOfBoard(best, question), 1);
}

/** Does some work, and calls `tick` now and then meanwhile. If that throws, so does this. */
async function ticking(work: Promise<void>, tick: () => void): Promise<void> {
  let timer: ReturnType<typeof setInterval> | undefined;
  const failure = new Promise<never>((_, reject) => {
    timer = setInterval(() => Promise.resolve().then(tick).catch(reject), PROGRESS_MS);
  });
  await Promise.race([work, failure]).finally(() => clearInterval(timer));
}

export async function proveWith(
  lexicon: Lexicon,
  question: Question,
  options: ProveOptions,
  threads?: Threads,
  journal?: Journal,
): Promise<Proof> {
  // 1. Settle the classes and the threshold, unless an earlier run has.
  const { signal } = options;
  const words = wordsFor(lexicon, question);
  const plan = journal?.course?.plan ?? planFor(question, words);
  const classes = new Classes(question, plan);
  const meanTerms = classes.count > LEAST_TASKS ? termCounter(question, words)(plan) : 0;
  const reporter = new Reporter(classes.count, options);
  if (!journal?.course && options.minPoints === undefined) reporter.beforeClimb(meanTerms);
  const minPoints =
    journal?.course?.minPoints ?? (await thresholdFor(lexicon, question, options, () => reporter.report(0, 0, 0)));
  const findings = new Findings(lexicon, question, minPoints);
  const done = new Set<number>();
  const result = (): Proof => ({
    isComplete: done.size === classes.count,
    boards: findings.bestFirst,
    classes: classes.count,
    done: done.size,
    minPoints,
  });
  // A climb that was cut short has given too low a threshold, which no log should keep.
  if (signal?.aborted) return result();

  // 2. Take over what earlier runs have finished.
  journal?.begin({ minPoints, plan }, (number, finds) => {
    findings.add(finds);
    done.add(number);
  });
  if (done.size === classes.count) return result();

  // 3. Search the rest. A queue may have no workers yet, so its clock starts with its first result.
  function* numbersLeft(): Generator<number> {
    for (const number of classes.scattered(SEED)) if (!done.has(number)) yield number;
  }
  const perTask = Math.ceil(Math.min(TASK_TERMS / meanTerms, classes.count / LEAST_TASKS));
  const report = (): void => reporter.report(done.size, agenda.open, findings.boards.size);
  const agenda: Agenda = new Agenda(classes, numbersLeft(), perTask, {
    onFinds(finds) {
      reporter.startClock(done.size);
      findings.add(finds);
    },
    onFinished({ number, finds }) {
      journal?.record(number, [...finds]);
      done.add(number);
      report();
    },
  });
  if (!threads?.isRemote) reporter.startClock(done.size);
  const crew = new Crew(PROOF, lexicon, { ...question, minPoints }, { signal }, threads);
  try {
    await crew.lastingFor(() => ticking(crew.together(agenda.work), report));
    return result();
  } catch (error) {
    if (error instanceof IncompleteError) return { ...result(), failure: error.message };
    throw error;
  }
}

/** Every board of `minPoints` or more, by branch and bound. Without `minPoints`, that proves which board is best. */
export async function proveBoards(lexicon: Lexicon, size: Size, asked?: ProveOptions): Promise<Proof> {
  const options = checkOptions(PROVE_OPTIONS, asked);
  return proveWith(lexicon, questionOf(checkLexicon(lexicon), size, options), options);
}
