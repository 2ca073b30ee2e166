import { checkString } from "../../base/given.js";
import { InputError, placing } from "../../base/input-error.js";
import { atPlace } from "../../base/notice.js";
import { checkSecondOptions, FILE, type OptionsOf, text, WARN } from "../../base/options.js";
import { quoted } from "../../base/phrases.js";
import { CASING, type Casing, casingIn, lowerCase } from "../../text/letters.js";
import { linesOf, withoutWrapping } from "../../text/lines.js";
import { type Board, checkBoard } from "../board.js";
import { boardInObject, isObject, rowsOfArray } from "./board-array.js";
import { boardsAmong } from "./board-blocks.js";
import { type BoardLine, type Header, headerOf, isTitle } from "./board-heading.js";
import { isPlainRun } from "./board-row.js";
import { columnNamesIn, mayHaveEmptyCells, withEmptyCells, withoutRowNumber } from "./board-sheet.js";
import { checkQ, firstOf, type QMeaning, SAMPLE_LINES, TileReader } from "./tile-reader.js";

export const PARSE_BOARD_OPTIONS = {
  /** By default a bare q is Qu, except under a header of one number. */
  q: text<QMeaning>(),
  /** "turkish" reads a capital I as ı. By default the board's own İ and ı tell. */
  casing: CASING,
  /** The file's name, for messages. */
  file: FILE,
  onWarning: WARN,
};

export type ParseBoardOptions = OptionsOf<typeof PARSE_BOARD_OPTIONS>;

type Lines = () => Iterable<BoardLine>;
type Note = readonly [line: number, message: string];

/** What stands above a board's tiles. */
interface Top {
  /** The first line that may have tiles. */
  readonly first: BoardLine;
  readonly header?: Header | undefined;
  readonly hasRowNumbers?: boolean | undefined;
  readonly notes: Note[];
}

const LONGEST_TITLE_LINES = 5;
/** The casing is told from this many characters. */
const CASING_SAMPLE = 10_000;
const HAS_CONTENT = /[^\s,;"'|\cZ]/;

function* filledLines(text: string): Generator<BoardLine> {
  let line = 0;
  for (const each of linesOf(text)) {
    line++;
    if (HAS_CONTENT.test(each) && !/^\s*[-=_+]{3}[-=_+\s]*$/.test(each)) yield { text: each, line };
  }
}

function topOf(lines: Lines, sample: readonly BoardLine[]): Top {
  const namesAt = (at: number): ReturnType<typeof columnNamesIn> =>
    columnNamesIn(sample[at], sample.slice(at + 1), () => [...lines()].length - at - 1);
  let titles = 0;
  while (
    titles < LONGEST_TITLE_LINES &&
    !namesAt(titles)?.isHeader &&
    isTitle(sample[titles], sample.slice(titles + 1))
  )
    titles++;
  const names = namesAt(titles);
  const header = names ? undefined : headerOf(sample[titles].text);
  const notes: Note[] = [];
  if (titles > 0 && !header) notes.push([sample[0].line, `took ${quoted(sample[0].text)} as a title, not as tiles`]);
  if (names) notes.push([sample[titles].line, names.note]);
  return { first: sample[titles + Number(names?.isHeader ?? 0)], header, hasRowNumbers: names?.hasRowNumbers, notes };
}

/** The rows of tiles in lower case. A line may have several, between slashes. */
function* rowsOf(lines: Lines, { first, header, hasRowNumbers }: Top, casing: Casing): Generator<BoardLine> {
  for (const { text, line } of lines()) {
    if (line < first.line) continue;
    const afterHeader = header && line === first.line ? header.rest.replace(/^[ "]*[,;\t]/, "") : text;
    const typed = hasRowNumbers ? withoutRowNumber(text) : afterHeader;
    const tiles = isPlainRun(typed) ? typed : placing({ line }, () => lowerCase(typed, casing));
    for (let start = 0; start < tiles.length; ) {
      const slash = tiles.indexOf("/", start);
      const row = tiles.slice(start, slash < 0 ? undefined : slash);
      if (HAS_CONTENT.test(row)) yield { text: row, line };
      start += row.length + 1;
    }
  }
}

function readBoard(text: string, options: ParseBoardOptions): Board {
  const { q, file, onWarning, casing = casingIn(text.slice(0, CASING_SAMPLE)) } = options;
  const array = rowsOfArray(text, file);
  const lines: Lines = () => array ?? filledLines(text);
  const sample = firstOf(lines(), SAMPLE_LINES);
  if (sample.length === 0) throw new InputError("board", "the board has no tiles");
  const top = array ? { first: sample[0], notes: [] } : topOf(lines, sample);
  const { first, header, notes }: Top = top;

  let emptyAt: number | undefined;
  let rows: Lines = () => rowsOf(lines, top, casing);
  if (!array && mayHaveEmptyCells(text)) {
    rows = withEmptyCells(rows, (line) => {
      emptyAt ??= line;
    });
  }
  const meaning = checkQ(q) ?? (header?.isOneNumber ? "q" : "qu");
  const reader = new TileReader(rows, file, meaning, file !== undefined || sample.length > 1);
  if (!header && firstOf(rows(), 1).length === 0) throw new InputError("board", "the board has no tiles");
  const board = header ? reader.withHeader(header, first.line) : reader.alone(first.text.includes("/"));
  if (!onWarning) return board;

  if (emptyAt !== undefined) notes.push([emptyAt, "took an empty cell for a blocked one, which keeps its place"]);
  const boards = header || array || sample.length < 2 ? 1 : boardsAmong(rows());
  if (boards > 1) {
    const joined = `joined ${boards} boards of ${board.rows / boards}×${board.columns} into one of ${board.rows}×${board.columns}`;
    notes.push([first.line, `${joined}; give one at a time, or one a line to boggle score`]);
  }
  for (const [line, note] of notes) onWarning(atPlace(reader.place(line), note));
  return board;
}

/** A board from a file's text, or as typed: "pers/latg/sine/ters". docs/formats.md lists the forms. */
export function parseBoard(text: string, options?: ParseBoardOptions): Board {
  const checked = checkSecondOptions(PARSE_BOARD_OPTIONS, options);
  const whole = withoutWrapping(checkString(text, "board", "a board"));
  return placing({ file: checked.file }, () => {
    const inside = isObject(whole) ? boardInObject(whole, checked.file) : whole;
    return typeof inside === "string" ? readBoard(inside, checked) : checkBoard(inside as unknown as Board);
  });
}

/** A board on one line, as `parseBoard` reads it. Qu is q; a plain q and other long faces are in brackets. */
export function formatBoard(board: Board): string {
  const { rows, columns, faces, cells } = checkBoard(board);
  const typed = faces.map((face) => (face === "qu" ? "q" : face === "q" || face.length > 1 ? `[${face}]` : face));
  const lines = Array.from({ length: rows }, (_, row) =>
    Array.from(cells.subarray(row * columns, (row + 1) * columns), (face) => typed[face]).join(""),
  );
  return lines.join("/") + (rows === 1 ? "/" : "");
}
