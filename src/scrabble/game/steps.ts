// The steps of a game. Each takes a game and gives the next, and leaves the one that it was given as it was.

import { isArrayOf, isString } from "../../base/given.js";
import { checkWhole, InputError } from "../../base/input-error.js";
import { BOOLEAN, checkOptions, isNumber, type OptionsOf, option, SEED, text } from "../../base/options.js";
import { listed } from "../../base/phrases.js";
import { seedNumber } from "../../base/random.js";
import { checkLexicon, type Lexicon } from "../../lexicon/lexicon.js";
import { unlistedOf } from "../moves/score.js";
import type { Play } from "../rules/play.js";
import { RULES_OPTIONS, rulesFor } from "../rules/rules.js";
import type { Outcome } from "../rules/turn.js";
import {
  type Act,
  type ChallengeRule,
  checkLiveGame,
  GAME_FORMAT,
  GAME_VERSION,
  LEAST_PLAYERS,
  type LiveGame,
  MOST_PLAYERS,
} from "./live-game.js";
import { Referee } from "./referee.js";

const GAME_OPTIONS = {
  ...RULES_OPTIONS,
  /** Their names in the order of play, or how many there are: 2 to 4. By default, two. */
  players: option<readonly string[] | number>(
    "a number or an array of names",
    (value) => isNumber(value) || isArrayOf(value, isString),
  ),
  /** The same seed gives the same bag. By default, a random one. */
  seed: SEED,
  /** By default "void": only listed words can be played. */
  challenges: text<ChallengeRule>(),
};

export type GameOptions = OptionsOf<typeof GAME_OPTIONS>;

/** A step hands a game's referee on to the next game, so that a game is played through only when it is a copy. */
const referees = new WeakMap<LiveGame, Referee>();

export function refereeOf(given: LiveGame): Referee {
  const known = referees.get(given);
  if (known) return known;
  const game = checkLiveGame(given);
  const referee = new Referee(game);
  for (const [at, act] of game.acts.entries()) {
    try {
      referee.take(act);
    } catch (error) {
      throw error instanceof InputError
        ? new InputError("game", `act ${at + 1} of the game: ${error.reason}`, error)
        : error;
    }
  }
  if (Object.isFrozen(given)) referees.set(given, referee);
  return referee;
}

const withActs = (game: LiveGame, acts: readonly Act[]): LiveGame =>
  Object.freeze({ ...game, acts: Object.freeze(acts) });

export function after(game: LiveGame, referee: Referee, acts: readonly Act[]): LiveGame {
  referees.delete(game);
  for (const act of acts) referee.take(act);
  const next = withActs(game, [...game.acts, ...acts]);
  referees.set(next, referee);
  return next;
}

/** A game with its racks drawn, and the first player to move. */
export function startGame(asked?: GameOptions): LiveGame {
  const options = checkOptions(GAME_OPTIONS, asked);
  const { players = LEAST_PLAYERS, challenges = "void" } = options;
  const count =
    typeof players === "number" ? checkWhole("players", players, LEAST_PLAYERS, MOST_PLAYERS) : players.length;
  const names = Array.from({ length: count }, (_, seat) =>
    typeof players === "number" ? `Player ${seat + 1}` : players[seat],
  );
  const game: LiveGame = {
    format: GAME_FORMAT,
    version: GAME_VERSION,
    seed: seedNumber(options.seed),
    players: names,
    ...rulesFor(options),
    challenges,
    acts: [],
  };
  return withActs(checkLiveGame(game), []);
}

function unlistedIn(lexicon: Lexicon, { words, next }: Outcome): string[] {
  return unlistedOf(lexicon, next, words);
}

const TURN_OPTIONS = { draw: BOOLEAN };

/**
 * Takes the turn of the player to move, who then draws. With `draw: false` a move's tiles are not replaced until
 * `drawTiles` or the next turn, as at a table, where a challenge comes first. A play that the rules forbid is an InputError.
 */
export function playTurn(
  lexicon: Lexicon,
  game: LiveGame,
  play: Play,
  options?: OptionsOf<typeof TURN_OPTIONS>,
): LiveGame {
  checkLexicon(lexicon);
  const { draw = true } = checkOptions(TURN_OPTIONS, options);
  const referee = refereeOf(game);
  const { play: checked, outcome } = referee.judge(play);
  const unlisted = game.challenges === "void" ? unlistedIn(lexicon, outcome) : [];
  if (unlisted.length > 0)
    throw new InputError("move", `${listed(unlisted)} ${unlisted.length > 1 ? "are" : "is"} not in the list`);
  return after(game, referee, draw && checked.kind === "move" ? [checked, { kind: "draw" }] : [checked]);
}

/** Fills the rack of the player who has just moved, if that is still to do. */
export function drawTiles(game: LiveGame): LiveGame {
  const referee = refereeOf(game);
  return referee.drawer === undefined ? game : after(game, referee, [{ kind: "draw" }]);
}

/** The player to move challenges the last move, even one that ended the game. If any of its words is not listed, it comes off. */
export function challengeMove(lexicon: Lexicon, game: LiveGame): LiveGame {
  checkLexicon(lexicon);
  const referee = refereeOf(game);
  return after(game, referee, [
    { kind: "challenge", isUpheld: unlistedIn(lexicon, referee.challenged().outcome).length > 0 },
  ]);
}

/** The game before its last turn or challenge. The same play then draws the same tiles. */
export function undoTurn(game: LiveGame): LiveGame {
  refereeOf(game);
  const last = game.acts.findLastIndex(({ kind }) => kind !== "draw");
  if (last < 0) throw new InputError("game", "there is no turn to undo");
  return withActs(game, game.acts.slice(0, last));
}
