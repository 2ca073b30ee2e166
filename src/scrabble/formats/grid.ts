// A board drawn as text. docs/formats.md lists the ways to draw one.

import { checkString, isArrayOf, isRecord, isString } from "../../base/given.js";
import { InputError, placing } from "../../base/input-error.js";
import { atPlace, warnOf } from "../../base/notice.js";
import { callback, checkSecondOptions, isNumber, type OptionsOf, option, WARN } from "../../base/options.js";
import { counted, quoted } from "../../base/phrases.js";
import { composed } from "../../text/letters.js";
import { linesOf } from "../../text/lines.js";
import type { TileSet } from "../../tiles/tile-set.js";
import { tilesToken } from "../../tiles/token.js";
import { boardLayout, LAYOUT_NAMES, type Layout, layoutToken, PREMIUM_SIGNS } from "../rules/layout.js";
import { type BoardTile, formatTile, noSuchTile, readRack, readTiles } from "../rules/notation.js";
import { type Board, checkForm, checkPosition, type Position, startingPosition } from "../rules/position.js";
import { checkLettersArePlain, type Named, type Rules, type RulesChoice, rulesFor } from "../rules/rules.js";
import { findScores, scoresFor } from "../rules/scores.js";
import { columnName, type Square, squareName } from "../rules/square.js";
import { RULES_NAMES } from "../rules/variant.js";
import { POSITION_OPTIONS, parseCgpAt, withTurnsLeft } from "./cgp.js";
import { cellsIn, type Row, rowsIn } from "./grid-lines.js";

export const PARSE_POSITION_OPTIONS = {
  ...POSITION_OPTIONS,
  onWarning: WARN,
};

export type ParsePositionOptions = OptionsOf<typeof PARSE_POSITION_OPTIONS>;

const EMPTY = /^[.'"^\-=~#_*+·•□★‘’“”–]$/;

const SCORES_LINE = /^\W*scores?\b[\s:=,;"]+(.*?)[\s,;"]*$/i;
const RACK_LINE = /^\W*rack\b[\s:=,;"]+([^,;"]*)/i;

/** A caption such as "Rules: no challenges" is none. */
const RULES_LINE = new RegExp(`^\\W*rules: *(${RULES_NAMES.join("|")}) *((?:;.*?)?)[\\s,;"]*$`, "i");

/** Among many lines, a few slashes are more likely a date. */
function isCgp(text: string, lineCount: number): boolean {
  const [board] = text
    .trim()
    .replace(/^cgp\s+/, "")
    .split(/\s/);
  return /\d/.test(board) && !board.includes(".") && board.split("/").length > (lineCount > 3 ? 3 : 1);
}

/** An empty square is its sign. */
function readRow(text: string, row: number, width: number, set: TileSet): (BoardTile | string)[] {
  const cells = cellsIn(text.replace(/[()]/g, " "), width);
  const pieces = cells.flatMap((cell) => readTiles(cell.trim() || ".", set, cells.length === width));
  return pieces.map((piece, column) => {
    if (typeof piece !== "string" || EMPTY.test(piece) || column >= width) return piece;
    const advice = /\p{L}/u.test(piece) ? "" : "; an empty square is a dot, and a blank is its letter in lower case";
    throw new InputError("position", `square ${squareName({ row, column })}: ${noSuchTile(set, piece)}${advice}`);
  });
}

