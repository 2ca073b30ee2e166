// The columns and causes of Boggle's two stages: its strings, and its words.

import { counted, quoted } from "../../base/phrases.js";
import type { LikelyBug } from "../../boggle/grade/bugs.js";
import type { Grade } from "../../boggle/grade/grade.js";
import type { StringsGrade } from "../../boggle/grade/strings.js";
import type { PrintedLine } from "../../grading/verdict.js";
import type { Assignment, Column } from "./assignment.js";
import { EXAMPLES, some } from "./tables.js";

type AnyGrade = StringsGrade & Partial<Grade>;

const CAUSES: Readonly<Record<Exclude<LikelyBug, "crash">, string>> = {
  qu: "Qu is mishandled",
  "cell-reused": "a cell is used twice",
  "no-diagonals": "no diagonals",
  wraps: "wraps at an edge",
  "stops-at-word": "stops at a word that begins a longer one",
  "missing-direction": "a direction is missing",
  "first-row": "misses the first row",
  "first-column": "misses the first column",
  "min-length": "a wrong minimum length",
};

/** Each kind of fault, with its column's name and its label in the details. */
const FAULTS = {
  missing: ["missing", "missing"],
  extra: ["extra", "extra"],
  duplicates: ["duplicates", "duplicates"],
  outOfOrder: ["order", "out of order"],
  wrongCase: ["case", "wrong case"],
  stray: ["stray", "stray lines"],
  inexact: ["inexact", "inexact lines"],
} as const;

type Field = keyof typeof FAULTS;
type Item = string | PrintedLine | Grade["extra"][number];

/** A spreadsheet's cell holds about 32,000 characters. */
const CSV_EXAMPLES = 200;
const LONGEST_WORD = 40;

const wordText = (word: string): string => (word.length > LONGEST_WORD ? quoted(word) : word);

function itemText(item: Item): string {
  if (typeof item === "string") return wordText(item);
  return "reason" in item ? `${wordText(item.word)} (${item.reason})` : `${quoted(item.text)} (line ${item.line})`;
}

const countOf = (grade: AnyGrade, field: Field): number =>
  (grade[field]?.length ?? 0) + (field === "missing" ? 0 : (grade.omitted?.[field] ?? 0));

const examplesOf = (grade: AnyGrade, field: Field, most: number): string =>
  some<Item>(grade[field] ?? [], itemText, most, countOf(grade, field)).join(", ");

function detailsOf(grade: AnyGrade, field: Field): string[] {
  const [, label] = FAULTS[field];
  if (field !== "extra" || grade.omitted?.extra)
    return countOf(grade, field) > 0 ? [`${label}: ${examplesOf(grade, field, EXAMPLES)}`] : [];
  return [...new Set(grade.extra.map(({ reason }) => reason))].map((why) => {
    const words = grade.extra.flatMap(({ word, reason }) => (reason === why ? word : []));
    return `${label}, ${why}: ${some(words, wordText, EXAMPLES).join(", ")}`;
  });
}

/** An assignment that prints a list of words or of strings. It has every kind of fault but those of `without`. */
export function listAssignment(
  grade: (output: string) => AnyGrade,
  count: number,
  noun: "word" | "string",
  without: readonly Field[],
): Assignment<AnyGrade> {
  const fields = (Object.keys(FAULTS) as Field[]).filter((field) => !without.includes(field));
  const listing = (name: string, field: Field): Column<AnyGrade> => [
    name,
    (each) => examplesOf(each, field, CSV_EXAMPLES),
  ];
  return {
    answer: { [`${noun}s`]: count },
    summary: `The right output has ${counted(count, noun)}.`,
    grade,
    causes: CAUSES,
    columns: [
      ["found", ({ found }) => found],
      ...fields.map((field): Column<AnyGrade> => [FAULTS[field][0], (each) => countOf(each, field)]),
    ],
    details: (each) => fields.flatMap((field) => detailsOf(each, field)),
    examples: [
      listing(`missing ${noun}s`, "missing"),
      listing(`extra ${noun}s`, "extra"),
      listing("stray lines", "stray"),
    ],
  };
}
