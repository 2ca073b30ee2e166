// The usual question, once the index is there: the best word of a few typed tiles. To parse the rack and lay the word by the general
// rules takes three times as long as to look it up, so this does both from one table of characters.

import { BINGO_TILES, INDEXED_TILES } from "../../kernels/rack/rack.boundary.js";
import type { SpelledTrie } from "../lexicon/lexicon.js";
import { rulesOf, type TileSet } from "../tiles/tile-set.js";
import { BLANK } from "../tiles/typed-tiles.js";
import { type PlayedTile, type RackWord, SHORTEST, wordAmong } from "./play.js";
import type { Shelves } from "./shelves.js";

interface Typed {
  readonly face: string;
  /** Its number in the trie, NO_LETTER if no word has it, or BLANK_LETTER. */
  readonly letter: number;
  readonly points: number;
}

const NO_LETTER = -1;
const BLANK_LETTER = -2;

export class UsualRacks {
  readonly #bingo: number;
  readonly #spelled: SpelledTrie;
  readonly #shelves: Shelves;
  readonly #word: number;
  /** By UTF-16 unit, the characters that are one tile whatever stands beside them. */
  readonly #typed: (Typed | undefined)[];
  readonly #rack: Typed[] = [];

  /** `word` is where the shelves write one. */
  constructor(spelled: SpelledTrie, shelves: Shelves, word: number, tileSet: TileSet) {
    this.#bingo = tileSet.bingo;
    this.#spelled = spelled;
    this.#shelves = shelves;
    this.#word = word;
    const { byTile, points } = rulesOf(tileSet);
    const known = new Map([[BLANK.charCodeAt(0), { face: BLANK, letter: BLANK_LETTER, points: 0 }]]);
    for (const [face, value] of points) {
      const typed = { face, letter: spelled.trie.numberOf(face) ?? NO_LETTER, points: value };
      // Two of a character show whether it changes beside another, as a Greek sigma does at the end.
      for (const text of [face, byTile.upper(face)]) {
        if (text.length === 1 && byTile.lower(text + text) === face + face) known.set(text.charCodeAt(0), typed);
      }
    }
    this.#typed = Array.from({ length: Math.max(...known.keys()) + 1 }, (_, unit) => known.get(unit));
  }

  /** Undefined if the rack spells no word, or is not a usual one. The general search then says which. */
  best(text: string, hasBingo: boolean): RackWord | undefined {
    if (text.length > INDEXED_TILES || text.length < SHORTEST) return undefined;
    let count = 0;
    let blanks = 0;
    for (let at = 0; at < text.length; at++) {
      const typed = this.#typed[text.charCodeAt(at)];
      if (!typed) return undefined;
      this.#rack[at] = typed;
      if (typed.letter === BLANK_LETTER) blanks++;
      else if (typed.letter !== NO_LETTER) this.#shelves.setTile(count++, typed.letter, typed.points);
    }
    if (!this.#shelves.isReady(blanks)) return undefined;
    const bingo = hasBingo ? this.#bingo : 0;
    const length = this.#shelves.lookUp(count, blanks, SHORTEST, text.length, bingo);
    return length > 0 ? this.#laid(text.length, length, length >= BINGO_TILES ? bingo : 0) : undefined;
  }

  /** The first of the rack's places in a set that has a letter, or -1. */
  #placeOf(letter: number, free: number): number {
    for (let rest = free; rest; rest &= rest - 1) {
      const place = 31 - Math.clz32(rest & -rest);
      if (this.#rack[place].letter === letter) return place;
    }
    return -1;
  }

  #laid(size: number, length: number, bingo: number): RackWord {
    const { trie, wordsFor } = this.#spelled;
    const tiles: PlayedTile[] = new Array(length);
    let free = (1 << size) - 1;
    let folded = "";
    let points = bingo;
    for (let at = 0; at < length; at++) {
      const letter = trie.arena.bytes[this.#word + at];
      const real = this.#placeOf(letter, free);
      const place = real < 0 ? this.#placeOf(BLANK_LETTER, free) : real;
      tiles[at] = { face: trie.letters[letter], points: this.#rack[place].points, isBlank: real < 0 };
      free ^= 1 << place;
      folded += trie.letters[letter];
      points += this.#rack[place].points;
    }
    const unused: string[] = new Array(size - length);
    for (let at = 0, count = 0; at < size; at++) if (free & (1 << at)) unused[count++] = this.#rack[at].face;
    return wordAmong(wordsFor(folded), points, unused, tiles);
  }
}
