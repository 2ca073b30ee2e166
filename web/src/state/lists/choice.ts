// Which list and tiles an input uses. It names them only where they are apart from the device's choice.

import type { Choices } from "../../base/built-in.js";
import { isBuiltIn, usualTiles } from "../../base/built-in.js";
import type { Texts } from "../store/records.js";
import { chosenList } from "../store/settings.js";

/** In a link, in place of a list that the receiver cannot have. */
export const SENDERS_OWN = "own";

export const listOf = ({ list }: Choices): string => (list !== undefined && isBuiltIn(list) ? list : chosenList.value);

/** An input without a list or tiles that it would have anyway, so that they follow the next choice of list. */
export function following(input: Texts): Texts {
  const { list, tiles } = input;
  return {
    ...input,
    list: list === chosenList.value ? undefined : list,
    tiles: tiles === usualTiles(listOf(input), input) ? undefined : tiles,
  };
}

/** The tile set that an input names, or else that of its list. */
export const tilesOf = (input: Choices): string => input.tiles ?? usualTiles(listOf(input), input);
