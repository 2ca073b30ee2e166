// Notices a dictionary and a board that are given the wrong way round.

import { statSync } from "node:fs";
import { InputError } from "../../base/input-error.js";
import type { Board } from "../../boggle/board.js";
import { parseBoard } from "../../boggle/formats/board-text.js";
import { fileSource } from "../../node/files/files.js";
import { readText } from "../../text/source.js";
import type { Arguments } from "../arguments/command.js";
import { kindOf } from "../arguments/file-argument.js";
import { boardOf } from "./board-argument.js";

/** A larger dictionary is not read twice to see whether it is a board, unless the board turns out bad. */
const SMALL_FILE = 100_000;

interface Lookalike {
  readonly board: Board;
  /** Laid out as no word list is. Rows of letters alone could be words of one length. */
  readonly isSure: boolean;
}

async function asBoard(argument: string, maxBytes: number): Promise<Lookalike | undefined> {
  try {
    if (!kindOf(argument)) return argument.includes(".") ? undefined : { board: parseBoard(argument), isSure: false };
    const stats = statSync(argument);
    if (!stats.isFile() || stats.size > maxBytes) return undefined;
    const text = await readText(fileSource(argument));
    const board = parseBoard(text);
    const sample = text.slice(0, 1000);
    const singles = sample.match(/(?<![^\s,;])[^\s,;\d](?![^\s,;])/g)?.length ?? 0;
    const isSpaced = board.columns > 1 && singles > sample.split(/[\s,;]+/).length / 2;
    return { board, isSure: board.cells.length > 3 && isSpaced };
  } catch {
    return undefined;
  }
}

const isTall = ({ rows, columns }: Board): boolean => rows > 2 * columns;

/** The BOARD argument that follows a DICTIONARY. */
export async function boardAfter(args: Arguments, dictionary: string, text: string): Promise<Board> {
  const swapped = (): InputError =>
    new InputError("option", "looks like a board, so the order is wrong: give the dictionary first, then the board", {
      file: dictionary,
    });
  const first = await asBoard(dictionary, SMALL_FILE);
  if (first?.isSure) throw swapped();
  let board: Board;
  try {
    board = await boardOf(args, text);
  } catch (error) {
    if (!(error instanceof InputError && error.code === "board" && kindOf(text) === "file")) throw error;
    const other = first ?? (await asBoard(dictionary, Number.POSITIVE_INFINITY));
    const isList = other && (other.isSure || other.board.rows === other.board.columns) && (await isWords(text));
    throw isList ? swapped() : error;
  }
  if (first && first.board.rows === first.board.columns && isTall(board) && board.columns > 1 && (await isWords(text)))
    throw swapped();
  return board;
}

/** Whether a file starts with words, where a board has a header or single letters. */
async function isWords(path: string): Promise<boolean> {
  if (kindOf(path) !== "file" || !statSync(path).isFile()) return false;
  const tokens = (await readText(fileSource(path)))
    .slice(0, 1000)
    .split(/[\s,;]+/)
    .filter(Boolean);
  return !/^\d/.test(tokens[0] ?? "") && tokens.filter((token) => token.length > 1).length > tokens.length / 2;
}
