// What a pre-endgame works on next. It goes by the verdicts so far alone, and so is the same on any number of threads.

import { type DrawTask, nodesFor } from "./draws.js";
import { LEAST_ERROR, type Prospect, type Setting } from "./prospect.js";
import { DOUBTS, isDecided, isSolved, resultOf, type Verdict, winsOf } from "./verdict.js";

export interface Errand extends Omit<DrawTask, "mostWork"> {
  readonly prospect: Prospect;
}

/** How a play is estimated, step by step, each on up to so many draws. */
const STEPS = [
  { method: "equity", draws: 8 },
  { method: "equity", draws: 100 },
  { method: "search", draws: 40 },
] as const;
/** The other player thinks about a reply for so many draws at a time, and in all. */
const REPLIES = { step: 4, most: 128 };
/** The nodes that one task may take, unless a single draw needs more. */
const TASK_NODES = 40_000;
/** How many of the best are worked on at once. */
const LEADERS = 3;
const CONTENDERS = 8;
const RIVALS = 48;
/** An estimate is worked on if it is within so many errors of the best. */
const OPTIMISM = 1.5;

export const byMerit = (a: Prospect, b: Prospect): number => b.figures.merit - a.figures.merit;

function errandsOf(
  prospect: Prospect,
  method: Errand["method"],
  draws: readonly number[],
  size: number,
  all: readonly Verdict[],
): Errand[] {
  return Array.from({ length: Math.ceil(draws.length / size) }, (_, at) => {
    const some = draws.slice(at * size, (at + 1) * size);
    return { prospect, play: prospect.play.play, method, draws: some, verdicts: some.map((draw) => all[draw]) };
  });
}

/** The next step of a play's estimate, or none if it has had all. The draws lie in a random order, so the first are a sample. */
export function estimate(prospect: Prospect): Errand[] {
  const verdicts = prospect.verdicts();
  const draws = [...verdicts.keys()];
  for (const { method, draws: count } of STEPS) {
    const rough = draws
      .slice(0, count)
      .filter((draw) => verdicts[draw].doubt > DOUBTS[method] && !verdicts[draw].guesses);
    if (rough.length > 0) return errandsOf(prospect, method, rough, method === "search" ? 20 : 100, verdicts);
  }
  const open = prospect.isSolvable ? [] : draws.slice(0, REPLIES.most).filter((draw) => !verdicts[draw].guesses);
  return errandsOf(prospect, "reply", open.slice(0, REPLIES.step), 1, verdicts);
}

const triesOf = (errands: readonly Errand[]): number =>
  Math.max(...errands.flatMap(({ verdicts }) => verdicts.map(({ tries }) => tries)));

function proofs(
  prospect: Prospect,
  method: "decide" | "solve",
  draws: readonly number[],
  verdicts: readonly Verdict[],
): Errand[] {
  const nodes = nodesFor(Math.max(...draws.map((draw) => verdicts[draw].tries)));
  return errandsOf(prospect, method, draws, Math.ceil(TASK_NODES / nodes), verdicts);
}

/** The next step toward a play's exact chance, and then its exact spread. The draws that have been tried least come first. */
export function settle(prospect: Prospect, { hasScores }: Setting): Errand[] {
  const first = estimate(prospect);
  if (first.length > 0 || !prospect.isSolvable) return first;
  const method = hasScores && !prospect.figures.isExact ? "decide" : "solve";
  const verdicts = prospect.verdicts();
  const open = [...verdicts.keys()].filter((draw) => !(method === "decide" ? isDecided : isSolved)(verdicts[draw]));
  const fewest = Math.min(...open.map((draw) => verdicts[draw].tries));
  return proofs(
    prospect,
    method,
    open.filter((draw) => verdicts[draw].tries === fewest),
    verdicts,
  );
}

/** The fewest and easiest draws whose loss would show that a play does not win more often than some chance. */
function refute(prospect: Prospect, { draws }: Setting, chance: number): Errand[] {
  const verdicts = prospect.verdicts();
  const hardness = verdicts.map((verdict) => verdict.tries + 3 * winsOf(verdict, 0) + verdict.guess / 1000);
  const open = [...verdicts.keys()]
    .filter((draw) => !isDecided(verdicts[draw]))
    .sort((a, b) => hardness[a] - hardness[b]);
  let excess = prospect.figures.mostWins - chance;
  const needed = open.filter((draw) => {
    const isNeeded = excess > 1e-10;
    excess -= draws[draw].chance * (resultOf(verdicts[draw].most) - resultOf(verdicts[draw].least));
    return isNeeded;
  });
  const fewest = Math.min(...needed.map((draw) => verdicts[draw].tries));
  return proofs(
    prospect,
    "decide",
    needed.filter((draw) => verdicts[draw].tries === fewest),
    verdicts,
  );
}

/** Of the errands of some plays, those that have been tried least. */
export function easiest(each: readonly Errand[][]): Errand[] {
  const fewest = Math.min(...each.filter(({ length }) => length > 0).map(triesOf));
  return each.filter((errands) => triesOf(errands) === fewest).flat();
}

/** Settles the plays that look better than any that is exact. The plays here and below are in order of merit. */
export function forLeaders(solvable: readonly Prospect[], setting: Setting): Errand[] {
  const exact = solvable.findIndex(({ figures }) => figures.isExact);
  const leaders = solvable.slice(0, exact < 0 ? LEADERS : Math.min(exact, LEADERS));
  const estimates = solvable.slice(0, exact < 0 ? CONTENDERS : Math.min(exact, CONTENDERS)).flatMap(estimate);
  return estimates.length > 0 ? estimates : easiest(leaders.map((leader) => settle(leader, setting)));
}

/** Refutes the plays that could yet win more often than the first is likely to. Those that have cost least come first. */
export function forRivals([leader, ...others]: readonly Prospect[], setting: Setting): Errand[] {
  const { likelyWins } = leader.figures;
  const rivals = others.filter(({ figures }) => figures.mostWins > likelyWins && !figures.isExact);
  const roundOf = (rival: Prospect): number => Math.floor(Math.log2(1 + rival.work * 50));
  const first = rivals.reduce((least, rival) => Math.min(least, roundOf(rival)), Infinity);
  return rivals
    .filter((rival) => roundOf(rival) === first)
    .slice(0, RIVALS)
    .flatMap((rival) => refute(rival, setting, likelyWins));
}

/** The most merit that an estimate may well have. It never comes up to a sure win. */
function promiseOf({ figures: { merit, wins, winsError } }: Prospect): number {
  return merit + Math.max(0, Math.min(OPTIMISM * (winsError - LEAST_ERROR), 1 - 2 * LEAST_ERROR - wins));
}

/** Estimates the plays that leave tiles in the bag, the most promising first, for as long as one may be better than some merit. */
export function forWaiting(waiting: readonly Prospect[], bar: number): Errand[] {
  const errands: Errand[] = [];
  for (const prospect of waiting.filter((each) => promiseOf(each) > bar).sort((a, b) => promiseOf(b) - promiseOf(a))) {
    if (errands.length >= 2 * REPLIES.step) break;
    errands.push(...estimate(prospect));
  }
  return errands;
}
