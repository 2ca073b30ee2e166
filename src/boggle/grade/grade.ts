import { checkString } from "../../base/given.js";
import { InputError } from "../../base/input-error.js";
import { BOOLEAN, checkOptions, type OptionsOf, only } from "../../base/options.js";
import { showsCrash } from "../../grading/crash.js";
import type { PrintedLine } from "../../grading/verdict.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import type { GivenBoard } from "../formats/given-board.js";
import { rulesFor, spelledFor } from "../rules.js";
import { CHECK_OPTIONS, playedAs, type WordFault } from "../solve/check.js";
import { boardFor, solveBoard } from "../solve/solve.js";
import type { LikelyBug } from "./bugs.js";
import { Diagnosis } from "./diagnosis.js";
import { firstDifference, looseLines } from "./exact.js";
import { FaultLists } from "./faults.js";
import { readPrinted } from "./printed.js";

const GRADE_OPTIONS = {
  ...CHECK_OPTIONS,
  /** For an assignment that does not ask for sorted words, or for lower case. */
  anyOrder: BOOLEAN,
  anyCase: BOOLEAN,
  /** The lines must be just those of the right output, with no blank line or space more. */
  exact: BOOLEAN,
};

export type GradeOptions = OptionsOf<typeof GRADE_OPTIONS>;

/** How a program's output differs from the right one: every word once, a line each, sorted, in lower case. */
export interface Grade {
  readonly matches: boolean;
  /** How many of the right words it has. */
  readonly found: number;
  readonly missing: readonly string[];
  readonly extra: readonly { readonly word: string; readonly reason: WordFault }[];
  /** The words that it has more than once. */
  readonly duplicates: readonly string[];
  /** The words that should come before the one above them. */
  readonly outOfOrder: readonly PrintedLine[];
  readonly wrongCase: readonly PrintedLine[];
  /** The lines that are not one word, such as a timing. */
  readonly stray: readonly PrintedLine[];
  /** Only with `exact`: the lines that are blank or have spaces around them, or else the first that differs at all. */
  readonly inexact?: readonly PrintedLine[];
  readonly bugs: readonly LikelyBug[];
  /** A list but `missing` holds up to 100,000 faults. For each that has more, how many it leaves out. */
  readonly omitted?: Readonly<Partial<Record<Fault, number>>>;
}

type Fault = "extra" | "duplicates" | "outOfOrder" | "wrongCase" | "stray" | "inexact";

/** Lists of some kinds of fault, to add to. */
export type Listed<Kinds extends Fault> = { [Kind in Kinds]: NonNullable<Grade[Kind]>[number][] };

/** Solves a board once, and gives a function that grades the text of each program's output. */
export function boardGrader(lexicon: Lexicon, given: GivenBoard, asked?: GradeOptions): (output: string) => Grade {
  const options = checkOptions(GRADE_OPTIONS, asked);
  if (options.exact && (options.anyOrder || options.anyCase))
    throw new InputError("option", "exact goes with neither anyOrder nor anyCase");
  const board = boardFor(lexicon, given, options);
  const { words } = solveBoard(lexicon, board, { ...only(CHECK_OPTIONS, options), paths: false });
  const spelled = spelledFor(lexicon, options);
  const { spelling } = spelled;
  const folded = (word: string): string => spelling.fold(word) ?? word;
  const played = words.map(({ word }) => folded(word));
  // Where tiles fold accents, a word may be printed in any of its spellings, or with none.
  const places = new Map(
    words.flatMap(({ word, also = [] }, at) => [played[at], word, ...also].map((each) => [each, at])),
  );
  const diagnosis = new Diagnosis(spelled, board, rulesFor(options).minLength, new Set(played));

  /** The order of the tiles' alphabet passes, and so does that of the characters. */
  const isBefore = (word: string, above: string): boolean =>
    word < above && (places.get(word) ?? -1) < (places.get(above) ?? Number.POSITIVE_INFINITY);
  const reasonFor = (word: string): WordFault => {
    const play = playedAs(lexicon, word, options);
    return "reason" in play ? play.reason : "not on the board";
  };

  return (output) => {
    const text = checkString(output, "file", "a program's output");
    const faults = new FaultLists<Listed<Fault>>({
      extra: [],
      duplicates: [],
      outOfOrder: [],
      wrongCase: [],
      stray: [],
      inexact: [],
    });
    const [seen, repeated, found] = [new Set<string>(), new Set<string>(), new Set<number>()];
    let above: string | undefined;
    for (const printed of readPrinted(text, spelling, (word) => places.has(word))) {
      const { word } = printed;
      const line = (): PrintedLine => ({ line: printed.line, text: printed.text });
      if (word === undefined) faults.note("stray", line);
      else if (word !== printed.text && !options.anyCase) faults.note("wrongCase", line);
      if (word === undefined || repeated.has(word)) continue;
      if (seen.has(word)) {
        repeated.add(word);
        faults.note("duplicates", () => word);
        continue;
      }
      const place = places.get(word);
      if (place === undefined) faults.note("extra", () => ({ word, reason: reasonFor(word) }));
      else found.add(place);
      // The wrong words that are not listed are not remembered either, so a repeat of one is extra again.
      if (place !== undefined || !faults.omitted.extra) seen.add(word);
      if (above !== undefined && !options.anyOrder && isBefore(word, above)) faults.note("outOfOrder", line);
      above = word;
    }
    const missing = words.filter((_, at) => !found.has(at)).map(({ word }) => word);
    const isFaultless = (): boolean => [missing, ...Object.values(faults.listed)].every(({ length }) => length === 0);
    if (options.exact) {
      for (const line of looseLines(text)) faults.note("inexact", () => line);
      const other = isFaultless() && firstDifference(text, words);
      if (other) faults.note("inexact", () => other);
    }
    const { inexact, ...fields } = faults.fields();
    const extraFor = (why: WordFault): string[] =>
      fields.extra.flatMap(({ word, reason }) => (reason === why ? folded(word) : []));
    const bugs = diagnosis.bugsFor({
      missing: missing.map(folded),
      offBoard: extraFor("not on the board"),
      unlisted: extraFor("not in the list"),
      tooShort: extraFor("too short"),
    });
    return {
      matches: isFaultless(),
      found: words.length - missing.length,
      missing,
      ...fields,
      ...(options.exact && { inexact }),
      bugs: fields.stray.length > 0 && showsCrash(text) ? [...bugs, "crash"] : bugs,
    };
  };
}
