import { mismatches, tileSet } from "tilewise";
import { parseRack, type RackOptions, type RackWord, rackWords } from "tilewise/rack";
import { pointsOfFace } from "../base/tile-points.js";
import type { ListedWord } from "../base/words.js";
import { warningOn } from "./advice.js";
import { lexiconFor } from "./lists/lexicons.js";

export interface RackAnswer {
  readonly best: RackWord | undefined;
  /** What the best word leaves, or the whole rack. A character that is no tile has no points. */
  readonly unused: readonly { readonly face: string; readonly points: number | undefined }[];
  readonly others: readonly (ListedWord & { readonly length: number })[];
  readonly warning: string | undefined;
}

export async function words(list: string, letters: string, tiles: string, options: RackOptions): Promise<RackAnswer> {
  const set = tileSet(tiles);
  const typed = parseRack(letters, set);
  const lexicon = await lexiconFor(list);
  const [best, ...others] = rackWords(lexicon, typed, options);
  const pointsOf = (text: string): number | undefined =>
    pointsOfFace(typed.tiles.find((tile) => tile.text === text)?.face, set);
  const texts = typed.tiles.map(({ text }) => text);
  return {
    best,
    unused: (best?.unused ?? texts).map((face) => ({ face, points: pointsOf(face) })),
    others: others.map(({ word, also, points, tiles: played }) => ({ word, also, points, length: played.length })),
    warning: warningOn(mismatches(lexicon, { tiles, letters }), best !== undefined),
  };
}
