// How graded files are shown: to read, and for a spreadsheet.

import { counted, escapeControls, grouped } from "../../base/phrases.js";
import type { Verdict } from "../../grading/verdict.js";
import { csvLine } from "../output/csv.js";
import { styled, table } from "../output/output.js";
import type { Assignment, Column, GradedFile } from "./assignment.js";

/** How many faults of a kind are shown under the table. */
export const EXAMPLES = 8;

/** The first few of `count` things, and how many more there are. */
export function some<Item>(
  items: readonly Item[],
  text: (item: Item) => string,
  most: number,
  count: number = items.length,
): string[] {
  return [...items.slice(0, most).map(text), ...(count > most ? [`and ${grouped(count - most)} more`] : [])];
}

function headerOf<Grade extends Verdict>({ columns }: Assignment<Grade>): string[] {
  return ["file", "result", ...columns.map(([name]) => name), "likely cause"];
}

function cellsOf<Grade extends Verdict>(assignment: Assignment<Grade>, row: GradedFile<Grade>): (string | number)[] {
  const { columns } = assignment;
  if ("error" in row) return [row.file, "unreadable", ...columns.map(() => ""), row.error];
  const causes: Readonly<Record<string, string>> = { ...assignment.causes, crash: "crashes with a stack trace" };
  return [
    row.file,
    row.matches ? "matches" : row.unclear ? "unclear" : "differs",
    ...columns.map(([, cell]) => cell(row)),
    row.bugs.map((bug) => causes[bug]).join("; "),
  ];
}

function detailsOf<Grade extends Verdict>({ details }: Assignment<Grade>, grade: Grade): string[] {
  return grade.matches ? [] : [...(grade.unclear ? [grade.unclear] : []), ...details(grade)];
}

/** All that the table needs of a file. */
export interface GradeRow {
  readonly matches: boolean;
  readonly cells: readonly string[];
  readonly details: readonly string[];
}

export function gradeRow<Grade extends Verdict>(assignment: Assignment<Grade>, row: GradedFile<Grade>): GradeRow {
  const cells = cellsOf(assignment, row).map((cell) => escapeControls(String(cell)));
  const lines = "error" in row ? [] : detailsOf(assignment, row).map((line) => `  ${escapeControls(line)}`);
  const details = lines.length > 0 ? ["", styled("bold", cells[0]), ...lines] : [];
  // A copy, since a part of a string keeps all of it in memory.
  return structuredClone({ matches: row.matches, cells, details });
}

/** A row for each file, then examples of each one's faults. */
export function describeGrades<Grade extends Verdict>(
  assignment: Assignment<Grade>,
  rows: readonly GradeRow[],
): string[] {
  const matching = rows.filter(({ matches }) => matches).length;
  return [
    ...table(
      headerOf(assignment),
      rows.map(({ cells }) => cells),
      `ll${"r".repeat(assignment.columns.length)}l`,
    ),
    ...rows.flatMap(({ details }) => details),
    "",
    `${escapeControls(assignment.summary)} It is matched by ${grouped(matching)} of ${counted(rows.length, "file")}.`,
  ];
}

function examplesOf<Grade extends Verdict>(assignment: Assignment<Grade>): readonly Column<Grade>[] {
  return assignment.examples ?? [["details", (grade) => detailsOf(assignment, grade).join("; ")]];
}

export function csvHeader<Grade extends Verdict>(assignment: Assignment<Grade>): string {
  return csvLine([...headerOf(assignment), ...examplesOf(assignment).map(([name]) => name)]);
}

export function gradeAsCsv<Grade extends Verdict>(assignment: Assignment<Grade>, row: GradedFile<Grade>): string {
  const examples = examplesOf(assignment).map(([, cell]) => ("error" in row ? "" : cell(row)));
  return csvLine([...cellsOf(assignment, row), ...examples]);
}