/** Whether a drawing's signs are the premiums of a layout. One with under three kinds of them shows none: its dashes are plain squares. */
function isDrawingOf(drawn: readonly (BoardTile | string)[][], { rows }: Layout): boolean {
  const signs = drawn.flatMap((row, at) =>
    row.flatMap((sign, column) => (isString(sign) && /['"^=~-]/.test(sign) ? { sign, own: rows[at]?.[column] } : [])),
  );
  return new Set(signs.map(({ sign }) => sign)).size < 3 || signs.every(({ sign, own }) => sign === PREMIUM_SIGNS[own]);
}

function readGrid(rows: readonly Row[], options: ParsePositionOptions, named: Named): Position {
  const rules = rulesFor(options, { ...named, rows: rows.length });
  const { layout, tileSet } = rules;
  const refuse = (what: string, expected: number): never => {
    throw new InputError("position", `${what}, but the ${layout.name} layout has ${expected}`);
  };
  if (rows.length !== layout.rows.length) refuse(`the board has ${counted(rows.length, "row")}`, layout.rows.length);
  const width = layout.rows[0].length;
  const drawn = rows.map(({ text, line }, row) =>
    placing({ line }, () => {
      checkLettersArePlain(text, options, named);
      const squares = readRow(text, row, width, tileSet);
      return squares.length === width
        ? squares
        : refuse(`row ${row + 1} has ${counted(squares.length, "square")}`, width);
    }),
  );
  if (!isDrawingOf(drawn, layout)) {
    const isOpen = !named.layout && !named.rules && !options.layout && !options.rules;
    const other = isOpen && LAYOUT_NAMES.find((name) => isDrawingOf(drawn, boardLayout(name)));
    if (other) return readGrid(rows, options, { layout: other });
    const reason = `its signs are not the premiums of the ${layout.name} board, which is used`;
    warnOf(options.onWarning, { file: options.file, reason, advice: [{ action: "give another", option: "layout" }] });
  }
  let board: Board = drawn.map((row) => row.map((square) => (isString(square) ? undefined : square)));
  const tiles = board.flat().filter((tile) => tile !== undefined);
  const capitals = tiles.filter(({ isBlank }) => !isBlank).length;
  // With more lower case than the set has blanks, only the other reading is possible.
  if (tiles.length - capitals > tileSet.blanks && capitals <= tileSet.blanks) {
    options.onWarning?.(
      capitals === 0
        ? "the board is all in lower case, so no tile is read as a blank"
        : `the board is in lower case, so its ${capitals > 1 ? "capitals are read as blanks" : "capital is read as a blank"}`,
    );
    board = board.map((row) => row.map((tile) => tile && { ...tile, isBlank: !tile.isBlank }));
  }
  checkLettersArePlain(options.rack ?? "", options, named);
  const racks = [readRack(options.rack ?? "", tileSet), []];
  const position = checkPosition({
    ...startingPosition(rules),
    board,
    racks,
    scores: scoresFor({ board, racks }, options.scores),
  });
  return withTurnsLeft(position, options.turnsLeft);
}

/** A caption such as "Score: Ann 120, Bo 95" does not say who is to move, so it leaves the scores unknown. */
function scoresOn(lines: readonly Row[], { file, onWarning }: ParsePositionOptions): number[] | undefined {
  const [row, second] = lines.filter(({ text }) => SCORES_LINE.test(text));
  const scores = row && !second ? findScores(SCORES_LINE.exec(row.text)?.[1] ?? "") : undefined;
  if (row && !scores) {
    const note = `left out ${quoted(row.text.trim())}; give the scores on one line, the mover's first, as "Scores: 120/95"`;
    onWarning?.(atPlace({ file, line: row.line }, note));
  }
  return scores;
}

function namedOn(lines: readonly Row[], { file, onWarning }: ParsePositionOptions): Named {
  for (const { text, line } of lines.filter(({ text }) => /^\W*rules:/i.test(text) && !RULES_LINE.test(text))) {
    const note = `left out ${quoted(text.trim())}; the rules that a line can name are ${RULES_NAMES.join(", ")}`;
    onWarning?.(atPlace({ file, line }, note));
  }
  const [row, second] = lines.filter(({ text }) => RULES_LINE.test(text));
  if (second) throw new InputError("position", "the rules are given twice", { line: second.line });
  const [, rules, more = ""] = RULES_LINE.exec(row?.text ?? "") ?? [];
  const items = more
    .split(";")
    .slice(1)
    .map((item) => {
      const [, name, value] = /^\s*(tiles|layout|bingo): *(\S.*?)\s*$/i.exec(item) ?? [];
      if (name) return [name.toLowerCase(), value];
      throw new InputError(
        "position",
        `after the rules come tiles, layout or bingo, as in "tiles: dutch", not ${quoted(item.trim())}`,
        { line: row?.line },
      );
    });
  return { rules, ...Object.fromEntries(items) };
}

/** `parsePosition`, with options that are checked. */
export function readPosition(text: string, options: ParsePositionOptions & RulesChoice): Position {
  const { file } = options;
  const all = [
    ...linesOf(
      placing({ file }, () => composed(checkString(text, "position", "a position"))).replace(/^\ufeff|\cZ/g, ""),
    ),
  ].map((text, at) => ({ text, line: at + 1 }));
  const lines = all.filter(({ text }) => /\S|\t.*\t/.test(text) && !/^\s*(?:#|```)/.test(text));
  const refusal = (reason: string, line?: number): InputError => new InputError("position", reason, { file, line });
  if (lines.length === 0) throw refusal("there is no position; give a CGP, or a board drawn as a grid");
  if (lines.some(({ text }) => /^>.*:/.test(text)))
    throw new InputError("position", "this is a game record", {
      file,
      advice: [{ action: "review it", call: "reviewGame" }],
    });
  const [cgp, second] = lines.filter(({ text }) => isCgp(text, lines.length));
  if (second) throw refusal("here is a second position; give one at a time", second.line);
  if (cgp) {
    const rest = lines.filter(({ line }) => line >= cgp.line).map(({ text }) => text);
    return parseCgpAt(
      { file, line: file === undefined && all.length === 1 ? undefined : cgp.line },
      rest.join(" "),
      options,
    );
  }
  const rack = options.rack ?? lines.map(({ text }) => RACK_LINE.exec(text)?.[1]).find(Boolean);
  const scores = options.scores ?? scoresOn(lines, options);
  const drawn = lines.filter(({ text }) => ![RACK_LINE, SCORES_LINE, RULES_LINE].some((line) => line.test(text)));
  const named = placing({ file }, () => namedOn(lines, options));
  const rows = drawn.length === 1 ? drawn[0].text.split("/").map((text) => ({ ...drawn[0], text })) : drawn;
  const layouts =
    options.layout || options.rules || named.layout
      ? [placing({ file }, () => rulesFor(options, named)).layout]
      : LAYOUT_NAMES.map((name) => boardLayout(name));
  const sides = layouts.map(({ rows }) => rows.length);
  return placing({ file }, () => readGrid(rowsIn(rows, sides), { ...options, rack, scores }, named));
}

/** A position from a CGP, or from a board drawn as a grid. */
export function parsePosition(text: string, options?: ParsePositionOptions): Position {
  return readPosition(text, checkSecondOptions(PARSE_POSITION_OPTIONS, options));
}

/** The line that tells `parsePosition` which game a grid is of. */
export function rulesLine({ variant, tileSet, layout, bingo }: Rules): string {
  const usual = rulesFor({ rules: variant.name, tiles: tileSet });
  const more =
    (layout === usual.layout ? "" : `; layout: ${layoutToken(layout)}`) +
    (bingo === usual.bingo ? "" : `; bingo: ${bingo}`);
  return `Rules: ${variant.name}; tiles: ${tilesToken(tileSet)}${more}`;
}

const GRID_OPTIONS = {
  /** Squares to put in round brackets. */
  marked: option<readonly Square[]>("an array of {row, column}", (value) =>
    isArrayOf(value, (square) => isRecord(square) && isNumber(square.row) && isNumber(square.column)),
  ),
  /** Wraps a cell's text, as for colour. */
  paint: callback<(text: string, kind: "label" | "empty" | "tile" | "marked") => string>(),
};

export type GridOptions = OptionsOf<typeof GRID_OPTIONS>;

/** A position's board as `parsePosition` reads it. Empty squares show their premiums. */
export function formatGrid(position: Position, options?: GridOptions): string {
  const { board, layout, tileSet } = checkForm(position);
  const { marked = [], paint = String } = checkSecondOptions(GRID_OPTIONS, options);
  const texts = board.map((tiles, row) =>
    tiles.map((tile, column) => (tile ? formatTile(tile, tileSet) : PREMIUM_SIGNS[layout.rows[row][column]])),
  );
  const widths = texts[0].map((_, column) => Math.max(...texts.map((row) => [...row[column]].length)));
  const padding = (text: string, column: number): string => " ".repeat(widths[column] - [...text].length);
  const cell = (text: string, row: number, column: number): string =>
    marked.some((square) => square.row === row && square.column === column)
      ? paint(`(${text})`, "marked")
      : ` ${paint(text, board[row][column] ? "tile" : "empty")} `;
  const header = widths.map((width, column) => ` ${columnName(column).padEnd(width)} `).join("");
  const rows = texts.map(
    (row, at) =>
      `${paint(String(at + 1).padStart(2), "label")} ${row.map((text, column) => cell(text, at, column) + padding(text, column)).join("")}`,
  );
  return [paint(`   ${header.trimEnd()}`, "label"), ...rows.map((row) => row.trimEnd()), ""].join("\n");
}
