import { checkString } from "../base/given.js";
import { type Casing, isAscii, lowerCase, upperCase } from "./letters.js";

/** Letters that Unicode does not take apart, with what stands for them where they have no tile. */
const STAND_INS: Readonly<Record<string, string>> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ħ: "h",
  ı: "i",
};

/** How words are cut into units: the tiles of a tile set, or plain letters. */
export class Spelling {
  /** In alphabetical order. A unit is one letter or several, in lower case. */
  readonly units: readonly string[];
  readonly casing: Casing;
  readonly #letters: ReadonlySet<string>;
  readonly #longUnits: readonly string[];
  readonly #foldsAccents: boolean;
  readonly #folded: Map<string, string | undefined> = new Map();

  constructor(units: readonly string[], foldsAccents: boolean, casing: Casing) {
    this.units = units;
    this.casing = casing;
    this.#letters = new Set(units.join(""));
    this.#longUnits = units.filter((unit) => [...unit].length > 1).sort((a, b) => b.length - a.length);
    this.#foldsAccents = foldsAccents;
  }

  get hasLongUnits(): boolean {
    return this.#longUnits.length > 0;
  }

  lower(text: string): string {
    return lowerCase(text, this.casing);
  }

  /** A word as a person typed it, in the form that is looked up. */
  typed(word: string): string {
    return this.lower(checkString(word, "pattern", "a word")).trim();
  }

  upper(face: string): string {
    return upperCase(face, this.casing);
  }

  /** The letters that stand for a lower-case letter, or undefined if none do. */
  foldLetter(letter: string): string | undefined {
    if (this.#letters.has(letter)) return letter;
    if (!this.#folded.has(letter)) this.#folded.set(letter, this.#standIn(letter));
    return this.#folded.get(letter);
  }

  /** Those of some lower-case letters that others stand for. */
  foldedAmong(letters: Iterable<string>): string[] {
    return [...new Set(letters)].filter((letter) => (this.foldLetter(letter) || letter) !== letter);
  }

  #standIn(letter: string): string | undefined {
    if (letter === "ς") return this.foldLetter("σ");
    if (!this.#foldsAccents || isAscii(letter)) return undefined;
    if (/\p{M}/u.test(letter)) return "";
    if (!/\p{L}/u.test(letter)) return undefined;
    // One accent at a time, so that ǻ stops at å where that is a tile.
    const parts = [...letter.normalize("NFD")];
    const plainer = parts.length > 1 ? parts.slice(0, -1).join("").normalize("NFC") : letter.normalize("NFKC");
    const standIn = STAND_INS[letter] ?? plainer.toLowerCase();
    return standIn === letter ? undefined : this.fold(standIn);
  }

  /** Lower-case text in the letters of the units, or undefined if it has a letter that none stand for. */
  fold(text: string): string | undefined {
    let folded = "";
    for (const letter of text) {
      const letters = this.foldLetter(letter);
      if (letters === undefined) return undefined;
      folded += letters;
    }
    return folded;
  }

  /** The unit of several letters that starts at an index of folded text, the longest first. */
  longUnitAt(folded: string, at: number): string | undefined {
    return this.#longUnits.find((unit) => folded.startsWith(unit, at));
  }

  /** Lower-case text as units, or undefined if they cannot spell it. "chocho" is CH, O, CH, O where CH is a tile. */
  split(text: string): string[] | undefined {
    const folded = this.fold(text);
    if (folded === undefined) return undefined;
    const units: string[] = [];
    for (let at = 0; at < folded.length; ) {
      const unit = this.longUnitAt(folded, at) ?? String.fromCodePoint(folded.codePointAt(at) ?? 0);
      if (!this.units.includes(unit)) return undefined;
      units.push(unit);
      at += unit.length;
    }
    return units;
  }
}
