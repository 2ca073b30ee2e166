import { TILE_SET_NAMES, tileSet } from "tilewise";
import { parseRack, type RackOptions, type RackWord, rackWords } from "tilewise/rack";
import { lexiconFor } from "../lists/engine.js";

export interface RackAnswer {
  readonly best: RackWord | undefined;
  /** What the best word leaves, or the whole rack. A character that is no tile has no points. */
  readonly unused: readonly { readonly face: string; readonly points: number | undefined }[];
  readonly others: readonly { readonly word: string; readonly points: number; readonly length: number }[];
  readonly bingo: number;
}

export function tileSetNames(): readonly string[] {
  return TILE_SET_NAMES;
}

export async function rack(list: string, letters: string, tiles: string, options: RackOptions): Promise<RackAnswer> {
  const set = tileSet(tiles);
  const typed = parseRack(letters, set);
  const [best, ...others] = rackWords(await lexiconFor(list), typed, options);
  const pointsOf = (text: string): number | undefined => {
    const face = typed.tiles.find((tile) => tile.text === text)?.face;
    return set.tiles.find((tile) => tile.face === face)?.points;
  };
  return {
    best,
    unused: (best?.unused ?? typed.tiles.map(({ text }) => text)).map((face) => ({ face, points: pointsOf(face) })),
    others: others.map(({ word, points, tiles: played }) => ({ word, points, length: played.length })),
    bingo: set.bingo,
  };
}
