import type { SpelledTrie } from "../../lexicon/lexicon.js";
import { BLANK } from "../../tiles/typed-tiles.js";
import { type RackWord, unusedOf } from "../play.js";
import type { ListedRack } from "../racks-file.js";
import { type Token, tokensOf } from "./rows.js";

/** A rack of the file and its right answer, in the form in which an output's tokens are compared. */
export interface Question extends ListedRack {
  /** Its letters, digits and blanks, by which an output may name it. */
  readonly name: string;
  /** Empty, and worth 0, if it has none. */
  readonly word: string;
  readonly points: number;
  /** The unused letters, sorted. */
  readonly unused: string;
  /** Whether a text has no letters but those of the rack and of a pattern, in any number. A blank stands for any one. */
  hasLettersOf(text: string): boolean;
  isListed(text: string): boolean;
  /** Whether both hold, so that a program could take the text for a word of the rack. */
  spells(text: string): boolean;
}

export const sortedLetters = (text: string): string => (text.match(/\p{L}/gu) ?? []).sort().join("");
const joined = (tokens: readonly Token[]): string => tokens.map(({ text }) => text).join("");
export const lettersOf = (tokens: readonly Token[]): string => sortedLetters(joined(tokens));

export function questionOf(
  listed: ListedRack,
  best: RackWord | undefined,
  onBoard: string,
  { trie, spelling }: SpelledTrie,
): Question {
  const folded = (text: string): string => joined(tokensOf(spelling.lower(text), spelling));
  const name = folded(listed.text);
  const [letters, blanks] = [name + onBoard, name.split(BLANK).length - 1];
  const hasLettersOf = (text: string): boolean =>
    [...text].filter((letter) => !letters.includes(letter)).length <= blanks;
  // One letter alone is sooner an unused tile.
  const isListed = (text: string): boolean => text.length > 1 && trie.isWord(trie.follow(text));
  return {
    ...listed,
    name,
    word: folded(best?.word ?? ""),
    points: best?.points ?? 0,
    unused: sortedLetters(folded((best?.unused ?? unusedOf(listed.rack)).join(" "))),
    hasLettersOf,
    isListed,
    spells: (text) => hasLettersOf(text) && isListed(text),
  };
}
