import { InputError } from "../../base/input-error.js";
import { isSameTileSet, tilesIn } from "../../tiles/tile-set.js";
import { isSameLayout, layoutIn } from "../rules/layout.js";
import { readRack } from "../rules/notation.js";
import { checkForm, type Position } from "../rules/position.js";
import { asRules, checkRulesName } from "../rules/rules.js";
import { scoresFor } from "../rules/scores.js";
import { isSameVariant, VARIANTS } from "../rules/variant.js";
import { withTurnsLeft } from "./cgp.js";
import { type ParsePositionOptions, readPosition } from "./grid.js";

function checkIsPlayedBy({ tileSet, layout, variant }: Position, options: ParsePositionOptions): void {
  const { rules } = options;
  const whole =
    typeof rules === "string" ? { variant: VARIANTS[checkRulesName(rules)], tileSet, layout } : rules && asRules(rules);
  const isSame =
    isSameTileSet(tilesIn(options) ?? whole?.tileSet ?? tileSet, tileSet) &&
    isSameLayout(layoutIn(options) ?? whole?.layout ?? layout, layout) &&
    isSameVariant(whole?.variant ?? variant, variant);
  if (isSame) return;
  const own = `the position has ${tileSet.name} tiles on the ${layout.name} board, by the ${variant.name} rules`;
  throw new InputError("position", `${own}; give others to parsePosition, or pass its CGP`);
}

/** A position from a program: itself, or the text that `parsePosition` reads with these checked options. */
export function asPosition(given: Position | string, checked: ParsePositionOptions): Position {
  if (typeof given === "string") return readPosition(given, checked);
  const position = checkForm(given);
  if (checked.rules ?? checked.tiles ?? checked.layout) checkIsPlayedBy(position, checked);
  const { rack, scores, turnsLeft } = checked;
  if (rack === undefined && scores === undefined) return withTurnsLeft(position, turnsLeft);
  return checkForm({
    ...withTurnsLeft(position, turnsLeft),
    racks: position.racks.map((own, at) =>
      rack === undefined ? own : readRack(at === 0 ? rack : "", position.tileSet),
    ),
    scores: scores ? scoresFor(position, scores) : position.scores,
  });
}
