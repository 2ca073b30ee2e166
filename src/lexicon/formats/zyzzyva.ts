// The lists that Zyzzyva saves. A word is in capitals, among any of these, in any order: its alphagram, its hooks in lower case,
// its ranks and its definition. They stand between tabs, a word to a line, or in a quiz of one of two forms:
//
//   Q: AELPRY                 AELPRY   PARLEY
//   A: PARLEY                          PEARLY
//   A: PEARLY
//
// A word may have a mark of its lexicon after it, such as + or #, and on either side a · or a - for an inner hook.

import { MANY_ALPHAGRAMS, share } from "./list-cells.js";
import { rowCells, TABLE_SEPARATORS } from "./list-table.js";

const MARKED = /^·?(\p{L}[\p{L}\p{M}·]*?[\p{L}\p{M}])·? ?[+#$^]*$/u;
const MARKED_CAPITALS = /^[·-]?(\p{Lu}{2,})[·-]? ?[+#$^!]*$/u;
const ROWS_ABOVE = 3;

/** An entry without its marks. A hyphen or a ! may as well be part of an entry, so those count only where `isSure`. */
export function unmarked(entry: string, isSure: boolean): string {
  if (!/^[·-]|[-·+#$^!]$/.test(entry)) return entry;
  return ((isSure ? MARKED_CAPITALS.exec(entry) : null) ?? MARKED.exec(entry))?.[1] ?? entry;
}

const wordIn = (cell: string | undefined): string | undefined => MARKED_CAPITALS.exec(cell ?? "")?.[1];
const lettersOf = (word: string): string => [...word].sort().join("");
const isInOrder = (text: string): boolean =>
  [...text].every((letter, at) => at === 0 || text[at - 1] <= letter || text[at - 1].localeCompare(letter, "en") <= 0);
const isAlphagram = (text: string): boolean => /^\p{Lu}{2,}$/u.test(text) && isInOrder(text);
const isHooks = (cell: string): boolean => /^[\p{Ll}+#$^!]+$/u.test(cell) && isInOrder(cell.replace(/\P{L}/gu, ""));

/** Whether lines start with words in capitals, of which a good part have marks. */
export function hasMarks(lines: readonly string[]): boolean {
  const firsts = lines.map((line) => line.split(/[\t,;]/, 1)[0].trim());
  return firsts.every(wordIn) && share(firsts, (first) => wordIn(first) !== first) >= 0.1;
}

export function isAlphagramList(lines: readonly string[]): boolean {
  return new Set(lines).size >= MANY_ALPHAGRAMS && lines.every((line) => line.length > 2 && isAlphagram(line));
}

/** The column of words, if another holds their hooks or their alphagrams. */
function wordColumn(rows: readonly (readonly string[])[]): number | undefined {
  const columns = Array.from({ length: Math.max(...rows.map(({ length }) => length)) }, (_, at) =>
    rows.map((row) => row[at] ?? ""),
  );
  const capitals = columns.filter((cells) => cells.every(wordIn));
  const words = capitals.find((cells) => !cells.every(isAlphagram)) ?? capitals[0];
  if (!words) return undefined;
  const isTheirs = (cells: readonly string[]): boolean =>
    cells.every((cell, at) => isAlphagram(cell) && lettersOf(cell) === lettersOf(wordIn(words[at]) ?? ""));
  const others = columns.filter((cells) => cells !== words);
  if (capitals.length > 1) return capitals.length === 2 && others.some(isTheirs) ? columns.indexOf(words) : undefined;
  return others.some((cells) => share(cells.filter(Boolean), isHooks) >= 0.9) ? columns.indexOf(words) : undefined;
}

/** A list of a word to a line, also as a spreadsheet saves it again. */
export function zyzzyvaTable(
  lines: readonly string[],
): { separator: string; column: number; headings: number } | undefined {
  for (const separator of TABLE_SEPARATORS) {
    const rows = lines.map((line) => rowCells(line, separator));
    const headings = rows.findIndex((row) => row.some((cell) => wordIn(cell) && cell !== "WORD"));
    const column = headings < 0 || headings > ROWS_ABOVE ? undefined : wordColumn(rows.slice(headings));
    if (column !== undefined) return { separator, column, headings };
  }
  return undefined;
}

/** Gives the answers on each line of a quiz in turn: none on a line that only asks, and undefined on one that is no part of it. */
export type QuizReader = (line: string) => string[] | undefined;

/** With `hasAlphagrams`, each answer has its alphagram beside it. */
function quizReader(hasAlphagrams: boolean): QuizReader {
  let question = "";
  const isAnswer = (word: string | undefined): word is string => lettersOf(word ?? "") === lettersOf(question);
  return (line) => {
    const [, label, rest] = /^"?(?:([QA]):\s*)?(.*)$/s.exec(line) as string[];
    const tokens = rest.split(/[\s",;]+/).filter(Boolean);
    const asks = label ? label === "Q" : isAlphagram(tokens[0] ?? "") && !isAnswer(tokens[0]);
    if (asks) question = tokens.shift() ?? "";
    if (label === "Q") return [];
    const answers = tokens.map(wordIn).filter(isAnswer);
    if (hasAlphagrams && answers.includes(question)) answers.splice(answers.indexOf(question), 1);
    return question !== "" && answers.length > 0 ? answers : undefined;
  };
}

/** A reader for a quiz that starts with these lines, if they are one. */
export function zyzzyvaQuiz(lines: readonly string[]): QuizReader | undefined {
  if (!/^"?(?:Q:\s*\p{Lu}+|\p{Lu}{2,} {3})/u.test(lines[0] ?? "")) return undefined;
  const hasAlphagrams = [true, false].find((choice) => lines.every(quizReader(choice)));
  return hasAlphagrams === undefined ? undefined : quizReader(hasAlphagrams);
}
