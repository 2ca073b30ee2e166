// Plays candidates out against racks that the other player may have. It starts with many, and narrows them down as it goes.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import { EQUITY_UNIT } from "../../../kernels/scrabble/play/play.boundary.js";
import { seededRandom } from "../../base/random.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { Crew, type Threads } from "../../work/crew.js";
import { runsOf } from "../../work/job.js";
import { type Forecast, Lookahead } from "../../work/lookahead.js";
import { spreadOut } from "../inference/other-rack.js";
import { modelFor } from "../leaves/built-in.js";
import { bagSizeIn } from "../rules/bag.js";
import type { Position } from "../rules/position.js";
import { leadIn } from "../rules/scores.js";
import { candidatesOf, type RankedPlay, rankingOf } from "../strategy/equity.js";
import { positionalValues } from "../strategy/positional.js";
import { firstSeed } from "../strategy/seeds.js";
import {
  type EndSearch,
  MOST_ROLLOUTS_A_TASK,
  NO_SEARCH,
  ROLLOUTS,
  type Rollouts,
  type RolloutTask,
} from "./rollouts.js";
import type { Plan, SimulatedPlay, Simulation } from "./simulation.js";
import { chanceIn, Tally } from "./tally.js";
import { DOUBTS } from "./verdict.js";

export const MOST_CANDIDATES = 200;
/** How many it starts with on an empty board, and the bag at which that has doubled. With no hope, it doubles again. */
const FIRST_WIDTH = 12;
/** With little work it starts with fewer: so many for a second of it. */
const WIDTH_OF_WORK = 150;
const DOUBLING_BAG = 60;
/** With a share of the work done, this many over that share stay in: 25 at a tenth, and 10 at a quarter. */
const NARROWING = 2.5;
/** Candidates are dropped between rounds. A round grows with the iterations so far, so that threads seldom wait. */
const LEAST_ROUND = 50;
const LEAST_WIDE_ROUND = 7;
const ROUND_SHARE = 1 / 4;
const MOST_ROUND = 1000;
/** The turns of one task: about a hundredth of a second. */
const TASK_TURNS = 300;
const END_SEARCH: EndSearch = { width: 3, near: 20 };
/** How many of the other player's leaves the rollouts go through. */
const RACKS = 1009;

const FORECAST: Forecast<RolloutTask, Rollouts> = {
  keyOf: ({ candidate, first, count }) => `${candidate} ${first} ${count}`,
};

/** Adds a round's rollouts to the tally, as far as every candidate got. Returns how many each has gained. */
async function playRound(
  ahead: Lookahead<RolloutTask, Rollouts>,
  tally: Tally,
  alive: readonly number[],
  tasks: readonly RolloutTask[],
  likely: () => RolloutTask[],
): Promise<number> {
  const run: Rollouts[] = [];
  let [at, played] = [0, 0];
  for await (const outcomes of ahead.resultsOf(tasks, likely)) {
    const { count } = tasks[at++];
    if (run.push(outcomes) < alive.length) continue;
    tally.add(alive, run.splice(0));
    played += count;
  }
  return played;
}

/** The plays that are asked for by their equity; or else so many, by that and what they open. */
function chosen(lexicon: Lexicon, position: Position, { leaves, top }: Plan, width: number): RankedPlay[] {
  const { plays } = rankingOf(lexicon, position, leaves, top ?? 2 * width);
  if (top) return plays;
  const values = positionalValues(lexicon, position, leaves, plays);
  return [...plays.keys()]
    .sort((a, b) => values[b] - values[a])
    .slice(0, width)
    .map((at) => plays[at]);
}

