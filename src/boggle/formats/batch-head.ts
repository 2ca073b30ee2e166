// The first lines of a file of boards. They may be a spreadsheet's header, or show that the file is one board.

import { InputError } from "../../base/input-error.js";
import { atPlace, type Warn, warnOf } from "../../base/notice.js";
import { quoted } from "../../base/phrases.js";
import { cellsOf } from "../../text/cells.js";
import { linesOf } from "../../text/lines.js";
import type { TextBlock } from "../../text/source.js";
import type { Board } from "../board.js";
import { type BoardLine, headerOf } from "./board-heading.js";
import { shapeOf, widthsOf } from "./board-row.js";
import { parseBoard } from "./board-text.js";

const HEADER = /^(?:boards?|grids?|letters|puzzles?|tiles|dice)$/i;
const HEAD_LINES = 8;
/** A board's size may stand under a title. */
const SIZE_LINES = 3;
/** A file that is no longer than this is looked at whole, once it has ended. */
const SMALL_FILE = 10_000;
const advice = [{ action: "solve it", call: "solveBoard" }] as const;

/** The first column of a line. A spreadsheet may have quoted it, or put a comma before the points. */
export function boardIn(text: string): string {
  const tab = text.indexOf("\t");
  const board = (tab < 0 ? text : text.slice(0, tab)).trim();
  return board.charCodeAt(0) > 64 && board.charCodeAt(board.length - 1) > 64
    ? board
    : board
        .replace(/(?:[,;][ "]*(?:\d[\d.]*"?)?){1,8}$/, "")
        .trim()
        .replace(/^"(.*)"$/, "$1");
}

