// An argument that is a file or the thing itself. This is the one place that decides which, and it hands on text.
// A mistyped file name must never be solved as letters.

import { readdirSync, statSync } from "node:fs";
import { basename, dirname, extname } from "node:path";
import { InputError } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import { editDistance } from "../../base/phrases.js";
import { fileSource, folderError, STDIN, sizeOf } from "../../node/files/files.js";
import { pictureKind } from "../../text/file-kind.js";
import { isLetters } from "../../text/letters.js";
import { opened, type ReadOptions, readBytes, readText } from "../../text/source.js";
import type { Arguments } from "./command.js";

/** An argument's text: that of its file, or the argument itself. */
export interface Given {
  /** A stream is standard input or a pipe, which can be read only once. */
  readonly kind: "file" | "stream" | "typed";
  readonly text: string;
  readonly file?: string;
  /** A PNG or a JPEG, which has no text. */
  readonly picture?: Uint8Array;
  /** Whether it was typed, but could as well have been meant for the name of a file. */
  readonly mayBeName?: boolean;
}

export interface ArgumentOptions extends ReadOptions {
  readonly maxBytes?: number;
  /** Says that the argument has a form of the command's own, so that only a file of exactly that name overrules it. */
  readonly isNoPath?: boolean;
}

const EXTENSIONS = ["txt", "csv", "tsv", "json", "text", "board"];
const OTHER_EXTENSIONS = /^(?:gz|cgp|gcg|dat|dic|md|in|brd|lst|list|grid|pdf|docx?|rtf|xlsx?|png|jpe?g)$/;

function kindOf(path: string): "file" | "stream" | "folder" | undefined {
  if (path === STDIN) return "stream";
  try {
    const stats = statSync(path);
    return stats.isDirectory() ? "folder" : stats.isFile() ? "file" : "stream";
  } catch {
    return undefined;
  }
}

const isOneSlip = (a: string, b: string): boolean => Math.abs(a.length - b.length) <= 1 && editDistance(a, b) <= 1;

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

function hasExtension(text: string): boolean {
  const extension = /[^./]\.([a-z]+)$/i.exec(text)?.[1].toLowerCase() ?? "";
  return OTHER_EXTENSIONS.test(extension) || EXTENSIONS.some((known) => isOneSlip(extension, known));
}

/**
 * Refuses a file where a command takes only what is typed, since it would play the file's name. A word is answered by name, so one
 * of letters alone may be a file's too. A pattern may look like any file's name, so it is refused only if there is that file.
 */
export function refuseFiles(
  { command }: Arguments,
  given: readonly string[],
  wanted: "letters" | "words" | "pattern",
): void {
  const advice = `${command} takes the ${wanted} as typed, and a word list after --words`;
  for (const text of given) {
    const isPlain = isLetters(text);
    if (wanted === "words" && isPlain) continue;
    const kind = kindOf(text);
    const isFile = kind === "file" || kind === "stream";
    if (!isFile && (wanted === "pattern" || !(hasExtension(text) || (kind === "folder" && text.includes("/")))))
      continue;
    const other =
      isPlain || wanted === "pattern" ? "; if you mean the text itself, quote it with a space after it" : "";
    throw new InputError("file", `${isFile ? "is a file" : "looks like a file's name"}, but ${advice}${other}`, {
      file: text,
    });
  }
}

function looksLikePath(text: string): boolean {
  const [top, ...below] = text.split("/");
  const isInFolder = below.length > 0 && below.length < top.length - 1 && kindOf(top) === "folder";
  return hasExtension(text) || isInFolder || /^(?:\.\/|\.\.\/[^/]{3}|\/|~)|\\/.test(text);
}

function noSuchFile(file: string, more: string): InputError {
  return new InputError("file", `no such file${more}`, { file });
}

export async function readArgument(argument: string, { isNoPath, ...reading }: ArgumentOptions): Promise<Given> {
  const typed: Given = { kind: "typed", text: argument };
  if (argument.trim() === "") return typed;
  const kind = kindOf(argument);
  if (kind === "file" || kind === "stream") {
    const [head, source] = await opened(fileSource(argument), {});
    if (!pictureKind(head)) return { kind, text: await readText(source, reading), file: argument };
    return { kind, text: "", file: argument, picture: await readBytes(source, {}, LIMITS.pictureBytes) };
  }
  if (isNoPath) return typed;
  if (kind === "folder") throw folderError(argument);
  const similar = similarFile(argument);
  if (similar) throw noSuchFile(argument, `; did you mean ${similar}?`);
  if (looksLikePath(argument)) throw noSuchFile(argument, "");
  return { ...typed, mayBeName: argument.length <= 200 && !/\s/.test(argument) };
}

/** A look at an argument that is read for its real use later. There is none for a stream, or what is too large or no text. */
export async function previewArgument(argument: string, maxBytes: number): Promise<Given | undefined> {
  const kind = kindOf(argument);
  if (!kind) return argument.includes(".") ? undefined : { kind: "typed", text: argument };
  if (kind !== "file" || sizeOf(argument) > maxBytes) return undefined;
  return readText(fileSource(argument)).then(
    (text) => ({ kind, text, file: argument }),
    () => undefined,
  );
}

/** Parses what was given. `noun` names the thing, for the message on an argument that is neither it nor a file. */
export function parseGiven<Thing>(
  { text, file, mayBeName }: Given,
  noun: string,
  parse: (text: string, file: string | undefined) => Thing,
): Thing {
  try {
    return parse(text, file);
  } catch (error) {
    if (!mayBeName || !(error instanceof InputError)) throw error;
    throw new InputError("file", `no such file, and not a ${noun}: ${error.reason}`, {
      file: text,
      advice: error.advice,
    });
  }
}
