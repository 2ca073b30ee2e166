import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { wordsOf } from "../../../test/arbitraries.js";
import { fuzz } from "../../../test/fuzz.js";
import { bytesOf, kwgOf, node, tilesOf } from "../../../test/word-graphs.js";
import { tileSet } from "../../tiles/tile-set.js";
import { readLexicon } from "./word-list.js";

const TINY = readFileSync("test/faults/tiny.kwg");
const read = (bytes, name = "w.kwg", options = {}) => readLexicon({ name, chunks: [bytes] }, options);
const wordsIn = async (...args) => [...(await read(...args))];
const ROOTS = [node(0, { children: 2, endsWord: false }), node(0, { endsWord: false })];

test("MAGPIE's file is read by its bytes, whatever its name, gzipped or not", async () => {
  for (const [bytes, name] of [[TINY], [TINY, "words"], [gzipSync(TINY), "w.kwg.gz"]])
    expect(await wordsIn(bytes, name)).toEqual(["at", "cat", "cats", "dog"]);
});

test("any words come back from their graph", () =>
  fc.assert(
    fc.asyncProperty(wordsOf([..."abcz"], 5), async (some) => {
      const words = [...new Set(["ba", ...some])].sort();
      expect(await wordsIn(kwgOf(words.map((word) => tilesOf(word))))).toEqual(words);
    }),
  ));

test("the tiles give the letters, or else the name of the list does", async () => {
  const faces = tileSet("german").tiles.map(({ face }) => face);
  const bytes = kwgOf([tilesOf("bär", faces), tilesOf("zoo", faces)]);
  for (const lexicon of [await read(bytes, "w.kwg", { tiles: "german" }), await read(bytes, "lists/RD28.kwg")])
    expect([[...lexicon], lexicon.tiles]).toEqual([["bär", "zoo"], "german"]);
  await expect(read(bytes)).rejects.toThrow("w.kwg: it has 29 letters, but the english tiles have 26; name its tiles");
  await expect(read(bytes, "RD28.kwg", { tiles: "polish" })).rejects.toThrow("a list for the german tiles");
});

/** Rows of two tiles, which both lead to the next row: 2 to the power of `rows` words. */
const doubling = (rows) =>
  Array.from({ length: rows }, (_, row) => (row < rows - 1 ? 4 + 2 * row : 0)).flatMap((children) => [
    node(1, { children, isLast: false }),
    node(2, { children }),
  ]);

test.each([
  ["its nodes lead round in a circle", bytesOf([...ROOTS, node(1, { children: 3 }), node(2, { children: 2 })])],
  ["a node leads past its end", bytesOf([...ROOTS, node(1, { children: 9 })])],
  ["a node leads past its end", TINY.subarray(0, 40)],
  ["it is no graph of whole nodes", TINY.subarray(0, 41)],
  ["it is no graph of whole nodes", Buffer.from("cat\ndog\n")],
  ["its tiles are out of order", bytesOf([...ROOTS, node(2, { isLast: false }), node(1)])],
  ["a branch ends in no word", bytesOf([...ROOTS, node(1, { endsWord: false })])],
  ["a word has a blank in it", kwgOf([[1, 0]])],
  ["a word is too long", bytesOf([...ROOTS, ...doubling(5000)])],
  ["limit of 5,000,000 words", bytesOf([...ROOTS, ...doubling(200)])],
  [
    "holds the alphagrams of a list",
    kwgOf(
      Array.from({ length: 625 }, (_, at) => [1, 1 + (at % 25), 1 + Math.floor(at / 25), 26].sort((a, b) => a - b)),
    ),
  ],
])("refused: %s", async (cause, bytes) => {
  await expect(read(bytes)).rejects.toThrow(new RegExp(`^w.kwg: .*${cause}`));
});

test.each([
  ["csw.dawg", "is a lexicon of Quackle's"],
  ["csw.gaddag", "is a lexicon of Quackle's"],
  ["OWL.DWG", "is a lexicon of Zyzzyva's"],
])("%s is refused by name, with how to export text", async (name, cause) => {
  const { message } = await read(TINY, name).catch((error) => error);
  expect(message).toMatch(new RegExp(`^${name}: ${cause}.*Save list$`));
  expect(message).not.toMatch(/UTF-16/i);
});

test("a file with any byte changed gives words, or an InputError", () =>
  fuzz(fc.tuple(fc.nat(TINY.length - 1), fc.nat(255)), {
    parse: ([at, byte]) => wordsIn(TINY.with(at, byte)),
    check: (words) => expect(words.join(" ")).toMatch(/^[a-z]+(?: [a-z]+)*$/),
    leastShare: 0.1,
  }));
