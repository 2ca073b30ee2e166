// Which list and tiles an input uses. It names them only where they are apart from the device's choice.

import { TILE_SET_NAMES } from "tilewise";
import { RULES_NAMES, scrabbleRules } from "tilewise/scrabble";
import { isBuiltIn, usualTiles } from "../../base/built-in.js";
import { shownLayout } from "../../base/equipment.js";
import { chosenList } from "../store/preference.js";
import type { Input } from "../store/records.js";

/** In a link, in place of a list that the receiver cannot have. */
export const SENDERS_OWN = "own";

export const listOf = ({ list }: Input): string => (list !== undefined && isBuiltIn(list) ? list : chosenList.value);

/** An input without a list or tiles that it would have anyway, so that they follow the next choice of list. */
export function following(input: Input): Input {
  const { list, tiles } = input;
  return {
    ...input,
    list: list === chosenList.value ? undefined : list,
    tiles: tiles === usualTiles(listOf(input), input) ? undefined : tiles,
  };
}

/** The tile set that an input names, or else that of its list. */
export function tilesOf(input: Input): string {
  return TILE_SET_NAMES.find((name) => name === input.tiles) ?? usualTiles(listOf(input), input);
}

export const hasBadTiles = (input: Input): boolean => input.tiles !== undefined && input.tiles !== tilesOf(input);

export function rulesOf(input: Input): { rules: string; layout: string } {
  const layout = shownLayout(input.layout);
  const found = scrabbleRules(
    RULES_NAMES.find((name) => name === input.rules),
    { layout },
  );
  return { rules: found.variant.name, layout: layout ?? found.layout.name };
}
