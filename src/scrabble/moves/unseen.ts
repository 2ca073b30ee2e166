import { checkSecondOptions } from "../../base/options.js";
import { BLANK } from "../../tiles/typed-tiles.js";
import { asPosition } from "../formats/given-position.js";
import type { ParsePositionOptions } from "../formats/grid.js";
import { type Position, tally } from "../rules/position.js";

/** The tiles in the bag and on the other racks, as the player to move sees it. Empty for a set with no bag. */
export function unseenTiles(
  given: Position | string,
  options?: ParsePositionOptions,
): { face: string; count: number }[] {
  const position = asPosition(given, checkSecondOptions(options));
  const { tiles, blanks } = position.tileSet;
  if (tiles.some(({ count }) => count === undefined)) return [];
  const seen = tally(position, position.racks.slice(0, 1));
  return [...tiles, { face: BLANK, count: blanks }]
    .map(({ face, count = 0 }) => ({ face, count: count - (seen.get(face) ?? 0) }))
    .filter(({ count }) => count > 0);
}
