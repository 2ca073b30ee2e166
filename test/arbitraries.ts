import fc from "fast-check";
import { InputError } from "../src/base/input-error.js";

/** 64 letters, in code point order. */
export const WIDE = [..."abcdefghijklmnopqrstuvwxyzóąćęłżабвгдежзийклмнопрстуфхцчшщъыьэюя"];

export const wordOf = (letters, maxLength = 7) =>
  fc.array(fc.constantFrom(...letters), { minLength: 1, maxLength }).map((word) => word.join(""));

export const wordsOf = (letters, maxLength) =>
  fc.array(wordOf(letters, maxLength), { minLength: 1, maxLength: 80, size: "max" });

/** A few letters to play with, and the words that widen the list's alphabet to 64 or leave it narrow. */
export const alphabets = fc.oneof(
  fc.constant({ letters: [..."aequs"], filler: [] }),
  fc.shuffledSubarray(WIDE, { minLength: 3, maxLength: 5 }).map((letters) => ({ letters, filler: [WIDE.join("")] })),
);

/** Text made of the pieces of a format, and of any characters. */
export const soupOf = (pieces) =>
  fc
    .array(
      fc.oneof({ arbitrary: fc.constantFrom(...pieces), weight: 12 }, fc.string({ unit: "binary", maxLength: 2 })),
      { maxLength: 40, size: "max" },
    )
    .map((parts) => parts.join(""));

/** The value of `read`, or undefined if it refuses with a one-line InputError. Any other failure is thrown. */
export async function valueOrRefusal(read) {
  try {
    return await read();
  } catch (error) {
    if (error instanceof InputError && !/[\r\n]/.test(error.message)) return undefined;
    throw error;
  }
}

export function inChunks(bytes, size) {
  return {
    name: "f.txt",
    chunks: Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) => bytes.slice(at * size, (at + 1) * size)),
  };
}
