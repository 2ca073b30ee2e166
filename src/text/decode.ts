// Bytes to text, by the platform's TextDecoder.

import { InputError } from "../base/input-error.js";
import type { Place } from "../base/notice.js";
import { checkIsText, startsWith } from "./file-kind.js";
import { countLineEnds } from "./lines.js";

const UTF8_MARK = "\xef\xbb\xbf";
const BYTE_ORDER_MARKS = { "utf-8": UTF8_MARK, "utf-16le": "\xff\xfe", "utf-16be": "\xfe\xff" };
const STREAM = { stream: true };

/** The standard name of an encoding. */
export function checkEncoding(label: string): string {
  try {
    return new TextDecoder(label.replace(/^utf(16.*)$/i, "utf-$1").replace(/^latin-(\d)$/i, "latin$1")).encoding;
  } catch {
    throw new InputError("option", `unknown encoding "${label}"; try utf-8, utf-16le, windows-1252 or iso-8859-2`);
  }
}

/** The encoding that a file's byte-order mark names, else the one asked for, if any. Throws if the file is not text. */
export function encodingOf(head: Uint8Array, file: string | undefined, asked: string | undefined): string | undefined {
  const named = asked === undefined ? undefined : checkEncoding(asked);
  const marked = Object.entries(BYTE_ORDER_MARKS).find(([, mark]) => startsWith(head, mark))?.[0];
  const encoding = marked ?? named;
  checkIsText(head, file, encoding);
  return encoding;
}

export function withoutByteOrderMark(bytes: Uint8Array): Uint8Array {
  return startsWith(bytes, UTF8_MARK) ? bytes.subarray(UTF8_MARK.length) : bytes;
}

/** Decodes a file chunk by chunk. Bytes that its encoding does not allow are refused with their line. */
export class ChunkDecoder {
  readonly #file: string | undefined;
  #decoder: TextDecoder;
  #line: number;
  #afterCr: boolean = false;

  constructor(encoding: string, file: string | undefined, line: number = 1) {
    this.#line = line;
    this.#decoder = new TextDecoder(encoding, { fatal: true });
    this.#file = file;
  }

  /**
   * A decoder does not say where it failed, so a chunk that fails is read again a byte at a time. That has to start
   * between two characters, which is why the first character of each chunk is read on its own.
   */
  decode(bytes: Uint8Array): string {
    let [first, at] = ["", 0];
    while (first === "" && at < bytes.length) first = this.#read(bytes.subarray(at, ++at));
    try {
      return first + this.#read(bytes.subarray(at));
    } catch (error) {
      this.#decoder = new TextDecoder(this.#decoder.encoding, { fatal: true });
      while (at < bytes.length) this.#read(bytes.subarray(at, ++at));
      throw error;
    }
  }

  /** Refuses a file that stops inside a character. */
  end(): void {
    this.#read(undefined);
  }

  #read(bytes: Uint8Array | undefined): string {
    let text: string;
    try {
      text = this.#decoder.decode(bytes, bytes && STREAM);
    } catch {
      throw new InputError(
        "encoding",
        `is not valid ${this.#decoder.encoding}; a file has one encoding, so mend this line`,
        {
          file: this.#file,
          line: this.#line,
          advice: [{ action: "or name the right one", option: "encoding" }],
        },
      );
    }
    this.#line += countLineEnds(text) - Number(this.#afterCr && text.startsWith("\n"));
    if (text !== "") this.#afterCr = text.endsWith("\r");
    return text;
  }
}

/** The text of bytes that end with a whole character, from a line on. */
function decodeAll(bytes: Uint8Array, encoding: string, { file, line }: Place): string {
  const decoder = new ChunkDecoder(encoding, file, line);
  const text = decoder.decode(bytes);
  decoder.end();
  return text;
}

const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** The same for UTF-8, in one call unless it fails. */
export function decodeUtf8(bytes: Uint8Array, place: Place): string {
  try {
    return utf8.decode(bytes);
  } catch {
    return decodeAll(bytes, "utf-8", place);
  }
}
