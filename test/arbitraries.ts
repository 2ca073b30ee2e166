import fc from "fast-check";
import { InputError } from "../src/base/input-error.js";
import { createBoard } from "../src/boggle/board.js";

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

/** A board of up to 9×9, perhaps with odd faces, with a list in its letters and one of its cells. */
export const boggleGames = fc
  .tuple(alphabets, fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 }), fc.nat(3))
  .chain(([{ letters, filler }, rows, columns, odd]) => {
    const long = [letters[0] + letters[1], letters[2] + letters[2] + letters[0], "#"];
    const faces = [...letters, ...letters, ...(odd > 1 ? long : []), ...(odd > 2 ? ["?", "q(u)"] : [])];
    const row = fc.array(fc.constantFrom(...faces), { minLength: columns, maxLength: columns });
    return fc.record({
      board: fc.array(row, { minLength: rows, maxLength: rows }).map(createBoard),
      words: wordsOf(letters, 9).map((words) => [...words, ...filler]),
      minLength: fc.integer({ min: 1, max: 4 }),
      cell: fc.nat(rows * columns - 1),
    });
  });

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

/** The settings of a property that is run only so many times less often than others. */
export const fewerRuns = (times) => ({ numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / times) });

const PROOF_SIZES = ["1x1", "1x2", "3x1", "2x2", "1x5", "2x3", "3x2", "2x4", "3x3", "2x5", "3x4", "4x4", "2x8", "1x16"];
const MOST_BOARDS = 800;
const proofRules = fc.record(
  {
    goal: fc.constantFrom("points", "words"),
    rules: fc.constantFrom("classic", "big", "super"),
    q: fc.constantFrom("qu", "q", "either"),
    minLength: fc.integer({ min: 1, max: 4 }),
    pointsTable: fc.constantFrom(undefined, undefined, { 1: 2, 3: 0, 4: 9, 5: 1 }, { 2: 100, 4: 1000, 6: 65535 }),
  },
  { requiredKeys: [] },
);

/** A word list in a few letters, a size and rules, with few enough boards for brute force. A large size gets a `within`. */
export const proofCases = fc
  .tuple(fc.constantFrom("ab", "aqu", "aet", "aqus", "aeqst", "жéx"), fc.constantFrom(...PROOF_SIZES))
  .chain(([alphabet, sizeText]) => {
    const letters = [...alphabet];
    const [rows, columns] = sizeText.split("x").map(Number);
    const cells = fc.array(fc.subarray(letters, { minLength: 1 }), {
      minLength: rows * columns,
      maxLength: rows * columns,
    });
    const within = fc.tuple(cells, fc.nat(15)).map(([all, first]) => {
      const kept = [...all];
      for (let at = first; kept.reduce((count, { length }) => count * length, 1) > MOST_BOARDS; at += 7) {
        const cell = at % 17;
        if (kept[cell]?.length > 1) kept[cell] = kept[cell].toSpliced(at % kept[cell].length, 1);
      }
      return kept.map((cell) => cell.join("")).join(" ");
    });
    const pieces = alphabet.includes("qu") ? [...letters, "qu"] : letters;
    const isSmall = letters.length ** (rows * columns) <= MOST_BOARDS;
    const short = fc.array(wordOf(pieces, 5), { minLength: 4, maxLength: 30, size: "max" });
    const long = fc.array(fc.string({ unit: fc.constantFrom(...pieces), minLength: 6, maxLength: 10 }), {
      maxLength: 2,
    });
    return fc.record({
      words: fc.tuple(short, long).map((lists) => lists.flat()),
      size: fc.constant({ rows, columns }),
      options: fc
        .tuple(proofRules, isSmall ? fc.option(within, { freq: 2, nil: undefined }) : within)
        .map(([rules, text]) => ({ ...rules, within: text })),
    });
  });

/** So many different words, which all have one start. */
export const madeUpWords = (count, start) =>
  Array.from({ length: count }, (_, at) => start + at.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]));
