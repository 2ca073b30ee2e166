// The faces of a tile set, and the keys that type them.

import type { TileSet } from "tilewise";
import type { BoardTile } from "tilewise/scrabble";
import { localeOf } from "../../base/locale.js";

export const facesOf = ({ tiles }: TileSet): string[] => tiles.map(({ face }) => face);

export const capitalsOf = (text: string, set: TileSet): string => text.toLocaleUpperCase(localeOf(set));

export const lowerCaseOf = (text: string, set: TileSet): string => text.toLocaleLowerCase(localeOf(set));

/** As players write it: lower case is a blank. */
export const writtenAs = ({ face, isBlank }: BoardTile, set: TileSet): string =>
  isBlank ? face : capitalsOf(face, set);

/**
 * The face that a key types. After the keys `before`, it may instead go on with a tile of several letters:
 * C and then H is the Spanish CH.
 */
export function faceTyped(
  key: string,
  before: string,
  faces: readonly string[],
): { face: string; keys: string } | undefined {
  const longer = before && faces.find((face) => face.startsWith(before + key.replace(".", "·")));
  if (longer) return { face: longer, keys: longer.slice(0, before.length + 1) };
  const plain = key.normalize("NFD")[0];
  const face = [key, plain].find((each) => faces.includes(each)) ?? faces.find((each) => each[0] === plain);
  return face === undefined ? undefined : { face, keys: face[0] };
}