function boardOrNone(text: string): Board | undefined {
  try {
    return parseBoard(text);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function headOf(text: string): BoardLine[] {
  const head: BoardLine[] = [];
  let line = 0;
  for (const each of linesOf(text)) {
    line++;
    if (/[^\s,;"]/.test(each) && head.push({ text: each, line }) === HEAD_LINES) break;
  }
  return head;
}

const isCapitalised = (text: string): boolean => /^\p{Lu}\p{Ll}{2}/u.test(text.replace(/^Qu/, "Q"));

/** The column of a spreadsheet that has the boards. */
interface Column {
  readonly separator: string;
  readonly index: number;
}

/** What stands above the boards. */
interface Top {
  /** The number of its last line, or 0. */
  readonly end: number;
  readonly column?: Column | undefined;
}

/** A board of 2×2 or more, which a single letter or a number in a cell is not. */
const isBoard = (text: string): boolean => !HEADER.test(text) && (boardOrNone(text)?.cells.length ?? 0) > 3;

/** Whether a line is plainly a board, so that nothing need wait for the next. */
function isSurelyBoard({ text }: BoardLine): boolean {
  const cell = boardIn(text);
  return !HEADER.test(cell) && !isCapitalised(cell) && !/^[^,;]{2,}[,;]/.test(cell) && boardOrNone(cell) !== undefined;
}

/** The board on a line, whole or in one of its cells. */
function boardOn({ text }: BoardLine, separator: string | undefined): string | undefined {
  const cells = separator === undefined ? [] : [...cellsOf(text, separator)];
  return [...cells, boardIn(text)].find((cell) => isBoard(cell) && !/\S{2}[,;]/.test(cell));
}

/** Whether a line is a header or a title, given the first board below it. A board with a slip in it must not pass for one. */
function isHeading({ text }: BoardLine, board: string): boolean {
  const cells = [...cellsOf(text, ",;\t")].filter(Boolean);
  const lettersIn = (some: string): number => some.replace(/[\s/,;]/g, "").length;
  const isOtherSize = [text, ...cells].every((cell) => Math.abs(lettersIn(cell) - lettersIn(board)) > 2);
  const standsOut = cells.some(isCapitalised) && !isCapitalised(board);
  if (!/\p{L}/u.test(text) || (cells.length === 1 && !standsOut && text.includes("/"))) return false;
  return boardOrNone(boardIn(text)) && cells.length === 1 ? standsOut && isOtherSize : standsOut || isOtherSize;
}

/** Whether a line gives a board's size, and the next is a row of that width. */
function isSizeAbove({ text }: BoardLine, next: BoardLine | undefined): boolean {
  const header = headerOf(text);
  if (!header || !next || /[^\s,;"]/.test(header.rest)) return false;
  return !next.text.includes("/") && widthsOf(shapeOf(next.text.toLowerCase())).includes(header.columns);
}

/** The lines down to one that names the boards; or else those that are unlike the boards below. */
function headingCount(head: readonly BoardLine[], separator: string | undefined): number {
  const board = head.map((line) => boardOn(line, separator)).findLast(Boolean);
  if (board === undefined) return 0;
  const named = head.findIndex(({ text }) => [...cellsOf(text, ",;\t")].some((cell) => HEADER.test(cell)));
  if (named >= 0 && named < head.length - 1 && !head.slice(0, named).some(isSurelyBoard)) return named + 1;
  return Math.max(
    0,
    head.findIndex((line) => !isHeading(line, board)),
  );
}

/** Throws if the file is one board. */
function topOf(text: string, file: string, onWarning: Warn | undefined): Top {
  const head = headOf(text);
  const size = head.slice(0, SIZE_LINES).find((line, at) => isSizeAbove(line, head[at + 1]));
  if (size)
    throw new InputError("board", "is one board, under its size, and not a board on each line", {
      file,
      line: size.line,
      advice,
    });
  if (head.length === 0 || isSurelyBoard(head[0])) return { end: 0 };
  const separator = [..."\t;,"].find((mark) => head.slice(-2).every((line) => line.text.includes(mark)));
  const headings = head.slice(0, headingCount(head, separator));
  if (headings.length === 0) return { end: 0 };
  const quotes = headings.map((line) => quoted(line.text)).join(" and ");
  onWarning?.(atPlace({ file, line: headings[0].line }, `took ${quotes} as a header, not as a board`));
  const end = headings[headings.length - 1].line;
  if (separator === undefined) return { end };
  const named = headings.map((line) => [...cellsOf(line.text, separator)].findIndex((cell) => HEADER.test(cell)));
  const index =
    named.findLast((at) => at >= 0) ?? [...cellsOf(head[headings.length].text, separator)].findIndex(isBoard);
  return { end, column: index < 0 ? undefined : { separator, index } };
}

/** A block with blank lines for its headings, and only the boards' column of the others. */
function below({ end, column }: Top, block: TextBlock): TextBlock {
  if (block.line > end && !column) return block;
  const boardOf = (row: string): string => (column ? [...cellsOf(row, column.separator)][column.index] || row : row);
  const rows = Array.from(linesOf(block.text), (row, at) => (block.line + at <= end ? "\n" : `${boardOf(row)}\n`));
  return { text: rows.join(""), line: block.line };
}

/** Four rows of four letters are as well four boards of 2×2. */
function warnIfOneBoard(text: string, file: string, onWarning: Warn | undefined): void {
  const board = text.includes("/") ? undefined : boardOrNone(text);
  if (board && board.rows === board.columns && board.rows === text.trim().split(/[\r\n]+/).length && board.rows > 1) {
    warnOf(onWarning, { file, reason: "scored each line alone, though they may be the rows of one board", advice });
  }
}

/** The blocks of a file of boards, without its header. */
export async function* boardBlocks(
  blocks: AsyncIterable<TextBlock>,
  file: string,
  onWarning: Warn | undefined,
): AsyncGenerator<TextBlock> {
  let start = "";
  let top: Top | undefined;
  for await (const block of blocks) {
    if (!top || start.length <= SMALL_FILE) start += block.text;
    if (top) {
      yield below(top, block);
      continue;
    }
    const head = headOf(start);
    if (head.length < HEAD_LINES && start.length <= SMALL_FILE && !head.some(isSurelyBoard)) continue;
    top = topOf(start, file, onWarning);
    yield below(top, { text: start, line: 1 });
  }
  if (!top) yield below(topOf(start, file, onWarning), { text: start, line: 1 });
  if (start.length <= SMALL_FILE) warnIfOneBoard(start, file, onWarning);
}
