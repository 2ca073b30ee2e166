import { checkTop } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { Ranking } from "../base/ranking.js";
import { wasm } from "../generated/rack.js";
import { type Indexing, lettersBelow } from "../lexicon/below.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { perTrie, type Trie } from "../lexicon/trie.js";
import { rulesOf } from "../tiles/tile-set.js";
import { BLANK } from "../tiles/typed-tiles.js";
import { Kernel } from "../wasm/kernel.js";
import { play, type RackOptions, type RackRules, type RackWord, rackRules } from "./play.js";
import { checkRackSize, parseRack, type Rack } from "./rack.js";

interface RackKernel extends Indexing {
  attach(highMasks: number): void;
  setRules(minLength: number, maxLength: number, bonus: number, bingo: number, below: number): void;
  search(root: number, letters: number, blanks: number, worth: number): void;
  rack: WebAssembly.Global;
  word: WebAssembly.Global;
}

export interface RackWordsOptions extends RackOptions {
  /** How many words to give. By default, all. */
  readonly top?: number | undefined;
}

const kernel = new Kernel<RackKernel>("rack", wasm);
/** A rank is the points times this, plus the tiles short of it: see kernels/rack.ts. */
const RANK_STEP = 1024;
const REACHES = [7, 9];

class RackSearcher {
  readonly #trie: Trie;
  readonly #kernel: RackKernel;
  readonly #rack: number;
  readonly #word: number;
  readonly #worth: number;
  #ranking: Ranking<string[]> = new Ranking(1);
  /** With a pattern, the kernel takes its letters for tiles of the rack, so its points are only a bound. These are exact. */
  #exactPoints: ((faces: string[]) => number | undefined) | undefined;

  constructor(trie: Trie) {
    this.#trie = trie;
    this.#kernel = trie.start(kernel, (length, points) => this.#found(length, points));
    this.#rack = this.#kernel.rack.value / 4;
    this.#word = this.#kernel.word.value;
    this.#worth = trie.arena.reserve(256 * (LIMITS.rackTiles + 2));
  }

  /** The kernel's table of letters below each node. One that leaves out the words too long for a usual rack cuts more. */
  #below(maxLength: number): number {
    const reach = REACHES.find((length) => length >= maxLength) ?? LIMITS.rackTiles;
    return lettersBelow(this.#trie, this.#kernel, reach);
  }

  #found(length: number, bound: number): number {
    const { arena, letters } = this.#trie;
    const faces: string[] = [];
    for (let at = 0; at < length; at++) faces.push(letters[arena.bytes[this.#word + at]]);
    const points = this.#exactPoints ? this.#exactPoints(faces) : bound;
    if (points !== undefined) this.#ranking.add(points * RANK_STEP + RANK_STEP - 1 - length, faces);
    return this.#ranking.floor;
  }

  /** The best words as their tiles, best first. */
  best(rack: Rack, rules: RackRules, top: number): string[][] {
    const { minLength, maxLength, bonus, bingo, pattern, onBoard } = rules;
    if (minLength > maxLength) return [];
    const { arena, letters, root } = this.#trie;
    const values = rulesOf(rack.tileSet).points;
    arena.words.fill(0, this.#rack, this.#rack + 2 * letters.length);
    let blanks = 0;
    for (const { face = "" } of pattern ? [...rack.tiles, ...onBoard.map((face) => ({ face }))] : rack.tiles) {
      const letter = this.#trie.numberOf(face);
      if (face === BLANK) blanks++;
      if (letter === undefined) continue;
      arena.words[this.#rack + 2 * letter]++;
      arena.words[this.#rack + 2 * letter + 1] = values.get(face) ?? 0;
    }
    this.#kernel.setRules(minLength, maxLength, bonus > maxLength ? 0 : bonus, bingo, this.#below(maxLength));
    const ranking = new Ranking<string[]>(top);
    this.#ranking = ranking;
    this.#exactPoints = pattern && ((faces) => play(rack, faces, rules)?.points);
    this.#kernel.search(root, letters.length, blanks, this.#worth);
    this.#ranking = new Ranking(1);
    return ranking.items();
  }
}

const searcherOf = perTrie((trie) => new RackSearcher(trie));

/** The words that a rack spells: most points first, then fewest tiles, then the alphabet. A string has English tiles. */
export function rackWords(lexicon: Lexicon, given: Rack | string, options: RackWordsOptions = {}): RackWord[] {
  const rack = typeof given === "string" ? parseRack(given) : given;
  checkRackSize(rack.tiles.length);
  const rules = rackRules(rack, options);
  const { trie, wordsFor } = lexicon.spelled(rulesOf(rack.tileSet).byTile);
  const words: RackWord[] = [];
  for (const faces of searcherOf(trie).best(rack, rules, checkTop(options.top ?? Number.POSITIVE_INFINITY))) {
    const { points, unused, tiles } = play(rack, faces, rules) as RackWord;
    const spellings = wordsFor(faces.join(""));
    const word = { word: spellings[0], points, unused, tiles };
    words.push(spellings.length > 1 ? { ...word, also: spellings.slice(1) } : word);
  }
  return words;
}

/** The highest-scoring word that a rack spells, or undefined if it spells none. */
export function bestWord(lexicon: Lexicon, rack: Rack | string, options: RackOptions = {}): RackWord | undefined {
  return rackWords(lexicon, rack, { ...options, top: 1 })[0];
}
