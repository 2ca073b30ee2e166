// A rack's tiles, with the pairs that could be one tile, as C and H can in Spanish, and the tiles that could be two.

import { formatRack, parseRack, type TypedTile } from "tilewise/rack";
import { tilesOfText } from "../../base/spelled.js";

export interface Piece {
  readonly faces: readonly string[];
  /** The rack's letters with this piece joined or split, if it can be. */
  readonly swapped?: string;
}

/** None if the set has no tile of several letters, or the letters cannot be read. */
export function piecesOf(letters: string, name: string): Piece[] {
  const set = tilesOfText(name);
  const faces = new Set(set.tiles.map(({ face }) => face));
  if (![...faces].some((face) => face.length > 1)) return [];
  let tiles: readonly TypedTile[];
  try {
    ({ tiles } = parseRack(letters, set));
  } catch {
    // The answer says what is wrong.
    return [];
  }
  const swap = (at: number, count: number, put: readonly string[]): string => {
    const text = formatRack({
      tileSet: set,
      tiles: tiles.toSpliced(at, count, ...put.map((face) => ({ face, text: face }))),
    });
    return letters === letters.toUpperCase() ? text.toUpperCase() : text;
  };
  const pieces: Piece[] = [];
  for (let at = 0; at < tiles.length; at++) {
    const [face, next] = tiles.slice(at, at + 2).map((tile) => tile.face ?? tile.text);
    const joined = next && [face + next, `${face}·${next}`].find((each) => faces.has(each));
    const parts = [...face.replace("·", "")];
    if (joined) pieces.push({ faces: [face, next], swapped: swap(at++, 2, [joined]) });
    else if (parts.length > 1 && parts.every((part) => faces.has(part)))
      pieces.push({ faces: [face], swapped: swap(at, 1, parts) });
    else pieces.push({ faces: [face] });
  }
  return pieces;
}
