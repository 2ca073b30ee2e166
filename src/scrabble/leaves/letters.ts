// What a model of leaves needs to know of letters.

import type { Lexicon } from "../../lexicon/lexicon.js";
import { lookupOf, type TileSet } from "../../tiles/tile-set.js";

/** Of the Latin, Greek and Cyrillic alphabets, without accents. In any other, a model learns from pairs of tiles alone. */
const VOWELS = "aeiouyæøœıαεηιουωаеиоуыэюяіє";
/** It is a consonant, though it is written as a vowel with a mark. */
const SHORT_I = "й";

export function vowelsOf({ tiles }: TileSet): string[] {
  return tiles.map(({ face }) => face).filter((face) => face !== SHORT_I && VOWELS.includes(face.normalize("NFD")[0]));
}

/** For each face of one letter, its share of the letters of a list's words. */
export function letterShares({ list }: Lexicon, set: TileSet): Map<string, number> {
  const counts = new Uint32Array(list.letters.length + 1);
  for (let at = 0; at < list.codes.length; at++) counts[list.codes[at]]++;
  const shares = new Map<string, number>();
  for (const [letter, count] of counts.subarray(1).entries()) {
    const face = lookupOf(set).byTile.foldLetter(list.letters[letter]) ?? "";
    if (count > 0) shares.set(face, (shares.get(face) ?? 0) + count / (list.codes.length - counts[0]));
  }
  return shares;
}
