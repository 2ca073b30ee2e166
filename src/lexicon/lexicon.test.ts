import fc from "fast-check";
import { expect, test } from "vitest";
import { alphabets, WIDE, wordOf, wordsOf } from "../../test/arbitraries.js";
import { createLexicon, formatLexicon, parseLexicon } from "./formats/word-list.js";
import { englishLexicon } from "./lists/english.js";

test("the trie holds exactly the words of a list, in any order, to 64 letters", () => {
  const cases = alphabets.chain(({ letters, filler }) =>
    fc.tuple(
      wordsOf(letters, 20).map((words) => [...words, ...filler]),
      wordOf(letters, 3),
      fc.subarray(letters),
    ),
  );
  fc.assert(
    fc.property(cases, ([words, other, some]) => {
      const lexicon = createLexicon(words);
      const distinct = [...new Set(words)].sort();
      expect([...lexicon]).toEqual(distinct);
      expect(lexicon.size).toBe(distinct.length);
      expect(lexicon.has(other.toUpperCase())).toBe(words.includes(other));
      expect([...lexicon.within(some.join(""))]).toEqual(
        distinct.filter((word) => [...word].every((letter) => some.includes(letter))),
      );
      expect([...parseLexicon(formatLexicon(lexicon))]).toEqual(distinct);
    }),
  );
});

test("a trie whose nodes pack badly still holds every word", () => {
  const ends = [WIDE[0], WIDE[63]];
  const words = [WIDE.join(""), ...WIDE.flatMap((a) => WIDE.flatMap((b) => ends.map((c) => a + b + c)))];
  expect([...createLexicon(words)]).toEqual(words.sort());
});

test("the alphabet comes from the list", () => {
  expect(createLexicon(["cab", "Bad"]).alphabet).toEqual([..."abcd"]);
  expect(createLexicon(["Żółw", "кот"]).alphabet).toEqual([..."wółżкот"]);
  expect(createLexicon([]).size).toBe(0);
});

test("a few stray letters do not push a list past the alphabet limit, but a larger alphabet is refused", () => {
  const common = WIDE.map((letter) => letter.repeat(3));
  const warnings = [];
  const lexicon = parseLexicon([...common, "aβ", "漢字"].join("\n"), {
    file: "w.txt",
    onWarning: (note) => warnings.push(note),
  });
  expect([...lexicon]).toEqual(common);
  expect(warnings).toEqual([
    'w.txt has 67 different letters, and the limit is 64: skipped 2 words with the rarest, such as "aβ"',
  ]);
  const chinese = Array.from({ length: 500 }, (_, at) => String.fromCodePoint(0x4e00 + at));
  expect(() => createLexicon(chinese)).toThrow("500 different letters, and the limit is 64");
});

test("a word may have 1,000 letters and no more", () => {
  expect(createLexicon(["ab".repeat(500)]).has("ab".repeat(500))).toBe(true);
  expect(() => parseLexicon("a".repeat(1001))).toThrow("limit of 1,000 letters");
  expect(() => parseLexicon(`cat, ${"é".repeat(5000)}`)).toThrow("limit of 1,000 letters");
});

test("the bundled list has no one-letter entries", async () => {
  const english = await englishLexicon();
  expect(english.size).toBe(277_166);
  expect(["a", "pawn", "qi"].map((word) => english.has(word))).toEqual([false, true, true]);
});
