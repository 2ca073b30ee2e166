import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { escapeControls } from "../../base/phrases.js";
import { decodeText, linesOf } from "../../text/decode.js";
import { isGzip } from "../../text/file-kind.js";
import { damagedGzip } from "../../text/source.js";
import { onFile } from "./files.js";

/** Reads a text file and prints each of its lines. A subclass overrides `processLine` to do something else. */
export class Echo {
  readonly #fileName: string;

  constructor(fileName: string) {
    // Remembers which file to read.
    this.#fileName = fileName;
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
  return onFile(file, () => {
    const bytes = readFileSync(file);
    return decodeText(isGzip(bytes) ? unpacked(bytes, file) : bytes, { file });
  });
}

function unpacked(bytes: Uint8Array, file: string): Uint8Array {
  try {
    return gunzipSync(bytes);
  } catch {
    throw damagedGzip(file);
  }
}
