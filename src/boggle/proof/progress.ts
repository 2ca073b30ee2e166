// Tells how far a proof is. Its classes come in a scattered order, so those that are done are a sample of the rest.

import { callback, type OptionsOf, WARN } from "../../base/options.js";
import { counted, lasting } from "../../base/phrases.js";

export interface ProofProgress {
  readonly classes: number;
  readonly done: number;
  /** The boards so far. */
  readonly found: number;
  /** Undefined until a class is finished. */
  readonly secondsLeft: number | undefined;
}

export const PROGRESS_OPTIONS = {
  onProgress: callback<(progress: ProofProgress) => void>(),
  /** Hears, within seconds, if the run will take over an hour. */
  onWarning: WARN,
};

export type ProgressOptions = OptionsOf<typeof PROGRESS_OPTIONS>;

interface Mark {
  readonly ms: number;
  readonly done: number;
}

/** The pace is taken from a mark that moves up as the run grows this many times as long, since workers come and go. */
const MARK_GROWTH = 4;
const LEAST_MS = 2000;
const HOUR_SECONDS = 3600;
/** Classes differ so much that the mean of n of them can well be this many times itself, over √n, too high. */
const SPREAD = 4;
/** Just to build the trees of this many terms takes hours. */
const HOURS_OF_TERMS = 2e11;

export class Reporter {
  readonly #classes: number;
  readonly #options: ProgressOptions;
  #started: number = 0;
  #marks: [older: Mark, newer: Mark] | undefined;
  #hasWarned: boolean = false;

  constructor(classes: number, options: ProgressOptions) {
    this.#classes = classes;
    this.#options = options;
  }

  #warn(howLong: string): void {
    this.#options.onWarning?.(`this search of ${counted(this.#classes, "class", "classes")} will take ${howLong}`);
  }

  /** The pace tells more than the terms do, but only after a climb that may itself take half a minute. */
  beforeClimb(meanTerms: number): void {
    if (this.#classes * meanTerms > HOURS_OF_TERMS)
      this.#warn("hours of processor time at least; it first climbs for a threshold");
  }

  /** Only the first call counts. */
  startClock(done: number): void {
    if (this.#marks) return;
    this.#started = performance.now();
    this.#marks = [
      { ms: 0, done },
      { ms: 0, done },
    ];
  }

  /** `open` classes have been begun, and not finished. */
  report(done: number, open: number, found: number): void {
    const secondsLeft = this.#marks && this.#secondsLeft(this.#marks, done, open);
    this.#options.onProgress?.({ classes: this.#classes, done, found, secondsLeft });
  }

  #secondsLeft(marks: [Mark, Mark], done: number, open: number): number | undefined {
    const ms = performance.now() - this.#started;
    if (ms > MARK_GROWTH * Math.max(marks[1].ms, LEAST_MS) && done > marks[1].done)
      marks.splice(0, 2, marks[1], { ms, done });
    const [seconds, finished] = [(ms - marks[0].ms) / 1000, done - marks[0].done];
    const left = finished > 0 ? (seconds * (this.#classes - done)) / finished : undefined;
    // Even if the open classes were to end now. So a run is known to be long before any has.
    const least = (seconds * (this.#classes - done - open)) / (finished + open);
    if (!this.#hasWarned && ms > LEAST_MS && least > HOUR_SECONDS * (1 + SPREAD / Math.sqrt(finished + open))) {
      this.#hasWarned = true;
      this.#warn(
        left === undefined ? "over an hour" : `over an hour: at the pace of its first classes, ${lasting(left)}`,
      );
    }
    return left;
  }
}
