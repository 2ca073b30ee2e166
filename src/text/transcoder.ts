// A file's bytes as UTF-8 with no byte-order mark. It never waits, so that it serves a reader that cannot.

import { InputError } from "../base/input-error.js";
import { type Warn, warnOf } from "../base/notice.js";
import { ChunkDecoder, encodingOf, withoutByteOrderMark } from "./decode.js";
import { isAscii } from "./letters.js";
import { endsLine, joinBytes } from "./lines.js";

type Detector = typeof import("../generated/jschardet-library.js");

const CANDIDATES = ["UTF-8", "windows-1250", "windows-1251", "windows-1252", "windows-1254"];
/** A sample is the bytes around a file's first that is not ASCII: so many before it, and so many from it on. */
const SAMPLE_BEFORE = 1 << 12;
const SAMPLE_AFTER = 1 << 16;
const PIECE_BYTES = 1 << 14;
const LETTERS_SHOWN = 12;
const NONE: Uint8Array = new Uint8Array(0);

const lenient = new TextDecoder("utf-8", { ignoreBOM: true });

/** Where the first byte is that is not ASCII, or -1. Other text is slow to decode, so it goes a piece at a time. */
function firstNonAscii(bytes: Uint8Array): number {
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    const piece = bytes.subarray(at, at + PIECE_BYTES);
    const text = lenient.decode(piece);
    if (text.length !== piece.length || text.includes("\ufffd")) return at + text.search(/[^\0-\x7f]/);
  }
  return -1;
}

/** A few bad bytes among good UTF-8 make no other encoding of it. They are refused when they are reached. */
export function isMostlyUtf8(sample: Uint8Array): boolean {
  const text = new TextDecoder().decode(sample, { stream: sample.length >= SAMPLE_AFTER });
  if (!text.includes("\ufffd")) return true;
  const others = text.replace(/[\0-\x7f]+/g, "");
  const replacements = sample.filter((byte, at) => byte === 0xef && sample[at + 1] === 0xbf && sample[at + 2] === 0xbd);
  return 2 * (others.split("\ufffd").length - 1 - replacements.length) <= others.length;
}

/** It is large, so a page may not have it at hand. */
export function loadDetector(file: string | undefined): Promise<Detector> {
  return import("../generated/jschardet-library.js").catch(() => {
    const advice = "save it as UTF-8, or go online and reload";
    throw new InputError("encoding", `is not UTF-8, and the part that names encodings could not be loaded; ${advice}`, {
      file,
    });
  });
}

export interface Reading {
  readonly file: string | undefined;
  readonly encoding?: string | undefined;
  readonly onWarning?: Warn | undefined;
  /** A quick test for ASCII, where the platform has one. */
  readonly isAscii?: ((bytes: Uint8Array) => boolean) | undefined;
}

/** ASCII is the same in every encoding that is guessed, so it passes. The first other bytes then settle the encoding. */
export class Transcoder {
  readonly #reading: Reading;
  #encoding: string | undefined;
  #decoder: ChunkDecoder | undefined;
  #before: Uint8Array = NONE;
  #held: Uint8Array = NONE;
  #sample: Uint8Array | undefined;
  #isFirst: boolean = true;

  constructor(reading: Reading) {
    this.#reading = reading;
  }

  /** Takes a chunk. The first must be enough to tell the file's kind. Returns whether `guess` is needed before `take`. */
  add(chunk: Uint8Array, isLast: boolean): boolean {
    const { file, encoding, isAscii } = this.#reading;
    if (this.#isFirst) this.#encoding = encodingOf(chunk, file, encoding);
    const isAlone = this.#held.length === 0;
    const bytes = this.#isFirst && this.#encoding === "utf-8" ? withoutByteOrderMark(chunk) : chunk;
    const held = isAlone ? bytes : joinBytes([this.#held, bytes]);
    [this.#held, this.#isFirst] = [held, false];
    if (this.#encoding !== undefined) return false;
    const first = isAscii?.(held) ? -1 : firstNonAscii(held);
    const end = first < 0 ? held.length : first;
    const ascii = held.subarray(0, end);
    const before = (end < SAMPLE_BEFORE ? joinBytes([this.#before, ascii]) : ascii).subarray(-SAMPLE_BEFORE);
    if (first < 0) this.#before = before;
    else this.#sample = joinBytes([before, held.subarray(first, first + SAMPLE_AFTER)]);
    if (!this.#sample) return false;
    // Whoever types a line of UTF-8 may be waiting for its answer.
    const isEnough = isLast || held.length - first >= SAMPLE_AFTER;
    if ((isEnough || (isAlone && endsLine(held))) && isMostlyUtf8(this.#sample)) this.#encoding = "utf-8";
    return isEnough && this.#encoding === undefined;
  }

  guess({ detect }: Detector): void {
    const sample = this.#sample as Uint8Array;
    const decoder = new TextDecoder(detect(sample, { detectEncodings: CANDIDATES }).encoding ?? "utf-8");
    this.#encoding = decoder.encoding;
    if (decoder.encoding === "utf-8") return;
    const letters = [...new Set(decoder.decode(sample, { stream: true }))].filter((letter) => !isAscii(letter));
    const read = `${decoder.encoding.replace("w", "W")}, with ${letters.slice(0, LETTERS_SHOWN).join(" ")}`;
    warnOf(this.#reading.onWarning, {
      file: this.#reading.file,
      reason: `is not UTF-8, so it was read as ${read}; if those are wrong, save it as UTF-8`,
      advice: [{ action: "or name its encoding", option: "encoding" }],
    });
  }

  /** What can be given so far. What is stored as UTF-8 passes unchecked, for `decodeUtf8`. */
  take(isLast: boolean): Uint8Array {
    if (this.#sample && this.#encoding === undefined) return NONE;
    const bytes = this.#held;
    this.#held = NONE;
    if (this.#encoding === undefined || this.#encoding === "utf-8") return bytes;
    this.#decoder ??= new ChunkDecoder(this.#encoding, this.#reading.file);
    const text = this.#decoder.decode(bytes);
    if (isLast) this.#decoder.end();
    return new TextEncoder().encode(text);
  }
}
