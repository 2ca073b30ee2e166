import { rankOf, STOCK_COUNT, STOCK_POINTS, stockOf, WORTH_ROW_BYTES } from "../../kernels/rack/rack.boundary.js";
import { checkTop } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { checkOptions } from "../base/options.js";
import { Ranking } from "../base/ranking.js";
import { type RackKernel, startRackKernel } from "../generated/kernels/rack.js";
import { lettersBelow } from "../lexicon/below.js";
import { checkLexicon, type Lexicon } from "../lexicon/lexicon.js";
import { perTrie, type Trie } from "../lexicon/trie.js";
import { rulesOf, tilesIn } from "../tiles/tile-set.js";
import { BLANK } from "../tiles/typed-tiles.js";
import { play, type RackOptions, type RackRules, type RackWord, rackRules } from "./play.js";
import { asRack, type Rack } from "./rack.js";

export interface RackWordsOptions extends RackOptions {
  /** How many words to give. By default, all. */
  readonly top?: number | undefined;
}

const REACHES = [7, 9];

/** A word as a character for each tile, whose code is its number in the trie. Every word of a list may be held at once. */
type PackedWord = string;

function facesOf(word: PackedWord, { letters }: Trie): string[] {
  const faces: string[] = [];
  for (let at = 0; at < word.length; at++) faces.push(letters[word.charCodeAt(at)]);
  return faces;
}

class RackSearcher {
  readonly #trie: Trie;
  readonly #kernel: RackKernel;
  readonly #worth: number;
  #ranking: Ranking<PackedWord> = new Ranking(1);
  /** With a pattern, the kernel takes its letters for tiles of the rack, so its points are only a bound. These are exact. */
  #exactPoints: ((faces: string[]) => number | undefined) | undefined;

  constructor(trie: Trie) {
    this.#trie = trie;
    const found = (length: number, points: number): number => this.#found(length, points);
    this.#kernel = trie.attach(startRackKernel(trie.arena, { found }));
    this.#worth = trie.arena.reserve({ worth: WORTH_ROW_BYTES * (LIMITS.wordLetters + 1) }).worth;
  }

  /** The kernel's table of letters below each node. One that leaves out the words too long for a usual rack cuts more. */
  #below(maxLength: number): number {
    const reach = REACHES.find((length) => length >= maxLength) ?? LIMITS.rackTiles;
    return lettersBelow(this.#trie, this.#kernel, reach);
  }

  #found(length: number, bound: number): number {
    const { bytes } = this.#trie.arena;
    let word = "";
    for (let at = 0; at < length; at++) word += String.fromCharCode(bytes[this.#kernel.word + at]);
    const points = this.#exactPoints ? this.#exactPoints(facesOf(word, this.#trie)) : bound;
    if (points !== undefined) this.#ranking.add(rankOf(points, length), word);
    return this.#ranking.floor;
  }

  /** Writes the rack's letters, and those of a pattern as if they were on it. Returns its blanks. */
  #writeRack(rack: Rack, onBoard: readonly string[]): number {
    const { arena, letters } = this.#trie;
    const stocks = this.#kernel.rack;
    const values = rulesOf(rack.tileSet).points;
    arena.bytes.fill(0, stocks, stockOf(stocks, letters.length));
    let blanks = 0;
    for (const { face = "" } of onBoard.length ? [...rack.tiles, ...onBoard.map((face) => ({ face }))] : rack.tiles) {
      const letter = this.#trie.numberOf(face);
      if (face === BLANK) blanks++;
      if (letter === undefined) continue;
      arena.words[(stockOf(stocks, letter) + STOCK_COUNT) / 4]++;
      arena.words[(stockOf(stocks, letter) + STOCK_POINTS) / 4] = values.get(face) ?? 0;
    }
    return blanks;
  }

  /** The best words, best first. */
  best(rack: Rack, rules: RackRules, top: number): PackedWord[] {
    const { minLength, maxLength, bonus, bingo, pattern, onBoard } = rules;
    if (minLength > maxLength) return [];
    const { letters, root } = this.#trie;
    const blanks = this.#writeRack(rack, onBoard);
    this.#kernel.setRules({
      shortest: minLength,
      longest: maxLength,
      bonus: bonus > maxLength ? 0 : bonus,
      bingoPoints: bingo,
      below: this.#below(maxLength),
    });
    const ranking = new Ranking<PackedWord>(top);
    this.#ranking = ranking;
    this.#exactPoints = pattern && ((faces) => play(rack, faces, rules)?.points);
    this.#kernel.search({ root, letterCount: letters.length, blanks, worth: this.#worth });
    this.#ranking = new Ranking(1);
    return ranking.items();
  }
}

const searcherOf = /* @__PURE__ */ perTrie((trie) => new RackSearcher(trie));

/** A rack's words in order. Each is made when it is asked for: with many blanks, all at once would take gigabytes. */
export interface RackList {
  readonly length: number;
  at(index: number): RackWord;
}

export function rackList(
  lexicon: Lexicon,
  given: Rack | string,
  options: RackOptions,
  top: number | undefined,
): RackList {
  checkLexicon(lexicon);
  const rack = asRack(given, tilesIn(options) ?? (typeof given === "string" ? tilesIn(lexicon) : undefined));
  const rules = rackRules(rack, options);
  const { trie, wordsFor } = lexicon.spelled(rulesOf(rack.tileSet).byTile);
  const best = searcherOf(trie).best(rack, rules, checkTop(top ?? Number.POSITIVE_INFINITY));
  return {
    length: best.length,
    at(index: number): RackWord {
      const faces = facesOf(best[index], trie);
      const { points, unused, tiles } = play(rack, faces, rules) as RackWord;
      const spellings = wordsFor(faces.join(""));
      const word = { word: spellings[0], points, unused, tiles };
      return spellings.length > 1 ? { ...word, also: spellings.slice(1) } : word;
    },
  };
}

/** The words that a rack spells: most points first, then fewest tiles, then the alphabet. */
export function rackWords(lexicon: Lexicon, rack: Rack | string, options?: RackWordsOptions): RackWord[] {
  const checked = checkOptions(options);
  const list = rackList(lexicon, rack, checked, checked.top);
  const words: RackWord[] = [];
  for (let index = 0; index < list.length; index++) words.push(list.at(index));
  return words;
}

/** The highest-scoring word that a rack spells, or undefined if it spells none. */
export function bestWord(lexicon: Lexicon, rack: Rack | string, options?: RackOptions): RackWord | undefined {
  const list = rackList(lexicon, rack, checkOptions(options), 1);
  return list.length > 0 ? list.at(0) : undefined;
}
