import fc from "fast-check";
import { expect, test } from "vitest";
import { alphabets, wordOf, wordsOf } from "../../test/arbitraries.js";
import { createLexicon } from "../lexicon/formats/word-list.js";
import { tileSet } from "../tiles/tile-set.js";
import { findWord, hooks, playableShare } from "./queries.js";

test("each query agrees with a scan of the list", () => {
  const cases = alphabets.chain(({ letters, filler }) =>
    fc.record({
      words: wordsOf(letters, 4).map((words) => [...words, ...filler]),
      word: wordOf(letters, 2),
    }),
  );
  fc.assert(
    fc.property(cases, ({ words, word }) => {
      const lexicon = createLexicon(words);
      const all = [...lexicon];
      expect(findWord(lexicon, word.toUpperCase())).toEqual(all.filter((each) => each === word));
      expect(lexicon.hasPrefix(word.toUpperCase())).toBe(all.some((each) => each.startsWith(word)));
      expect(hooks(lexicon, word)).toEqual({
        front: all.filter((each) => each.slice(1) === word).map((each) => each[0]),
        back: all.filter((each) => each.slice(0, -1) === word).map((each) => each.at(-1)),
      });
    }),
    { numRuns: 300 },
  );
});

test("a tile set folds accents, and makes CH one letter", () => {
  const [french, spanish] = [{ tiles: tileSet("french") }, { tiles: tileSet("spanish") }];
  const lexicon = createLexicon(["côte", "cote", "chao", "cao", "ao"]);
  expect([findWord(lexicon, "coté"), findWord(lexicon, "coté", french)]).toEqual([[], ["cote", "côte"]]);
  expect(hooks(lexicon, "ao", spanish).front).toEqual(["c", "ch"]);
});

test("what is no letter is named", () => {
  const lexicon = createLexicon(["cat"]);
  expect(() => hooks(lexicon, "c?")).toThrow("is not made of letters");
});

test("the share of a list that tiles can spell tells whether they are of one language", () => {
  const lexicon = createLexicon(["кот", "ток", "рот", "été"]);
  expect(["english", "russian", undefined].map((tiles) => playableShare(lexicon, { tiles }))).toEqual([0.25, 0.75, 1]);
});

test("no letters begin every word, and a sigma is one letter wherever it stands", () => {
  expect([createLexicon(["cat"]).hasPrefix(""), createLexicon([]).hasPrefix("")]).toEqual([true, false]);
  expect(createLexicon(["κόσμος"]).hasPrefix("ΚΌΣ")).toBe(true);
});
