import { expect, test } from "vitest";
import { parseLexicon } from "./word-list.js";

const WORDS = ["ate", "eat", "parley", "pearly", "tea"];
const HOOKED = "bdfg\tATE\ts\nbfhm\tEAT\ths\n\tPARLEY\ts\n\tPEARLY\t\n\tTEA\tklmrs";
const read = (text, options) => parseLexicon(text, { file: "w.txt", onWarning: expect.unreachable, ...options });

test.each([
  ["hooks on both sides", HOOKED],
  ["the same from a spreadsheet", HOOKED.replaceAll("\t", ";").replaceAll("\n", "\r\n")],
  ["hooks and words with marks", "bd#fg\tATE·\ts\nbfh+m\t·EAT\ths\n\tPARLEY#\ts\n\t-PEARLY-\t\n\tTEA+\tkl"],
  ["alphagrams first", "AET\tATE\nAET\tEAT\nAELPRY\tPARLEY\nAELPRY\tPEARLY\nAET\tTEA"],
  [
    "ranks, alphagrams and hooks",
    "1\tAET\tbd\tATE\ts\n2\tAET\tb\tEAT\ths\n3\tAELPRY\t\tPARLEY\ts\n4\tAELPRY\t\tPEARLY\t\n5\tAET\t\tTEA\tk",
  ],
  ["marks alone", "ATE\nEAT+\nPARLEY#\nPEARLY$\n·TEA·"],
  ["questions and answers", "Q: AET\nA: ATE\nA: EAT\nA: TEA#\n\nQ: AELPRY\nA: PARLEY\nA: PEARLY\n"],
  ["a quiz in two columns", "AET      ATE\n         EAT\n         TEA\nAELPRY   PARLEY\n         PEARLY+\n"],
])("a list with %s", (_, text) => {
  expect([...read(text)]).toEqual(WORDS);
});

test("a word that is its own alphagram is an answer like any other", () => {
  expect([...read("ACT      ACT\n         CAT\nDGO      DOG")]).toEqual(["act", "cat", "dog"]);
});

test("a quiz with an answer that fits no question is refused at its line", () => {
  const text = `${"Q: AET\nA: TEA\n".repeat(3000)}A: DOG`;
  expect(() => read(text)).toThrow("w.txt:6001: this is a quiz of Zyzzyva's");
});

test("a list of alphagrams is no list of words", () => {
  const letters = [..."BCDEFGHIJKLMNOPQRSTUVWXY"];
  const alphagrams = letters.flatMap((one, at) => letters.slice(at).map((other) => `A${one}${other}Z`));
  expect(() => read(alphagrams.join("\n"))).toThrow("alphagrams");
});
