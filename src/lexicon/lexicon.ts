import { isRecord, unexpected } from "../base/given.js";
import { InputError } from "../base/input-error.js";
import type { Casing } from "../text/letters.js";
import { Spelling } from "../text/spelling.js";
import { type CodedList, isSpelledAlike, keepWords, respell } from "./codes.js";
import { Trie, type TrieImage } from "./trie.js";
import { counted, keepSpelled, type SpelledTrie, triesOf } from "./trie-cache.js";

export type { SpelledTrie };

/** What a lexicon may hold beside its words. Other threads get none of it. */
interface Extras {
  /** Of a built-in list, or of its file. */
  readonly name?: string | undefined;
  /** What its file says beside each word. */
  readonly definitions?: ReadonlyMap<string, readonly string[]> | undefined;
  /** The offensive words, if it is without them. */
  readonly avoided?: Lexicon | undefined;
}

/** A word list, ready for every game. Its memory is freed with it. */
export class Lexicon implements Iterable<string> {
  /** @internal */
  readonly list: CodedList;
  /** @internal */
  readonly extras: Extras;
  readonly #image: TrieImage | undefined;
  #asWritten: Spelling | undefined;
  /** The last playable share, since that takes a pass over the list. */
  #share: [Spelling, number] | undefined;

  /** @internal */
  constructor(list: CodedList, extras: Extras = {}, image?: TrieImage) {
    this.list = list;
    this.extras = extras;
    this.#image = image;
  }

  /** The name of a built-in list, or of its file, or else "custom". */
  get name(): string {
    return this.extras.name ?? "custom";
  }

  /** The tile set that the list brings, unless that is the usual one. It counts where nothing else names one. */
  get tiles(): string | undefined {
    return this.list.tiles;
  }

  /** What its file says beside each word, if it was read with `definitions`. */
  get definitions(): ReadonlyMap<string, readonly string[]> {
    return this.extras.definitions ?? new Map();
  }

  /** The letters that the words use, in code point order. */
  get alphabet(): readonly string[] {
    return this.list.letters;
  }

  /** How its capitals pair with small letters: "turkish" if I goes with ı. */
  get casing(): Casing {
    return this.list.casing;
  }

  /** The number of distinct words. */
  get size(): number {
    return this.#trie.size;
  }

  get #trie(): Trie {
    const tries = triesOf(this);
    tries.written ??= counted(new Trie(this.list, this.#image));
    return tries.written;
  }

  /** Whether the list has a word, in any case but with exactly these accents. */
  has(word: string): boolean {
    const trie = this.#trie;
    return trie.isWord(trie.follow(this.asWritten.typed(word)));
  }

  /** Whether some word of the list starts with these letters, or is them. Case and accents count as in `has`. */
  hasPrefix(letters: string): boolean {
    const { trie, spelling } = this.spelled();
    const units = spelling.split(spelling.typed(letters));
    return units !== undefined && trie.size > 0 && trie.follow(units) !== 0;
  }

  /** Every word once, in code point order. */
  [Symbol.iterator](): Iterator<string> {
    return this.#trie.words();
  }

  /** @internal What another thread needs to make the same lexicon. */
  portable(): CodedList {
    return { ...this.list, codes: this.list.codes.slice() };
  }

  /** @internal Letters as the list writes them. The two forms of sigma are one letter. */
  get asWritten(): Spelling {
    this.#asWritten ??= new Spelling(
      [...new Set(this.alphabet.map((letter) => (letter === "ς" ? "σ" : letter)))],
      false,
      this.casing,
    );
    return this.#asWritten;
  }

  /** @internal The trie for a spelling. It is the lexicon's own unless the spelling changes some word. */
  spelled(spelling: Spelling = this.asWritten): SpelledTrie {
    const tries = triesOf(this);
    if (tries.last?.[0] === spelling) return tries.last[1];
    // Spellings with the same units share a trie.
    const key = `${spelling === this.asWritten} ${spelling.units.join(" ")}`;
    const spelled = tries.spelled.get(key) ?? this.#respelled(spelling);
    keepSpelled(tries, key, spelled);
    tries.last = [spelling, spelled];
    return spelled;
  }

  #respelled(spelling: Spelling): SpelledTrie {
    const itself = (word: string): string[] => [word];
    if (isSpelledAlike(this.list, spelling)) return { trie: this.#trie, spelling, wordsFor: itself };
    const folds = this.alphabet.map((letter) => spelling.foldLetter(letter));
    const isFolded = folds.some((fold, number) => fold !== undefined && fold !== this.alphabet[number]);
    return {
      trie: counted(new Trie(respell(this.list, spelling))),
      spelling,
      wordsFor: isFolded ? (folded) => this.#unfold(folded, folds) : itself,
    };
  }

  #unfold(folded: string, folds: readonly (string | undefined)[]): string[] {
    const trie = this.#trie;
    const words: string[] = [];
    const visit = (node: number, at: number, word: string): void => {
      if (at === folded.length && trie.isWord(node)) words.push(word);
      for (const letter of trie.lettersAfter(node)) {
        const fold = folds[letter];
        if (fold === undefined || !folded.startsWith(fold, at)) continue;
        visit(trie.child(node, letter), at + fold.length, word + trie.letters[letter]);
      }
    };
    visit(trie.root, 0, "");
    return words;
  }

  /** @internal The share of the list's entries whose letters a spelling has, from 0 to 1. */
  playableShare(spelling: Spelling): number {
    const isPlayable = (letter: string): boolean => spelling.foldLetter(letter) !== undefined;
    if (this.list.entries === 0 || this.alphabet.every(isPlayable)) return 1;
    if (this.#share?.[0] !== spelling)
      this.#share = [spelling, keepWords(this.list, isPlayable).entries / this.list.entries];
    return this.#share[1];
  }

  /** @internal Whether `playableShare` is at least so much. A trie that is at hand may show that, and spare a pass over the list. */
  isPlayableBy(spelling: Spelling, share: number): boolean {
    const [last, spelled] = triesOf(this).last ?? [];
    const least = last === spelling && spelled ? spelled.trie.size : 0;
    return least >= share * this.list.entries || this.playableShare(spelling) >= share;
  }

  /**
   * @internal The words that use no letters but these. A program that solves one small board builds
   * the trie of a few thousand words this way, where the whole list's would be most of its run. One that needs no building is kept whole.
   */
  within(letters: string, spelling: Spelling = this.asWritten): Lexicon {
    if (this.#image && isSpelledAlike(this.list, spelling)) return this;
    const present = new Set([...letters].flatMap((letter) => [...(spelling.foldLetter(letter) ?? "")]));
    const isWanted = (letter: string): boolean =>
      [...(spelling.foldLetter(letter) ?? "\0")].every((part) => present.has(part));
    return new Lexicon(keepWords(this.list, isWanted));
  }
}

/** Not by instanceof, so that a lexicon may come from another copy of the library. */
export function isLexicon(value: unknown): value is Lexicon {
  return isRecord(value) && typeof value.spelled === "function";
}

export function checkLexicon(lexicon: Lexicon): Lexicon {
  const given: unknown = lexicon;
  if (isLexicon(given)) return given;
  if (isRecord(given) && "list" in given) {
    const advice = "send the text of formatLexicon, and read that with parseLexicon";
    throw new InputError("word-list", `a lexicon does not survive JSON or structuredClone; ${advice}`);
  }
  throw unexpected("word-list", "a lexicon, such as createLexicon(words) makes", given);
}
