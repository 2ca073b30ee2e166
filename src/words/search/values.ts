// What a word's tiles are worth, and how likely they are to be drawn.

import type { TileSet } from "../../tiles/tile-set.js";
import type { Guide } from "./walk.js";

/** A word as the numbers of its letters. */
export type Word = ArrayLike<number>;

/** Keeps a bound that is exact from being rounded to below its value. */
const ROUNDING = 1 + 1e-9;

/** The ways to draw from a pile of tiles: at `padding + n`, those to draw n of them, up to `most`. */
function drawsFrom(pile: number, most: number, padding: number = 0): Float64Array {
  const draws = new Float64Array(padding + most + 1);
  draws[padding] = 1;
  for (let taken = 1; taken <= most; taken++)
    draws[padding + taken] = (draws[padding + taken - 1] * Math.max(0, pile - taken + 1)) / taken;
  return draws;
}

/** For words of up to `longest` letters. A measure is NaN if a letter is no tile, and the probability also if there is no bag. */
export class Values {
  readonly #points: readonly number[];
  readonly #inBag: readonly number[];
  readonly #blanks: number;
  readonly #letterDraws: readonly Float64Array[];
  readonly #blankDraws: Float64Array;
  readonly #allDraws: Float64Array;
  readonly #used: Uint16Array;
  readonly #ways: Float64Array;

  constructor(letters: readonly string[], { tiles, blanks }: TileSet, longest: number) {
    const own = letters.map((letter) => tiles.find(({ face }) => face === letter));
    const usable = Math.min(blanks, longest);
    this.#points = own.map((tile) => tile?.points ?? Number.NaN);
    this.#inBag = own.map((tile) => tile?.count ?? Number.NaN);
    this.#blanks = blanks;
    this.#letterDraws = this.#inBag.map((pile) => drawsFrom(pile, longest, usable));
    this.#blankDraws = drawsFrom(blanks, usable);
    this.#allDraws = drawsFrom(
      tiles.reduce((sum, { count = Number.NaN }) => sum + count, blanks),
      longest,
    );
    this.#used = new Uint16Array(letters.length);
    this.#ways = new Float64Array(usable + 1);
  }

  points(word: Word, length: number): number {
    let points = 0;
    for (let at = 0; at < length; at++) points += this.#points[word[at]];
    return points;
  }

  /**
   * The chance that as many tiles as the word has, drawn from the full bag, spell it. `ways[b]` counts the draws of plain tiles
   * that leave b letters of the word to blanks: for each letter in turn, it is multiplied by the ways to draw all but j of that.
   * A letter that comes again has a count of 0 by then and changes nothing, so no branch depends on the word.
   */
  probability(word: Word, length: number): number {
    const used = this.#used;
    const ways = this.#ways;
    const blanks = ways.length - 1;
    for (let b = 0; b <= blanks; b++) ways[b] = b === 0 ? 1 : 0;
    for (let at = 0; at < length; at++) used[word[at]]++;
    for (let at = 0; at < length; at++) {
      const draws = this.#letterDraws[word[at]];
      const all = blanks + used[word[at]];
      used[word[at]] = 0;
      for (let b = blanks; b >= 0; b--) {
        let sum = 0;
        for (let j = 0; j <= b; j++) sum += ways[b - j] * draws[all - j];
        ways[b] = sum;
      }
    }
    let spelling = 0;
    for (let b = 0; b <= blanks; b++) spelling += ways[b] * this.#blankDraws[b];
    // A word that is longer than the bag has no draws at all.
    return spelling === 0 ? 0 : spelling / this.#allDraws[length];
  }

  /**
   * Cuts the branches whose words are all less probable than a floor. A word has no more draws than it would if each letter had
   * the blanks in its own pile. That count is a product of a factor for each letter, and the rest of a word has at best the largest.
   */
  guide(shortest: number, wanted: { readonly floor: number }): Guide | undefined {
    const piles = this.#inBag.map((count) => count + this.#blanks);
    const allDraws = this.#allDraws;
    const longest = allDraws.length - 1;
    // Where words may be longer than the bag, the bound cuts nothing.
    if (allDraws[longest] === 0) return undefined;
    // By letter, and then by how often the word has it already.
    const factors = Float64Array.from(
      piles.flatMap((pile) => Array.from(allDraws, (_, used) => Math.max(0, pile - used) / (used + 1))),
    );
    const largest = factors.toSorted().reverse();
    const bestRest = allDraws.map((_, length) => {
      let [best, ways] = [0, ROUNDING];
      for (let end = length; end <= longest; ways *= largest[end++ - length])
        if (end >= shortest) best = Math.max(best, ways / allDraws[end]);
      return best;
    });
    const ways = new Float64Array(allDraws.length).fill(1);
    return (letter, used, length) => {
      ways[length] = ways[length - 1] * factors[letter * (longest + 1) + used];
      // A bound of NaN cuts nothing, so a letter that is no tile is reached, and refused.
      return !(ways[length] * bestRest[length] < wanted.floor);
    };
  }
}
