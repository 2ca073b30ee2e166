import { LF } from "../../kernels/ascii.boundary.js";
import {
  codeOfLetter,
  LIST_PADDING,
  letterOfCode,
  NOT_BARE,
  WANTED,
  WANTED_BYTES,
} from "../../kernels/trie/list.boundary.js";
import { InputError } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import type { Warn } from "../base/notice.js";
import { counted, grouped, quoted } from "../base/phrases.js";
import { startTrieListKernel, type TrieListKernel } from "../generated/kernels/trie-list.js";
import { byCodePoint, type Casing } from "../text/letters.js";
import { joinBytes } from "../text/lines.js";
import type { Spelling } from "../text/spelling.js";
import { Arena } from "../wasm/arena.js";

/** A word list in the form that tries are built from. */
export interface CodedList {
  /** The alphabet, in order. A letter may be a tile of several characters. */
  readonly letters: readonly string[];
  /** As kernels/trie/list.boundary.ts describes. */
  readonly codes: Uint8Array;
  /** Duplicates included. */
  readonly entries: number;
  /** How a word that is typed in capitals is looked up. */
  readonly casing: Casing;
  /** For messages. */
  readonly file: string | undefined;
  /** The name of the tile set that a named list brings, unless that is the usual one. */
  readonly tiles?: string | undefined;
  /** Known of a named list. Any other is judged by its words. */
  readonly isEnglish?: boolean | undefined;
}

type Codes = Pick<CodedList, "letters" | "codes" | "entries">;

/** Words of a-z as the codes 1-26. */
export interface BareBlock {
  readonly codes: Uint8Array;
  readonly entries: number;
  readonly lineEnds: number;
  /** The case that they were written in. */
  readonly written: "lower" | "upper" | "mixed";
}

/** Part of a list: lower-case words with a line end after each, or bare words that are already coded. */
export type WordBlock = string | BareBlock;

const A_TO_Z = [..."abcdefghijklmnopqrstuvwxyz"];
/** Words with the rarest letters may be skipped to fit the alphabet, up to this share of a list, or this many. */
const STRAY_SHARE = 0.02;
const STRAY_WORDS = 100;

/** More than a list within the limits has. */
const BARE_BYTES = LIMITS.listLetters + 2 * LIMITS.listWords;

/** Codes text that has nothing but ASCII letters and line ends, as most lists do, 16 bytes a step. */
export class BareEncoder {
  readonly #arena: Arena = new Arena(BARE_BYTES + LIST_PADDING);
  readonly #kernel: TrieListKernel = startTrieListKernel(this.#arena);

  /** Undefined if the text has anything else. */
  encode(bytes: Uint8Array): BareBlock | undefined {
    if (bytes.length > BARE_BYTES) return undefined;
    return this.#arena.lend({ list: bytes.length + LIST_PADDING }, ({ list }) => {
      const end = list + bytes.length;
      this.#arena.bytes.set(bytes, list);
      this.#arena.bytes.fill(0, end, end + LIST_PADDING);
      const entries = this.#kernel.encodeBare(list, end);
      if (entries === NOT_BARE) return undefined;
      const { lineEnds, hasSmall, hasCapital } = this.#kernel;
      const written = hasCapital ? (hasSmall ? "mixed" : "upper") : "lower";
      return { codes: this.#arena.bytes.slice(list, end + 1), entries, lineEnds, written };
    });
  }
}

export function textOf(block: WordBlock): string {
  if (typeof block === "string") return block;
  return new TextDecoder().decode(block.codes.map((code) => (code ? 0x60 + code : LF)));
}

function joinBare(blocks: readonly BareBlock[]): Codes {
  const joined = joinBytes(blocks.map((block) => block.codes));
  const letters = A_TO_Z.filter((_, number) => joined.includes(codeOfLetter(number)));
  const renumbered = [0, ...A_TO_Z.map((letter) => codeOfLetter(letters.indexOf(letter)))];
  const codes = letters.length < A_TO_Z.length ? joined.map((code) => renumbered[code]) : joined;
  return { letters, codes, entries: blocks.reduce((sum, { entries }) => sum + entries, 0) };
}

/** The letters of some texts, the commonest first. */
function lettersByUse(texts: readonly string[]): string[] {
  const counts = new Uint32Array(0x110000);
  const points: number[] = [];
  for (const text of texts) {
    for (let at = 0; at < text.length; at++) {
      const point = text.codePointAt(at) ?? 0;
      if (point > 0xffff) at++;
      if (point > 32 && counts[point]++ === 0) points.push(point);
    }
  }
  return points.sort((a, b) => counts[b] - counts[a] || a - b).map((point) => String.fromCodePoint(point));
}

