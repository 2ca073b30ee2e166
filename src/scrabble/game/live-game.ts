// A game in play, as users hold and store it: how it started, and what has been done since.

import { described, isArrayOf, isRecord, isString, unexpected } from "../../base/given.js";
import { checkWhole, InputError } from "../../base/input-error.js";
import { quoted } from "../../base/phrases.js";
import { asTileSet, type TileSet } from "../../tiles/tile-set.js";
import { checkBag } from "../rules/bag.js";
import { asLayout, type Layout } from "../rules/layout.js";
import type { Play } from "../rules/play.js";
import { asRules, type Rules } from "../rules/rules.js";
import { asVariant, VARIANTS, type Variant } from "../rules/variant.js";

export const GAME_FORMAT = "tilewise-game";
export const GAME_VERSION = 2;
export const LEAST_PLAYERS = 2;
export const MOST_PLAYERS = 4;

/**
 * What becomes of a word that the list lacks. Under "void" it cannot be played. Under the others it stands unless it is
 * challenged, and a wrong challenge costs nothing ("single"), the challenger's turn ("double"), or gives the mover points.
 */
export type ChallengeRule = "void" | "single" | "double" | "five" | "ten";

export const CHALLENGE_BONUSES: Readonly<Record<ChallengeRule, number>> = {
  void: 0,
  single: 0,
  double: 0,
  five: 5,
  ten: 10,
};

export type Act = Play | { readonly kind: "draw" } | { readonly kind: "challenge"; readonly isUpheld: boolean };

/** Plain data that never changes: each step gives a new one. It tells the bag's order, so show players only a view of it. */
export interface LiveGame {
  readonly format: "tilewise-game";
  /** Version 1 has no `bingo` and no `variant`. It is played by the classic rules, on its own board and with its own tiles. */
  readonly version: 1 | 2;
  readonly seed: number;
  /** Their names, in the order of play. */
  readonly players: readonly string[];
  readonly layout: Layout;
  readonly tileSet: TileSet;
  readonly bingo?: number;
  readonly variant?: Variant;
  readonly challenges: ChallengeRule;
  readonly acts: readonly Act[];
}

export function checkPlayers(players: readonly string[]): readonly string[] {
  checkWhole("the number of players", players.length, LEAST_PLAYERS, MOST_PLAYERS);
  const bad = players.find((name) => name.trim() === "" || /[\p{Cc}\u2028\u2029]/u.test(name));
  if (bad === undefined) return players;
  throw new InputError("option", `a player's name is one line of text, not ${quoted(bad)}`);
}

function checkChallengeRule(rule: unknown): ChallengeRule {
  if (isString(rule) && Object.hasOwn(CHALLENGE_BONUSES, rule)) return rule as ChallengeRule;
  throw new InputError(
    "option",
    `challenges must be one of ${Object.keys(CHALLENGE_BONUSES).join(", ")}, not ${described(rule)}`,
  );
}

/** A game from a program, perhaps through JSON. Its acts are checked as they are played through. */
export function checkLiveGame(game: LiveGame): LiveGame & Rules {
  if (!isRecord(game) || game.format !== GAME_FORMAT)
    throw unexpected("game", "a game in play, such as startGame makes", game);
  if (game.version !== 1 && game.version !== GAME_VERSION) {
    throw new InputError(
      "game",
      `the game has version ${described(game.version)}, and this Tilewise reads versions 1 and ${GAME_VERSION}`,
    );
  }
  if (!isArrayOf(game.players, isString) || !isArrayOf(game.acts, isRecord)) {
    throw new InputError("game", "a game's players must be names, and its acts objects");
  }
  checkWhole("seed", game.seed, 0);
  checkChallengeRule(game.challenges);
  const [layout, tileSet] = [asLayout(game.layout), asTileSet(game.tileSet)];
  checkBag(tileSet, checkPlayers(game.players).length);
  const { bingo, variant } =
    game.version === 1 ? { bingo: layout.bingo ?? tileSet.bingo, variant: VARIANTS.classic } : game;
  return { ...game, ...asRules({ layout, tileSet, bingo: bingo as number, variant: asVariant(variant as Variant) }) };
}
