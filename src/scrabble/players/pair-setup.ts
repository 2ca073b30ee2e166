// What a match is made of, and the checks on it. A set-up and its tasks may have come through a queue.

import { isArrayOf, isRecord, unexpected } from "../../base/given.js";
import { checkSeconds, checkWhole } from "../../base/input-error.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { checkBag } from "../rules/bag.js";
import { asRules, type Rules } from "../rules/rules.js";
import { VARIANTS } from "../rules/variant.js";
import { type Seated, seated } from "./players.js";

export interface PairTask {
  /** The seed of its first pair. */
  readonly first: number;
  readonly count: number;
}

export interface PairSetup {
  readonly rules: Rules;
  readonly players: readonly Seated[];
  /** The pairs of the whole match. */
  readonly pairs: PairTask;
  /** For each of an expert's turns. */
  readonly seconds: number | undefined;
  readonly keepsPlays: boolean;
}

export const MOST_PAIRS = 1e9;
/** A task's result is held whole. */
export const MOST_TASK_PAIRS = 2048;

function checkPairs(given: PairTask, least: number, end: number, most: number): PairTask {
  if (!isRecord(given)) throw unexpected("option", "some pairs of games", given);
  const first = checkWhole("the first pair's seed", given.first, least, end - 1);
  return { first, count: checkWhole("the count of pairs", given.count, 1, Math.min(most, end - first)) };
}

/** On a queue, format 1 has Scrabble's rules as `edition`, with no variant. Any others are `rules`, which a worker that knows none refuses. */
export type StoredSetup = Omit<PairSetup, "rules"> & {
  readonly rules?: Rules;
  readonly edition?: Omit<Rules, "variant">;
};

export function storedSetup({ rules, ...setup }: PairSetup): StoredSetup {
  const { variant, ...edition } = rules;
  return variant === VARIANTS.classic || variant === VARIANTS.super ? { edition, ...setup } : { rules, ...setup };
}

export function checkPairSetup(lexicon: Lexicon, given: StoredSetup): PairSetup {
  if (!isRecord(given)) throw unexpected("option", "a match's set-up", given);
  const { players, seconds, keepsPlays } = given;
  const rules = asRules(given.rules ?? ({ ...given.edition, variant: VARIANTS.classic } as Rules));
  checkBag(rules.tileSet, 2);
  if (!isArrayOf(players, isRecord) || players.length !== 2) throw unexpected("option", "two players", players);
  if (seconds !== undefined && typeof seconds !== "number") throw unexpected("option", "a number of seconds", seconds);
  return {
    rules,
    players: given.players.map((player) => seated(lexicon, player, rules.tileSet, undefined)),
    pairs: checkPairs(given.pairs, 0, Number.MAX_SAFE_INTEGER, MOST_PAIRS),
    seconds: checkSeconds(seconds),
    keepsPlays: keepsPlays === true,
  };
}

export function checkPairTask({ pairs }: PairSetup, task: PairTask): PairTask {
  return checkPairs(task, pairs.first, pairs.first + pairs.count, MOST_TASK_PAIRS);
}
