import { InputError } from "../../base/input-error.js";
import { quoted } from "../../base/phrases.js";
import type { Board, Cell, Size } from "../../boggle/board.js";
import { parseBoard } from "../../boggle/formats/board-text.js";
import { checkQ } from "../../boggle/formats/tile-reader.js";
import { type BoggleOptions, checkRulesName, type PointsTable, rulesFor } from "../../boggle/rules.js";
import type { Spelling } from "../../text/spelling.js";
import type { TileSet } from "../../tiles/tile-set.js";
import { type Arguments, type Flag, usageError } from "../arguments/command.js";
import {
  type ArgumentOptions,
  type Given,
  parseGiven,
  previewArgument,
  readArgument,
} from "../arguments/file-argument.js";
import { readOptionsOf } from "../arguments/inputs.js";
import { playedTilesOf } from "../arguments/word-lists.js";
import { warn } from "../output/output.js";
import { isTall, isWords, lookalikeOf, wrongOrder } from "./board-order.js";

/** A larger dictionary is not tried as a board, unless the board turns out bad. */
const SMALL_FILE = 100_000;

export const RULES_FLAGS = {
  "min-length": { value: "N", help: "the fewest letters in a word (default: 3)" },
  rules: { value: "classic|big|super", help: "the official minimum length and points of 4×4, 5×5 or 6×6" },
  "points-table": {
    value: "LENGTH=POINTS,…",
    help: "points of your own, such as 3=1,5=2,8=11; each holds up to the next",
  },
} as const satisfies Record<string, Flag>;

export const BOARD_FLAGS = {
  ...RULES_FLAGS,
  q: { value: "qu|q|either", help: "what a Q tile spells (default: as the board's format says)" },
} as const satisfies Record<string, Flag>;

/** A BOARD argument as text. */
export async function readBoardArgument(args: Arguments, argument: string, options?: ArgumentOptions): Promise<Given> {
  const given = await readArgument(argument, { ...readOptionsOf(args), ...options });
  if (!given.picture) return given;
  const read = await (await import("../arguments/picture.js")).pictureAsText(args, given, "grid");
  // A tile that shows Q is a plain one, unless --q says what it spells.
  return args.has("q") ? { ...read, text: read.text.replaceAll("[q]", "q") } : read;
}

export function parseGivenBoard(args: Arguments, given: Given): Board {
  const options = { q: checkQ(args.text("q")), onWarning: warn };
  return parseGiven(given, "board", (text, file) => parseBoard(text, { ...options, file }));
}

/** A board is read before the word list, so that a fault in it is told at once. But the list may say that its I is an ı. */
export interface BoardArgument {
  readonly board: Board;
  playedIn(spelling: Spelling): Board;
}

function boardArgument(args: Arguments, given: Given): BoardArgument {
  const board = parseGivenBoard(args, given);
  const q = checkQ(args.text("q"));
  return {
    board,
    playedIn: ({ casing }) =>
      casing === "turkish" && given.text.includes("I") ? parseBoard(given.text, { q, casing }) : board,
  };
}

export async function boardOf(args: Arguments, argument: string): Promise<BoardArgument> {
  return boardArgument(args, await readBoardArgument(args, argument));
}

/** The BOARD argument that follows a DICTIONARY. */
export async function boardAfter(args: Arguments, dictionary: string, argument: string): Promise<BoardArgument> {
  const first = lookalikeOf(await previewArgument(dictionary, SMALL_FILE));
  if (first?.isSure) throw wrongOrder(dictionary);
  const given = await readBoardArgument(args, argument);
  let read: BoardArgument;
  try {
    read = boardArgument(args, given);
  } catch (error) {
    if (!(error instanceof InputError && error.code === "board" && isWords(given))) throw error;
    const other = first ?? lookalikeOf(await previewArgument(dictionary, Number.POSITIVE_INFINITY));
    throw other?.isSure || other?.isSquare ? wrongOrder(dictionary) : error;
  }
  if (first?.isSquare && isTall(read.board) && isWords(given)) throw wrongOrder(dictionary);
  return read;
}

function pointsTableOf(args: Arguments): PointsTable | undefined {
  const text = args.text("points-table");
  if (text === undefined) return undefined;
  const table: Record<number, number> = {};
  for (const entry of text.replace(/\s*([=:])\s*/g, "$1").match(/[^\s,;]+/g) ?? [text]) {
    const [, length, points] = (/^(\d+)\+?[=:](\d+)$/.exec(entry) ?? []).map(Number);
    if (points === undefined)
      throw usageError(`--points-table takes LENGTH=POINTS, as in 3=1,5=2,8=11, not ${quoted(entry)}`);
    if (length in table) throw usageError(`--points-table gives the points for ${length} letters twice`);
    table[length] = points;
  }
  return table;
}

/** `dictionaries` are the word lists among the command's arguments. */
export async function boggleOptionsOf(
  args: Arguments,
  dictionaries?: readonly string[],
): Promise<BoggleOptions & { tiles: TileSet | undefined }> {
  const rules = checkRulesName(args.text("rules") ?? "classic");
  const scoring = { rules, minLength: args.whole("min-length", 1), pointsTable: pointsTableOf(args) };
  // A bad table is told before any list is read.
  rulesFor(scoring);
  return { ...scoring, tiles: await playedTilesOf(args, dictionaries) };
}

/** A size such as 4x4, or 4 for a square. */
export function sizeIn(text: string): Size | undefined {
  const match = /^(\d+)(?:\s*[x×*]\s*(\d+))?$/i.exec(text.trim());
  return match ? { rows: Number(match[1]), columns: Number(match[2] ?? match[1]) } : undefined;
}

export function formatPath(path: readonly Cell[]): string {
  return path.map((cell) => cell.join(",")).join(" ");
}
