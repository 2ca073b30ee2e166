// A BOARD argument is a file or the board itself. A mistyped file name must never be solved as letters.

import { readdirSync, statSync } from "node:fs";
import { basename, dirname, extname } from "node:path";
import type { Board, Cell, Size } from "../boggle/board.js";
import { checkQ, parseBoard } from "../boggle/board-text.js";
import { type BoggleOptions, checkRulesName } from "../boggle/rules.js";
import { STDIN } from "../node/files.js";
import { loadBoard } from "../node/load.js";
import { InputError } from "../text/input-error.js";
import type { Arguments, Flag } from "./command.js";
import { encodingOf, tilesOf } from "./inputs.js";
import { isOneSlip } from "./nearest.js";
import { warn } from "./output.js";

export const BOARD_FLAGS = {
  "min-length": { value: "N", help: "the fewest letters in a word (default: 3)" },
  rules: { value: "classic|big|super", help: "the official minimum length and points of 4×4, 5×5 or 6×6" },
  q: { value: "qu|q|either", help: "what a Q tile spells (default: as the board's format says)" },
} as const satisfies Record<string, Flag>;

const EXTENSIONS = ["txt", "csv", "tsv", "json", "text", "board"];
const OTHER_EXTENSIONS = /^(?:gz|dat|dic|md|in|brd|lst|list|grid|pdf|docx?|rtf|xlsx?)$/;

export function kindOf(path: string): "file" | "folder" | undefined {
  try {
    return statSync(path).isDirectory() ? "folder" : "file";
  } catch {
    return undefined;
  }
}

/** A file beside the missing one whose name is one slip away, or lacks only its extension. */
function similarFile(path: string): string | undefined {
  if (kindOf(dirname(path)) !== "folder") return undefined;
  const typed = basename(path).toLowerCase();
  try {
    const names = readdirSync(dirname(path), { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? [] : entry.name,
    );
    return names.find(
      (name) => isOneSlip(typed, name.toLowerCase()) || typed === basename(name, extname(name)).toLowerCase(),
    );
  } catch {
    return undefined;
  }
}

function looksLikePath(text: string): boolean {
  const extension = /[^./]\.([a-z]+)$/i.exec(text)?.[1].toLowerCase() ?? "";
  const hasExtension = OTHER_EXTENSIONS.test(extension) || EXTENSIONS.some((known) => isOneSlip(extension, known));
  const [top, ...below] = text.split("/");
  const isInFolder = below.length > 0 && below.length < top.length - 1 && kindOf(top) === "folder";
  return hasExtension || isInFolder || /^(?:\.\/|\.\.\/[^/]{3}|\/|~)|\\/.test(text);
}

export async function boardOf(args: Arguments, text: string): Promise<Board> {
  const options = { q: checkQ(args.text("q")), encoding: encodingOf(args), onWarning: warn };
  if (text === STDIN || kindOf(text)) return loadBoard(text, options);
  const similar = similarFile(text);
  const missing = (more: string): InputError => new InputError("file", `no such file${more}`, { file: text });
  if (similar) throw missing(`; did you mean ${similar}?`);
  if (looksLikePath(text)) throw missing("");
  try {
    return parseBoard(text, options);
  } catch (error) {
    if (!(error instanceof InputError) || text === "" || text.length > 200 || /\s/.test(text)) throw error;
    throw missing(`, and not a board: ${error.reason}`);
  }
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
