// The best word of a usual rack, from the index of kernels/rack/rack-index.ts.

import { MAX_ALPHABET } from "../../kernels/limits.boundary.js";
import {
  BINGO_TILES,
  INDEXED_BLANKS,
  INDEXED_TILES,
  TILE_BYTES,
  TILE_LETTER,
  TILE_POINTS,
  tableBytes,
} from "../../kernels/rack/rack.boundary.js";
import type { RackKernel } from "../generated/kernels/rack.js";
import type { SpelledTrie } from "../lexicon/lexicon.js";
import type { Trie } from "../lexicon/trie.js";
import { lookupOf, type TileSet } from "../tiles/tile-set.js";
import { BLANK } from "../tiles/typed-tiles.js";
import { type PlayedTile, type RackOptions, type RackWord, rackRules, SHORTEST, wordAmong } from "./play.js";
import type { Rack } from "./rack.js";

/** A table is filled once so many racks have wanted it. To walk the trie for them takes about as long as to fill it. */
export const RACKS_BEFORE_A_TABLE = 500;
/** The bits that number the slots of the largest table, which takes 36 MB. A list that needs more is always walked. */
const MOST_BITS = 21;
const BLANK_LETTER = MAX_ALPHABET;

export class RackIndex {
  readonly #trie: Trie;
  readonly #kernel: RackKernel;
  /** By the number of blanks: how many racks have wanted its table. */
  readonly #wanted: number[] = Array(INDEXED_BLANKS + 1).fill(0);
  #readyTables: number = 0;
  readonly #tiles: number;
  readonly #word: number;
  /** By UTF-16 unit, the letters that are one. */
  readonly #letters: (number | undefined)[] = [];
  /** By letter: the places of the rack that hold it, and its points in the last set. */
  readonly #holders: Uint8Array = new Uint8Array(BLANK_LETTER + 1);
  #points: number[] = [];
  #tileSet: TileSet | undefined;

  constructor(trie: Trie, kernel: RackKernel) {
    this.#trie = trie;
    this.#kernel = kernel;
    [this.#tiles, this.#word] = [kernel.tiles, kernel.word];
    for (const face of trie.letters) if (face.length === 1) this.#letters[face.charCodeAt(0)] = trie.numberOf(face);
    this.#letters[BLANK.charCodeAt(0)] = BLANK_LETTER;
  }

  /** How many keys a list has is known only afterwards. A guess that is too low is soon given up, and doubled. */
  #fill(blanks: number): boolean {
    const { arena, root, size } = this.#trie;
    for (let bits = Math.ceil(Math.log2(4 + size / 4)); bits <= MOST_BITS; bits++) {
      const scope = arena.mark();
      const { table } = arena.borrow(scope, { table: tableBytes(bits) });
      arena.bytes.fill(0, table, table + tableBytes(bits));
      if (this.#kernel.fillTable({ root, blanks, table, bits })) return true;
      arena.release(scope);
    }
    return false;
  }

  /** A rack wants the table for its blanks, and those for fewer. So the tables are filled in order. */
  #want(blanks: number): void {
    for (let used = this.#readyTables; used <= blanks; used++) {
      const isDue = this.#wanted[used]++ === RACKS_BEFORE_A_TABLE && used === this.#readyTables;
      if (isDue && this.#fill(used)) this.#readyTables++;
    }
  }

  /** The kernel's word as `play` would lay it, which takes as long as the look-up. A set of the rack's places is a bit for each. */
  #laid(rack: Rack, length: number, bingo: number, { wordsFor }: SpelledTrie): RackWord {
    const { arena, letters } = this.#trie;
    const tiles: PlayedTile[] = new Array(length);
    let free = (1 << rack.tiles.length) - 1;
    let folded = "";
    let points = bingo;
    for (let at = 0; at < length; at++) {
      const letter = arena.bytes[this.#word + at];
      const real = this.#holders[letter] & free;
      const able = real || this.#holders[BLANK_LETTER] & free;
      free ^= able & -able;
      tiles[at] = { face: letters[letter], points: real ? this.#points[letter] : 0, isBlank: !real };
      folded += letters[letter];
      points += tiles[at].points;
    }
    const unused: string[] = new Array(rack.tiles.length - length);
    for (let at = 0; free; free &= free - 1) unused[at++] = rack.tiles[31 - Math.clz32(free & -free)].text;
    return wordAmong(wordsFor(folded), points, unused, tiles);
  }

  /** The best word, null if there is none, or undefined if the trie must be walked. */
  best(rack: Rack, options: RackOptions, spelled: SpelledTrie): RackWord | null | undefined {
    const { tiles, tileSet } = rack;
    if (tiles.length > INDEXED_TILES || (options.pattern ?? options.bonus) !== undefined) return undefined;
    const { arena, letters } = this.#trie;
    if (tileSet !== this.#tileSet) this.#points = letters.map((face) => lookupOf(tileSet).points.get(face) ?? 0);
    this.#tileSet = tileSet;
    const holders = this.#holders.fill(0);
    const { words } = arena;
    let count = 0;
    let blanks = 0;
    for (let at = 0; at < tiles.length; at++) {
      const { face } = tiles[at];
      // What is no tile has a place of its own among the unused.
      if (face === undefined) return undefined;
      const letter = face.length === 1 ? this.#letters[face.charCodeAt(0)] : this.#trie.numberOf(face);
      if (letter === undefined) continue;
      holders[letter] |= 1 << at;
      if (letter === BLANK_LETTER) blanks++;
      else {
        const tile = this.#tiles + TILE_BYTES * count++;
        words[(tile + TILE_LETTER) >>> 2] = letter;
        words[(tile + TILE_POINTS) >>> 2] = this.#points[letter];
      }
    }
    if (blanks >= this.#readyTables && blanks <= INDEXED_BLANKS) this.#want(blanks);
    if (blanks >= this.#readyTables) return undefined;
    const lengths = (options.minLength ?? options.maxLength) === undefined ? undefined : rackRules(rack, options);
    const shortest = lengths?.minLength ?? SHORTEST;
    const longest = lengths?.maxLength ?? tiles.length;
    const bingo = options.bingo ? tileSet.bingo : 0;
    const length = this.#kernel.lookUpBest({ word: this.#word, count, blanks, shortest, longest, bingo });
    return length > 0 ? this.#laid(rack, length, length >= BINGO_TILES ? bingo : 0, spelled) : null;
  }
}
