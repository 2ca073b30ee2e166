// Sets two computer players against each other.

import { checkSeconds, checkWhole } from "../../base/input-error.js";
import type { Warn } from "../../base/notice.js";
import { callback, checkOptions, NUMBER, type OptionsOf, SIGNAL, WARN } from "../../base/options.js";
import { seedNumber } from "../../base/random.js";
import { checkLexicon, type Lexicon } from "../../lexicon/lexicon.js";
import { Crew, type Threads } from "../../work/crew.js";
import { runsOf } from "../../work/job.js";
import type { Game } from "../formats/game.js";
import { formatGcg } from "../formats/gcg.js";
import { checkPlayers } from "../game/live-game.js";
import { after, refereeOf, startGame } from "../game/steps.js";
import { gameRecord } from "../game/view.js";
import { checkBag } from "../rules/bag.js";
import { RULES_OPTIONS, type Rules, rulesFor, withTilesOf } from "../rules/rules.js";
import { firstSeed, SEED_OPTION } from "../strategy/seeds.js";
import { Sums } from "../strategy/sums.js";
import { MOST_PAIRS, MOST_TASK_PAIRS, type PairSetup, storedSetup } from "./pair-setup.js";
import { actsOf, areStatic, hasExpert, PAIRS, type Pair, type PlayedGame } from "./pairs.js";
import { type ComputerPlayer, seated } from "./players.js";

export interface Match {
  readonly games: number;
  /** The first player's share of them, from 0 to 1 with a draw as half, and its standard error. */
  readonly wins: number;
  readonly error: number;
  /** The first player's mean lead. */
  readonly spread: number;
  /** Each one's share of the wins, and its mean points and bingos in a game. */
  readonly players: readonly {
    readonly name: string;
    readonly wins: number;
    readonly points: number;
    readonly bingos: number;
  }[];
}

export const MATCH_OPTIONS = {
  ...RULES_OPTIONS,
  ...SEED_OPTION,
  /** How many bags to play, each twice. By default, 100. */
  pairs: NUMBER,
  /** How long an expert may think about a turn. Without it, a seed always gives the same result. */
  seconds: NUMBER,
  /** Ends the match early, with the pairs that are finished. */
  signal: SIGNAL,
  /** Is given each game's record and its number from 1, as its pair is finished. */
  onGame: callback<(game: Game, number: number) => void>(),
  /** `done` is a share from 0 to 1. */
  onProgress: callback<(progress: { readonly match: Match; readonly done: number }) => void>(),
  onWarning: WARN,
};

export type MatchOptions = OptionsOf<typeof MATCH_OPTIONS>;

/** Inside the kernel, about a hundredth of a second. */
const TASK_PAIRS = 8;
/** On a queue a task should last seconds. It has fewer pairs where they go turn by turn, or send back their plays. */
const REMOTE_TURN_PAIRS = 64;
const REMOTE_KEPT_PAIRS = 256;

/** It depends on nothing but the match, so that one that is run again on a queue has the same tasks. */
function taskPairs({ players, keepsPlays }: PairSetup, threads: Threads | undefined): number {
  if (!threads?.isRemote) return areStatic(players) ? TASK_PAIRS : 1;
  if (areStatic(players)) return keepsPlays ? REMOTE_KEPT_PAIRS : MOST_TASK_PAIRS;
  return hasExpert(players) ? 1 : REMOTE_TURN_PAIRS;
}

/** Its sums are of whole numbers and quarters, so they are exact in any order. A pair's games are not independent, but pairs are. */
class Standings {
  /** The first player's share of each pair. */
  readonly shares: Sums = new Sums();
  readonly #names: readonly string[];
  readonly #points: number[] = [0, 0];
  readonly #bingos: number[] = [0, 0];

  constructor(names: readonly string[]) {
    this.#names = names;
  }

  add(pair: Pair): void {
    let share = 0;
    for (const [seatOfFirst, { scores, bingos }] of pair.entries()) {
      share += (1 + Math.sign(scores[seatOfFirst] - scores[1 - seatOfFirst])) / 4;
      for (const [player, seat] of [seatOfFirst, 1 - seatOfFirst].entries()) {
        this.#points[player] += scores[seat];
        this.#bingos[player] += bingos[seat];
      }
    }
    this.shares.add(share);
  }

