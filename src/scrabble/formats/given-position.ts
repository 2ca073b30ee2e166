import { InputError } from "../../base/input-error.js";
import { isSameTileSet, tilesIn } from "../../tiles/tile-set.js";
import { isSameLayout, layoutIn } from "../rules/layout.js";
import { readRack } from "../rules/notation.js";
import { checkForm, type Position } from "../rules/position.js";
import { scoresFor } from "../rules/scores.js";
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
  const { rack, scores } = checked;
  if (rack === undefined && scores === undefined) return position;
  return checkForm({
    ...position,
    racks: position.racks.map((own, at) =>
      rack === undefined ? own : readRack(at === 0 ? rack : "", position.tileSet),
    ),
    scores: scores ? scoresFor(position, scores) : position.scores,
  });
}
