import type { Verdict } from "../../grading/verdict.js";

export type Column<Grade> = readonly [name: string, cell: (grade: Grade) => string | number];

/** What the grader needs of an assignment: how an output is judged, and the words for what is found. */
export interface Assignment<Grade extends Verdict> {
  /** The right answer, as fields of the JSON and as a sentence. */
  readonly answer: object;
  readonly summary: string;
  grade(output: string): Grade;
  readonly causes: Readonly<Record<Exclude<Grade["bugs"][number], "crash">, string>>;
  /** The numbers between a file's result and its likely cause. */
  readonly columns: readonly Column<Grade>[];
  /** What is wrong with an output, in lines to go under the table. */
  details(grade: Grade): string[];
  /** The last columns of the CSV. By default, the details are one. */
  readonly examples?: readonly Column<Grade>[];
}

export type GradedFile<Grade> = { readonly file: string } & (
  | Grade
  | { readonly matches: false; readonly error: string }
);
