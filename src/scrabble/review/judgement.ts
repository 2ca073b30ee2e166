// Judges one turn: how much less its play is worth than the best.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import type { StopOptions, Threads } from "../../work/crew.js";
import type { Job } from "../../work/job.js";
import { type Endgame, endgameOf } from "../endgame/endgame.js";
import { otherRackIn, type RackBasis } from "../inference/other-rack.js";
import type { Leaves } from "../leaves/leaves.js";
import { bagSizeIn, oneByOne, unseenIn } from "../rules/bag.js";
import { type DescribedPlay, describePlay, isSamePlay } from "../rules/described.js";
import { gainAtEnd } from "../rules/ending.js";
import type { Play } from "../rules/play.js";
import type { Position } from "../rules/position.js";
import { takeTurn } from "../rules/turn.js";
import { type Search, simulationOf } from "../simulation/simulate.js";
import type { SimulatedPlay } from "../simulation/simulation.js";
import { type RankedPlay, rankingOf, withEquity } from "../strategy/equity.js";

/** From a simulation, it has the other fields of a simulated play too. */
export interface JudgedPlay extends DescribedPlay, Partial<Omit<SimulatedPlay, keyof RankedPlay | "spread">> {
  /** In points: its equity, its mean spread, or its value in the endgame, as the method is. */
  readonly value: number;
  /** In an endgame: the best line after it. */
  readonly line?: readonly DescribedPlay[];
}

export interface Judgement {
  readonly method: "equity" | "sim" | "endgame";
  /** How many points less the play is worth than the best; never below 0. */
  readonly loss: number;
  /** From a simulation: how much of the chance of winning it gives up. */
  readonly winsLost?: number;
  /** Whether an endgame was solved, and not stopped; or in a pre-endgame, whether `winsLost` is proven. All else is an estimate. */
  readonly isExact: boolean;
  /** From a simulation: what the other rack was drawn from. */
  readonly otherRack?: RackBasis;
  readonly played: JudgedPlay;
  /** The best plays, the best first. */
  readonly plays: readonly JudgedPlay[];
}

export interface Standards extends Search {
  readonly by: "equity" | "sim";
  readonly leaves: Leaves;
  readonly seconds: number | undefined;
  /** Of each search of an endgame. */
  readonly mostWork: number | undefined;
}

export interface TurnTask {
  readonly position: Position;
  readonly play: Play;
  readonly seed: number;
}

interface Work extends Pick<StopOptions, "signal"> {
  readonly threads?: Threads | undefined;
  /** Is given a share from 0 to 1. */
  readonly onDone?: ((done: number) => void) | undefined;
}

/** Equities are whole thousandths, and their difference should be too. */
const lossOf = (best: JudgedPlay, played: JudgedPlay): number =>
  Math.max(0, Math.round(1000 * (best.value - played.value)) / 1000);

function byEquity(plays: readonly RankedPlay[], own: RankedPlay): Judgement {
  const [played, ...best] = [own, ...plays].map(({ equity, ...play }): JudgedPlay => ({ ...play, value: equity }));
  return { method: "equity", loss: lossOf(best[0], played), isExact: false, played, plays: best };
}

async function bySimulation(
  lexicon: Lexicon,
  { position, play, seed }: TurnTask,
  standards: Standards,
  { signal, threads, onDone }: Work,
): Promise<Judgement> {
  const other = otherRackIn(lexicon, position, standards.leaves, {});
  const onProgress = onDone && (({ done }: { done: number }): void => onDone(done));
  const plan = { ...standards, other, plays: [play], seed, signal, onProgress };
  const { moves, otherRack, isProven = false } = await simulationOf(lexicon, position, plan, threads);
  const plays = moves.map(({ equity: _, spread, ...figures }): JudgedPlay => ({ ...figures, value: spread }));
  const own = describePlay(position, play);
  const [best, played] = [plays[0], plays.find((each) => isSamePlay(each, own)) as JudgedPlay];
  const winsLost = Math.max(0, (best.wins ?? 0) - (played.wins ?? 0));
  const isExact = isProven && best.isExact === true && played.isExact === true;
  return { method: "sim", loss: lossOf(best, played), winsLost, isExact, otherRack, played, plays };
}

/** A play's value in an endgame, with the best line after it. */
async function valueOfPlay(
  position: Position,
  play: Play,
  solve: (position: Position) => Promise<Endgame>,
): Promise<Pick<Endgame, "value" | "isExact" | "moves">> {
  const { points, leave, next } = takeTurn(position, play);
  const after = { ...next, racks: [oneByOne(unseenIn(position)), leave] };
  const gain = gainAtEnd(after);
  if (gain !== undefined) return { value: points + gain, isExact: true, moves: [] };
  const reply = await solve(after);
  return { ...reply, value: points - reply.value };
}

async function byEndgame(
  lexicon: Lexicon,
  { position, play }: TurnTask,
  { seconds, mostWork }: Standards,
  { signal, threads, onDone }: Work,
): Promise<Judgement> {
  const options = {
    seconds: seconds && seconds / 2,
    mostWork,
    signal,
    onProgress: ({ done }: { done: number }) => onDone?.(done),
  };
  const solve = (from: Position): Promise<Endgame> => endgameOf(lexicon, from, options, threads);
  const solved = await solve(position);
  const [first, ...line] = solved.moves;
  const best = { ...first, value: solved.value, line };
  const own = describePlay(position, play);
  const after = isSamePlay(first, own) ? { ...solved, moves: line } : await valueOfPlay(position, play, solve);
  const played = { ...own, value: after.value, line: after.moves };
  return {
    method: "endgame",
    loss: lossOf(best, played),
    isExact: solved.isExact && after.isExact,
    played,
    plays: [best],
  };
}

/**
 * Once the bag has less than a rack, what counts is who goes out and when, which equity cannot see. So such a turn is always
 * simulated. Simulations and endgames are for two players, and a simulation for plays that our rules allow.
 */
export async function judgementOf(
  lexicon: Lexicon,
  task: TurnTask,
  standards: Standards,
  work: Work,
): Promise<Judgement> {
  const { position, play } = task;
  const isDuel = position.racks.length <= 2;
  if (isDuel && bagSizeIn(position) === 0) return byEndgame(lexicon, task, standards, work);
  const { by, leaves, listed } = standards;
  const isSimulated =
    (by === "sim" || bagSizeIn(position) < FULL_RACK) && isDuel && !takeTurn(position, play).misplaced;
  if (isSimulated) return bySimulation(lexicon, task, standards, work);
  return byEquity(rankingOf(lexicon, position, leaves, listed).plays, withEquity(position, play, leaves));
}

export const TURNS: Job<Standards, TurnTask, Judgement> = {
  name: "turns",
  tasksInHand: () => 1,
  start: (lexicon, standards, signal) => ({ run: (task) => judgementOf(lexicon, task, standards, { signal }) }),
};
