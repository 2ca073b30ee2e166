import type { Board, Cell, Size } from "../../boggle/board.js";
import { checkQ, parseBoard } from "../../boggle/formats/board-text.js";
import { type BoggleOptions, checkRulesName } from "../../boggle/rules.js";
import { loadBoard } from "../../node/files/load.js";
import type { Arguments, Flag } from "../arguments/command.js";
import { fileOrTyped } from "../arguments/file-argument.js";
import { encodingOf, tilesOf } from "../arguments/inputs.js";
import { warn } from "../output/output.js";

export const BOARD_FLAGS = {
  "min-length": { value: "N", help: "the fewest letters in a word (default: 3)" },
  rules: { value: "classic|big|super", help: "the official minimum length and points of 4×4, 5×5 or 6×6" },
  q: { value: "qu|q|either", help: "what a Q tile spells (default: as the board's format says)" },
} as const satisfies Record<string, Flag>;

export async function boardOf(args: Arguments, text: string): Promise<Board> {
  const options = { q: checkQ(args.text("q")), encoding: encodingOf(args), onWarning: warn };
  return fileOrTyped(
    text,
    "board",
    (path) => loadBoard(path, options),
    (typed) => parseBoard(typed, options),
  );
}

export async function boggleOptionsOf(args: Arguments): Promise<BoggleOptions> {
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
