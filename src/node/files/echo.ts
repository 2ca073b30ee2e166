import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { gunzipSync } from "node:zlib";
import { escapeControls } from "../../base/phrases.js";
import { decodeUtf8 } from "../../text/decode.js";
import { isGzip } from "../../text/file-kind.js";
import { damagedGzip } from "../../text/gunzip.js";
import { linesOf } from "../../text/lines.js";
import { Transcoder } from "../../text/transcoder.js";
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

/** `readLines` cannot wait, so this takes the whole file through the transcoder at once. */
function textOf(file: string): string {
  const stored = onFile(file, () => readFileSync(file));
  const transcoder = new Transcoder({ file, onWarning: (note) => process.emitWarning(note, "TilewiseWarning") });
  if (transcoder.add(isGzip(stored) ? unpacked(stored, file) : stored, true))
    transcoder.guess(createRequire(import.meta.url)("./jschardet-library.js"));
  return onFile(file, () => decodeUtf8(transcoder.take(true), { file }));
}

function unpacked(bytes: Uint8Array, file: string): Uint8Array {
  try {
    return gunzipSync(bytes);
  } catch {
    throw damagedGzip(file);
  }
}