function encodeAny(blocks: readonly WordBlock[], file: string | undefined, onWarning: Warn | undefined): Codes {
  const texts = blocks.map(textOf);
  const used = lettersByUse(texts);
  const letters = used.slice(0, LIMITS.alphabet).sort(byCodePoint);
  const codeOf = new Uint8Array(0x110000);
  for (const [number, letter] of letters.entries()) codeOf[letter.codePointAt(0) ?? 0] = codeOfLetter(number);

  const codes = new Uint8Array(texts.reduce((sum, text) => sum + text.length, 0));
  let [end, entries, strays, example] = [0, 0, 0, ""];
  for (const text of texts) {
    let [from, start, isStray] = [0, end, false];
    for (let at = 0; at < text.length; at++) {
      const point = text.codePointAt(at) ?? 0;
      if (point > 32) {
        if (point > 0xffff) at++;
        isStray ||= codeOf[point] === 0;
        codes[end++] = codeOf[point];
        continue;
      }
      if (end - start > LIMITS.wordLetters) {
        const word = quoted(text.slice(from, at));
        throw new InputError(
          "limit",
          `${word} is longer than the limit of ${grouped(LIMITS.wordLetters)} letters for a word`,
          { file },
        );
      }
      if (isStray) {
        if (strays++ === 0) example = text.slice(from, at);
        end = start;
      } else if (end > start) {
        codes[end++] = 0;
        entries++;
      }
      from = at + 1;
      start = end;
      isStray = false;
    }
  }

  const excess = `has ${used.length} different letters, and the limit is ${LIMITS.alphabet}`;
  if (strays > Math.max(STRAY_SHARE * entries, Math.min(STRAY_WORDS, entries))) {
    throw new InputError("limit", `${file === undefined ? "the word list " : ""}${excess}`, { file });
  }
  if (strays > 0) {
    onWarning?.(
      `${file ?? "the word list"} ${excess}: skipped ${counted(strays, "word")} with the rarest, such as ${quoted(example)}`,
    );
  }
  return { letters, codes: codes.subarray(0, end), entries };
}

export function encodeWords(blocks: readonly WordBlock[], casing: Casing, file?: string, onWarning?: Warn): CodedList {
  const list = blocks.every((block) => typeof block !== "string")
    ? joinBare(blocks)
    : encodeAny(blocks, file, onWarning);
  if (list.entries > LIMITS.listWords) throw pastLimit(`${grouped(LIMITS.listWords)} words`, file);
  return { ...list, casing, file };
}

export function pastLimit(limit: string, file: string | undefined): InputError {
  return new InputError("limit", `the word list is past the limit of ${limit}`, { file });
}

/** The words of a list that use no letters but the wanted ones. */
export function keepWords(list: CodedList, isWanted: (letter: string) => boolean): CodedList {
  const arena = new Arena(list.codes.length);
  const { wanted, codes } = arena.reserve({ wanted: WANTED_BYTES, codes: list.codes.length + LIST_PADDING });
  for (const [number, letter] of list.letters.entries()) {
    if (isWanted(letter)) arena.bytes[wanted + codeOfLetter(number)] = WANTED;
  }
  arena.bytes.set(list.codes, codes);
  const kernel = startTrieListKernel(arena);
  const end = kernel.keepWords(codes, codes + list.codes.length, wanted);
  return { ...list, codes: arena.bytes.slice(codes, end), entries: kernel.kept };
}

/** Whether a spelling leaves every word of a list as it is, and in the same order. */
export function isSpelledAlike({ letters }: CodedList, spelling: Spelling): boolean {
  const places = letters.map((letter) => spelling.units.indexOf(letter));
  return !spelling.hasLongUnits && places.every((place, at) => place > (at === 0 ? -1 : places[at - 1]));
}

/** A list in the units of a spelling, without the words that they cannot spell. */
export function respell(list: CodedList, spelling: Spelling): CodedList {
  const plain = [...new Set(spelling.units.join(""))];
  const numbersOf = (text: string): number[] => [...text].map((letter) => plain.indexOf(letter));
  const folds = list.letters.map((letter) => numbersOf(spelling.foldLetter(letter) ?? "\0"));
  const unitsFrom = plain.map((letter) =>
    spelling.units
      .map((unit, number) => ({ code: codeOfLetter(number), parts: numbersOf(unit) }))
      .filter(({ parts }) => plain[parts[0]] === letter)
      .sort((a, b) => b.parts.length - a.parts.length),
  );

  // A letter that is one unit wherever it stands has that unit's code here. Most words have no others.
  const direct = new Uint8Array(codeOfLetter(folds.length));
  for (const [letter, fold] of folds.entries()) {
    const [longest] = (fold.length === 1 && unitsFrom[fold[0]]) || [];
    if (longest?.parts.length === 1) direct[codeOfLetter(letter)] = longest.code;
  }

  const from = list.codes;
  const growth = Math.max(1, ...folds.map((fold) => fold.length));
  const codes = new Uint8Array(from.length * growth);
  const word = new Int16Array(LIMITS.wordLetters * growth + 1);
  /** Writes any word at `start`, and returns where it ends: at `start` if the units cannot spell it. */
  const writeUnits = (first: number, last: number, start: number): number => {
    let length = 0;
    for (let at = first; at < last; at++) for (const part of folds[letterOfCode(from[at])]) word[length++] = part;
    word[length] = -1;
    let end = start;
    let done = 0;
    while (word[done] >= 0) {
      const unit = firstUnit(unitsFrom[word[done]], word, done);
      if (!unit) break;
      codes[end++] = unit.code;
      done += unit.parts.length;
    }
    return done === length && end - start <= LIMITS.wordLetters ? end : start;
  };
  let [end, entries] = [0, 0];
  for (let at = 0; at < from.length; at++) {
    const first = at;
    const start = end;
    while (direct[from[at]] > 0) codes[end++] = direct[from[at++]];
    if (from[at] > 0) {
      while (from[at] > 0) at++;
      end = writeUnits(first, at, start);
    }
    if (end === start) continue;
    codes[end++] = 0;
    entries++;
  }
  return { ...list, letters: spelling.units, codes: codes.subarray(0, end), entries };
}

function firstUnit<Unit extends { parts: number[] }>(units: Unit[], word: Int16Array, at: number): Unit | undefined {
  for (const unit of units) {
    let matched = 1;
    while (matched < unit.parts.length && unit.parts[matched] === word[at + matched]) matched++;
    if (matched === unit.parts.length) return unit;
  }
  return undefined;
}
