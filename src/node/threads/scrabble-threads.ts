// Scrabble's long work on several threads. Unless it is cut short, a seed gives the same result on any number of them.

import { checkOptions, type OptionsOf } from "../../base/options.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { ENDGAME_OPTIONS, type Endgame, solveWith } from "../../scrabble/endgame/endgame.js";
import type { Game } from "../../scrabble/formats/game.js";
import type { LeaveModel } from "../../scrabble/leaves/model.js";
import { MATCH_OPTIONS, type Match, matchWith } from "../../scrabble/players/match.js";
import type { ComputerPlayer } from "../../scrabble/players/players.js";
import {
  JUDGE_OPTIONS,
  type JudgedReview,
  type JudgedTurn,
  judgeGameWith,
  judgeTurnWith,
} from "../../scrabble/review/judge.js";
import type { Judgement } from "../../scrabble/review/judgement.js";
import type { Position } from "../../scrabble/rules/position.js";
import { SIMULATE_OPTIONS, simulateWith } from "../../scrabble/simulation/simulate.js";
import type { Simulation } from "../../scrabble/simulation/simulation.js";
import { TRAIN_OPTIONS, trainWith } from "../../scrabble/training/train.js";
import { localThreadsFor, QUEUE_OPTIONS, threadsFor } from "./crew-threads.js";
import { THREAD_OPTIONS } from "./thread-count.js";

const SIMULATE_THREAD_OPTIONS = { ...THREAD_OPTIONS, ...SIMULATE_OPTIONS };
const ENDGAME_THREAD_OPTIONS = { ...THREAD_OPTIONS, ...ENDGAME_OPTIONS };
const MATCH_THREAD_OPTIONS = { ...THREAD_OPTIONS, ...QUEUE_OPTIONS, ...MATCH_OPTIONS };
const TRAIN_THREAD_OPTIONS = { ...THREAD_OPTIONS, ...TRAIN_OPTIONS };
const JUDGE_THREAD_OPTIONS = { ...THREAD_OPTIONS, ...JUDGE_OPTIONS };

/** `simulate` on several threads. */
export async function simulateInThreads(
  lexicon: Lexicon,
  position: Position | string,
  asked?: OptionsOf<typeof SIMULATE_THREAD_OPTIONS>,
): Promise<Simulation> {
  const options = checkOptions(SIMULATE_THREAD_OPTIONS, asked);
  return simulateWith(lexicon, position, options, localThreadsFor(options));
}

/** `solveEndgame` on several threads. */
export async function solveEndgameInThreads(
  lexicon: Lexicon,
  position: Position | string,
  asked?: OptionsOf<typeof ENDGAME_THREAD_OPTIONS>,
): Promise<Endgame> {
  const options = checkOptions(ENDGAME_THREAD_OPTIONS, asked);
  return solveWith(lexicon, position, options, localThreadsFor(options));
}

/** `playMatch` on several threads, or on a queue. */
export async function playMatchInThreads(
  lexicon: Lexicon,
  first: ComputerPlayer,
  second: ComputerPlayer,
  asked?: OptionsOf<typeof MATCH_THREAD_OPTIONS>,
): Promise<Match> {
  const options = checkOptions(MATCH_THREAD_OPTIONS, asked);
  return matchWith(lexicon, [first, second], options, await threadsFor(options));
}

/** `trainLeaves` on several threads. */
export async function trainLeavesInThreads(
  lexicon: Lexicon,
  asked?: OptionsOf<typeof TRAIN_THREAD_OPTIONS>,
): Promise<LeaveModel> {
  const options = checkOptions(TRAIN_THREAD_OPTIONS, asked);
  return trainWith(lexicon, options, localThreadsFor(options));
}

/** `judgeGame` on several threads. */
export async function judgeGameInThreads(
  lexicon: Lexicon,
  game: Game | string,
  asked?: OptionsOf<typeof JUDGE_THREAD_OPTIONS>,
): Promise<JudgedReview> {
  const options = checkOptions(JUDGE_THREAD_OPTIONS, asked);
  return judgeGameWith(lexicon, game, options, localThreadsFor(options));
}

/** `judgeTurn` on several threads. */
export async function judgeTurnInThreads(
  lexicon: Lexicon,
  game: Game | string,
  number: number,
  asked?: OptionsOf<typeof JUDGE_THREAD_OPTIONS>,
): Promise<JudgedTurn & { readonly judgement: Judgement }> {
  const options = checkOptions(JUDGE_THREAD_OPTIONS, asked);
  return judgeTurnWith(lexicon, game, number, options, localThreadsFor(options));
}
