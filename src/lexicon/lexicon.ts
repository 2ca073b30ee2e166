import { lowerCase, Spelling } from "../text/spelling.js";
import { type CodedList, isSpelledAlike, keepWords, respell } from "./codes.js";
import { Trie } from "./trie.js";

/** A lexicon's trie for one spelling. */
export interface SpelledTrie {
  readonly trie: Trie;
  readonly spelling: Spelling;
  /** The list's words behind a word of the trie, in order: "cote" may give cote, coté and côte. */
  wordsFor(folded: string): string[];
}

/** A word list, ready for every game. Its memory is freed with it. */
export class Lexicon implements Iterable<string> {
  /** @internal */
  readonly list: CodedList;
  readonly #spelled: WeakMap<Spelling, SpelledTrie> = new WeakMap();
  /** Spellings with the same units share a trie. */
  readonly #byUnits: Map<string, SpelledTrie> = new Map();
  #written: Trie | undefined;
  #asWritten: Spelling | undefined;

  /** @internal */
  constructor(list: CodedList) {
    this.list = list;
  }

  /** The letters that the words use, in code point order. */
  get alphabet(): readonly string[] {
    return this.list.letters;
  }

  /** The number of distinct words. */
  get size(): number {
    return this.#trie.size;
  }

  get #trie(): Trie {
    this.#written ??= new Trie(this.list);
    return this.#written;
  }

  /** Whether the list has a word, in any case but with exactly these accents. */
  has(word: string): boolean {
    return this.#trie.isWord(this.#trie.follow(lowerCase(word)));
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
    );
    return this.#asWritten;
  }

  /** @internal The trie for a spelling. It is the lexicon's own unless the spelling changes some word. */
  spelled(spelling: Spelling = this.asWritten): SpelledTrie {
    let spelled = this.#spelled.get(spelling);
    if (!spelled) {
      const key = `${spelling === this.asWritten} ${spelling.units.join(" ")}`;
      spelled = this.#byUnits.get(key) ?? this.#respelled(spelling);
      this.#byUnits.set(key, spelled);
      this.#spelled.set(spelling, spelled);
    }
    return spelled;
  }

  #respelled(spelling: Spelling): SpelledTrie {
    const itself = (word: string): string[] => [word];
    if (isSpelledAlike(this.list, spelling)) return { trie: this.#trie, spelling, wordsFor: itself };
    const folds = this.alphabet.map((letter) => spelling.foldLetter(letter));
    const isFolded = folds.some((fold, number) => fold !== undefined && fold !== this.alphabet[number]);
    return {
      trie: new Trie(respell(this.list, spelling)),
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
    return keepWords(this.list, isPlayable).entries / this.list.entries;
  }

  /**
   * @internal The words that use no letters but these. A program that solves one small board builds
   * the trie of a few thousand words this way, where the whole list's would be most of its run.
   */
  within(letters: string, spelling: Spelling = this.asWritten): Lexicon {
    const present = new Set([...letters].flatMap((letter) => [...(spelling.foldLetter(letter) ?? "")]));
    const isWanted = (letter: string): boolean =>
      [...(spelling.foldLetter(letter) ?? "\0")].every((part) => present.has(part));
    return new Lexicon(keepWords(this.list, isWanted));
  }
}
