// A game as its record gives it.

import { type Fields, isArrayOf, isRecord, isString, unexpected } from "../../base/given.js";
import { InputError } from "../../base/input-error.js";

export type Action =
  | { readonly kind: "move"; readonly at: string; readonly word: string }
  /** `tiles` is what was exchanged, or their number; or what was left on a rack when the game ended. */
  | { readonly kind: "exchange" | "out" | "left"; readonly tiles: string }
  | { readonly kind: "pass" | "withdrawal" | "challenge" | "time" };

/** One line of a record, as it is written there. */
export type GameEvent = Action & {
  /** The nickname. */
  readonly player: string;
  readonly rack: string;
  readonly points: number;
  readonly total: number;
  readonly note?: string;
  /** Its line in the file, from 1. */
  readonly line?: number;
};

export interface Player {
  readonly nick: string;
  readonly name: string;
  /** The rack where the record stops. */
  readonly rack?: string;
}

export interface Game {
  readonly players: readonly Player[];
  /** The other `#` lines, such as `title` and `lexicon`, in order. */
  readonly pragmas: readonly { readonly name: string; readonly value: string }[];
  readonly events: readonly GameEvent[];
  readonly file?: string;
}

/** For each kind of event, its fields of text beside the player and the rack. */
const TEXT_FIELDS: ReadonlyMap<unknown, readonly string[]> = new Map([
  ["move", ["at", "word"]],
  ...["exchange", "out", "left"].map((kind): [string, string[]] => [kind, ["tiles"]]),
  ...["pass", "withdrawal", "challenge", "time"].map((kind): [string, string[]] => [kind, []]),
]);

export const isTurn = ({ kind }: GameEvent): boolean => kind === "move" || kind === "pass" || kind === "exchange";

const hasTexts = (value: unknown, needed: readonly string[], optional: readonly string[] = []): value is Fields =>
  isRecord(value) &&
  needed.every((name) => isString(value[name])) &&
  optional.every((name) => value[name] === undefined || isString(value[name]));

function isEvent(event: unknown): boolean {
  if (!hasTexts(event, ["player", "rack"], ["note"])) return false;
  const fields = TEXT_FIELDS.get(event.kind);
  return (
    fields !== undefined && hasTexts(event, fields) && Number.isFinite(event.points) && Number.isFinite(event.total)
  );
}

/** Refuses a game that a program has put together wrongly. */
export function checkGame(game: Game): Game {
  if (!hasTexts(game, [], ["file"]) || ![game.players, game.pragmas, game.events].every(Array.isArray)) {
    throw unexpected("game", "a game, such as parseGcg makes", game);
  }
  const refuse = (reason: string): never => {
    throw new InputError("game", reason, { file: game.file });
  };
  if (game.players.length === 0 || !isArrayOf(game.players, (player) => hasTexts(player, ["nick", "name"], ["rack"]))) {
    refuse("a game needs players, each as {nick, name}");
  }
  if (!isArrayOf(game.pragmas, (pragma) => hasTexts(pragma, ["name", "value"])))
    refuse("each pragma must be {name, value}");
  const bad = game.events.findIndex((event) => !isEvent(event));
  if (bad >= 0) refuse(`event ${bad + 1} lacks a field that its kind needs, or has one of the wrong type`);
  return game;
}

/** The pragmas that name a game's rules. The last is our own. */
export const RULES_PRAGMAS = {
  rules: "game-type",
  layout: "board-layout",
  tiles: "tile-distribution",
  bingo: "bingo-bonus",
} as const;
