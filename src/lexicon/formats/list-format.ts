// Tells from a word list's first lines how its words are laid out. docs/formats.md states these rules for users.

import type { Notice } from "../../base/notice.js";
import { cellsOf } from "../../text/cells.js";
import { isCmudict } from "./cmudict.js";
import { caseOf, columnDoubt, hasSpace, isNumber, isSorted, SEPARATORS, share, WORD_HEADER } from "./list-cells.js";
import { guessTable, headerDoubt, TABLE_SEPARATORS } from "./list-table.js";
import { hasMarks, type QuizReader, zyzzyvaQuiz, zyzzyvaTable } from "./zyzzyva.js";

export type ListFormat =
  /** Every cell is a word. Unless spaces separate too, a cell with a space in it is a phrase. */
  | { readonly kind: "words"; readonly spaces: boolean }
  /** A line is a word, then a count or a definition. */
  | { readonly kind: "first" }
  | { readonly kind: "table"; readonly separator: string; readonly column: number }
  | { readonly kind: "quiz"; readonly answersOn: QuizReader }
  | { readonly kind: "hunspell" | "cmudict" };

export interface FormatGuess {
  readonly format: ListFormat;
  /** How many of the lines, from the first, are a title or a header. */
  readonly headings: number;
  /** Whether its words surely have Zyzzyva's marks, if any. */
  readonly hasMarks?: boolean | undefined;
  /** Another way to read the lines, and how to ask for that. */
  readonly doubt?: Notice | undefined;
}

const TITLE_WORD = /word|list|dictionar|lexicon|vocabular|export|mots|palabras|wörter/i;
const LITTLE_WORD = /^(?:a|an|the|of|to|or|in|with|that|for)$/;

const TITLE_LINES = 3;

const tokensOf = (line: string): string[] => line.split(/[\s,;]+/).filter(Boolean);
const filledCells = (line: string): string[] => [...cellsOf(line, SEPARATORS)].filter(Boolean);

