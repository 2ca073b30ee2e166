// Which dice a roll uses: the ones that are asked for, the official ones of the size, or ones made from the list's letters.

import { isArrayOf, isRecord, isString, unexpected } from "../../base/given.js";
import { InputError } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import { type OptionsOf, option } from "../../base/options.js";
import { counted, grouped, quoted } from "../../base/phrases.js";
import { keepWords } from "../../lexicon/codes.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { checkLexicon } from "../../lexicon/lexicon.js";
import { isAscii, lowerCase } from "../../text/letters.js";
import { asSize, isFace, type Size } from "../board.js";
import { faceCounts, facesOfLetters } from "../letter-faces.js";
import { BOGGLE_OPTIONS, type BoggleOptions, checkRulesName, spellingFor } from "../rules.js";
import { diceSet } from "./dice.js";
import type { Faces } from "./tray.js";

/** In place of a set's name: dice whose faces are as frequent as the letters of the word list. */
export const BY_LETTERS = "letters";

export const DICE_OPTIONS = {
  ...BOGGLE_OPTIONS,
  /**
   * One of DICE_SET_NAMES, dice of one's own, or "letters" to roll by the lexicon's letter frequencies. By default, the latest
   * edition of the size; or "letters", where the size or the lexicon's language has no dice.
   */
  dice: option<string | readonly (readonly string[])[]>(
    "a name or an array of dice",
    (value) => isString(value) || Array.isArray(value),
  ),
  /** By default that of the dice, or else of the rules. */
  size: option<Size>("an object", isRecord),
  lexicon: option<Lexicon>("a lexicon", (value) => Boolean(value && checkLexicon(value as Lexicon))),
};

export type DiceOptions = OptionsOf<typeof DICE_OPTIONS>;

export interface ChosenDice {
  /** For messages. */
  readonly name: string;
  /** No two are the same array. */
  readonly dice: readonly Faces[];
  readonly size: Size;
}

const SIDES = { classic: 4, big: 5, super: 6 };
const LATEST: Readonly<Record<number, string>> = { 4: "modern-4x4", 5: "big-2011", 6: "super-big-6x6" };
const LATEST_PLAIN: typeof LATEST = { 4: "modern-4x4", 5: "master-1993" };
/** The official dice serve a list if they have the letters of this share of its words. */
const SERVED_SHARE = 0.9;
/** A die of letter frequencies has about so many faces. */
const FREQUENCY_FACES = 1000;

function hasOfficialDice(lexicon: Lexicon, options: BoggleOptions): boolean {
  const { list } = lexicon;
  if (list.isEnglish !== undefined) return list.isEnglish;
  const spelling = spellingFor(lexicon, options);
  const isOnDice = (letter: string): boolean => isAscii(spelling.foldLetter(letter) ?? letter);
  return list.letters.every(isOnDice) || keepWords(list, isOnDice).entries >= SERVED_SHARE * list.entries;
}

function frequencyDice(options: DiceOptions, cells: number): Faces[] {
  const { lexicon } = options;
  if (!lexicon) throw new InputError("option", "rolling by letter frequencies needs a lexicon");
  const spelling = spellingFor(lexicon, options);
  const faces = facesOfLetters(spelling.units);
  const counts = faceCounts(lexicon, spelling, faces);
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (total === 0) throw new InputError("word-list", "the word list has no words that can be played");
  const die = faces.flatMap((face, at) => Array<string>(Math.ceil((FREQUENCY_FACES * counts[at]) / total)).fill(face));
  return Array.from({ length: cells }, () => [...die]);
}

function ownDice(given: readonly (readonly string[])[]): Faces[] {
  return Array.from(given, (die) => {
    if (!isArrayOf(die, isString) || die.length === 0)
      throw unexpected("option", "each die to be an array of faces", die);
    const faces = die.map((face) => lowerCase(face));
    const odd = faces.find((face) => !isFace(face));
    if (odd !== undefined) throw new InputError("option", `a die's face is letters, # or ?, not ${quoted(odd)}`);
    return faces;
  });
}

/** The size that a roll has if it names no dice. */
function usualSize({ size, rules = "classic" }: DiceOptions): Size {
  const side = SIDES[checkRulesName(rules)];
  return size ? asSize(size) : { rows: side, columns: side };
}

/** The official dice of a roll's size, if it has any. */
export function officialDice(options: DiceOptions, isPlain: boolean): string | undefined {
  const { rows, columns } = usualSize(options);
  return rows === columns ? (isPlain ? LATEST_PLAIN : LATEST)[rows] : undefined;
}

function checkCells(cells: number): number {
  if (cells <= LIMITS.dice) return cells;
  throw new InputError("limit", `a roll is past the limit of ${grouped(LIMITS.dice)} dice`);
}

/** With `isPlain`, official dice are those whose faces are one letter or Qu. */
export function chooseDice(options: DiceOptions, isPlain: boolean = false): ChosenDice {
  const { lexicon } = options;
  const usual = usualSize(options);
  const isServed = (): boolean => !lexicon || hasOfficialDice(lexicon, options);
  const asked = options.dice ?? (isServed() ? officialDice(options, isPlain) : undefined) ?? BY_LETTERS;
  if (asked === BY_LETTERS) {
    return { name: "list's", dice: frequencyDice(options, checkCells(usual.rows * usual.columns)), size: usual };
  }
  const [name, dice] = isString(asked) ? [asked, diceSet(asked)] : ["given", ownDice(asked)];
  const side = Math.round(Math.sqrt(checkCells(dice.length))) || 1;
  const size = options.size ?? { rows: side, columns: side };
  if (size.rows * size.columns === dice.length) return { name, dice, size };
  const problem = options.size ? `a ${size.rows}×${size.columns} board` : "a square; give the board's size";
  throw new InputError("option", `${counted(dice.length, "die", "dice")} cannot fill ${problem}`);
}
