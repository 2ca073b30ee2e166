// Judges the best candidates by playing each out against random racks.

import { checkWhole, InputError } from "../../base/input-error.js";
import { callback, checkOptions, NUMBER, type OptionsOf } from "../../base/options.js";
import { seedNumber } from "../../base/random.js";
import { checkLexicon, type Lexicon } from "../../lexicon/lexicon.js";
import { Crew, STOP_OPTIONS, type StopOptions, type Threads } from "../../work/crew.js";
import { runsOf } from "../../work/job.js";
import { asPosition } from "../formats/given-position.js";
import { PARSE_POSITION_OPTIONS } from "../formats/grid.js";
import { builtInModel, LEAVES_OPTIONS, leavesFor } from "../leaves/built-in.js";
import type { Leaves } from "../leaves/leaves.js";
import { bagSizeIn } from "../rules/bag.js";
import type { Position } from "../rules/position.js";
import { withTilesOf } from "../rules/rules.js";
import { leadIn } from "../rules/scores.js";
import { checkTwoPlayers, type RankedPlay, rankingOf } from "./equity.js";
import { MOST_ROLLOUTS_A_TASK, ROLLOUTS, type RolloutSetup, type RolloutTask } from "./rollouts.js";
import { firstSeed, SEED_OPTION } from "./seeds.js";
import { Tally } from "./tally.js";

export interface SimulatedPlay extends RankedPlay {
  /** The lead that the mover can expect at the end of the game, and its standard error. Without scores, how much the lead grows. */
  readonly spread: number;
  readonly error: number;
  /** The chance of winning, from 0 to 1 with a draw as half, and its standard error. Absent unless the scores are known. */
  readonly wins?: number;
  readonly winsError?: number;
  readonly iterations: number;
  /** Whether it fell so far behind that it was not played out further. */
  readonly isDropped: boolean;
}

export interface Simulation {
  /** The best first: by the chance of winning, and a little by the spread; or by that alone, without scores. */
  readonly moves: readonly SimulatedPlay[];
  /** Of all the candidates together. */
  readonly iterations: number;
  readonly seed: number;
}

export const SEARCH_OPTIONS = {
  ...SEED_OPTION,
  ...STOP_OPTIONS,
  /** How many of the best plays by equity to try. By default, 10. */
  top: NUMBER,
  /** How many turns follow a candidate. By default, 2. */
  plies: NUMBER,
  /** How often each candidate is played out, unless it is dropped. By default 1,000, or as often as `seconds` allow. */
  iterations: NUMBER,
};

export type SearchOptions = OptionsOf<typeof SEARCH_OPTIONS>;

export const SIMULATE_OPTIONS = {
  ...PARSE_POSITION_OPTIONS,
  ...LEAVES_OPTIONS,
  ...SEARCH_OPTIONS,
  /** `done` is a share from 0 to 1, and `moves` has every candidate's figures so far, the best first. */
  onProgress:
    callback<
      (progress: {
        readonly best: SimulatedPlay;
        readonly moves: readonly SimulatedPlay[];
        readonly done: number;
      }) => void
    >(),
};

export type SimulateOptions = OptionsOf<typeof SIMULATE_OPTIONS>;

/** What to simulate, once all has been checked. */
export interface Plan extends StopOptions, Pick<SimulateOptions, "onProgress"> {
  readonly leaves: Leaves;
  readonly candidates: readonly RankedPlay[];
  readonly plies: number;
  readonly iterations: number;
  readonly seed: number;
  /** A candidate that is never dropped, by its index. */
  readonly kept?: number;
  /** It stops once all candidates together have had this many. */
  readonly mostRollouts?: number | undefined;
  /** Whether to stop once only one candidate is left. */
  readonly isForChoice?: boolean;
}

const MOST_CANDIDATES = 200;
const MOST_PLIES = 100;
const MOST_ITERATIONS = 1e9;
/** Candidates are dropped between rounds. A round grows with the iterations so far, so that threads seldom wait. */
const LEAST_ROUND = 50;
const ROUND_SHARE = 1 / 4;
const MOST_ROUND = 1000;
/** The turns of one task: about a hundredth of a second. */
const TASK_TURNS = 300;

export function searchOf({ top = 10, plies = 2, iterations, seconds }: SearchOptions): {
  top: number;
  plies: number;
  iterations: number;
} {
  return {
    top: checkWhole("top", top, 1, MOST_CANDIDATES),
    plies: checkWhole("plies", plies, 1, MOST_PLIES),
    iterations: checkWhole("iterations", iterations ?? (seconds ? MOST_ITERATIONS : 1000), 1, MOST_ITERATIONS),
  };
}

