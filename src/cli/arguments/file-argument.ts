// An argument that is a file or the thing itself. A mistyped file name must never be solved as letters.

import { readdirSync, statSync } from "node:fs";
import { basename, dirname, extname } from "node:path";
import { InputError } from "../../base/input-error.js";
import { STDIN } from "../../node/files/files.js";
import { isOneSlip } from "./nearest.js";

const EXTENSIONS = ["txt", "csv", "tsv", "json", "text", "board"];
const OTHER_EXTENSIONS = /^(?:gz|cgp|gcg|dat|dic|md|in|brd|lst|list|grid|pdf|docx?|rtf|xlsx?)$/;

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

/** Loads the file that `text` names, or else parses the text. `noun` names the thing in a message. */
export async function fileOrTyped<Thing>(
  text: string,
  noun: string,
  load: (path: string) => Promise<Thing>,
  parse: (text: string) => Thing,
): Promise<Thing> {
  if (text.trim() === "") return parse(text);
  if (text === STDIN || kindOf(text)) return load(text);
  const similar = similarFile(text);
  const missing = (more: string): InputError => new InputError("file", `no such file${more}`, { file: text });
  if (similar) throw missing(`; did you mean ${similar}?`);
  if (looksLikePath(text)) throw missing("");
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof InputError) || text.length > 200 || /\s/.test(text)) throw error;
    throw missing(`, and not a ${noun}: ${error.reason}`);
  }
}
