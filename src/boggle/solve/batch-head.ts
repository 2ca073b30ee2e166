// The first lines of a file of boards. They may be a spreadsheet's header, or show that the file is one board.

import { atPlace, InputError, type Warn } from "../../base/input-error.js";
import { quoted } from "../../base/phrases.js";
import { linesOf } from "../../text/lines.js";
import type { TextBlock } from "../../text/source.js";
import type { Board } from "../board.js";
import { type BoardLine, headerOf } from "../formats/board-heading.js";
import { shapeOf, widthsOf } from "../formats/board-row.js";
import { parseBoard } from "../formats/board-text.js";
import { boardIn } from "./batch.js";

const HEADER = /^(?:boards?|grids?|letters|puzzles?|tiles|dice)$/i;
const HEAD_LINES = 3;
/** A file that is no longer than this is looked at whole, once it has ended. */
const SMALL_FILE = 10_000;
const ADVICE = "tilewise boggle solves it, and boggle score reads a board on each line";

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

/** Whether a line is plainly a board, so that nothing need wait for the next. */
function isSurelyBoard({ text }: BoardLine): boolean {
  const cell = boardIn(text);
  return !HEADER.test(cell) && !isCapitalised(cell) && !/[,;]/.test(cell) && boardOrNone(cell) !== undefined;
}

/** Whether a line is a header or a title, given the first board below it. A board with a slip in it must not pass for one. */
function isHeading({ text }: BoardLine, board: BoardLine): boolean {
  const [cell, below] = [
    text
      .split(/[,;\t]/)[0]
      .replaceAll('"', "")
      .trim(),
    boardIn(board.text),
  ];
  if (!/\p{L}/u.test(text) || cell.includes("/")) return false;
  const isOtherSize = Math.abs(cell.length - below.replace(/[\s/]/g, "").length) > 2;
  const isNamed = HEADER.test(cell) || (isCapitalised(cell) && !isCapitalised(below));
  return boardOrNone(boardIn(text)) ? isNamed && (isOtherSize || HEADER.test(cell)) : isNamed || isOtherSize;
}

/** Whether a line gives a board's size, and the next is a row of that width. */
function isSizeAbove({ text }: BoardLine, next: BoardLine | undefined): boolean {
  const header = headerOf(text);
  if (!header || !next || /[^\s,;"]/.test(header.rest)) return false;
  return !next.text.includes("/") && widthsOf(shapeOf(next.text.toLowerCase())).includes(header.columns);
}

/** The text with its headings as blank lines. Throws if it is one board. */
function withoutHeadings(text: string, file: string, onWarning: Warn | undefined): string {
  const head = headOf(text);
  const size = head.find((line, at) => isSizeAbove(line, head[at + 1]));
  if (size) throw new InputError("board", `is one board, under its size; ${ADVICE}`, { file, line: size.line });
  const first = head.findIndex(
    (line, at) => at > 0 && boardOrNone(boardIn(line.text)) && !HEADER.test(boardIn(line.text)),
  );
  const headings = head.slice(0, Math.max(0, first));
  if (headings.length === 0 || !headings.every((line) => isHeading(line, head[first]))) return text;
  const quotes = headings.map((line) => quoted(line.text)).join(" and ");
  onWarning?.(atPlace({ file, line: headings[0].line }, `took ${quotes} as a header, not as a board`));
  const last = headings[headings.length - 1].line;
  return [...linesOf(text)].map((line, at) => (at < last ? "\n" : `${line}\n`)).join("");
}

/** Four rows of four letters are as well four boards of 2×2. */
function warnIfOneBoard(text: string, file: string, onWarning: Warn | undefined): void {
  const board = text.includes("/") ? undefined : boardOrNone(text);
  if (board && board.rows === board.columns && board.rows === text.trim().split(/[\r\n]+/).length && board.rows > 1) {
    onWarning?.(atPlace({ file }, `scored each line alone; if they are the rows of one board, ${ADVICE}`));
  }
}

/** The blocks of a file of boards, without its header. */
export async function* boardBlocks(
  blocks: AsyncIterable<TextBlock>,
  file: string,
  onWarning: Warn | undefined,
): AsyncGenerator<TextBlock> {
  let start = "";
  let isJudged = false;
  for await (const block of blocks) {
    if (!isJudged || start.length <= SMALL_FILE) start += block.text;
    if (isJudged) {
      yield block;
      continue;
    }
    const head = headOf(start);
    isJudged = head.length === HEAD_LINES || start.length > SMALL_FILE || head.some(isSurelyBoard);
    if (isJudged) yield { text: withoutHeadings(start, file, onWarning), line: 1 };
  }
  if (!isJudged) yield { text: withoutHeadings(start, file, onWarning), line: 1 };
  if (start.length <= SMALL_FILE) warnIfOneBoard(start, file, onWarning);
}
