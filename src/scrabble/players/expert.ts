// The strongest player: it simulates while the bag has tiles, and then solves the endgame.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import { MODEL_UNIT } from "../../../kernels/scrabble/play/play.boundary.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import type { StopOptions, Threads } from "../../work/crew.js";
import { endgameOf } from "../endgame/endgame.js";
import { swindleIn } from "../endgame/swindle.js";
import { otherRackIn } from "../inference/other-rack.js";
import { modelFor } from "../leaves/built-in.js";
import type { Leaves } from "../leaves/leaves.js";
import { bagSizeIn } from "../rules/bag.js";
import type { Play } from "../rules/play.js";
import type { Position } from "../rules/position.js";
import { leadIn } from "../rules/scores.js";
import { MOST_ITERATIONS, simulationOf } from "../simulation/simulate.js";
import { chanceIn } from "../simulation/tally.js";
import { type RankedPlay, rankingOf } from "../strategy/equity.js";

// Work is in about the seconds that a desktop takes. Without `seconds`, these keep a turn under one, and give the same play everywhere.
/** By the most tiles in the bag, in a game that is level. Thought gains more in the second half. */
const WORK = [
  { bag: 40, work: 0.55 },
  { bag: Infinity, work: 0.48 },
];
/** A game that is as good as decided gets this share of that. */
const LEAST_SHARE = 0.15;
const ENDGAME_WORK = 0.25;
const SWINDLE_WORK = 0.15;
/** Two candidates that are as good as each other would else take all the work, though either will do. */
const ITERATIONS = 1500;
const SAMPLES = 1000;
const PLIES = 2;

async function endgamePlay(lexicon: Lexicon, position: Position, { seconds, signal }: StopOptions): Promise<Play> {
  const { moves, value } = await endgameOf(lexicon, position, {
    seconds,
    signal,
    mostWork: seconds ? undefined : ENDGAME_WORK,
  });
  const goal = 1 - (leadIn(position) ?? Infinity);
  const work = Math.min(SWINDLE_WORK, (seconds ?? Infinity) / 4);
  return (value < goal - 1 && (await swindleIn(lexicon, position, goal, work, signal))) || moves[0].play;
}

function workFor(lexicon: Lexicon, position: Position, leaves: Leaves, best: RankedPlay): number {
  const [bag, lead] = [bagSizeIn(position), leadIn(position)];
  const model = modelFor(lexicon, position.tileSet, leaves);
  const chance =
    lead === undefined ? 1 / 2 : chanceIn(model, lead + best.equity - model.turn / MODEL_UNIT, bag + 3 * FULL_RACK);
  const { work } = WORK.find((each) => bag <= each.bag) as (typeof WORK)[number];
  return work * Math.max(LEAST_SHARE, Math.min(1, 5 * chance * (1 - chance)));
}

export async function expertPlay(
  lexicon: Lexicon,
  position: Position,
  leaves: Leaves,
  seed: number,
  { seconds, signal }: StopOptions,
  threads?: Threads,
): Promise<Play> {
  const isDuel = position.racks.length <= 2;
  // An endgame gets no threads, since where its limit of work stops it would depend on them.
  if (isDuel && bagSizeIn(position) === 0) return endgamePlay(lexicon, position, { seconds, signal });
  const [best] = rankingOf(lexicon, position, leaves, 1).plays;
  if (!isDuel) return best.play;
  const limits = seconds
    ? { iterations: MOST_ITERATIONS }
    : { iterations: ITERATIONS, work: workFor(lexicon, position, leaves, best) };
  const other = otherRackIn(lexicon, position, leaves, { samples: SAMPLES });
  const plan = {
    ...limits,
    leaves,
    other,
    plays: [],
    listed: 1,
    plies: PLIES,
    seed,
    seconds,
    signal,
    isForChoice: true,
  };
  return (await simulationOf(lexicon, position, plan, threads)).moves[0].play;
}
