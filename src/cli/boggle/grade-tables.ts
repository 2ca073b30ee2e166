// How graded files are shown: to read, and for a spreadsheet.

import { counted, escapeControls, grouped, quoted } from "../../base/phrases.js";
import type { LikelyBug } from "../../boggle/grade/diagnosis.js";
import type { Grade } from "../../boggle/grade/grade.js";
import type { PrintedLine } from "../../boggle/grade/printed.js";
import { csvLine } from "../output/csv.js";
import { styled, table } from "../output/output.js";

export type GradedFile = { readonly file: string } & (Grade | { readonly matches: false; readonly error: string });

const BUGS: Readonly<Record<LikelyBug, string>> = {
  qu: "Qu is mishandled",
  "cell-reused": "a cell is used twice",
  "no-diagonals": "no diagonals",
  wraps: "wraps at an edge",
  "stops-at-word": "stops at a word that begins a longer one",
};

/** Each kind of fault, with its column's name and its label in the details. */
const FAULTS = [
  ["missing", "missing", "missing"],
  ["extra", "extra", "extra"],
  ["duplicates", "duplicates", "duplicates"],
  ["outOfOrder", "order", "out of order"],
  ["wrongCase", "case", "wrong case"],
  ["stray", "stray", "stray lines"],
] as const;

const EXAMPLES = 8;
/** A spreadsheet's cell holds about 32,000 characters. */
const CSV_EXAMPLES = 200;
const LONGEST_WORD = 40;

const resultOf = (row: GradedFile): string => ("error" in row ? "unreadable" : row.matches ? "matches" : "differs");
const bugsOf = ({ bugs }: Grade): string => bugs.map((bug) => BUGS[bug]).join("; ");
const wordText = (word: string): string => (word.length > LONGEST_WORD ? quoted(word) : word);

function itemText(item: string | PrintedLine | Grade["extra"][number]): string {
  if (typeof item === "string") return wordText(item);
  return "reason" in item ? `${wordText(item.word)} (${item.reason})` : `${quoted(item.text)} (line ${item.line})`;
}

type Field = (typeof FAULTS)[number][0];

const countOf = (grade: Grade, field: Field): number =>
  grade[field].length + (field === "missing" ? 0 : (grade.omitted?.[field] ?? 0));

function some(items: readonly Parameters<typeof itemText>[0][], most: number, count: number = items.length): string {
  const more = count > most ? [`and ${grouped(count - most)} more`] : [];
  return [...items.slice(0, most).map(itemText), ...more].join(", ");
}

function detailsOf(row: GradedFile): string[] {
  if (row.matches || "error" in row) return [];
  const reasons = [...new Set(row.extra.map(({ reason }) => reason))];
  const lines = FAULTS.flatMap(([field, , label]) => {
    if (field !== "extra" || row.omitted?.extra)
      return row[field].length > 0 ? `  ${label}: ${some(row[field], EXAMPLES, countOf(row, field))}` : [];
    const wordsFor = (why: string): string[] => row.extra.flatMap(({ word, reason }) => (reason === why ? word : []));
    return reasons.map((reason) => `  ${label}, ${reason}: ${some(wordsFor(reason), EXAMPLES)}`);
  });
  return ["", styled("bold", escapeControls(row.file)), ...lines];
}

/** All that the table needs of a file. */
export interface GradeRow {
  readonly matches: boolean;
  readonly cells: readonly string[];
  readonly details: readonly string[];
}

export function gradeRow(row: GradedFile): GradeRow {
  const cells = [
    escapeControls(row.file),
    resultOf(row),
    ...("error" in row
      ? ["", ...FAULTS.map(() => ""), escapeControls(row.error)]
      : [String(row.found), ...FAULTS.map(([field]) => String(countOf(row, field))), bugsOf(row)]),
  ];
  // A copy, since a part of a string keeps all of it in memory.
  return structuredClone({ matches: row.matches, cells, details: detailsOf(row) });
}

const HEADER = ["file", "result", "found", ...FAULTS.map(([, name]) => name), "likely cause"];

/** A row for each file, then examples of each one's faults. `words` is how many the right output has. */
export function describeGrades(rows: readonly GradeRow[], words: number): string[] {
  const matching = rows.filter(({ matches }) => matches).length;
  return [
    ...table(
      HEADER,
      rows.map(({ cells }) => cells),
      "llrrrrrrrl",
    ),
    ...rows.flatMap(({ details }) => details),
    "",
    `The right output has ${counted(words, "word")}. It is matched by ${grouped(matching)} of ${counted(rows.length, "file")}.`,
  ];
}

export const CSV_HEADER = csvLine([...HEADER, "missing words", "extra words", "stray lines"]);

export function gradeAsCsv(row: GradedFile): string {
  const cells =
    "error" in row
      ? ["", ...FAULTS.map(() => ""), row.error, "", "", ""]
      : [
          row.found,
          ...FAULTS.map(([field]) => countOf(row, field)),
          bugsOf(row),
          ...(["missing", "extra", "stray"] as const).map((field) =>
            some(row[field], CSV_EXAMPLES, countOf(row, field)),
          ),
        ];
  return csvLine([row.file, resultOf(row), ...cells]);
}
