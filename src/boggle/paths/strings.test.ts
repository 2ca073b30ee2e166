import fc from "fast-check";
import { expect, test } from "vitest";
import { IS_DEBUG } from "../../generated/kernels/memory.js";
import { createBoard } from "../board.js";
import { parseBoard } from "../formats/board-text.js";
import { firstOf } from "../formats/tile-reader.js";
import { plainStrings } from "../solve/plain.js";
import { countPaths } from "./count.js";
import { boardStringChunks, boardStrings } from "./strings.js";

/** Boards of up to 6×5 with at most 9 open cells. */
const boardsOf = (faces) =>
  fc.tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 5 })).chain(([rows, columns]) =>
    fc
      .tuple(
        fc.shuffledSubarray([...Array(rows * columns).keys()], {
          maxLength: Math.min(9, rows * columns),
          minLength: Math.min(4, rows * columns),
        }),
        faces,
      )
      .map(([open, some]) =>
        createBoard(
          Array.from({ length: rows }, (_, row) =>
            Array.from({ length: columns }, (_, column) => some[open.indexOf(row * columns + column)] ?? "#"),
          ),
        ),
      ),
  );
const FACES = ["a", "b", "qu", "q", "u", "ż", "?", "abcdefghijklmnop", "z", "c", "d"];
const boards = boardsOf(
  fc.oneof(
    fc.array(fc.constantFrom(...FACES), { minLength: 9, maxLength: 9 }),
    fc.shuffledSubarray([..."abcdefghiż", "th"], { minLength: 9 }),
  ),
);

test("strings come depth first, clockwise from north", () => {
  expect([...boardStrings("ab/cd")].slice(0, 7)).toEqual(["a", "ab", "abd", "abdc", "abc", "abcd", "ad"]);
});

test("the strings, the distinct strings and the count agree with brute force", () => {
  fc.assert(
    fc.property(boards, (board) => {
      const expected = [...plainStrings(board)];
      expect([...boardStrings(board)]).toEqual(expected);
      expect([...boardStrings(board, { unique: true })]).toEqual([...new Set(expected)].sort());
      expect(countPaths(board)).toBe(BigInt(expected.length));
    }),
  );
});

test.each([
  "abcd/efgh/ij#l",
  "абвг/де[жзи]к/#л[qu]#",
  "[абвг][дежз]и/[клм]оп/рс#",
  `${"ab".repeat(20)}/`,
  "abcdefgh#/#ijk#lmno/p#######q",
])("%s agrees with brute force", (text) => {
  const expected = [...plainStrings(parseBoard(text))];
  expect([...boardStrings(text)].join()).toBe(expected.join());
  expect([...boardStrings(text, { unique: true })].join()).toBe([...new Set(expected)].sort().join());
  expect(countPaths(text)).toBe(BigInt(expected.length));
});

test.each(["abcde/fghij/klmno/prstu/vwxyz", "abcdef/ghijkl/mnoprs/tuvwxy/zabcde/fghijk", "абвгд/ежзик/лмноп/рстq#"])(
  "the first strings of %s agree with brute force",
  (text) => {
    const expected = firstOf(plainStrings(parseBoard(text)), 100_000);
    expect(firstOf(boardStrings(text), expected.length).join()).toBe(expected.join());
  },
);

test.skipIf(IS_DEBUG)("a board whose endings overflow the memory for them loses no string", () => {
  const text = "abcdef/ghijkl/mnopr#";
  let lines = 0;
  for (const chunk of boardStringChunks(text))
    for (let at = 0; at < chunk.length; at++) lines += Number(chunk[at] === 10);
  expect(BigInt(lines)).toBe(countPaths(text));
});

test("a 4×4 board spells 12,029,640 strings, or 16 distinct ones of one letter", () => {
  let lines = 0;
  for (const chunk of boardStringChunks("abcdefghijklmnop"))
    for (let at = 0; at < chunk.length; at++) lines += Number(chunk[at] === 10);
  expect(lines).toBe(12_029_640);
  expect([...boardStrings("a".repeat(16), { unique: true })]).toHaveLength(16);
});

test("counts grow past any machine word, and do not depend on how a board is turned", () => {
  expect(countPaths({ rows: 5, columns: 5 })).toBe(115066382913n);
  expect(countPaths({ rows: 1, columns: 1_000_000 })).toBe(10n ** 12n);
  const long = countPaths({ rows: 3, columns: 200 });
  expect(String(long).length).toBeGreaterThan(100);
  expect(countPaths(`${"#aaa#/".repeat(200)}#####/aa###/aa###`)).toBe(long + 64n);
});

test.each([
  [11, 11],
  [5000, 5000],
  [10, 100],
  [4, 1_000_000],
])("%i×%i is refused", (rows, columns) => {
  expect(() => countPaths({ rows, columns })).toThrow("cannot be counted in memory");
});
