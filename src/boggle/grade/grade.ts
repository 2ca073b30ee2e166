import { checkString } from "../../base/given.js";
import { LIMITS } from "../../base/limits.js";
import { BOOLEAN, checkOptions, type OptionsOf, only } from "../../base/options.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import type { GivenBoard } from "../formats/given-board.js";
import { rulesFor, spelledFor } from "../rules.js";
import { CHECK_OPTIONS, playedAs, type WordFault } from "../solve/check.js";
import { boardFor, solveBoard } from "../solve/solve.js";
import { Diagnosis, type LikelyBug } from "./diagnosis.js";
import { type PrintedLine, readPrinted } from "./printed.js";

const GRADE_OPTIONS = {
  ...CHECK_OPTIONS,
  /** For an assignment that does not ask for sorted words, or for lower case. */
  anyOrder: BOOLEAN,
  anyCase: BOOLEAN,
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
  readonly bugs: readonly LikelyBug[];
  /** A list but `missing` holds up to 100,000 faults. For each that has more, how many it leaves out. */
  readonly omitted?: Readonly<Partial<Record<Fault, number>>>;
}

type Fault = "extra" | "duplicates" | "outOfOrder" | "wrongCase" | "stray";

/** Solves a board once, and gives a function that grades the text of each program's output. */
export function boardGrader(lexicon: Lexicon, given: GivenBoard, asked?: GradeOptions): (output: string) => Grade {
  const options = checkOptions(GRADE_OPTIONS, asked);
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
    const listed: { [Name in Fault]: Grade[Name][number][] } = {
      extra: [],
      duplicates: [],
      outOfOrder: [],
      wrongCase: [],
      stray: [],
    };
    const omitted: Partial<Record<Fault, number>> = {};
    const note = <Name extends Fault>(name: Name, fault: () => Grade[Name][number]): void => {
      if (listed[name].length < LIMITS.listedFaults) listed[name].push(fault());
      else omitted[name] = (omitted[name] ?? 0) + 1;
    };
    const [seen, repeated, found] = [new Set<string>(), new Set<string>(), new Set<number>()];
    let above: string | undefined;
    for (const printed of readPrinted(text, spelling, (word) => places.has(word))) {
      const { word } = printed;
      const line = (): PrintedLine => ({ line: printed.line, text: printed.text });
      if (word === undefined) note("stray", line);
      else if (word !== printed.text && !options.anyCase) note("wrongCase", line);
      if (word === undefined || repeated.has(word)) continue;
      if (seen.has(word)) {
        repeated.add(word);
        note("duplicates", () => word);
        continue;
      }
      const place = places.get(word);
      if (place === undefined) note("extra", () => ({ word, reason: reasonFor(word) }));
      else found.add(place);
      // The wrong words that are not listed are not remembered either, so a repeat of one is extra again.
      if (place !== undefined || !omitted.extra) seen.add(word);
      if (above !== undefined && !options.anyOrder && isBefore(word, above)) note("outOfOrder", line);
      above = word;
    }
    const faults = { missing: words.filter((_, at) => !found.has(at)).map(({ word }) => word), ...listed };
    const extraFor = (why: WordFault): string[] =>
      faults.extra.flatMap(({ word, reason }) => (reason === why ? folded(word) : []));
    return {
      matches: Object.values(faults).every(({ length }) => length === 0),
      found: words.length - faults.missing.length,
      ...faults,
      bugs: diagnosis.bugsFor({
        missing: faults.missing.map(folded),
        offBoard: extraFor("not on the board"),
        unlisted: extraFor("not in the list"),
      }),
      ...(Object.keys(omitted).length > 0 && { omitted }),
    };
  };
}
