// Judges the plays of a position whose bag is not empty: by playing them out, or near the end by solving every draw.

import { isArrayOf, isRecord, isString } from "../../base/given.js";
import { checkWhole, InputError } from "../../base/input-error.js";
import { callback, checkOptions, NUMBER, type OptionsOf, option } from "../../base/options.js";
import { quoted } from "../../base/phrases.js";
import { seedNumber } from "../../base/random.js";
import { checkLexicon, type Lexicon } from "../../lexicon/lexicon.js";
import { STOP_OPTIONS, type Threads } from "../../work/crew.js";
import { asPosition } from "../formats/given-position.js";
import { PARSE_POSITION_OPTIONS } from "../formats/grid.js";
import { otherRackIn } from "../inference/other-rack.js";
import { LEAVES_OPTIONS, leavesFor } from "../leaves/built-in.js";
import { unlistedOf } from "../moves/score.js";
import { parsePlay } from "../moves/typed-play.js";
import { bagSizeIn } from "../rules/bag.js";
import { describePlay, nameOfPlay } from "../rules/described.js";
import { lackOf } from "../rules/placement.js";
import { checkPlay, type Play } from "../rules/play.js";
import type { Position } from "../rules/position.js";
import { withTilesOf } from "../rules/rules.js";
import { takeTurn } from "../rules/turn.js";
import { checkTwoPlayers } from "../strategy/equity.js";
import { SEED_OPTION } from "../strategy/seeds.js";
import { MOST_PRE_ENDGAME_BAG, preEndgameOf } from "./pre-endgame.js";
import { MOST_CANDIDATES, raceOf } from "./race.js";
import type { Plan, Simulation, SimulationProgress } from "./simulation.js";

export const SEARCH_OPTIONS = {
  ...SEED_OPTION,
  ...STOP_OPTIONS,
  /** How many of the best plays by equity to try, and to list. By default it tries more, and lists 10. A pre-endgame tries all. */
  top: NUMBER,
  /** How many turns follow a candidate. By default, 2. */
  plies: NUMBER,
  /**
   * How often each candidate is played out, unless it is dropped. By default 1,000, or as often as `seconds` allow. In a pre-endgame,
   * 100 stand for about a second of work.
   */
  iterations: NUMBER,
};

export type SearchOptions = OptionsOf<typeof SEARCH_OPTIONS>;

export const SIMULATE_OPTIONS = {
  ...PARSE_POSITION_OPTIONS,
  ...LEAVES_OPTIONS,
  ...SEARCH_OPTIONS,
  /** More candidates, such as "8D KRONA". They are never dropped, and always listed. */
  plays: option<readonly (Play | string)[]>("an array of plays", (value) =>
    isArrayOf(value, (play) => isString(play) || isRecord(play)),
  ),
  onProgress: callback<(progress: SimulationProgress) => void>(),
};

export type SimulateOptions = OptionsOf<typeof SIMULATE_OPTIONS>;

export type Search = Pick<Plan, "top" | "listed" | "plies" | "iterations">;

const MOST_PLIES = 100;
export const MOST_ITERATIONS = 1e9;

export function searchOf({ top, plies = 2, iterations, seconds }: SearchOptions): Search {
  return {
    top,
    listed: checkWhole("top", top ?? 10, 1, MOST_CANDIDATES),
    plies: checkWhole("plies", plies, 1, MOST_PLIES),
    iterations: checkWhole("iterations", iterations ?? (seconds ? MOST_ITERATIONS : 1000), 1, MOST_ITERATIONS),
  };
}

export const isPreEndgame = (position: Position): boolean => bagSizeIn(position) <= MOST_PRE_ENDGAME_BAG;

export function simulationOf(lexicon: Lexicon, position: Position, plan: Plan, threads?: Threads): Promise<Simulation> {
  return (isPreEndgame(position) ? preEndgameOf : raceOf)(lexicon, position, plan, threads);
}

function legalPlay(lexicon: Lexicon, position: Position, given: Play | string): Play {
  const play = checkPlay(position, isString(given) ? parsePlay(given, position) : given);
  const { words, lacking, misplaced } = takeTurn(position, play);
  const [unlisted] = unlistedOf(lexicon, position, words);
  const fault =
    misplaced ??
    (lacking.length > 0
      ? lackOf(position.racks[0], lacking, position.tileSet)
      : unlisted && `${unlisted} is not in the list`);
  if (!fault) return play;
  throw new InputError(
    "move",
    `${quoted(isString(given) ? given : nameOfPlay(describePlay(position, play)))}: ${fault}`,
  );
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
  const { seconds, signal, onProgress, onWarning, plays: own = [] } = options;
  checkWhole("the count of plays", own.length, 0, MOST_CANDIDATES);
  const [search, plays] = [searchOf(options), own.map((play) => legalPlay(lexicon, position, play))];
  const leaves = leavesFor(lexicon, position.tileSet, options);
  const other = otherRackIn(lexicon, position, leaves, { onWarning });
  const plan = { ...search, leaves, other, plays, seed: seedNumber(options.seed), seconds, signal, onProgress };
  return simulationOf(lexicon, position, plan, threads);
}

/**
 * Each play's chance of winning. It plays the best candidates out, and with 1 to 4 tiles in the bag solves the endgame of every draw.
 * The other rack is drawn from the unseen tiles, as far as the position does not give it or its last play.
 */
export async function simulate(
  lexicon: Lexicon,
  position: Position | string,
  options?: SimulateOptions,
): Promise<Simulation> {
  return simulateWith(lexicon, position, checkOptions(SIMULATE_OPTIONS, options));
}
