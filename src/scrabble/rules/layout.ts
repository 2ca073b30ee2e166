import { checkString, isArrayOf, isRecord, isString, unexpected } from "../../base/given.js";
import { InputError } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import { type Option, option } from "../../base/options.js";
import { counted, quoted } from "../../base/phrases.js";
import { bingoFault } from "../../tiles/tile-set.js";
import { centreOf, findStart, type Square, squareName } from "./square.js";

/** A board's premium squares. */
export interface Layout {
  readonly name: string;
  /** A character a square: `.` plain; `d`, `t`, `q` a letter twice, 3 and 4 times; `D`, `T`, `Q` the word; `@` blocked. */
  readonly rows: readonly string[];
  /** The bonus for seven tiles, where the board and not the tile set decides it. */
  readonly bingo?: number;
  /** The square that the first move must cover, if that is not the centre. */
  readonly start?: Square;
}

export interface Premium {
  readonly letter: number;
  readonly word: number;
}

/** A square that no tile may cover. */
export const BLOCK = "@";

export const PREMIUMS: Readonly<Record<string, Premium>> = {
  ".": { letter: 1, word: 1 },
  d: { letter: 2, word: 1 },
  t: { letter: 3, word: 1 },
  q: { letter: 4, word: 1 },
  D: { letter: 1, word: 2 },
  T: { letter: 1, word: 3 },
  Q: { letter: 1, word: 4 },
  [BLOCK]: { letter: 1, word: 1 },
};

/** How an empty square shows its premium, as other Scrabble programs draw it. */
export const PREMIUM_SIGNS: Readonly<Record<string, string>> = {
  ".": ".",
  d: "'",
  t: '"',
  q: "^",
  D: "-",
  T: "=",
  Q: "~",
  [BLOCK]: "#",
};

/** Each board is the same in every mirror, so one eighth gives it: the top rows, from the diagonal to the middle. */
const EIGHTHS: Readonly<Record<string, { readonly eighth: string; readonly bingo?: number }>> = {
  standard: { eighth: "T..d...T D...t.. D...d. D...d D... t.. d. D" },
  super: { eighth: "Q..d...T..d D..t...D.. D..q...D. T..d...T D...t.. D...d. D...d D... t.. d. D" },
  wwf: { eighth: "...T..t. .d..D.. ..d... t...D ..d. t.. .. .", bingo: 35 },
  wordfeud: { eighth: "t...T..d d...t.. D...d. t...D D.d. t.. .. .", bingo: 40 },
  crossplay: { eighth: "t..T...d D....t. ..d... d...D .t.. ..d .. .", bingo: 40 },
};

export const LAYOUT_NAMES: readonly string[] = Object.keys(EIGHTHS);

const mirrored = (half: readonly string[]): string[] => half.concat(half.slice(0, -1).reverse());

function unfold(eighth: readonly string[]): string[] {
  const left = (row: number): string[] => eighth.slice(0, row).map((above, column) => above[row - column]);
  return mirrored(eighth.map((rest, row) => mirrored(left(row).concat(rest.split(""))).join("")));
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

export const isBuiltInLayout = (layout: Layout): boolean => findLayout(layout.name) === layout;

/** What stands for a layout in a CGP, a record or a link: its name, or else its rows with slashes between, and its first square. */
export function layoutToken(layout: Layout): string {
  return isBuiltInLayout(layout)
    ? layout.name
    : `${layout.rows.join("/")} ${layout.start ? squareName(layout.start) : ""}`.trimEnd();
}

export function layoutOfToken(token: string): Layout | undefined {
  const [, rows, first = ""] = /^([.@dtq]+\/[.@dtq/]+)(?: ([a-z]\d\d?))?$/i.exec(token) ?? [];
  if (!rows) return findLayout(token);
  const start = findStart(first);
  return asLayout({
    name: "custom",
    rows: rows.split("/"),
    ...(start && { start: { row: start.row, column: start.column } }),
  });
}

/** A built-in layout, by one of LAYOUT_NAMES; or one that is spelled out as in a CGP. */
export function boardLayout(name: string = "standard"): Layout {
  const layout = layoutOfToken(checkString(name, "layout", "a layout's name"));
  if (layout) return layout;
  throw new InputError("layout", `no layout is named ${quoted(name)}; there are ${LAYOUT_NAMES.join(", ")}`);
}

export const SQUARE_KEY =
  "a square is . (plain), d, t or q (letter premium), D, T or Q (word premium), a name such as TW, or @ (blocked)";

export function rowFault(row: string, at: number, width: number): string | undefined {
  const stray = [...row].find((square) => !Object.hasOwn(PREMIUMS, square));
  if (stray !== undefined) return `${quoted(stray)} is no square; ${SQUARE_KEY}`;
  if (row.length !== width) return `row ${at + 1} has ${counted(row.length, "square")}, but row 1 has ${width}`;
  return Math.max(at + 1, width) > LIMITS.layoutSide
    ? `a board has at most ${LIMITS.layoutSide} rows and columns`
    : undefined;
}

export function startFault(rows: readonly string[], start: Square | undefined): string | undefined {
  if (!start || (Number.isInteger(start.row) && Number.isInteger(start.column) && rows[start.row]?.[start.column]))
    return undefined;
  return `the first move's square is not on the board of ${rows.length}×${rows[0].length}`;
}

/** A layout may come from a program as well as a file, and the kernel relies on these bounds. */
export function checkLayout(layout: Layout): void {
  const { name, rows, bingo = 0, start } = layout;
  const fault =
    rows.map((row, at) => rowFault(row, at, rows[0].length)).find(Boolean) ??
    (rows.length < 2 || rows[0].length < 2 ? "a layout needs at least 2 rows of 2 squares" : bingoFault(bingo)) ??
    startFault(rows, start);
  if (fault) throw new InputError("layout", fault, { file: name });
}

export function isSameLayout(one: Layout, other: Layout): boolean {
  const listing = ({ name, rows, bingo, start }: Layout): string =>
    String([name, rows, bingo, start?.row, start?.column]);
  return one === other || listing(one) === listing(other);
}

const checked = new WeakMap<object, Layout>();

/** A layout from a program: itself or its name. A copy of a built-in one, as JSON makes, is that one again. */
export function asLayout(given: Layout | string): Layout {
  if (typeof given === "string") return boardLayout(given);
  let layout = checked.get(given);
  if (layout) return layout;
  if (!isRecord(given) || !isArrayOf(given.rows, isString) || !isString(given.name ?? "")) {
    throw unexpected("layout", "a layout or its name", given);
  }
  checkLayout(given);
  const named = given.name ? given : { ...given, name: "custom" };
  const namesake = findLayout(named.name);
  layout = namesake && isSameLayout(namesake, named) ? namesake : named;
  checked.set(given, layout);
  return layout;
}

export const LAYOUT: Option<Layout | string> = option(
  "a layout or its name",
  (value) => isString(value) || isRecord(value),
);

export function layoutIn({ layout }: { readonly layout?: Layout | string | undefined }): Layout | undefined {
  return layout ? asLayout(layout) : undefined;
}

/** The square that the first move must cover. */
export function firstSquareOf(layout: Layout): Square {
  return layout.start ?? centreOf(layout);
}

/** Whether rows and columns can change places, so that a first move down only repeats one across. */
export function isSymmetric({ rows, start }: Layout): boolean {
  if (rows.length !== rows[0].length || start?.row !== start?.column) return false;
  return rows.every((row, at) => rows.every((other, by) => row[by] === other[at]));
}
