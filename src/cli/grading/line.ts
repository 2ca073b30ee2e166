import { placing } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import { counted, listed, quoted } from "../../base/phrases.js";
import type { LineBug } from "../../line/grade/bugs.js";
import { type LineGrade, LineGrader } from "../../line/grade/grade.js";
import type { LineOptions } from "../../line/score.js";
import { fileSource } from "../../node/files/files.js";
import { readText } from "../../text/source.js";
import type { Arguments } from "../arguments/command.js";
import { readOptionsOf } from "../arguments/inputs.js";
import { gradeFiles } from "./grader.js";
import { EXAMPLES, some } from "./tables.js";

const CAUSES: Readonly<Record<LineBug, string>> = {
  capitals: "capitals are not scored",
  "from-1": "positions count from 1",
  "36-tripled": "a multiple of 36 is tripled",
  "36-both": "a multiple of 36 gets both bonuses",
  spaces: "spaces take no position",
  "last-line": "the last line is never read",
};

function detailsOf({ lines, best }: LineGrader, { line, points, unclear }: LineGrade): string[] {
  if (unclear) return [];
  if (line === undefined) return ["it singles out no line of the text"];
  const other = `it names line ${line}, ${quoted(lines[line - 1].trim())}, which is not a best line`;
  const score =
    points === undefined ? "it states no one score" : `it gives ${counted(points, "point")}, not ${best.points}`;
  const faults = [...(best.places.has(line - 1) ? [] : [other]), ...(points === best.points ? [] : [score])];
  return faults.length > 0 ? faults : ["it does not print the line as the text has it"];
}

export async function gradeLines(args: Arguments, outputs: readonly string[], options: LineOptions): Promise<number> {
  const typed = args.text("text");
  const [file] = typed === undefined ? args.expect("one text before --grade", 1) : ["--text"];
  const text = typed ?? (await readText(fileSource(file), { ...readOptionsOf(args), maxBytes: LIMITS.outputBytes }));
  const grader = placing({ file }, () => new LineGrader(text, options));
  const [points, places] = [grader.best.points, [...grader.best.places]];
  const numbers = some(places, (place) => String(place + 1), EXAMPLES);
  const which =
    places.length > EXAMPLES
      ? `any of ${counted(places.length, "line")}`
      : `${places.length > 1 ? "any of lines" : "line"} ${listed(numbers)}`;
  return gradeFiles<LineGrade>(args, outputs, {
    answer: { lines: places.map((place) => ({ file, line: place + 1, points, text: grader.lines[place] })) },
    summary: `The right answer is ${which}, with ${counted(points, "point")}.`,
    grade: (output) => grader.grade(output),
    causes: CAUSES,
    columns: [
      ["line", (grade) => grade.line ?? ""],
      ["points", (grade) => grade.points ?? ""],
    ],
    details: (grade) => detailsOf(grader, grade),
  });
}
