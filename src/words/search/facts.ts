import type { Lexicon } from "../../lexicon/lexicon.js";
import { tileSet } from "../../tiles/tile-set.js";
import { formatFace } from "../../tiles/typed-tiles.js";
import { type Hooks, hooks, type QueryOptions, spelledFor } from "../queries.js";
import { Values } from "./values.js";

export interface WordFacts extends Hooks {
  /** Its tiles in the order of the alphabet. One of several letters is in brackets, so `anagrams` reads it back. */
  readonly alphagram: string;
  /** The sum of its tiles' values, with no blank among them. Absent if one of its letters is no tile. */
  readonly points?: number;
  /** The chance that as many tiles from the full bag, blanks included, spell it. Absent as `points` is, and where there is no bag. */
  readonly probability?: number;
}

/** What a player learns with a word. Where no tiles are named or brought by the list, values are the English ones. */
export function wordFacts(lexicon: Lexicon, word: string, options?: QueryOptions): WordFacts {
  const { front, back } = hooks(lexicon, word, options);
  const { spelling, tiles = tileSet() } = spelledFor(lexicon, options);
  const typed = spelling.typed(word);
  const units =
    spelling.split(typed)?.sort((a, b) => spelling.units.indexOf(a) - spelling.units.indexOf(b)) ?? [...typed].sort();
  const values = new Values(units, tiles, units.length);
  const numbers = units.map((unit) => units.indexOf(unit));
  const [points, probability] = [values.points(numbers, units.length), values.probability(numbers, units.length)];
  return {
    alphagram: units.map(formatFace).join(""),
    ...(points >= 0 && { points }),
    ...(probability >= 0 && { probability }),
    front,
    back,
  };
}
