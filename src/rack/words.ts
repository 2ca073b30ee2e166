import { rankOf, STOCK_COUNT, STOCK_POINTS, stockOf, WORTH_ROW_BYTES } from "../../kernels/rack/rack.boundary.js";
import { checkTop } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { checkOptions, NUMBER, type OptionsOf } from "../base/options.js";
import { Ranking } from "../base/ranking.js";
import { type RackKernel, startRackKernel } from "../generated/kernels/rack.js";
import { lettersBelow } from "../lexicon/below.js";
import { checkLexicon, type Lexicon } from "../lexicon/lexicon.js";
import { perTrie, type Trie } from "../lexicon/trie.js";
import { lookupOf, tilesIn } from "../tiles/tile-set.js";
import { BLANK } from "../tiles/typed-tiles.js";
import { play, RACK_OPTIONS, type RackOptions, type RackRules, type RackWord, rackRules, wordAmong } from "./play.js";
import { asRack, type Rack } from "./rack.js";
import { RackIndex } from "./rack-index.js";

const RACK_WORDS_OPTIONS = {
  ...RACK_OPTIONS,
  /** How many words to give. By default, all. */
  top: NUMBER,
};

export type RackWordsOptions = OptionsOf<typeof RACK_WORDS_OPTIONS>;

const REACHES = [7, 9];
/** The first search with words of up to this length goes without the table of letters, which would take longer to make. */
const QUICK_LENGTH = 9;

/** A word as a character for each tile, whose code is its number in the trie. Every word of a list may be held at once. */
type PackedWord = string;

function facesOf(word: PackedWord, { letters }: Trie): string[] {
  const faces: string[] = new Array(word.length);
  for (let at = 0; at < word.length; at++) faces[at] = letters[word.charCodeAt(at)];
  return faces;
}

class RackSearcher {
  readonly #trie: Trie;
  readonly #kernel: RackKernel;
  readonly #worth: number;
  readonly index: RackIndex;
  #searches: number = 0;
  #ranking: Ranking<PackedWord> = new Ranking(1);
  /** With a pattern, the kernel takes its letters for tiles of the rack, so its points are only a bound. These are exact. */
  #exactPoints: ((faces: string[]) => number | undefined) | undefined;

  constructor(trie: Trie) {
    this.#trie = trie;
    const found = (length: number, points: number): number => this.#found(length, points);
    this.#kernel = trie.attach(startRackKernel(trie.arena, { found }));
    this.index = new RackIndex(trie, this.#kernel);
    this.#worth = trie.arena.reserve({ worth: WORTH_ROW_BYTES * (LIMITS.wordLetters + 1) }).worth;
  }

  /** The kernel's table of letters below each node. One that leaves out the words too long for a usual rack cuts more. */
  #below(maxLength: number): number {
    if (this.#searches++ === 0 && maxLength <= QUICK_LENGTH) return 0;
    const reach = REACHES.find((length) => length >= maxLength) ?? LIMITS.rackTiles;
    return lettersBelow(this.#trie, this.#kernel, reach);
  }

  #word(length: number): PackedWord {
    const { bytes } = this.#trie.arena;
    let word = "";
    for (let at = 0; at < length; at++) word += String.fromCharCode(bytes[this.#kernel.word + at]);
    return word;
  }

  #found(length: number, bound: number): number {
    const word = this.#word(length);
    const points = this.#exactPoints ? this.#exactPoints(facesOf(word, this.#trie)) : bound;
    if (points !== undefined) this.#ranking.add(rankOf(points, length), word);
    return this.#ranking.floor;
  }

  /** Writes the rack's letters, and those of a pattern as if they were on it. Returns its blanks. */
  #writeRack(rack: Rack, onBoard: readonly string[]): number {
    const { arena, letters } = this.#trie;
    const stocks = this.#kernel.rack;
    const values = lookupOf(rack.tileSet).points;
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

function rackFor(lexicon: Lexicon, given: Rack | string, options: RackOptions): Rack {
  checkLexicon(lexicon);
  return asRack(given, tilesIn(options) ?? (typeof given === "string" ? tilesIn(lexicon) : undefined));
}

export function rackList(
  lexicon: Lexicon,
  given: Rack | string,
  options: RackOptions,
  top: number | undefined,
): RackList {
  const rack = rackFor(lexicon, given, options);
  const rules = rackRules(rack, options);
  const spelled = lexicon.spelled(lookupOf(rack.tileSet).byTile);
  const best = searcherOf(spelled.trie).best(rack, rules, checkTop(top ?? Number.POSITIVE_INFINITY));
  return {
    length: best.length,
    at(index: number): RackWord {
      const faces = facesOf(best[index], spelled.trie);
      const { points, unused, tiles } = play(rack, faces, rules) as RackWord;
      return wordAmong(spelled.wordsFor(faces.join("")), points, unused, tiles);
    },
  };
}

/** The words that a rack spells: most points first, then fewest tiles, then the alphabet. */
export function rackWords(lexicon: Lexicon, rack: Rack | string, options?: RackWordsOptions): RackWord[] {
  const checked = checkOptions(RACK_WORDS_OPTIONS, options);
  const list = rackList(lexicon, rack, checked, checked.top);
  const words: RackWord[] = [];
  for (let index = 0; index < list.length; index++) words.push(list.at(index));
  return words;
}

/** The highest-scoring word that a rack spells, or undefined if it spells none. */
export function bestWord(lexicon: Lexicon, given: Rack | string, asked?: RackOptions): RackWord | undefined {
  const options = checkOptions(RACK_OPTIONS, asked);
  const rack = rackFor(lexicon, given, options);
  const spelled = lexicon.spelled(lookupOf(rack.tileSet).byTile);
  const indexed = searcherOf(spelled.trie).index.best(rack, options, spelled);
  if (indexed !== undefined) return indexed ?? undefined;
  const list = rackList(lexicon, rack, options, 1);
  return list.length > 0 ? list.at(0) : undefined;
}
