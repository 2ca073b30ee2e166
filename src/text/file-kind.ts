import { InputError } from "../base/input-error.js";

/** How many bytes from a file's start are enough to tell its kind. */
export const HEAD_BYTES = 4096;

const SIGNATURES: readonly (readonly [start: string, kind: string])[] = [
  ["%PDF-", "a PDF"],
  ["\xd0\xcf\x11\xe0", "a Word or Excel file"],
  ["{\\rtf", "a Word (RTF) file"],
  ["PK\x03\x04", "a ZIP archive"],
  ["\x89PNG", "a PNG picture (binary)"],
  ["\xff\xd8\xff", "a JPEG picture (binary)"],
  ["\xfd7zXZ", "an xz archive (binary)"],
];

function startsWith(bytes: Uint8Array, start: string): boolean {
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

/** Why bytes with no byte-order mark are not text, if they are not. */
function binaryCause(head: Uint8Array): string | undefined {
  const zeros = [0, 0];
  let controls = 0;
  for (let at = 0; at < head.length; at++) {
    const byte = head[at];
    if (byte === 0) zeros[at & 1]++;
    else if (byte < 7 || (byte > 13 && byte < 32 && byte !== 26 && byte !== 27)) controls++;
  }
  const [even, odd] = zeros;
  if (Math.min(even, odd) === 0 && even + odd > head.length / 4 && controls === 0) {
    return `looks like UTF-16 with no byte-order mark; set the encoding to utf-16${odd ? "le" : "be"}`;
  }
  return even + odd > 0 || controls > Math.max(4, head.length / 16) ? "is a binary file, not text" : undefined;
}

/**
 * The encoding to read a file in: the one asked for, else UTF-16 by its byte-order mark, else undefined,
 * which stands for UTF-8 with Windows-1252 as the fallback. Throws if the file is not text.
 */
export function encodingOf(start: Uint8Array, file: string | undefined, asked: string | undefined): string | undefined {
  const head = start.subarray(0, HEAD_BYTES);
  const refuse = (cause: string): never => {
    throw new InputError("file", file === undefined ? `the input ${cause}` : cause, { file });
  };
  const kind = SIGNATURES.find(([signature]) => startsWith(head, signature))?.[1];
  if (kind) refuse(`is ${startsWith(head, "PK") ? zipKind(head) : kind}, not text; save it as plain text`);
  if (startsWith(head, "\xff\xfe\0\0") || startsWith(head, "\0\0\xfe\xff")) refuse("is UTF-32; save it as UTF-8");

  const marked = startsWith(head, "\xff\xfe") ? "utf-16le" : startsWith(head, "\xfe\xff") ? "utf-16be" : undefined;
  const encoding = asked === undefined || (marked && /^utf-?16$/i.test(asked)) ? marked : checkEncoding(asked);
  const cause = encoding?.startsWith("utf-16") ? undefined : binaryCause(head);
  return cause ? refuse(cause) : encoding;
}

/** The standard name of an encoding. */
export function checkEncoding(label: string): string {
  try {
    return new TextDecoder(label.replace(/^utf(16.*)$/i, "utf-$1").replace(/^latin-(\d)$/i, "latin$1")).encoding;
  } catch {
    throw new InputError("option", `unknown encoding "${label}"; try utf-8, utf-16le, windows-1252 or iso-8859-2`);
  }
}
