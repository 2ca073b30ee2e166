// The signs that a dictionary and a board were given the wrong way round. This judges texts, and reads no file.

import { InputError } from "../../base/input-error.js";
import type { Board } from "../../boggle/board.js";
import { parseBoard } from "../../boggle/formats/board-text.js";
import type { Given } from "../arguments/file-argument.js";

const SAMPLE = 1000;

/** What a dictionary would be as a board. */
export interface Lookalike {
  readonly isSquare: boolean;
  /** Laid out as no word list is. Rows of letters alone could be words of one length. */
  readonly isSure: boolean;
}

export function lookalikeOf(dictionary: Given | undefined): Lookalike | undefined {
  if (!dictionary) return undefined;
  try {
    const { rows, columns } = parseBoard(dictionary.text);
    const sample = dictionary.text.slice(0, SAMPLE);
    const singles = sample.match(/(?<![^\s,;])[^\s,;\d](?![^\s,;])/g)?.length ?? 0;
    const isSpaced = columns > 1 && singles > sample.split(/[\s,;]+/).length / 2;
    return { isSquare: rows === columns, isSure: dictionary.kind === "file" && rows * columns > 3 && isSpaced };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Whether a file starts with words, where a board has a header or single letters. */
export function isWords({ text, kind }: Given): boolean {
  const tokens = text
    .slice(0, SAMPLE)
    .split(/[\s,;]+/)
    .filter(Boolean);
  const words = tokens.filter((token) => token.length > 1);
  return kind === "file" && !/^\d/.test(tokens[0] ?? "") && words.length > tokens.length / 2;
}

/** The shape that a list of words of one length has as a board. */
export function isTall({ rows, columns }: Board): boolean {
  return columns > 1 && rows > 2 * columns;
}

export function wrongOrder(file: string): InputError {
  const reason = "looks like a board, so the order is wrong: give the dictionary first, then the board";
  return new InputError("option", reason, { file });
}