/** Adds a round's rollouts to the tally, as far as every candidate got. Returns how many each has gained. */
async function playRound(
  crew: Crew<RolloutSetup, RolloutTask, Float64Array>,
  tally: Tally,
  alive: readonly number[],
  runs: readonly { first: number; count: number }[],
): Promise<number> {
  const tasks = runs.map((run) => alive.map((candidate) => ({ ...run, candidate })));
  const outcomes = new Map<RolloutTask, Float64Array>();
  await crew.each(tasks.flat(), (result, task) => outcomes.set(task, result));
  let played = 0;
  for (const run of tasks) {
    if (!run.every((task) => outcomes.has(task))) break;
    tally.add(
      alive,
      run.map((task) => outcomes.get(task) as Float64Array),
    );
    played += run[0].count;
  }
  return played;
}

export async function simulationOf(
  lexicon: Lexicon,
  position: Position,
  plan: Plan,
  threads?: Threads,
): Promise<Simulation> {
  const { leaves, candidates, plies, iterations, seed } = plan;
  const lead = leadIn(position);
  const tally = new Tally(
    candidates.length,
    lead,
    leaves.format === "table" ? builtInModel(lexicon, position.tileSet) : leaves,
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
    };
  };
  const results = (): SimulatedPlay[] => tally.ranked([...candidates.keys()]).map(resultOf);

  const first = firstSeed(seed, "rollouts");
  const taskSize = Math.min(Math.ceil(TASK_TURNS / plies), MOST_ROLLOUTS_A_TASK);
  const setup = { position, leaves, plays: candidates.map(({ play }) => play), plies };
  const crew = new Crew(ROLLOUTS, lexicon, setup, plan, threads);
  await crew.lastingFor(async () => {
    // However soon it is stopped, each candidate has a rollout to show.
    const firstOutcomes = await Promise.all(alive.map((candidate) => crew.runAnyway({ candidate, first, count: 1 })));
    tally.add(alive, firstOutcomes);
    const affordable = (): number =>
      Math.ceil(((plan.mostRollouts ?? Number.POSITIVE_INFINITY) - tally.rollouts) / alive.length);
    for (let done = 1; !crew.isStopped && !(plan.isForChoice && alive.length === 1); ) {
      const size = Math.min(
        Math.max(LEAST_ROUND, Math.ceil(done * ROUND_SHARE)),
        MOST_ROUND,
        iterations - done,
        affordable(),
      );
      if (size <= 0) break;
      const played = await playRound(crew, tally, alive, [
        ...runsOf(first + done, first + done + size, Math.min(taskSize, size)),
      ]);
      done += played;
      const contenders = played === size && done < iterations ? tally.contenders(alive) : alive;
      alive = alive.filter((candidate) => contenders.includes(candidate) || candidate === plan.kept);
      plan.onProgress?.({
        best: resultOf(tally.ranked(alive)[0]),
        moves: results(),
        done: Math.min(1, Math.max(done / iterations, crew.timeUsed)),
      });
    }
  });
  return { moves: results(), iterations: tally.rollouts, seed };
}

export async function simulateWith(
  lexicon: Lexicon,
  given: Position | string,
  options: SimulateOptions,
  threads?: Threads,
): Promise<Simulation> {
  checkLexicon(lexicon);
  const position = checkTwoPlayers(asPosition(given, withTilesOf(lexicon, options)), "a simulation");
  if (bagSizeIn(position) === 0) {
    throw new InputError("position", "the bag is empty, so there is nothing to draw", {
      advice: [{ action: "solve it exactly", call: "solveEndgame" }],
    });
  }
  const { top, ...search } = searchOf(options);
  const leaves = leavesFor(lexicon, position.tileSet, options);
  const { seconds, signal, onProgress } = options;
  const candidates = rankingOf(lexicon, position, leaves, top).plays;
  return simulationOf(
    lexicon,
    position,
    { ...search, leaves, candidates, seed: seedNumber(options.seed), seconds, signal, onProgress },
    threads,
  );
}

/** Plays the best candidates out against racks drawn from the unseen tiles. It never looks at the other rack. */
export async function simulate(
  lexicon: Lexicon,
  position: Position | string,
  options?: SimulateOptions,
): Promise<Simulation> {
  return simulateWith(lexicon, position, checkOptions(SIMULATE_OPTIONS, options));
}
