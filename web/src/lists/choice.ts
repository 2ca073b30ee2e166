// Which list and tiles an input uses. It names them only where they are apart from the device's choice.

import { chosenList } from "../storage/preference.js";
import type { Input } from "../storage/records.js";
import { isBuiltIn, usualTiles } from "./built-in.js";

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
