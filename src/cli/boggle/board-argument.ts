import { InputError } from "../../base/input-error.js";
import type { Board, Cell, Size } from "../../boggle/board.js";
import { parseBoard } from "../../boggle/formats/board-text.js";
import { checkQ } from "../../boggle/formats/tile-reader.js";
import { type BoggleOptions, checkRulesName } from "../../boggle/rules.js";
import type { Spelling } from "../../text/spelling.js";
import type { TileSet } from "../../tiles/tile-set.js";
import type { Arguments, Flag } from "../arguments/command.js";
import { type Given, parseGiven, previewArgument, readArgument } from "../arguments/file-argument.js";
import { readOptionsOf, tilesOf } from "../arguments/inputs.js";
import { warn } from "../output/output.js";
import { isTall, isWords, lookalikeOf, wrongOrder } from "./board-order.js";

/** A larger dictionary is not tried as a board, unless the board turns out bad. */
const SMALL_FILE = 100_000;

export const BOARD_FLAGS = {
  "min-length": { value: "N", help: "the fewest letters in a word (default: 3)" },
  rules: { value: "classic|big|super", help: "the official minimum length and points of 4×4, 5×5 or 6×6" },
  q: { value: "qu|q|either", help: "what a Q tile spells (default: as the board's format says)" },
} as const satisfies Record<string, Flag>;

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
  return boardArgument(args, await readArgument(argument, readOptionsOf(args)));
}

/** The BOARD argument that follows a DICTIONARY. */
export async function boardAfter(args: Arguments, dictionary: string, argument: string): Promise<BoardArgument> {
  const first = lookalikeOf(await previewArgument(dictionary, SMALL_FILE));
  if (first?.isSure) throw wrongOrder(dictionary);
  const given = await readArgument(argument, readOptionsOf(args));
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

export async function boggleOptionsOf(args: Arguments): Promise<BoggleOptions & { tiles: TileSet | undefined }> {
  const rules = checkRulesName(args.text("rules") ?? "classic");
  return { rules, minLength: args.whole("min-length", 1), tiles: await tilesOf(args) };
}

/** A size such as 4x4, or 4 for a square. */
export function sizeIn(text: string): Size | undefined {
  const match = /^(\d+)(?:\s*[x×*]\s*(\d+))?$/i.exec(text.trim());
  return match ? { rows: Number(match[1]), columns: Number(match[2] ?? match[1]) } : undefined;
}

export function formatPath(path: readonly Cell[]): string {
  return path.map((cell) => cell.join(",")).join(" ");
}
