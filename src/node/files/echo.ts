import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { escapeControls } from "../../base/phrases.js";
import { ChunkDecoder, encodingOf, withoutByteOrderMark } from "../../text/decode.js";
import { isGzip } from "../../text/file-kind.js";
import { damagedGzip } from "../../text/gunzip.js";
import { linesOf } from "../../text/lines.js";
import { decodeLines } from "../../text/windows-1252.js";
import { checkPath, onFile } from "./files.js";

/** Reads a text file and prints each of its lines. A subclass overrides `processLine` to do something else. */
export class Echo {
  readonly #fileName: string;

  constructor(fileName: string) {
    // Remembers which file to read.
    this.#fileName = checkPath(fileName);
  }

  getFileName(): string {
    // Returns the name of the file.
    return this.#fileName;
  }

  readLines(): void {
    // Hands each line of the file to processLine, or throws an InputError if the file cannot be read.
    for (const line of linesOf(textOf(this.#fileName))) this.processLine(line);
  }

  processLine(line: string): void {
    // Prints the line.
    console.log(process.stdout.isTTY ? escapeControls(line) : line);
  }
}

function textOf(file: string): string {
  const stored = onFile(file, () => readFileSync(file));
  const bytes = isGzip(stored) ? unpacked(stored, file) : stored;
  const encoding = encodingOf(bytes, file, undefined);
  return onFile(file, () => {
    if (encoding === undefined) return decodeLines(withoutByteOrderMark(bytes));
    const decoder = new ChunkDecoder(encoding, file);
    const text = decoder.decode(bytes);
    decoder.end();
    return text;
  });
}

function unpacked(bytes: Uint8Array, file: string): Uint8Array {
  try {
    return gunzipSync(bytes);
  } catch {
    throw damagedGzip(file);
  }
}
