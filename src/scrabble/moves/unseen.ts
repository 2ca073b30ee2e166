import { checkSecondOptions } from "../../base/options.js";
import { asPosition } from "../formats/given-position.js";
import type { ParsePositionOptions } from "../formats/grid.js";
import { PARSE_POSITION_OPTIONS } from "../formats/grid.js";
import { unseenIn } from "../rules/bag.js";
import type { Position } from "../rules/position.js";

/** The tiles in the bag and on the other racks, as the player to move sees it. Empty for a set with no bag. */
export function unseenTiles(
  given: Position | string,
  options?: ParsePositionOptions,
): { face: string; count: number }[] {
  return unseenIn(asPosition(given, checkSecondOptions(PARSE_POSITION_OPTIONS, options)));
}
