import { checkSecondOptions } from "../../base/options.js";
import { asPosition } from "../formats/given-position.js";
import type { ParsePositionOptions } from "../formats/grid.js";
import { PARSE_POSITION_OPTIONS } from "../formats/grid.js";
import { bagSizeIn, mostExchangedIn, unseenIn } from "../rules/bag.js";
import { rackAdjustments, turnsLeftIn } from "../rules/ending.js";
import type { Position } from "../rules/position.js";

/** The tiles in the bag and on the other racks, as the player to move sees it. Empty for a set with no bag. */
export function unseenTiles(
  given: Position | string,
  options?: ParsePositionOptions,
): { face: string; count: number }[] {
  return unseenIn(asPosition(given, checkSecondOptions(PARSE_POSITION_OPTIONS, options)));
}

export interface BagState {
  /** How many tiles the bag holds. */
  readonly tiles: number;
  /** The most that the player to move may exchange. */
  readonly exchangeable: number;
  /** In a last round, how many turns the game has left. */
  readonly turnsLeft?: number;
}

/** The bag, and what the rules make of it. */
export function bagState(given: Position | string, options?: ParsePositionOptions): BagState {
  const position = asPosition(given, checkSecondOptions(PARSE_POSITION_OPTIONS, options));
  const turnsLeft = turnsLeftIn(position);
  return {
    tiles: bagSizeIn(position),
    exchangeable: mostExchangedIn(position),
    ...(Number.isFinite(turnsLeft) && { turnsLeft }),
  };
}

/** What each player gains or loses by the racks, if the game ends in this position. It needs them all. */
export function leftoverPoints(given: Position | string, options?: ParsePositionOptions): number[] {
  return rackAdjustments(asPosition(given, checkSecondOptions(PARSE_POSITION_OPTIONS, options)));
}
