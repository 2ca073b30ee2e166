// Tells how long a proof would take, from a sample of its classes.

import { checkSeconds } from "../../base/input-error.js";
import { callback, checkOptions, NUMBER, type OptionsOf, SEED, SIGNAL, WARN } from "../../base/options.js";
import { seedNumber } from "../../base/random.js";
import { checkLexicon, type Lexicon } from "../../lexicon/lexicon.js";
import { Crew, type Threads } from "../../work/crew.js";
import type { Size } from "../board.js";
import { Agenda } from "./agenda.js";
import { Findings } from "./findings.js";
import { Classes, planFor } from "./plan.js";
import { thresholdFor } from "./prove.js";
import { PROOF_RULES, type Question, questionOf } from "./question.js";
import { PROOF } from "./tasks.js";
import { wordsFor } from "./words.js";

export interface ProofEstimate {
  /** On one core like those that did the sample. */
  readonly cpuHours: number;
  /** An interval of about 95%. */
  readonly low: number;
  readonly high: number;
  readonly classes: number;
  readonly sampled: number;
  readonly minPoints: number;
}

export const ESTIMATE_OPTIONS = {
  ...PROOF_RULES,
  /** Chooses the sample. By default, 1. */
  seed: SEED,
  /** No class is begun after this long, once there are 10. By default, 30. */
  seconds: NUMBER,
  /** Ends it early, with the classes that are finished. If there are none, it throws. */
  signal: SIGNAL,
  onWarning: WARN,
  onProgress: callback<(soFar: ProofEstimate) => void>(),
};

export type EstimateOptions = OptionsOf<typeof ESTIMATE_OPTIONS>;

const USUAL_SECONDS = 30;
const LEAST_SAMPLE = 10;
const HOUR_SECONDS = 3600;
/** The standard errors that hold 95% of a normal distribution. */
const Z = 1.96;
/** The standard deviation of the times of English classes, as a multiple of their mean. */
const USUAL_SPREAD = 2;

/**
 * The total of all classes, from the seconds of some. The interval is a ratio, since a time cannot be negative. A few
 * classes take most of the time, and a sample that lacks them has both too low a mean and too small a spread. So the
 * interval's upper end allows for at least the spread that real classes have.
 */
export function totalOf(seconds: readonly number[], classes: number): Pick<ProofEstimate, "cpuHours" | "low" | "high"> {
  const count = seconds.length;
  const sum = seconds.reduce((total, each) => total + each, 0);
  const mean = sum / count;
  const squares = seconds.reduce((total, each) => total + (each - mean) ** 2, 0);
  const spread = count > 1 && mean > 0 ? Math.sqrt(squares / (count - 1)) / mean : USUAL_SPREAD;
  const ratio = (each: number): number => Math.exp(Z * each * Math.sqrt((1 - count / classes) / count));
  const cpuHours = (sum * (classes / count)) / HOUR_SECONDS;
  return {
    cpuHours,
    low: Math.max(cpuHours / ratio(spread), sum / HOUR_SECONDS),
    high: cpuHours * ratio(Math.max(spread, USUAL_SPREAD)),
  };
}

export async function estimateWith(
  lexicon: Lexicon,
  question: Question,
  options: EstimateOptions,
  threads?: Threads,
): Promise<ProofEstimate> {
  const { signal, onProgress } = options;
  const seed = seedNumber(options.seed ?? 1);
  const allowedMs = 1000 * (checkSeconds(options.seconds) ?? USUAL_SECONDS);
  const minPoints = await thresholdFor(lexicon, question, options);
  const classes = new Classes(question, planFor(question, wordsFor(lexicon, question)));
  const findings = new Findings(lexicon, question, minPoints);
  const times: number[] = [];
  const soFar = (): ProofEstimate => ({
    ...totalOf(times, classes.count),
    classes: classes.count,
    sampled: times.length,
    minPoints,
  });

  // A class that has been begun is finished, or the sample would lack the hard ones.
  const started = performance.now();
  function* sample(): Generator<number> {
    let begun = 0;
    for (const number of classes.scattered(seed)) {
      if (begun++ >= LEAST_SAMPLE && performance.now() - started > allowedMs) return;
      yield number;
    }
  }
  const agenda = new Agenda(classes, sample(), 1, {
    onFinds: (finds) => findings.add(finds),
    onFinished({ seconds }) {
      times.push(seconds);
      onProgress?.(soFar());
    },
  });
  const crew = new Crew(PROOF, lexicon, { ...question, minPoints }, { signal }, threads);
  await crew.lastingFor(() => crew.together(agenda.work));
  if (times.length === 0) signal?.throwIfAborted();
  return soFar();
}

/** The processor time that `proveBoards` would take, from a seeded sample of its classes. */
export async function estimateProof(lexicon: Lexicon, size: Size, asked?: EstimateOptions): Promise<ProofEstimate> {
  const options = checkOptions(ESTIMATE_OPTIONS, asked);
  return estimateWith(lexicon, questionOf(checkLexicon(lexicon), size, options), options);
}
