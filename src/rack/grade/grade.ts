// Grades a rack program's output, which must have the right word and points for each rack of a file.

import { showsCrash } from "../../grading/crash.js";
import type { PrintedLine, Verdict } from "../../grading/verdict.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { lookupOf } from "../../tiles/tile-set.js";
import { type RackOptions, type RackWord, rackRules } from "../play.js";
import type { ListedRack } from "../racks-file.js";
import { AnswerFinder } from "./answers.js";
import { type RackBug, rackBugs } from "./bugs.js";
import { pairUp } from "./pairing.js";
import { type Question, questionOf } from "./question.js";
import type { RackFault } from "./reading.js";
import { rowsOf, tokensOf } from "./rows.js";
import { tally } from "./tally.js";
import { isUsualWording } from "./wording.js";

/** A line of the output, and what is wrong with it as the answer to a rack. */
export interface RackMistake extends PrintedLine {
  readonly rack: string;
  readonly fault: RackFault;
}

export interface RackGrade extends Verdict<RackBug | "crash"> {
  /** How many racks it has right. */
  readonly right: number;
  readonly wrong: readonly RackMistake[];
  /** The answers that are wrong as they are read, but could be meant as the right ones. */
  readonly doubtful: readonly RackMistake[];
  /** The racks that it has no answer for. */
  readonly missing: readonly string[];
}

/** The characters that are read of an output, since a program may prompt for ever once its input has ended. */
const charactersFor = (racks: readonly ListedRack[]): number =>
  racks.reduce((sum, { text }) => sum + 500 + 10 * text.length, 200_000);

/** `answers` has the best word of each rack. */
export function rackGrader(
  lexicon: Lexicon,
  racks: readonly ListedRack[],
  answers: readonly (RackWord | undefined)[],
  options: RackOptions,
): (output: string) => RackGrade {
  const tiles = racks[0].rack.tileSet;
  const spelled = lexicon.spelled(lookupOf(tiles).byLetter);
  const onBoard = rackRules(racks[0].rack, options).onBoard.join("");
  const questions = racks.map((rack, at) => questionOf(rack, answers[at], onBoard, spelled));
  const words = new Set(questions.flatMap(({ word, name }) => [word, name]));
  const answerWords = tally(questions.map(({ word }) => word));
  const finder = new AnswerFinder(questions);
  const bugsIn = rackBugs(lexicon, questions, options);
  const most = charactersFor(racks);
  const mayBeMisread = questions.length > 1 && [...words].some(isUsualWording);

  return (output) => {
    const rows = [...rowsOf(output.slice(0, most), spelled.spelling, words)];
    const { readings, isShuffled } = pairUp(questions, finder.answersIn(rows));
    const mistakes = (areDoubtful: boolean): RackMistake[] =>
      readings.flatMap((each, at) =>
        each?.fault && each.mayBeRight === areDoubtful
          ? { rack: racks[at].text, fault: each.fault, line: each.row.line, text: each.row.text }
          : [],
      );
    const [wrong, doubtful] = [mistakes(false), mistakes(true)];
    const unanswered = questions.filter((_, at) => !readings[at]);
    const right = racks.length - wrong.length - doubtful.length - unanswered.length;

    let printed: string[][] | undefined;
    /** Whether as many rows as should have a rack's word and points do, however they were read. */
    const isPrinted = ({ word, points }: Question): boolean => {
      printed ??= rows.map(({ text }) =>
        tokensOf(spelled.spelling.lower(text), spelled.spelling).map((token) => token.text),
      );
      return (
        printed.filter((texts) => texts.includes(word) && texts.includes(String(points))).length >= answerWords.of(word)
      );
    };

    const whyUnclear = (): string | false => {
      const lacked = unanswered.filter(({ word }) => word !== "");
      const suspects = [...lacked, ...questions.filter((_, at) => readings[at]?.fault && !readings[at].mayBeRight)];
      const isInDoubt = wrong.length === 0 || (mayBeMisread && wrong.every(({ fault }) => fault === "word"));
      if (suspects.length > 0 && isInDoubt && suspects.every(isPrinted))
        return "some of its answers cannot be told from its wording";
      if (wrong.length > 0)
        return isShuffled() && "it has the right answers in another order, and does not name their racks";
      if (lacked.length > 0 || right + doubtful.length === 0) return false;
      if (doubtful.length > 0) return "some of its answers could be read as right or as wrong";
      if (unanswered.length > 0) return "for a rack with no word, it has nothing that plainly says so";
      return output.length > most && "it has the right answers, but goes on far past them";
    };
    const unclear = whyUnclear();
    const matches = right === racks.length && !unclear;
    const bugs = !unclear && wrong.some(({ fault }) => fault !== "unused") ? bugsIn(readings) : [];
    return {
      matches,
      ...(unclear && { unclear }),
      right,
      wrong,
      doubtful,
      missing: unanswered.map(({ text }) => text),
      bugs: !matches && showsCrash(output) ? [...bugs, "crash"] : bugs,
    };
  };
}
