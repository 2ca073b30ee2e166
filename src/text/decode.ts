import { InputError } from "../base/input-error.js";
import { encodingOf } from "./file-kind.js";

export const LF = 10;
export const CR = 13;

export interface TextOptions {
  /** The file's name, for messages. */
  readonly file?: string | undefined;
  /** Such as "utf-16le" or "windows-1250". By default it is told from the bytes. */
  readonly encoding?: string | undefined;
}

const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
let windows1252: TextDecoder | undefined;

/** The text of bytes that are valid UTF-8. A replacement character is valid only where the bytes spell one. */
function asUtf8(bytes: Uint8Array): string | undefined {
  const text = utf8.decode(bytes);
  if (!text.includes("\ufffd")) return text;
  let spelled = 0;
  for (let at = bytes.indexOf(0xef); at >= 0; at = bytes.indexOf(0xef, at + 1)) {
    if (bytes[at + 1] === 0xbf && bytes[at + 2] === 0xbd) spelled++;
  }
  for (let at = text.indexOf("\ufffd"); at >= 0; at = text.indexOf("\ufffd", at + 1)) {
    if (--spelled < 0) return undefined;
  }
  return text;
}

/** One line: UTF-8 if it is valid as such, else Windows-1252. */
export function decodeLine(bytes: Uint8Array): string {
  const text = asUtf8(bytes);
  if (text !== undefined) return text;
  windows1252 ??= new TextDecoder("windows-1252");
  // Without `stream`, some Node releases read this encoding as ISO-8859-1 and lose its curly quotes.
  return windows1252.decode(bytes, { stream: true });
}

/** Whole lines. Each is judged alone, so the result does not depend on how a file is cut into chunks. */
export function decodeLines(bytes: Uint8Array): string {
  const whole = asUtf8(bytes);
  if (whole !== undefined) return whole;
  const parts: string[] = [];
  let start = 0;
  let isAscii = true;
  for (let at = 0; at <= bytes.length; at++) {
    if (bytes[at] > 127) isAscii = false;
    if (at < bytes.length && (isAscii || (bytes[at] !== LF && bytes[at] !== CR))) continue;
    parts.push(decodeLine(bytes.subarray(start, at)));
    start = at;
    isAscii = true;
  }
  return parts.join("");
}

export function withoutByteOrderMark(bytes: Uint8Array): Uint8Array {
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? bytes.subarray(3) : bytes;
}

/** Decodes a named encoding chunk by chunk, and refuses bytes that it does not allow. */
export class StrictDecoder {
  readonly #strict: TextDecoder;
  readonly #lenient: TextDecoder;
  readonly #file: string | undefined;
  #line: number = 1;
  #afterCr: boolean = false;

  constructor(encoding: string, file: string | undefined) {
    this.#strict = new TextDecoder(encoding, { fatal: true });
    this.#lenient = new TextDecoder(encoding);
    this.#file = file;
  }

  /** Call with no bytes at the end. */
  decode(bytes?: Uint8Array): string {
    const options = { stream: bytes !== undefined };
    const text = this.#lenient.decode(bytes, options);
    try {
      this.#strict.decode(bytes, options);
    } catch {
      this.#count(text.slice(0, text.indexOf("\ufffd")));
      throw new InputError("encoding", `is not valid ${this.#strict.encoding}`, { file: this.#file, line: this.#line });
    }
    this.#count(text);
    return text;
  }

  #count(text: string): void {
    if (text === "") return;
    this.#line += countLineEnds(text) - Number(this.#afterCr && text.startsWith("\n"));
    this.#afterCr = text.endsWith("\r");
  }
}

/** A whole file's text, in any encoding that Tilewise reads. For gzip, use `readText`. */
export function decodeText(bytes: Uint8Array, { file, encoding: asked }: TextOptions = {}): string {
  const encoding = encodingOf(bytes, file, asked);
  if (encoding === undefined) return decodeLines(withoutByteOrderMark(bytes));
  const decoder = new StrictDecoder(encoding, file);
  return decoder.decode(bytes) + decoder.decode();
}

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  for (let at = text.indexOf("\r"); at >= 0; at = text.indexOf("\r", at + 1)) count += Number(text[at + 1] !== "\n");
  return count;
}

/** The lines of a text, one at a time and without their ends. A final line end starts no further line. */
export function* linesOf(text: string): Generator<string> {
  let feed = text.indexOf("\n");
  let back = text.indexOf("\r");
  for (let start = 0; start < text.length; ) {
    if (feed >= 0 && feed < start) feed = text.indexOf("\n", start);
    if (back >= 0 && back < start) back = text.indexOf("\r", start);
    const end = Math.min(feed < 0 ? text.length : feed, back < 0 ? text.length : back);
    yield text.slice(start, end);
    start = end + (end === back && feed === end + 1 ? 2 : 1);
  }
}
