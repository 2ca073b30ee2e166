// Finds players and turns in a record, and what its steps say only together.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import { checkWhole, InputError } from "../../base/input-error.js";
import { counted, listed, quoted } from "../../base/phrases.js";
import type { TileSet } from "../../tiles/tile-set.js";
import { type Game, isTurn, type Player } from "../formats/game.js";
import { countsOf, hasBag, totalOf } from "../rules/bag.js";
import type { Step } from "./replay.js";

/** By nickname or name. One that is written just so comes before one in another case. */
export function playersNamed<Named extends Pick<Player, "nick" | "name">>(
  players: readonly Named[],
  name: string,
): Named[] {
  const folded = (text: string): string => text.trim().normalize().toLowerCase();
  const exact = players.filter(({ nick }) => nick === name);
  return exact.length > 0
    ? exact
    : players.filter((player) => [player.nick, player.name].map(folded).includes(folded(name)));
}

export function playerNamed<Named extends Pick<Player, "nick" | "name">>(
  players: readonly Named[],
  name: string,
): Named {
  const named = playersNamed(players, name);
  if (named.length === 1) return named[0];
  const nicks = listed([...new Set(players.map(({ nick }) => quoted(nick)))].slice(0, 10));
  throw new InputError(
    "option",
    `${named.length ? "more than one" : "no"} player is called ${quoted(name)}; the nicknames are ${nicks}`,
  );
}

/** Where a turn is among the steps, by its number among the moves, exchanges and passes. */
export function indexOfTurn(steps: readonly Step[], number: number): number {
  const indexes = steps.flatMap(({ event }, at) => (isTurn(event) ? at : []));
  if (checkWhole("the turn", number, 1) <= indexes.length) return indexes[number - 1];
  throw new InputError("option", `there is no turn ${number}: the game has ${counted(indexes.length, "turn")}`);
}

export function withdrawnOf(steps: readonly Step[]): Set<Step | undefined> {
  const withdrawn = new Set<Step | undefined>();
  let lastTurn: Step | undefined;
  for (const step of steps) {
    if (isTurn(step.event)) lastTurn = step;
    if (step.event.kind === "withdrawal") withdrawn.add(lastTurn);
  }
  return withdrawn;
}

/** How many tiles each step's player held, whatever the record shows. Where the set has no bag, it cannot be told: 0. */
export function rackSizes(
  steps: readonly Step[],
  withdrawn: ReadonlySet<Step | undefined>,
  game: Game,
  set: TileSet,
): number[] {
  const sizes = new Map(game.players.map(({ nick }) => [nick, hasBag(set) ? FULL_RACK : 0]));
  let bag = Math.max(0, totalOf(countsOf(set)) - FULL_RACK * sizes.size);
  return steps.map((step) => {
    const size = sizes.get(step.event.player) ?? 0;
    const laid = withdrawn.has(step) ? 0 : step.tiles.length;
    const drawn = Math.min(laid, bag);
    bag -= drawn;
    sizes.set(step.event.player, size - laid + drawn);
    return size;
  });
}
