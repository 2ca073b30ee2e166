import { checkString } from "../base/given.js";
import { InputError } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { grouped, quoted } from "../base/phrases.js";
import { isLetters } from "../text/letters.js";
import type { Spelling } from "../text/spelling.js";
import type { Trie } from "./trie.js";

export const ANY_ONE = "?";
export const ANY_RUN = "*";

/** A word with gaps. Each part is a unit of a spelling, ANY_ONE or ANY_RUN. */
export type Pattern = readonly string[];

/** "." and "_" stand for "?" as well. Letters that the spelling lacks stay as they are, and match nothing. */
export function parsePattern(text: string, spelling: Spelling): Pattern {
  if (checkString(text, "pattern", "a pattern").length > LIMITS.wordLetters) {
    throw new InputError("limit", `the pattern is past the limit of ${grouped(LIMITS.wordLetters)} letters`);
  }
  const runs = spelling
    .lower(text)
    .replace(/\s/g, "")
    .replace(/[._]/g, ANY_ONE)
    .replace(/\*+/g, ANY_RUN)
    .split(/([?*])/);
  const parts = runs.flatMap((run) => {
    if (run === "" || run === ANY_ONE || run === ANY_RUN) return run || [];
    const letters = run.replace(/\[(.+?)\]/g, (whole, inside: string) =>
      spelling.split(inside)?.length === 1 ? inside : whole,
    );
    if (isLetters(letters)) return spelling.split(letters) ?? letters;
    const stray = quoted(/[^\p{L}\p{M}]/u.exec(letters)?.[0] ?? letters);
    throw new InputError("pattern", `pattern ${quoted(text)}: ${stray} is no letter; ? is one letter, and * any run`);
  });
  if (parts.length === 0) throw new InputError("pattern", "the pattern is empty; ? is one letter, and * any run");
  return parts;
}

/** The places in a pattern that some letters can have led to, rising, and where each letter leads from there. */
interface State {
  readonly places: readonly number[];
  readonly next: (State | undefined)[];
}

/** The trie's words that fit a pattern, in order. Each node is visited once, however many runs the pattern has. */
export function wordsMatching(trie: Trie, pattern: Pattern): string[] {
  const states = new Map<string, State>();
  const stateOf = (reached: readonly number[]): State => {
    const all = [...new Set(reached.flatMap((at) => (pattern[at] === ANY_RUN ? [at, at + 1] : at)))];
    const places = all.sort((a, b) => a - b);
    const state = states.get(String(places)) ?? { places, next: [] };
    states.set(String(places), state);
    return state;
  };
  const step = (at: number, letter: string): number[] =>
    pattern[at] === ANY_RUN ? [at] : pattern[at] === ANY_ONE || pattern[at] === letter ? [at + 1] : [];

  const words: string[] = [];
  const visit = (node: number, { places, next }: State, word: string): void => {
    if (trie.isWord(node) && places.at(-1) === pattern.length) words.push(word);
    for (const letter of trie.lettersAfter(node)) {
      next[letter] ??= stateOf(places.flatMap((at) => step(at, trie.letters[letter])));
      if (next[letter].places.length > 0) visit(trie.child(node, letter), next[letter], word + trie.letters[letter]);
    }
  };
  visit(trie.root, stateOf([0]), "");
  return words;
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
    const takes = at < word.length && (isOwn || (at !== wanted && (isRun || pattern[part] === ANY_ONE)));
    if (takes && fits(part + Number(!isRun), at + 1)) {
      isFixed[at] = isOwn;
      return true;
    }
    failed.add(key);
    return false;
  };
  return fits(0, 0) ? isFixed : undefined;
}
