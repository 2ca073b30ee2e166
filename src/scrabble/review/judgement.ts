// Judges one turn: how much less its play is worth than the best.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import type { StopOptions, Threads } from "../../work/crew.js";
import type { Job } from "../../work/job.js";
import type { Leaves } from "../leaves/leaves.js";
import { bagSizeIn, oneByOne, unseenIn } from "../rules/bag.js";
import { type DescribedPlay, describePlay, nameOfPlay } from "../rules/described.js";
import { gainAtEnd } from "../rules/ending.js";
import type { Play } from "../rules/play.js";
import type { Position } from "../rules/position.js";
import { takeTurn } from "../rules/turn.js";
import { type Endgame, endgameOf } from "../strategy/endgame.js";
import { type RankedPlay, rankingOf, withEquity } from "../strategy/equity.js";
import { type SimulatedPlay, simulationOf } from "../strategy/simulate.js";

export interface JudgedPlay extends DescribedPlay {
  /** In points: its equity, its mean spread, or its value in the endgame, as the method is. */
  readonly value: number;
  /** From a simulation: the standard error of the value, and the chance of winning. */
  readonly error?: number;
  readonly wins?: number;
  /** In an endgame: the best line after it. */
  readonly line?: readonly DescribedPlay[];
}

export interface Judgement {
  readonly method: "equity" | "sim" | "endgame";
  /** How many points less the play is worth than the best; never below 0. */
  readonly loss: number;
  /** From a simulation: how much of the chance of winning it gives up. */
  readonly winsLost?: number;
  /** Whether an endgame was solved, and not stopped. The other methods estimate. */
  readonly isExact: boolean;
  readonly played: JudgedPlay;
  /** The best plays, the best first. */
  readonly plays: readonly JudgedPlay[];
}

export interface Standards {
  readonly by: "equity" | "sim";
  readonly leaves: Leaves;
  readonly top: number;
  readonly plies: number;
  readonly iterations: number;
  readonly seconds: number | undefined;
  /** Of each search of an endgame. */
  readonly mostNodes: number | undefined;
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

/** One tile may be written either way. */
function isSamePlay(one: DescribedPlay, other: DescribedPlay): boolean {
  const listing = (play: DescribedPlay): string =>
    play.play.kind === "move"
      ? String(play.play.tiles.map(({ row, column, face, isBlank }) => [row, column, face, isBlank]))
      : nameOfPlay(play);
  return listing(one) === listing(other);
}

function byEquity(plays: readonly RankedPlay[], own: RankedPlay): Judgement {
  const [played, ...best] = [own, ...plays].map(({ equity, ...play }): JudgedPlay => ({ ...play, value: equity }));
  return { method: "equity", loss: lossOf(best[0], played), isExact: false, played, plays: best };
}

async function bySimulation(
  lexicon: Lexicon,
  { position, seed }: TurnTask,
  [plays, own]: readonly [readonly RankedPlay[], RankedPlay],
  standards: Standards,
  { signal, threads, onDone }: Work,
): Promise<Judgement> {
  const candidates = plays.some((play) => isSamePlay(play, own)) ? plays : [...plays, own];
  const kept = candidates.findIndex((play) => isSamePlay(play, own));
  const onProgress = ({ done }: { done: number }): unknown => onDone?.(done);
  const { moves } = await simulationOf(
    lexicon,
    position,
    { ...standards, candidates, kept, seed, signal, onProgress },
    threads,
  );
  const judged = ({ at, word, points, leave, kind, play, spread, error, wins }: SimulatedPlay): JudgedPlay => ({
    ...{ at, word, points, leave, kind, play },
    value: spread,
    error,
    wins,
  });
  const [best, played] = [moves[0], moves.find((play) => isSamePlay(play, own)) as SimulatedPlay].map(judged);
  const winsLost = Math.max(0, (best.wins ?? 0) - (played.wins ?? 0));
  return { method: "sim", loss: lossOf(best, played), winsLost, isExact: false, played, plays: moves.map(judged) };
}

/** A play's value in an endgame, with the best line after it. */
async function valueOfPlay(
  position: Position,
  play: Play,
  solve: (position: Position) => Promise<Endgame>,
): Promise<Endgame> {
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
  { seconds, mostNodes }: Standards,
  { signal, threads, onDone }: Work,
): Promise<Judgement> {
  const options = {
    seconds: seconds && seconds / 2,
    mostNodes,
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
  const plays = rankingOf(lexicon, position, standards.leaves, standards.top).plays;
  const own = withEquity(position, play, standards.leaves);
  const isSimulated =
    (standards.by === "sim" || bagSizeIn(position) < FULL_RACK) && isDuel && !takeTurn(position, play).misplaced;
  return isSimulated ? bySimulation(lexicon, task, [plays, own], standards, work) : byEquity(plays, own);
}

export const TURNS: Job<Standards, TurnTask, Judgement> = {
  name: "turns",
  tasksInHand: () => 1,
  start: (lexicon, standards, signal) => ({ run: (task) => judgementOf(lexicon, task, standards, { signal }) }),
};
