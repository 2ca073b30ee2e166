// Tells from a word list's first lines how its words are laid out. docs/formats.md states these rules for users.

import { cellsOf } from "../../text/cells.js";
import { isLetters } from "../../text/spelling.js";

export type ListFormat =
  /** Every cell is a word. Unless spaces separate too, a cell with a space in it is a phrase. */
  | { readonly kind: "words"; readonly spaces: boolean }
  /** A line is a word, then a count or a definition. */
  | { readonly kind: "first" }
  | { readonly kind: "table"; readonly separator: string; readonly column: number }
  | { readonly kind: "hunspell" };

export interface FormatGuess {
  readonly format: ListFormat;
  /** How many of the lines, from the first, are a title or a header. */
  readonly headings: number;
  /** Whether the lines may as well be a word and its definition. */
  readonly isDoubtful: boolean;
}

export const SEPARATORS = ",;\t";
const WORD_HEADER =
  /^(?:words?|terms?|entry|lemma|headword|mots?|palabras?|palavras?|parol[ae]|w[oö]rt(?:er)?|woord|słow[oa]|слов[оа])$/i;
const OTHER_HEADER = /^(?:id|count|freq(?:uency)?|rank|score|points|length|definition|meaning|pos|type|notes?)$/i;
const TITLE_WORD = /word|list|dictionar|lexicon|vocabular|export|mots|palabras|wörter/i;
const LITTLE_WORD = /^(?:a|an|the|of|to|or|in|with|that|for)$/;

export function isNumber(text: string): boolean {
  return /^[-+]?\d[\d.,]*(?:e[-+]?\d+)?[%)]?$/i.test(text);
}

const tokensOf = (line: string): string[] => line.split(/[\s,;]+/).filter(Boolean);
const filledCells = (line: string): string[] => [...cellsOf(line, SEPARATORS)].filter(Boolean);
const hasSpace = (cell: string): boolean => /\s/.test(cell);
const share = <Item>(items: readonly Item[], test: (item: Item) => boolean): number =>
  items.length ? items.filter(test).length / items.length : 0;

function caseOf(word: string): "lower" | "upper" | "mixed" {
  return word === word.toLowerCase() ? "lower" : word === word.toUpperCase() ? "upper" : "mixed";
}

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

function isSorted(words: readonly string[]): boolean {
  return words.every((word, at) => at === 0 || words[at - 1].toLowerCase() <= word.toLowerCase());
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

function guessTable(lines: readonly string[], separator: string): Omit<FormatGuess, "isDoubtful"> | undefined {
  const rows = lines.map((line) => [...cellsOf(line, separator)]);
  if (share(rows, (row) => row.length > 1) < 0.8) return undefined;
  const [header, ...body] = rows;
  const named = header.findIndex((cell) => WORD_HEADER.test(cell));
  const columnsOf = (some: string[][]): string[][] =>
    header.map((_, at) => some.map((row) => row[at] ?? "").filter(Boolean));
  const isWordy = (cells: string[]): boolean =>
    share(cells, (cell) => !hasSpace(cell) && !isNumber(cell) && !/^[[({]/.test(cell)) > 0.5 &&
    !(cells.length >= 9 && new Set(cells).size <= cells.length / 3);

  if (named >= 0 && body.length > 0) {
    const hasOtherData = columnsOf(body).some((cells) => cells.length > 0 && !isWordy(cells));
    if (hasOtherData || header.some((cell) => OTHER_HEADER.test(cell))) {
      return { format: { kind: "table", separator, column: named }, headings: 1 };
    }
  }
  const hasHeader =
    body.length > 0 && columnsOf(body).some((cells, at) => share(cells, isNumber) === 1 && isLetters(header[at]));
  const columns = columnsOf(hasHeader ? body : rows);
  const column = columns.findIndex(isWordy);
  const hasOtherData = columns.some((cells) => cells.length >= Math.max(2, rows.length / 2) && !isWordy(cells));
  // A table has one or two columns of words. Many are a list that is wrapped into lines.
  if (column < 0 || !(hasOtherData || hasHeader) || columns.filter(isWordy).length > 3) return undefined;
  return { format: { kind: "table", separator, column }, headings: Number(hasHeader) };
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

function guessBody(lines: readonly string[]): FormatGuess {
  for (const separator of "\t;,") {
    const table = guessTable(lines, separator);
    if (table) return { ...table, isDoubtful: false };
  }
  if (isDefinitions(lines)) return { format: { kind: "first" }, headings: 0, isDoubtful: false };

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
  return { format: { kind: "words", spaces }, headings: 0, isDoubtful };
}

/** `lines` are the first that are neither blank nor comments. `isSetOff` says that a gap follows the first alone. */
export function guessFormat(lines: readonly string[], isSetOff: boolean, file: string | undefined): FormatGuess {
  const [first, ...rest] = lines;
  const hasFlags = rest.some((line) => /^[^\s/]+\/\S/.test(line));
  if (/^\d+$/.test(first ?? "") && (hasFlags || /\.dic(?:\.gz)?$/i.test(file ?? ""))) {
    return { format: { kind: "hunspell" }, headings: 1, isDoubtful: false };
  }
  if (first === undefined || !isTitle(first, rest, isSetOff)) return guessBody(lines);
  const guess = guessBody(rest);
  return { ...guess, headings: guess.headings + 1 };
}
