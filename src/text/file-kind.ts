// Tells from its first bytes that a file is not text, and what it is instead.

import { InputError } from "../base/input-error.js";
import type { Advice } from "../base/notice.js";

/** How many bytes from a file's start are enough to tell its kind. */
export const HEAD_BYTES = 4096;

const SIGNATURES: readonly (readonly [start: string, kind: string])[] = [
  ["%PDF-", "a PDF"],
  ["\xd0\xcf\x11\xe0", "a Word or Excel file"],
  ["{\\rtf", "a Word (RTF) file"],
  ["PK\x03\x04", "a ZIP archive"],
  ["\xfd7zXZ", "an xz archive (binary)"],
];

const IN_ZYZZYVA = "search in Zyzzyva for the pattern *, right-click the words and choose Save list";
const OF_QUACKLE = `is a lexicon of Quackle's, not text; give the text or the .kwg of the same list, or to export that, ${IN_ZYZZYVA}`;
const OF_WOLGES = "give the list's .kwg, or its text";

/** Other programs' files, which only their names tell. */
const EXTENSIONS: Readonly<Record<string, string>> = {
  dawg: OF_QUACKLE,
  gaddag: OF_QUACKLE,
  dwg: `is a lexicon of Zyzzyva's, not text; to export it, ${IN_ZYZZYVA}`,
  kbwg: `is a big KWG, which cannot be read; ${OF_WOLGES}`,
  wmp: `is a word map of MAGPIE's; ${OF_WOLGES}`,
  klv: "holds leave values in the older KLV; give the .klv2, or a table of LEAVE,VALUE",
  kwg: "is a KWG lexicon",
  klv2: "holds leave values",
};

const READERS: Readonly<Record<string, Advice["call"]>> = { kwg: "readLexicon", klv2: "readLeaves" };

export function startsWith(bytes: Uint8Array, start: string): boolean {
  return [...start].every((character, at) => bytes[at] === character.charCodeAt(0));
}

export function isGzip(head: Uint8Array): boolean {
  return startsWith(head, "\x1f\x8b");
}

function zipKind(head: Uint8Array): string {
  const names = String.fromCharCode(...head);
  if (names.includes("word/")) return "a Word file";
  if (names.includes("xl/")) return "an Excel file";
  if (names.includes("opendocument")) return "an OpenDocument file";
  return names.includes("[Content_Types]") ? "a Word or Excel file" : "a ZIP archive or a Word file";
}

function hasControls(head: Uint8Array): boolean {
  let controls = 0;
  for (let at = 0; at < head.length; at++) {
    const byte = head[at];
    if (byte < 7 || (byte > 13 && byte < 32 && byte !== 26 && byte !== 27)) controls++;
  }
  return controls > Math.max(4, head.length / 16);
}

/** Throws unless a file that starts with these bytes can be text in its encoding. */
export function checkIsText(start: Uint8Array, file: string | undefined, encoding: string | undefined): void {
  const head = start.subarray(0, HEAD_BYTES);
  const refuse = (cause: string, ...advice: Advice[]): never => {
    throw new InputError("file", file === undefined ? `the input ${cause}` : cause, { file, advice });
  };
  if (pictureKind(head))
    refuse(`is a ${pictureKind(head)} picture, not text`, { action: "read a board from it", call: "readPicture" });
  const kind = SIGNATURES.find(([signature]) => startsWith(head, signature))?.[1];
  if (kind) refuse(`is ${startsWith(head, "PK") ? zipKind(head) : kind}, not text; save it as plain text`);
  if (startsWith(head, "\xff\xfe\0\0") || startsWith(head, "\0\0\xfe\xff")) refuse("is UTF-32; save it as UTF-8");
  if (encoding?.startsWith("utf-16") || !(head.includes(0) || hasControls(head))) return;
  const extension = /\.(\w+?)(?:\.gz)?$/.exec(file ?? "")?.[1].toLowerCase() ?? "";
  if (Object.hasOwn(READERS, extension)) refuse(EXTENSIONS[extension], { action: "read it", call: READERS[extension] });
  if (Object.hasOwn(EXTENSIONS, extension)) refuse(EXTENSIONS[extension]);
  if (!head.includes(0)) refuse("is a binary file, not text");
  refuse("is a binary file, or UTF-16 with no byte-order mark; save that as UTF-8", {
    action: "or name it as utf-16le or utf-16be",
    option: "encoding",
  });
}

export function pictureKind(head: Uint8Array): "PNG" | "JPEG" | undefined {
  return startsWith(head, "\x89PNG") ? "PNG" : startsWith(head, "\xff\xd8\xff") ? "JPEG" : undefined;
}
