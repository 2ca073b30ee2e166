import { InputError } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import { counted, quoted } from "../../base/phrases.js";
import { cellsOf, isSeparatorHint } from "../../text/cells.js";
import { linesOf } from "../../text/lines.js";
import { bingoFault } from "../../tiles/tile-set.js";

/** A board's premium squares. */
export interface Layout {
  readonly name: string;
  /** A character a square: `.` plain; `d`, `t`, `q` a letter twice, 3 and 4 times; `D`, `T`, `Q` the word. */
  readonly rows: readonly string[];
  /** The bonus for seven tiles, where the board and not the tile set decides it. */
  readonly bingo?: number;
}

export interface Premium {
  readonly letter: number;
  readonly word: number;
}

export const PREMIUMS: Readonly<Record<string, Premium>> = {
  ".": { letter: 1, word: 1 },
  d: { letter: 2, word: 1 },
  t: { letter: 3, word: 1 },
  q: { letter: 4, word: 1 },
  D: { letter: 1, word: 2 },
  T: { letter: 1, word: 3 },
  Q: { letter: 1, word: 4 },
};

/** Each board is the same in every mirror, so one eighth gives it: the top rows, from the diagonal to the middle. */
const EIGHTHS: Readonly<Record<string, { readonly eighth: string; readonly bingo?: number }>> = {
  standard: { eighth: "T..d...T D...t.. D...d. D...d D... t.. d. D" },
  super: { eighth: "Q..d...T..d D..t...D.. D..q...D. T..d...T D...t.. D...d. D...d D... t.. d. D" },
  wwf: { eighth: "...T..t. .d..D.. ..d... t...D ..d. t.. .. .", bingo: 35 },
};

export const LAYOUT_NAMES: readonly string[] = Object.keys(EIGHTHS);

function unfold(eighth: readonly string[]): string[] {
  const half = [...eighth.keys()];
  const folded = [...half, ...half.slice(0, -1).reverse()];
  return folded.map((row) => folded.map((column) => eighth[Math.min(row, column)][Math.abs(row - column)]).join(""));
}

const builtIn = new Map<string, Layout>();

/** A built-in layout by its name, or by the name that game records give it. */
export function findLayout(typed: string): Layout | undefined {
  if (builtIn.has(typed)) return builtIn.get(typed);
  const name = typed
    .toLowerCase()
    .replace(/^(?:crosswordgame|standard15)$/, "standard")
    .replace(/^(?:supercrosswordgame|standard21)$/, "super")
    .replace(/^words.?with.?friends$/, "wwf");
  if (!builtIn.has(name) && LAYOUT_NAMES.includes(name)) {
    const { eighth, ...rest } = EIGHTHS[name];
    builtIn.set(name, Object.freeze({ name, rows: Object.freeze(unfold(eighth.split(" "))), ...rest }));
  }
  return builtIn.get(name);
}

/** A built-in layout, by one of LAYOUT_NAMES. */
export function boardLayout(name: string = "standard"): Layout {
  const layout = findLayout(name);
  if (layout) return layout;
  throw new InputError("layout", `no layout is named ${quoted(name)}; there are ${LAYOUT_NAMES.join(", ")}`);
}

const KEY = "a square is . (plain), d, t or q (letter premium), or D, T or Q (word premium)";

function rowFault(row: string, at: number, width: number): string | undefined {
  const stray = [...row].find((square) => !Object.hasOwn(PREMIUMS, square));
  if (stray !== undefined) return `${quoted(stray)} is no square; ${KEY}`;
  if (row.length !== width) return `row ${at + 1} has ${counted(row.length, "square")}, but row 1 has ${width}`;
  return Math.max(at + 1, width) > LIMITS.layoutSide
    ? `a board has at most ${LIMITS.layoutSide} rows and columns`
    : undefined;
}

const sound = new WeakSet<Layout>();

/** A layout may come from a program as well as a file, and the kernel relies on these bounds. */
export function checkLayout(layout: Layout): void {
  if (sound.has(layout)) return;
  const { name, rows, bingo = 0 } = layout;
  const fault =
    rows.map((row, at) => rowFault(row, at, rows[0].length)).find(Boolean) ??
    (rows.length < 2 || rows[0].length < 2 ? "a layout needs at least 2 rows of 2 squares" : bingoFault(bingo));
  if (fault) throw new InputError("layout", fault, { file: name });
  sound.add(layout);
}

/** A row's squares. In a spreadsheet, an empty cell is a plain square. */
function squaresIn(line: string): string {
  const cells = /[,;]|\t.*\t/.test(line) ? [...cellsOf(line, /[,;]/.test(line) ? ",;" : "\t")] : [line];
  return cells.map((cell) => cell.replace(/\s/g, "").replace(/[-_·]/g, ".") || ".").join("");
}

/** A layout from a line of squares for each row, as `Layout` gives them. `bingo N` sets the bonus. */
export function parseLayout(text: string, { file }: { readonly file?: string | undefined } = {}): Layout {
  const rows: string[] = [];
  let bingo: number | undefined;
  let line = 0;
  for (const whole of linesOf(text)) {
    line++;
    const row = whole.replace(/^\s*"?#.*|\s#.*|\cZ/g, "");
    const bonus = /^\W*bingo\b[\s,;:="]*(.*?)[\s,;"]*$/i.exec(row)?.[1];
    const isTitle = rows.length === 0 && /[^\P{L}dtq].*[^\P{L}dtq]/iu.test(row) && !row.includes("..");
    if (bonus !== undefined) bingo = /^\d+$/.test(bonus) ? Number(bonus) : Number.NaN;
    else if (isTitle || isSeparatorHint(row) || /^ *$/.test(row.replace(/\t/, ""))) continue;
    else rows.push(squaresIn(row));
    const last = rows.length - 1;
    const fault = bonus === undefined ? rowFault(rows[last], last, rows[0].length) : bingoFault(bingo ?? 0);
    if (fault) throw new InputError("layout", fault, { file, line });
  }
  const layout = { name: file ?? "custom", rows, ...(bingo === undefined ? {} : { bingo }) };
  checkLayout(layout);
  return layout;
}

/** A layout as `parseLayout` reads it. */
export function formatLayout({ rows, bingo }: Layout): string {
  return `${rows.join("\n")}\n${bingo === undefined ? "" : `bingo ${bingo}\n`}`;
}

/** Whether rows and columns can change places, so that a first move down only repeats one across. */
export function isSymmetric({ rows }: Layout): boolean {
  return rows.length === rows[0].length && rows.every((row, at) => rows.every((other, by) => row[by] === other[at]));
}
