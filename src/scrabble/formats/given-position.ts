import { InputError } from "../../base/input-error.js";
import { isSameTileSet, tilesIn } from "../../tiles/tile-set.js";
import { isSameLayout, layoutIn } from "../rules/layout.js";
import { readRack } from "../rules/notation.js";
import { checkForm, type Position } from "../rules/position.js";
import { type ParsePositionOptions, readPosition } from "./grid.js";

/** A position from a program: itself, or the text that `parsePosition` reads with these checked options. */
export function asPosition(given: Position | string, checked: ParsePositionOptions): Position {
  if (typeof given === "string") return readPosition(given, checked);
  const position = checkForm(given);
  const [tiles, layout] = [tilesIn(checked), layoutIn(checked)];
  if ((tiles && !isSameTileSet(tiles, position.tileSet)) || (layout && !isSameLayout(layout, position.layout))) {
    const own = `the position has ${position.tileSet.name} tiles on the ${position.layout.name} board`;
    throw new InputError("position", `${own}; give others to parsePosition, or pass its CGP`);
  }
  if (checked.rack === undefined) return position;
  const racks = position.racks.map((_, at) => readRack(at === 0 ? (checked.rack ?? "") : "", position.tileSet));
  return checkForm({ ...position, racks });
}
