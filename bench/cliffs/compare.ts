// Times a variant of a job beside the job's plain case.

import { agree, type Context } from "../measure.js";

/** One side of a row, with its input ready. */
export interface Case {
  /** Does the job once, and gives its answer. */
  run(): unknown;
  /** Counts the work of one run, in the unit that the row's `per` names. It is not timed. */
  work?(): number;
}

/** Makes a case only when it is asked for, so that a row which is skipped costs nothing. */
export type Prepare = () => Case | Promise<Case>;

export interface Cliff {
  readonly name: string;
  readonly plain: Prepare;
  readonly variant: Prepare;
  /** The unit of work, where the variant has more to do. The ratio of the times is divided by that of the work. */
  readonly per?: string | undefined;
  /** Whether both sides must give the same answer. */
  readonly isSame?: boolean;
  readonly must?: number;
  readonly aim?: number;
}

const MUST = 3;
/** The first round builds tries and indexes and warms the compiler, so every row has a second. */
const LEAST_ROUNDS = 2;
/** Short jobs have more rounds, until those after the first have taken this long. */
const ROW_SECONDS = 0.12;

/** A function that makes its value on the first call, and then keeps it. */
export function lazy<Value>(make: () => Value): () => Value {
  let made: { value: Value } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}

export function sumOf<Item>(items: readonly Item[], count: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + count(item), 0);
}

/** Many rows share a plain case, which needs a first round only once. */
const warmed = new WeakSet<Case>();

/** The sides take turns. Rounds are too few for a median, and noise only adds time, so each side's least time counts. */
async function leastTimes(sides: readonly Case[]): Promise<{ times: number[]; answers: unknown[] }> {
  const times = sides.map(() => Number.POSITIVE_INFINITY);
  const answers: unknown[] = [];
  for (let round = 0, spent = 0; round < LEAST_ROUNDS || spent < ROW_SECONDS; round++) {
    for (const [at, side] of sides.entries()) {
      if (round === 0 && warmed.has(side)) continue;
      warmed.add(side);
      const start = performance.now();
      answers[at] = await side.run();
      const time = (performance.now() - start) / 1000;
      times[at] = Math.min(times[at], time);
      if (round > 0) spent += time;
    }
  }
  return { times, answers };
}

/** How many times as much work the variant is. One with less to do is simply held to its plain case's time. */
function moreWork(job: string, plain: Case, variant: Case): number {
  const [usual, work] = [plain.work?.(), variant.work?.()];
  if (!usual || !work) throw new Error(`a side has no work to count: ${job}`);
  return Math.max(1, work / usual);
}

/** Adds a row for each of a job's variants. */
export async function compare(context: Context, title: string, cliffs: readonly Cliff[]): Promise<void> {
  if (context.isComparing) return context.leaveOut("the cliffs rows", "--against does not time them");
  for (const { name, per, isSame, must = MUST, aim, ...sides } of cliffs) {
    const job = `${title}, ${name}`;
    if (!context.wants(job)) continue;
    const [plain, variant] = [await sides.plain(), await sides.variant()];
    const { times, answers } = await leastTimes([plain, variant]);
    if (isSame) agree(job, answers[1], answers[0]);
    const divisor = per ? moreWork(job, plain, variant) : 1;
    context.add({
      job: per ? `${job}, ÷ ${divisor.toFixed(2)} for ${per}` : job,
      ours: { seconds: times[1] },
      beside: { label: "plain", seconds: times[0] },
      ratio: times[1] / times[0] / divisor,
      must,
      aim,
      atMost: true,
    });
  }
}
