// The games of a match. Each seed is played twice, with the seats swapped.

import { FULL_RACK, tilesIn } from "../../../kernels/scrabble/move.boundary.js";
import { counted } from "../../base/phrases.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { pauseIfDue, type StopOptions } from "../../work/crew.js";
import type { Job, Runner } from "../../work/job.js";
import type { Act } from "../game/live-game.js";
import { after, refereeOf, startGame } from "../game/steps.js";
import { listOf } from "../leaves/model.js";
import { countOf, headAt } from "../moves/records.js";
import type { Play } from "../rules/play.js";
import type { Rules } from "../rules/rules.js";
import { SelfPlay } from "../strategy/self-play.js";
import { checkPairSetup, checkPairTask, type PairSetup, type PairTask, type StoredSetup } from "./pair-setup.js";
import { playOf, type Seated } from "./players.js";

/** Its lists are by seat. */
export interface PlayedGame {
  readonly scores: readonly number[];
  readonly bingos: readonly number[];
  readonly plays: readonly Play[];
}

/** The first player starts its first game. */
export type Pair = readonly PlayedGame[];

const STARTERS = [0, 1];

/** Such players need no thought but the kernel's, so their games run inside it. */
export const areStatic = (players: readonly Seated[]): boolean =>
  players.every(({ level }) => level === "points" || level === "equity" || level === "positional");

export const hasExpert = (players: readonly Seated[]): boolean => players.some(({ level }) => level === "expert");

const bingosOf = (tiles: readonly number[]): number[] =>
  STARTERS.map((seat) => tiles.filter((count, turn) => turn % 2 === seat && count === FULL_RACK).length);

function inKernel(lexicon: Lexicon, { rules, players, keepsPlays }: PairSetup): Runner<PairTask, Pair[]> {
  const selfPlay = new SelfPlay(lexicon, rules);
  const evaluators = players.map(({ level, leaves }) => selfPlay.evaluator(leaves, level === "positional"));
  const play = (seed: number, starter: number): PlayedGame => {
    const { scores, turns } = selfPlay.play(seed, evaluators[starter], evaluators[1 - starter]);
    const bingos = bingosOf(listOf(countOf(turns), (turn) => tilesIn(headAt(turns, turn))));
    return { scores, bingos, plays: keepsPlays ? selfPlay.playsOf(turns) : [] };
  };
  return {
    run({ first, count }) {
      selfPlay.load();
      return listOf(count, (at) => STARTERS.map((starter) => play(first + at, starter)));
    },
    close: () => selfPlay.close(),
  };
}

export const actsOf = (play: Play): Act[] => (play.kind === "move" ? [play, { kind: "draw" }] : [play]);

/** A game turn by turn, with `players` by seat. It is the plain twin of the kernel's game. Undefined if it was stopped. */
export async function playedGame(
  lexicon: Lexicon,
  rules: Rules,
  players: readonly Seated[],
  seed: number,
  stop: StopOptions,
): Promise<PlayedGame | undefined> {
  let game = startGame({ rules, seed });
  const referee = refereeOf(game);
  const plays: Play[] = [];
  while (!referee.ending) {
    await pauseIfDue();
    // A turn's seed must not be the game's, from which the bag's order follows.
    const turnSeed = seed + 2 ** 40 * (plays.length + 1);
    const play = await playOf(lexicon, referee.positionFor(referee.toMove), players[referee.toMove], turnSeed, stop);
    if (stop.signal?.aborted) return undefined;
    game = after(game, referee, actsOf(play));
    plays.push(play);
  }
  return {
    scores: referee.scores,
    bingos: bingosOf(plays.map((play) => (play.kind === "move" ? play.tiles.length : 0))),
    plays,
  };
}

function turnByTurn(
  lexicon: Lexicon,
  { rules, players, seconds }: PairSetup,
  signal: AbortSignal | undefined,
): Runner<PairTask, Pair[]> {
  return {
    async run({ first, count }) {
      const pairs: Pair[] = [];
      for (let seed = first; seed < first + count; seed++) {
        const one = await playedGame(lexicon, rules, players, seed, { seconds, signal });
        const other = one && (await playedGame(lexicon, rules, players.toReversed(), seed, { seconds, signal }));
        if (!one || !other) break;
        pairs.push([one, other]);
      }
      return pairs;
    },
  };
}

export const PAIRS: Job<StoredSetup, PairTask, Pair[]> = {
  name: "games",
  isForQueue: true,
  tasksInHand: ({ players }) => (hasExpert(players) ? 1 : 2),
  describe: ({ first, count }) => `the task of ${counted(count, "pair")} from game seed ${first}`,
  start(lexicon, given, signal) {
    const setup = checkPairSetup(lexicon, given);
    const worker = areStatic(setup.players) ? inKernel(lexicon, setup) : turnByTurn(lexicon, setup, signal);
    return { ...worker, run: (task) => worker.run(checkPairTask(setup, task)) };
  },
};
