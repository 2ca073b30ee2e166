// Names the encoding of a file that names none.

import { atPlace, InputError, type Warn } from "../base/input-error.js";
import { isAscii } from "./letters.js";

type Detector = typeof import("../generated/jschardet-library.js");

const CANDIDATES = ["UTF-8", "windows-1250", "windows-1251", "windows-1252", "windows-1254"];
/** A sample is the bytes around a file's first that is not ASCII: so many before it, and so many from it on. */
export const SAMPLE_BEFORE = 1 << 12;
export const SAMPLE_AFTER = 1 << 16;
const LETTERS_SHOWN = 12;

const lenient = new TextDecoder("utf-8", { ignoreBOM: true });

/** Where the first byte is that is not ASCII, or -1. */
export function firstNonAscii(bytes: Uint8Array): number {
  const text = lenient.decode(bytes);
  return text.length === bytes.length && !text.includes("\ufffd") ? -1 : text.search(/[^\0-\x7f]/);
}

/** A few bad bytes among good UTF-8 make no other encoding of it. They are refused when they are reached. */
export function isMostlyUtf8(sample: Uint8Array): boolean {
  const text = new TextDecoder().decode(sample, { stream: sample.length >= SAMPLE_AFTER });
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

export function guessEncoding(
  { detect }: Detector,
  sample: Uint8Array,
  file: string | undefined,
  onWarning: Warn | undefined,
): string {
  const decoder = new TextDecoder(detect(sample, { detectEncodings: CANDIDATES }).encoding ?? "utf-8");
  if (decoder.encoding === "utf-8") return decoder.encoding;
  const letters = [...new Set(decoder.decode(sample, { stream: true }))].filter((letter) => !isAscii(letter));
  const name = decoder.encoding.replace("w", "W");
  const advice = "if those are wrong, save it as UTF-8, or name its encoding to the command with --encoding";
  onWarning?.(
    atPlace(
      { file },
      `is not UTF-8, so it was read as ${name}, with ${letters.slice(0, LETTERS_SHOWN).join(" ")}; ${advice}`,
    ),
  );
  return decoder.encoding;
}