export async function raceOf(lexicon: Lexicon, position: Position, plan: Plan, threads?: Threads): Promise<Simulation> {
  const { leaves, other, listed, plies, iterations, work = Infinity, seed } = plan;
  const [lead, bag] = [leadIn(position), bagSizeIn(position)];
  const model = modelFor(lexicon, position.tileSet, leaves);
  const behind = Math.max(0, 1 - 2 * chanceIn(model, lead ?? 0, bag + 2 * FULL_RACK));
  const wanted = FIRST_WIDTH * (1 + DOUBLING_BAG / bag) * (1 + behind);
  const width = Math.round(
    Math.min(wanted, MOST_CANDIDATES, Math.max(listed, Math.min(iterations / 4, work * WIDTH_OF_WORK))),
  );
  const { candidates, own } = candidatesOf(position, leaves, chosen(lexicon, position, plan, width), plan.plays);
  // A choice gains more from many rollouts than from truer ones.
  const endSearch = lead === undefined || plan.isForChoice ? NO_SEARCH : END_SEARCH;
  const tally = new Tally(
    positionalValues(lexicon, position, leaves, candidates).map((value) => value / EQUITY_UNIT),
    lead,
    bag,
    model,
    endSearch.width ? DOUBTS.search : DOUBTS.equity,
  );
  let alive = [...candidates.keys()];
  const resultOf = (candidate: number): SimulatedPlay => {
    const [spread, wins] = [tally.spreads[candidate], tally.wins[candidate]];
    return {
      ...candidates[candidate],
      spread: spread.mean,
      error: spread.error,
      ...(lead !== undefined && { wins: wins.mean, winsError: wins.error }),
      iterations: wins.count,
      isDropped: !alive.includes(candidate),
      isExact: false,
    };
  };
  const results = (): SimulatedPlay[] =>
    (plan.isForChoice ? tally.promising(alive) : tally.ranked([...candidates.keys()]))
      .filter((candidate, at) => at < listed || plan.top || own.includes(candidate))
      .map(resultOf);

  const first = firstSeed(seed, "rollouts");
  const taskSize = Math.min(Math.ceil(TASK_TURNS / plies), MOST_ROLLOUTS_A_TASK);
  const setup = {
    position,
    leaves,
    plays: candidates.map(({ play }) => play),
    plies,
    endSearch,
    isPositional: !plan.isForChoice,
    held: spreadOut(other.held, other.held.length > 1 ? RACKS : 1, seededRandom(first)),
  };
  const sizeOf = (done: number, width: number): number => {
    const least = width > Math.max(listed, 10) + own.length ? LEAST_WIDE_ROUND : LEAST_ROUND;
    return Math.min(Math.max(least, Math.ceil(done * ROUND_SHARE)), MOST_ROUND, iterations - done);
  };
  const tasksOf = (done: number, size: number, some: readonly number[]): RolloutTask[] =>
    [...runsOf(first + done, first + done + size, taskSize)].flatMap((run) =>
      some.map((candidate) => ({ ...run, candidate })),
    );
  const widthAt = (share: number): number => Math.max(listed, Math.ceil(NARROWING / share));
  /** The next round, if those that are the most promising now stay in. */
  const likelyAfter = (done: number): RolloutTask[] => {
    const kept = tally.promising(alive).slice(0, widthAt(done / iterations));
    return tasksOf(done, sizeOf(done, kept.length), kept);
  };
  const crew = new Crew(ROLLOUTS, lexicon, setup, plan, threads);
  await Lookahead.lastingFor(crew, FORECAST, async (ahead) => {
    // However soon it is stopped, each candidate has a rollout to show.
    const firstOutcomes = await Promise.all(alive.map((candidate) => crew.runAnyway({ candidate, first, count: 1 })));
    tally.add(alive, firstOutcomes);
    for (
      let done = 1;
      done < iterations && tally.work < work && !crew.isStopped && !(plan.isForChoice && alive.length === 1);
    ) {
      const affordable = Math.ceil(((work - tally.work) * tally.rollouts) / (tally.work * alive.length));
      const size = Math.min(sizeOf(done, alive.length), affordable);
      const likely = (): RolloutTask[] => (size < affordable ? likelyAfter(done + size) : []);
      const played = await playRound(ahead, tally, alive, tasksOf(done, size, alive), likely);
      done += played;
      const share = Math.min(1, Math.max(done / iterations, tally.work / work, crew.timeUsed));
      if (played === size && done < iterations) {
        const contenders = done > LEAST_ROUND ? tally.contenders(alive) : alive;
        const kept = tally.promising(contenders).slice(0, widthAt(share));
        alive = alive.filter((candidate) => kept.includes(candidate) || own.includes(candidate));
      }
      const moves = plan.onProgress ? results() : [];
      plan.onProgress?.({ best: moves[0], moves, done: share });
    }
  });
  return { moves: results(), iterations: tally.rollouts, candidates: candidates.length, seed, otherRack: other.basis };
}
