import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { inChunks } from "../../test/arbitraries.js";
import { linesOf } from "../text/lines.js";
import { parseTileSet } from "../tiles/formats/tile-file.js";
import { tileSet } from "../tiles/tile-set.js";
import { bestLines, readBestLines } from "./best.js";
import { readLinePoints } from "./points.js";
import { explainLine, scoreLine } from "./score.js";

/** Marks that compose, that stay, that change places and that start a line; Korean and Hindi; and the letters of long tiles. */
const HARD_PIECES = [
  ..."\u0301\u0303\u0323\u0307\u0344\u1112\u1161\u11abकि\u093c\u0958❤\ufe0f\u212b",
  ..."clLrRhnNyIİıiñç·aq",
  "l·l",
  "ёжик ф",
  "щи\u0306ñż",
  "ll",
];
const HARD_SETS = [
  tileSet("catalan"),
  tileSet("turkish"),
  tileSet("french"),
  tileSet("russian"),
  parseTileSet("c 1\nh 9\nl 7\nch 2\nhl 30\nlc 4\nñy 11\ny 3"),
  parseTileSet("c 1\nh 9\nl 7\nchl 20\nch 2\nll 1\n한 8\n하 2\nक 3\nṩ 9\ná 5"),
];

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
    ...HARD_PIECES,
    "\n",
    "\n",
    "\r\n",
    "\r",
  ];
  const part = fc.constantFrom(...pieces).map((piece) => Buffer.from(piece));
  const sets = [
    undefined,
    undefined,
    tileSet("polish"),
    tileSet("spanish"),
    tileSet("german"),
    ...HARD_SETS,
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
        expect(await readBestLines(source, { top, tiles })).toEqual(plainBest(bytes.toString(), { top, tiles }));
      },
    ),
  );
});

test.each([[[0xe9]], [[0xc0, 0xaf]], [[0xe0, 0x80, 0x80]], [[0xed, 0xa0, 0x80]], [[0xe2, 0x80]], [[0xf0, 0x9f]]])(
  "the bytes %j in a text of UTF-8 are refused with their line, though it could not win",
  async (broken) => {
    const bytes = Buffer.concat([Buffer.from("quizzes à gogo, été\n".repeat(50)), Buffer.from([...broken, 10, 97])]);
    await expect(readBestLines(inChunks(bytes, 64))).rejects.toThrow("f.txt:51: is not valid utf-8");
  },
);

/** Two of these have more rows of letters than the kernel has room for, or rows that share a slot. */
const ALPHABETS = ["абвгдеёжзийрстщыяАЁЩЯ", "αβγδεςσωάόΑΩΆ", "çğıöşüİÇŞ", "ąćęłńóśźżÓŻčřůő", "אבגתґѣµ"];

test("the kernel agrees with the plain twin where most letters have two bytes", () => {
  const greek = parseTileSet("α 1\nβ 8\nγ 4\nσ 2\nω 3\nά 6\nγα 9\nא 5\nт 7");
  const sets = [undefined, greek, ...["russian", "turkish", "polish"].map((name) => tileSet(name))];
  const texts = fc.subarray(ALPHABETS, { minLength: 1 }).chain((alphabets) => {
    const letter = { arbitrary: fc.constantFrom(...alphabets.join("")), weight: 20 };
    const other = { arbitrary: fc.constantFrom(..." zq«—😀\u0306\u0301\u0387"), weight: 3 };
    return fc.array(fc.oneof(letter, other), { maxLength: 150, size: "max" });
  });
  fc.assert(
    fc.property(texts, fc.constantFrom(...sets), (parts, tiles) => {
      // Each line is the last with one more character, so one that is counted too low is missed.
      const text = parts.map((_, at) => parts.slice(0, at + 1).join("")).join("\n");
      for (const top of [1, 40]) {
        expect(bestLines(text, { tiles, top })).toMatchObject(
          plainBest(text, { top, tiles }).map(({ line, points }) => ({ line, points })),
        );
      }
    }),
  );
});

test.each([[[0xd0]], [[0xb0]], [[0xd0, 0xd0, 0xb0]], [[0xd0, 0x30]], [[0xc0, 0xb0]], [[0xd0, 0xb0, 0xb0]]])(
  "the bytes %j among Russian letters are refused, wherever they fall in a step",
  async (broken) => {
    for (let place = 0; place < 66; place++) {
      const before = `${"щука и ёрш\n".repeat(50)}${" ".repeat(place % 2)}${"а".repeat(place >> 1)}`;
      const bytes = Buffer.concat([Buffer.from(before), Buffer.from(broken), Buffer.from("рыба\n".repeat(20))]);
      await expect(readBestLines(bytes, { tiles: "russian" })).rejects.toThrow(/51: is not valid utf-8/);
    }
  },
);

test("the kernel never counts too low, once it has met a text's marks", () => {
  const lines = fc.array(fc.constantFrom(...HARD_PIECES, "e", "s", " ", "😀"), { maxLength: 70, size: "max" });
  fc.assert(
    fc.property(lines, fc.constantFrom(undefined, tileSet("spanish"), ...HARD_SETS), (parts, tiles) => {
      // Each line is the last with one more piece, so it wins by little, and has at most one new join.
      const text = parts.map((_, at) => parts.slice(0, at + 1).join("")).join("\n");
      expect(bestLines(text, { tiles })).toMatchObject(
        plainBest(text, { top: 1, tiles }).map(({ line, points }) => ({ line, points })),
      );
    }),
    { numRuns: 3 * fc.readConfigureGlobal().numRuns },
  );
});

test.each([
  ["spanish", "el chico llamó al perro, y corrió a la calle"],
  ["catalan", "el col·legi de Catalunya tanca aquest any"],
  ["russian", "съешь же ещё этих мягких французских булок — «да» выпей чаю"],
  ["french", "où est passé l’été à Noël".normalize("NFD")],
  [undefined, "한국어 and किताब ❤️".normalize("NFD")],
])("few lines are left to TypeScript, with the tiles %s: %s", (tiles, line) => {
  const decoded = vi.spyOn(TextDecoder.prototype, "decode");
  const text = `${line} ${line.slice(0, 12)}\n${`${line}\n`.repeat(1000)}`;
  expect(bestLines(text, { tiles })[0].line).toBe(1);
  expect(decoded.mock.calls.length).toBeLessThan(5);
  decoded.mockRestore();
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