  /** With under two pairs nothing is known of the error, so it is the most that it could be. */
  get match(): Match {
    const { count, mean, error } = this.shares;
    const games = 2 * count;
    const wins = games > 0 ? mean : 0.5;
    const each = (sum: number): number => sum / Math.max(games, 1);
    return {
      games,
      wins,
      error: count > 1 ? error : 0.5,
      spread: each(this.#points[0] - this.#points[1]),
      players: this.#names.map((name, at) => ({
        name,
        wins: at === 0 ? wins : 1 - wins,
        points: each(this.#points[at]),
        bingos: each(this.#bingos[at]),
      })),
    };
  }
}

function recordOf(rules: Rules, players: readonly string[], seed: number, { plays }: PlayedGame): Game {
  const game = startGame({ rules, players, seed });
  return gameRecord(after(game, refereeOf(game), plays.flatMap(actsOf)));
}

/** Reviews know a player by name, so a second "equity" is "equity#2". */
const distinct = ([first, second]: readonly string[]): string[] => [
  first,
  second.trim() === first.trim() ? `${second}#2` : second,
];

/** How the GCG of a match's game starts, up to the first rack. It tells the players and the bag, with no game played. */
export function openingOf(rules: Rules, names: readonly string[], seed: number, number: number): string {
  const players = number % 2 ? distinct(names) : distinct(names).reverse();
  const game = gameRecord(startGame({ rules, players, seed: firstSeed(seed, "match") + Math.floor((number - 1) / 2) }));
  const [{ nick, rack }] = game.players;
  return `${formatGcg({ ...game, players: game.players.map(({ nick, name }) => ({ nick, name })) })}>${nick}: ${rack} `;
}

export async function matchWith(
  lexicon: Lexicon,
  given: readonly ComputerPlayer[],
  options: MatchOptions,
  threads?: Threads,
): Promise<Match> {
  checkLexicon(lexicon);
  const { signal, onGame, onProgress } = options;
  const rules = rulesFor(withTilesOf(lexicon, options));
  checkBag(rules.tileSet, 2);
  const warnings = new Map<string, Parameters<Warn>>();
  const players = given.map((player) =>
    seated(lexicon, player, rules.tileSet, (...warning) => warnings.set(warning[0], warning)),
  );
  const names = checkPlayers(distinct(players.map(({ name }) => name)));
  const pairs = checkWhole("pairs", options.pairs ?? 100, 1, MOST_PAIRS);
  const first = firstSeed(seedNumber(options.seed), "match");
  const setup = {
    rules,
    players,
    pairs: { first, count: pairs },
    seconds: checkSeconds(options.seconds),
    keepsPlays: onGame !== undefined,
  };
  for (const warning of warnings.values()) options.onWarning?.(...warning);

  const standings = new Standings(names);
  const crew = new Crew(PAIRS, lexicon, storedSetup(setup), { signal }, threads);
  await crew.lastingFor(() =>
    crew.each(runsOf(first, first + pairs, taskPairs(setup, threads)), (played, task) => {
      for (const [at, pair] of played.entries()) {
        const seed = task.first + at;
        standings.add(pair);
        for (const [starter, game] of pair.entries()) {
          onGame?.(recordOf(rules, starter ? names.toReversed() : names, seed, game), 2 * (seed - first) + starter + 1);
        }
      }
      onProgress?.({ match: standings.match, done: standings.shares.count / pairs });
    }),
  );
  return standings.match;
}

/** Plays each of some seeded bags twice, with the seats swapped, so that the luck of the tiles mostly cancels. */
export async function playMatch(
  lexicon: Lexicon,
  first: ComputerPlayer,
  second: ComputerPlayer,
  options?: MatchOptions,
): Promise<Match> {
  return matchWith(lexicon, [first, second], checkOptions(MATCH_OPTIONS, options));
}
