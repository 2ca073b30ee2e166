import fc from "fast-check";
import { expect, test } from "vitest";
import { inChunks } from "../../test/arbitraries.js";
import { linesOf } from "../text/lines.js";
import { decodeLines } from "../text/windows-1252.js";
import { parseTileSet } from "../tiles/formats/tile-file.js";
import { tileSet } from "../tiles/tile-set.js";
import { bestLines, readBestLines } from "./best.js";
import { readLinePoints } from "./points.js";
import { explainLine, scoreLine } from "./score.js";

function plainBest(text, { top, tiles }) {
  const lines = [...linesOf(text)].map((line, at) => ({
    file: "f.txt",
    line: at + 1,
    points: scoreLine(line, { tiles }),
    text: line.normalize(),
  }));
  return lines.sort((a, b) => b.points - a.points).slice(0, top);
}

test("a line scores by values and positions", () => {
  expect(scoreLine("now is the time")).toBe(29);
  expect(scoreLine("NOW IS THE TIME")).toBe(29);
  expect([..."abcdefghijklmnopqrstuvwxyz"].map((letter) => scoreLine(` ${letter}`)).join()).toBe(
    "1,3,3,2,1,4,2,4,1,8,5,1,3,1,1,3,10,1,1,1,1,4,4,8,4,10",
  );
  expect([0, 1, 4, 9, 18, 36].map((position) => scoreLine(`${" ".repeat(position)}z`))).toEqual([
    20, 10, 20, 30, 30, 20,
  ]);
});

test("positions are string indexes of the composed line", () => {
  expect(scoreLine("“é😀z")).toBe(20);
  expect(scoreLine("“e\u0301😀z")).toBe(20);
  expect(explainLine("e\u0301z")).toEqual([
    { position: 0, text: "é", value: 0, multiplier: 2, points: 0 },
    { position: 1, text: "z", value: 10, multiplier: 1, points: 10 },
  ]);
});

test("a tile set gives its own values, folding and long tiles", () => {
  const score = (text, name) => scoreLine(text, { tiles: tileSet(name) });
  expect([score("Été", "french"), score(" ß", "german"), score(" Ż", "polish"), score("Chico", "spanish")]).toEqual([
    4, 2, 5, 16,
  ]);
});

test("the kernel agrees with the plain twin, however the bytes are cut", async () => {
  const pieces = [
    "q",
    "Z",
    "ch",
    "the quick fox ",
    "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz",
    " ",
    "@[`{",
    "é",
    "e\u0301",
    "“",
    "ż",
    "ß",
    "\u212a",
    "😀",
    "𝐀",
    "한",
    "\n",
    "\n",
    "\r\n",
    "\r",
  ];
  const broken = [[0xe9], [0xc0, 0xaf], [0xe0, 0x80, 0x80], [0xed, 0xa0, 0x80], [0xe2, 0x80], [0xf0, 0x9f]].map(
    (bytes) => Buffer.from(bytes),
  );
  const part = fc.oneof(
    { arbitrary: fc.constantFrom(...pieces).map((piece) => Buffer.from(piece)), weight: 30 },
    fc.constantFrom(...broken),
  );
  const sets = [
    undefined,
    undefined,
    tileSet("polish"),
    tileSet("spanish"),
    tileSet("german"),
    parseTileSet("z 25\nq 1"),
    parseTileSet("z 999\nq 7\né 1000"),
  ];
  await fc.assert(
    fc.asyncProperty(
      fc.array(part, { maxLength: 300, size: "max" }),
      fc.constantFrom(...sets),
      fc.constantFrom(1, 1, 3, 1000),
      fc.integer({ min: 1, max: 5000 }),
      async (parts, tiles, top, size) => {
        const bytes = Buffer.concat([Buffer.from(`${"\n".repeat(4095)}é`), ...parts]);
        const source = {
          name: "f.txt",
          chunks: [bytes.subarray(0, 4096), ...inChunks(bytes.subarray(4096), size).chunks],
        };
        expect(await readBestLines(source, { top, tiles })).toEqual(plainBest(decodeLines(bytes), { top, tiles }));
      },
    ),
  );
});

test("a line that wins by one point is never passed over", () => {
  const lines = fc
    .array(fc.constantFrom("z", "e", "k", " ", "“", "😀"), { maxLength: 400, size: "max" })
    .map((parts) => parts.join(""));
  fc.assert(
    fc.property(lines, (line) => {
      const points = scoreLine(line);
      // An e alone at a position that is 1 past a multiple of 36 scores 1.
      const rival = ` e${" ".repeat(34)}`.repeat(Math.max(0, points - 1));
      expect(bestLines(`“\n${rival}\n${line}\n${line}`)[0]).toMatchObject({ points, line: points ? 3 : 1 });
    }),
    { numRuns: 60 },
  );
});

test.each(["\n", "\r", "\r\n"])("lines about as long as the buffer, ended by %j", async (end) => {
  for (const length of [2 ** 18 - 2, 2 ** 18 - 1, 2 ** 18, 2 ** 19 - 2, 600_000]) {
    const text = ["quiz".repeat(length).slice(0, length), "", `é${"a".repeat(length)}`, "zoo"].join(end);
    const summary = (lines) => lines.map(({ line, points, text }) => [line, points, text.length]);
    expect(summary(await readBestLines(inChunks(Buffer.from(text), 2 ** 18), { top: 9 }))).toEqual(
      summary(plainBest(text, { top: 9 })),
    );
  }
});

test("every line's points can be streamed", async () => {
  const points = [];
  for await (const block of readLinePoints(Buffer.from("zoo\r\n\r\nab"))) points.push(...block);
  expect(points).toEqual([22, 0, 5]);
});

test("an empty text has no lines, and the first of equals wins", () => {
  expect(bestLines("")).toEqual([]);
  expect(bestLines("12\nab\nab")).toEqual([{ file: "-", line: 2, points: 5, text: "ab" }]);
});
