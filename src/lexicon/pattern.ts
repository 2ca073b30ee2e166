import { checkString } from "../base/given.js";
import { InputError } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { grouped, quoted } from "../base/phrases.js";
import { isLetters } from "../text/letters.js";
import type { Spelling } from "../text/spelling.js";

/** Any one of some units, or any one but those. */
export interface LetterClass {
  readonly units: readonly string[];
  readonly isNegated: boolean;
}

/** A unit of a spelling, or a class of them. */
export type Part = string | LetterClass;

export const ANY_ONE: LetterClass = { units: [], isNegated: true };
/** The one part that stands for any number of units. */
export const ANY_RUN: LetterClass = { units: [], isNegated: true };

/** A word with gaps. */
export type Pattern = readonly Part[];

export const admits = (part: Part, unit: string): boolean =>
  typeof part === "string" ? part === unit : part.units.includes(unit) !== part.isNegated;

/** A class, which may hold tiles in brackets of their own; a run of letters; or any other character. */
const TOKEN = /\[(?:[^[\]]|\[[^[\]]+\])+\]|[\p{L}\p{M}·]+|./gsu;

/** Letters, which may start with a mark: in Hindi or Thai, a vowel sign is a letter of the list. */
const isSpelling = (text: string): boolean => isLetters(`a${text}`);

/** How some typed text is read. */
export interface Syntax {
  /** What each character that is no letter stands for. */
  readonly signs: Readonly<Record<string, Part>>;
  /** Cuts a run of letters into units. */
  units(letters: string): readonly string[];
  refusal(reason: string): InputError;
}

/** What stands in brackets: one tile if the spelling has it, as with the Spanish [ch], and else a class. */
function bracketed(inside: string, spelling: Spelling, { refusal }: Syntax): Part {
  const isNegated = inside.startsWith("^");
  const listed = inside.slice(Number(isNegated));
  const whole = spelling.split(listed);
  const entries = whole?.length === 1 ? whole : (listed.match(/(?<=\[).+?(?=\])|[^[\]]/gsu) ?? []);
  const stray = entries.find((entry) => !isSpelling(entry));
  if (entries.length === 0 || stray) throw refusal(`${quoted(stray ?? inside)} is no letter`);
  const units = entries.map((entry) => spelling.fold(entry) ?? entry);
  return units.length === 1 && !isNegated ? units[0] : { units, isNegated };
}

/** Letters that the spelling lacks stay as they are, and match nothing. */
export function parseParts(text: string, spelling: Spelling, syntax: Syntax): Part[] {
  return (spelling.lower(text).match(TOKEN) ?? []).flatMap((token) => {
    if (token.length > 1 && token.startsWith("["))
      return bracketed(token.slice(1, -1).replace(/\s/g, ""), spelling, syntax);
    if (isSpelling(token)) return syntax.units(token);
    if (token.trim() === "") return [];
    if (Object.hasOwn(syntax.signs, token)) return syntax.signs[token];
    throw syntax.refusal(token === "[" ? 'a "[" has no letters and "]" after it' : `${quoted(token)} is no letter`);
  });
}

export function parsePattern(text: string, spelling: Spelling): Pattern {
  if (checkString(text, "pattern", "a pattern").length > LIMITS.wordLetters) {
    throw new InputError("limit", `the pattern is past the limit of ${grouped(LIMITS.wordLetters)} letters`);
  }
  const help = "? is one letter, * any run, [aeiou] one of those, and [^r] any other";
  const parts = parseParts(text.replace(/\s/g, "").replace(/\*+/g, "*"), spelling, {
    signs: { "?": ANY_ONE, ".": ANY_ONE, _: ANY_ONE, "*": ANY_RUN },
    units: (letters) => spelling.split(letters) ?? [letters],
    refusal: (reason) => new InputError("pattern", `pattern ${quoted(text)}: ${reason}; ${help}`),
  });
  if (parts.length === 0) throw new InputError("pattern", `the pattern is empty; ${help}`);
  return parts;
}

/**
 * For each unit of a word, whether one of the pattern's own letters falls on it; undefined if the word does not fit.
 * Runs are as short as they can be. With `wanted`, only a fit that puts one of those letters on that index counts.
 */
export function fitPattern(pattern: Pattern, word: readonly string[], wanted: number = -1): boolean[] | undefined {
  const isFixed: boolean[] = new Array(word.length).fill(false);
  const failed = new Set<number>();
  const fits = (part: number, at: number): boolean => {
    if (part === pattern.length) return at === word.length;
    const key = part * (word.length + 1) + at;
    if (failed.has(key)) return false;
    const isRun = pattern[part] === ANY_RUN;
    if (isRun && fits(part + 1, at)) return true;
    const isOwn = pattern[part] === word[at];
    const takes = at < word.length && (isOwn || (at !== wanted && admits(pattern[part], word[at])));
    if (takes && fits(part + Number(!isRun), at + 1)) {
      isFixed[at] = isOwn;
      return true;
    }
    failed.add(key);
    return false;
  };
  return fits(0, 0) ? isFixed : undefined;
}
