// What a model of leaves needs to know of letters.

import { letterOfCode } from "../../../kernels/trie/list.boundary.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { isVowel } from "../../text/letters.js";
import { lookupOf, type TileSet } from "../../tiles/tile-set.js";

/** Where an alphabet has none that are known, a model learns from pairs of tiles alone. */
export function vowelsOf({ tiles }: TileSet): string[] {
  return tiles.map(({ face }) => face).filter(isVowel);
}

/** How a list's words use the faces of a set, by their places in it. */
export interface Usage {
  /** How often each stands in a word with each, how often it ends one, and how often it stands in a short one. */
  readonly pairs: readonly number[][];
  readonly endings: number[];
  readonly shorts: number[];
}

const SHORT = 3;
/** Longer words are seldom played. */
const LONGEST = 8;

export function usageOf({ list: { codes, letters } }: Lexicon, set: TileSet): Usage {
  const faces = set.tiles.map(({ face }) => face);
  const places = letters.map((letter) => faces.indexOf(lookupOf(set).byTile.foldLetter(letter) ?? ""));
  const zeros = (): number[] => faces.map(() => 0);
  const usage = { pairs: faces.map(zeros), endings: zeros(), shorts: zeros() };
  const count = (word: readonly number[]): void => {
    if (word.length === 0 || word.length > LONGEST || word.includes(-1)) return;
    usage.endings[word[word.length - 1]]++;
    for (let one = 0; one < word.length; one++) {
      if (word.length <= SHORT) usage.shorts[word[one]]++;
      for (let other = 0; other < word.length; other++) if (other !== one) usage.pairs[word[one]][word[other]]++;
    }
  };
  for (let at = 0, word: number[] = []; at < codes.length; at++) {
    if (codes[at]) word.push(places[letterOfCode(codes[at])]);
    else count(word.splice(0));
  }
  return usage;
}
