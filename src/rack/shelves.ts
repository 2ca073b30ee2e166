// The best word of a usual rack, from the index of kernels/rack/shelves.ts.

import {
  INDEXED_BLANKS,
  INDEXED_TILES,
  shelfBytes,
  TILE_BYTES,
  TILE_LETTER,
  TILE_POINTS,
} from "../../kernels/rack/rack.boundary.js";
import type { RackKernel } from "../generated/kernels/rack.js";
import type { Trie } from "../lexicon/trie.js";
import { rulesOf } from "../tiles/tile-set.js";
import { BLANK } from "../tiles/typed-tiles.js";
import type { RackRules } from "./play.js";
import type { Rack } from "./rack.js";

/** A shelf is filled once so many racks have wanted it. To walk the trie for them takes about as long as to fill it. */
export const RACKS_BEFORE_A_SHELF = 500;
/** The bits that number the slots of the largest shelf, which takes 36 MB. A list that needs more is always walked. */
const MOST_BITS = 21;

export class Shelves {
  readonly #trie: Trie;
  readonly #kernel: RackKernel;
  /** By the number of blanks: how many racks have wanted its shelf. */
  readonly #wanted: number[] = Array(INDEXED_BLANKS + 1).fill(0);
  #readyShelves: number = 0;

  constructor(trie: Trie, kernel: RackKernel) {
    this.#trie = trie;
    this.#kernel = kernel;
  }

  /** How many keys a list has is known only afterwards. A guess that is too low is soon given up, and doubled. */
  #fill(blanks: number): boolean {
    const { arena, root, size } = this.#trie;
    for (let bits = Math.ceil(Math.log2(4 + size / 4)); bits <= MOST_BITS; bits++) {
      const scope = arena.mark();
      const { shelf } = arena.borrow(scope, { shelf: shelfBytes(bits) });
      arena.bytes.fill(0, shelf, shelf + shelfBytes(bits));
      if (this.#kernel.fillShelf({ root, blanks, shelf, bits })) return true;
      arena.release(scope);
    }
    return false;
  }

  /** A rack wants the shelf for its blanks, and those for fewer. So the shelves are filled in order. */
  #want(blanks: number): void {
    for (let used = this.#readyShelves; used <= blanks; used++) {
      const isDue = this.#wanted[used]++ === RACKS_BEFORE_A_SHELF && used === this.#readyShelves;
      if (isDue && this.#fill(used)) this.#readyShelves++;
    }
  }

  /** Writes one of a rack's real tiles for `lookUp`. */
  setTile(index: number, letter: number, points: number): void {
    const { words } = this.#trie.arena;
    const tile = this.#kernel.tiles + TILE_BYTES * index;
    words[(tile + TILE_LETTER) >>> 2] = letter;
    words[(tile + TILE_POINTS) >>> 2] = points;
  }

  /** Whether a rack with so many blanks can be looked up now. */
  isReady(blanks: number): boolean {
    return blanks < this.#readyShelves;
  }

  /** Writes the best word of `count` real tiles and some blanks at the kernel's `word`. Gives its length, or 0 for none. */
  lookUp(count: number, blanks: number, shortest: number, longest: number, bingo: number): number {
    return this.#kernel.lookUpBest({ word: this.#kernel.word, count, blanks, shortest, longest, bingo });
  }

  /** `lookUp` for any rack, or undefined if the trie must be walked. */
  best(rack: Rack, { minLength, maxLength, bingo, bonus, pattern }: RackRules): number | undefined {
    if (pattern || bonus > 0 || rack.tiles.length > INDEXED_TILES) return undefined;
    const values = rulesOf(rack.tileSet).points;
    let count = 0;
    let blanks = 0;
    for (const { face = "" } of rack.tiles) {
      const letter = this.#trie.numberOf(face);
      if (face === BLANK) blanks++;
      if (letter !== undefined) this.setTile(count++, letter, values.get(face) ?? 0);
    }
    if (blanks <= INDEXED_BLANKS) this.#want(blanks);
    return this.isReady(blanks) ? this.lookUp(count, blanks, minLength, maxLength, bingo) : undefined;
  }
}