/** Whether marks that no list of bare words has, such as brackets or a dash, follow a line's first word. */
export function hasDefinitionMarks(line: string): boolean {
  return /^[^\s,;:=[({<]+(?:\s*[:=]\s*\S|\s+[-–—]\s|\s[^[({<]*[[({<])/.test(line);
}

/** "AA rough lava": a word in capitals, then more than the share `least` of lower-case words. */
function hasCapitalHead(line: string, least: number): boolean {
  const [head, ...rest] = line.split(/\s+/);
  return (
    /^[^,;]{2,}$/.test(head) && caseOf(head) === "upper" && share(rest, (token) => caseOf(token) === "lower") > least
  );
}

function isTitle(line: string, rest: readonly string[], isSetOff: boolean): boolean {
  if (rest.length === 0) return false;
  if (/:[\s,;]*$/.test(line)) return true;
  const cells = filledCells(line);
  const restCase = new Set(rest.map((other) => caseOf(tokensOf(other)[0] ?? "")));
  const standsOut = restCase.size === 1 && !restCase.has(caseOf(tokensOf(line)[0] ?? ""));
  if (!cells.some(hasSpace)) {
    if (cells.length !== 1) return false;
    const isHeader = WORD_HEADER.test(cells[0]) || /^(?:dictionary|wordlist|lexicon|vocabulary)$/i.test(cells[0]);
    const isOutOfOrder = rest.length > 2 && isSorted(rest) && !isSorted([line, rest[0]]);
    return (standsOut && isSetOff) || (isHeader && (standsOut || isSetOff || isOutOfOrder || line.startsWith('"')));
  }
  if (standsOut && (isSetOff || TITLE_WORD.test(line))) return true;
  if (hasDefinitionMarks(line) && caseOf(tokensOf(line)[0]) !== "mixed") return false;
  const isOnlySpaced = !rest.some((other) => filledCells(other).some(hasSpace));
  return isOnlySpaced && (isSetOff || standsOut || TITLE_WORD.test(line)) && !/^\S+\s+\d+$/.test(line);
}

function isDefinitions(lines: readonly string[]): boolean {
  const long = lines.filter((line) => /^[^\s,;"]+\s+[^\s,;]/.test(line));
  if (long.length < lines.length / 2) return false;
  if (share(long, hasDefinitionMarks) >= 0.5) return true;
  // One line alone, such as "AA cat Dog", may as well be words in any case.
  if (share(long, (line) => hasCapitalHead(line, long.length > 1 ? 0.5 : 0.99)) > 0.75) return true;
  const isProse = (line: string): boolean =>
    tokensOf(line)
      .slice(1)
      .some((token) => LITTLE_WORD.test(token));
  return long.length > 1 && long.filter(isProse).length >= Math.max(2, long.length / 2);
}

function asTable(lines: readonly string[]): FormatGuess | undefined {
  for (const mark of `${TABLE_SEPARATORS} `) {
    const table = guessTable(lines, mark);
    if (!table) continue;
    const { separator, column, headings, doubt } = table;
    return { format: { kind: "table", separator, column }, headings, doubt };
  }
  return undefined;
}

/** Whether a first line that is read as words could be a header: it names words, or it alone has a capital. */
function mayBeHeader([first, ...rest]: readonly string[]): boolean {
  const cells = filledCells(first);
  const isEven = rest.length > 0 && rest.every((line) => filledCells(line).length === cells.length);
  if (cells.length > 1) return isEven && cells.some((cell) => WORD_HEADER.test(cell));
  if (isEven && WORD_HEADER.test(cells[0] ?? "") && !isSorted([first, ...rest])) return true;
  const cases = new Set(rest.map(caseOf));
  return isEven && rest.length > 3 && caseOf(first) === "mixed" && cases.size === 1 && !cases.has("mixed");
}

function guessBody(lines: readonly string[]): FormatGuess {
  const table = asTable(lines);
  if (table) return table;
  if (isDefinitions(lines)) return { format: { kind: "first" }, headings: 0 };

  const cells = lines.flatMap(filledCells);
  const text = lines.join("\n");
  const spaced = share(cells, hasSpace);
  const spaces = spaced >= 0.5 || (spaced > 0 && text.includes(",") && text.includes(";"));
  const rows = lines.map(tokensOf);
  const isRectangle = rows.length > 1 && rows.every((row) => row.length === 2);
  const isDoubtful =
    share(rows, (row) => row.filter((token) => !isNumber(token)).length > 1) > 0.8 &&
    ((isRectangle && text.startsWith('"')) ||
      (rows.length >= 5 && isSorted(rows.map(([first]) => first ?? "")) && !isSorted(rows.flat())));
  const guess: FormatGuess = { format: { kind: "words", spaces }, headings: 0 };
  if (mayBeHeader(lines)) return { ...guess, doubt: headerDoubt(lines[0]) };
  return isDoubtful
    ? { ...guess, doubt: columnDoubt("read every word on each line", "take the first alone", 1) }
    : guess;
}

/** `lines` are the first that are neither blank nor comments. `gaps` says of each whether a gap stands before it. */
export function guessFormat(lines: readonly string[], gaps: readonly boolean[], file: string | undefined): FormatGuess {
  const [first, ...rest] = lines;
  const hasFlags = rest.some((line) => /^[^\s/]+\/\S/.test(line));
  if (/^\d+$/.test(first) && (hasFlags || /\.dic(?:\.gz)?$/i.test(file ?? ""))) {
    return { format: { kind: "hunspell" }, headings: 1 };
  }
  if (isCmudict(lines)) return { format: { kind: "cmudict" }, headings: 0 };
  const asked = lines.slice(0, TITLE_LINES + 1).findIndex((_, at) => zyzzyvaQuiz(lines.slice(at)));
  const answersOn = asked < 0 ? undefined : zyzzyvaQuiz(lines.slice(asked));
  if (answersOn) return { format: { kind: "quiz", answersOn }, headings: asked };
  const saved = zyzzyvaTable(lines);
  if (saved) return { format: { kind: "table", ...saved }, headings: saved.headings, hasMarks: true };
  const table = asTable(lines);
  if (table && table.headings > 1) return table;
  let titles = 0;
  const isSetOff = (at: number): boolean => gaps[at + 1] === true && !(gaps[at + 2] && lines.length > at + 2);
  // Under a title, only a header of one column is a further heading.
  const isHeading = (at: number): boolean =>
    (at === 0 || WORD_HEADER.test(filledCells(lines[at]).join())) &&
    isTitle(lines[at], lines.slice(at + 1), isSetOff(at));
  while (titles < TITLE_LINES && isHeading(titles)) titles++;
  const guess = guessBody(lines.slice(titles));
  return { ...guess, headings: guess.headings + titles, hasMarks: hasMarks(lines.slice(guess.headings + titles)) };
}
