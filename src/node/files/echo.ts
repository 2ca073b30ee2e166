import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { gunzipSync } from "node:zlib";
import { escapeControls } from "../../base/phrases.js";
import { decodeAll, encodingOf } from "../../text/decode.js";
import { firstNonAscii, guessEncoding, isMostlyUtf8, SAMPLE_AFTER, SAMPLE_BEFORE } from "../../text/encoding-guess.js";
import { isGzip } from "../../text/file-kind.js";
import { damagedGzip } from "../../text/gunzip.js";
import { linesOf } from "../../text/lines.js";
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

function encodingIn(bytes: Uint8Array, file: string): string {
  const first = firstNonAscii(bytes);
  const sample = bytes.subarray(Math.max(0, first - SAMPLE_BEFORE), first + SAMPLE_AFTER);
  if (first < 0 || isMostlyUtf8(sample)) return "utf-8";
  // `readLines` cannot wait for an import.
  const detector = createRequire(import.meta.url)("./jschardet-library.js");
  return guessEncoding(detector, sample, file, (note) => process.emitWarning(note, "TilewiseWarning"));
}

function textOf(file: string): string {
  const stored = onFile(file, () => readFileSync(file));
  const bytes = isGzip(stored) ? unpacked(stored, file) : stored;
  return onFile(file, () => decodeAll(bytes, encodingOf(bytes, file, undefined) ?? encodingIn(bytes, file), { file }));
}

function unpacked(bytes: Uint8Array, file: string): Uint8Array {
  try {
    return gunzipSync(bytes);
  } catch {
    throw damagedGzip(file);
  }
}
