import { counted, quoted } from "../../base/phrases.js";
import type { RackBug } from "../../rack/grade/bugs.js";
import { type RackGrade, type RackMistake, rackGrader } from "../../rack/grade/grade.js";
import type { RackOptions } from "../../rack/play.js";
import type { Arguments } from "../arguments/command.js";
import { printJson, printLines } from "../output/output.js";
import { gradeFiles } from "./grader.js";
import { type AnsweredRacks, answerLines, answerRacks, answersAsJson, answerText } from "./rack-answers.js";
import { EXAMPLES, some } from "./tables.js";

const CAUSES: Readonly<Record<RackBug, string>> = {
  "tile-reused": "a tile is used twice",
  "tie-break": "the wrong tie-break",
  longest: "the longest word in place of the best",
  "scrabble-values": "Scrabble's values in place of the puzzle's",
};

const FAULTS: Readonly<Record<RackMistake["fault"], string>> = {
  word: "word",
  points: "points",
  unused: "unused letters",
};

function gradeRacks(args: Arguments, outputs: readonly string[], answered: AnsweredRacks): Promise<number> {
  const { lexicon, racks, answers, options } = answered;
  const rightOf = new Map(racks.map(({ text, rack }, at) => [text, answerText(rack, answers[at])]));
  const mistake =
    (how: string) =>
    ({ rack, fault, line, text }: RackMistake): string =>
      `${how} ${FAULTS[fault]} for ${quoted(rack)}: ${quoted(text)} (line ${line}); the answer is ${rightOf.get(rack)}`;
  return gradeFiles<RackGrade>(args, outputs, {
    answer: answersAsJson(answered),
    summary: `The right output answers ${counted(racks.length, "rack")}, with the list ${lexicon.name} and the ${racks[0].rack.tileSet.name} tiles.`,
    grade: rackGrader(lexicon, racks, answers, options),
    causes: CAUSES,
    columns: [
      ["right", ({ right }) => right],
      ["wrong", ({ wrong }) => wrong.length],
      ["doubtful", ({ doubtful }) => doubtful.length],
      ["missing", ({ missing }) => missing.length],
    ],
    details: ({ wrong, doubtful, missing }) => [
      ...some(wrong, mistake("wrong"), EXAMPLES),
      ...some(doubtful, mistake("doubtful"), EXAMPLES),
      ...(missing.length > 0 ? [`missing: ${some(missing, quoted, EXAMPLES).join(", ")}`] : []),
    ],
  });
}

/** Grades outputs against the right answers to a file of racks, or else prints those. */
export async function runOnRacks(
  args: Arguments,
  file: string,
  outputs: readonly string[] | undefined,
  options: RackOptions,
): Promise<number> {
  const answered = await answerRacks(args, file, options);
  if (outputs) return gradeRacks(args, outputs, answered);
  if (args.has("json")) printJson(answersAsJson(answered));
  else printLines(answerLines(answered));
  return 0;
}
