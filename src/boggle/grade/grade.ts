import { checkString } from "../../base/given.js";
import { BOOLEAN, checkOptions, type OptionsOf, only } from "../../base/options.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import type { GivenBoard } from "../formats/given-board.js";
import { rulesFor, spelledFor } from "../rules.js";
import { CHECK_OPTIONS, playedAs, type WordFault } from "../solve/check.js";
import { boardFor, solveBoard } from "../solve/solve.js";
import { Diagnosis, type LikelyBug } from "./diagnosis.js";
import { type PrintedLine, type PrintedWord, readPrinted } from "./printed.js";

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
}

const asLine = ({ line, text }: PrintedWord): PrintedLine => ({ line, text });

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
    const printed = readPrinted(checkString(output, "file", "a program's output"), spelling, (word) =>
      places.has(word),
    );
    const [seen, repeated] = [new Set<string>(), new Set<string>()];
    const firsts = printed.words.filter(({ word }) => {
      const isFirst = !seen.has(word);
      (isFirst ? seen : repeated).add(word);
      return isFirst;
    });
    const found = new Set(firsts.map(({ word }) => places.get(word)));
    const faults = {
      missing: words.filter((_, at) => !found.has(at)).map(({ word }) => word),
      extra: firsts.filter(({ word }) => !places.has(word)).map(({ word }) => ({ word, reason: reasonFor(word) })),
      duplicates: [...repeated],
      outOfOrder: options.anyOrder
        ? []
        : firsts.filter(({ word }, at) => at > 0 && isBefore(word, firsts[at - 1].word)).map(asLine),
      wrongCase: options.anyCase ? [] : printed.words.filter(({ word, text }) => word !== text).map(asLine),
      stray: printed.stray,
    };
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
    };
  };
}
