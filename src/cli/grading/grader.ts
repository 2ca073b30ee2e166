// The one grader: it reads each student's output, has the assignment judge it, and prints the class's results.

import { InputError } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import type { Verdict } from "../../grading/verdict.js";
import { fileSource } from "../../node/files/files.js";
import { readText } from "../../text/source.js";
import type { Arguments } from "../arguments/command.js";
import { readOptionsOf } from "../arguments/inputs.js";
import { inFlags, jsonOf, printLines, write } from "../output/output.js";
import type { Assignment, GradedFile } from "./assignment.js";
import { csvHeader, describeGrades, type GradeRow, gradeAsCsv, gradeRow } from "./tables.js";

async function gradeFile<Grade extends Verdict>(
  { grade }: Assignment<Grade>,
  file: string,
  encoding: string | undefined,
): Promise<GradedFile<Grade>> {
  try {
    return { file, ...grade(await readText(fileSource(file), { encoding, maxBytes: LIMITS.outputBytes })) };
  } catch (error) {
    if (error instanceof InputError)
      return { file, matches: false, error: inFlags({ reason: error.reason, advice: error.advice }) };
    throw error;
  }
}

/** Returns the exit status. */
export async function gradeFiles<Grade extends Verdict>(
  args: Arguments,
  files: readonly string[],
  assignment: Assignment<Grade>,
): Promise<number> {
  const { encoding } = readOptionsOf(args);
  const [isJson, isCsv] = [args.has("json"), args.has("csv")];
  if (isJson) write(`${jsonOf(assignment.answer).slice(0, -1)},"files":[`);
  else if (isCsv) printLines([csvHeader(assignment)]);
  // A file's faults are let go before the next is read.
  const rows: GradeRow[] = [];
  for (const file of files) {
    const graded = await gradeFile(assignment, file, encoding);
    if (isJson) write(`${rows.length > 0 ? "," : ""}${jsonOf(graded)}`);
    else if (isCsv) printLines([gradeAsCsv(assignment, graded)]);
    rows.push(gradeRow(assignment, graded));
  }
  if (!isCsv) printLines(isJson ? ["]}"] : describeGrades(assignment, rows));
  return rows.every(({ matches }) => matches) ? 0 : 1;
}
