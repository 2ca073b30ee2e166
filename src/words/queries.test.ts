import fc from "fast-check";
import { expect, test } from "vitest";
import { alphabets, wordOf, wordsOf } from "../../test/arbitraries.js";
import { createLexicon } from "../lexicon/formats/word-list.js";
import { englishLexicon } from "../lexicon/lists/english.js";
import { tileSet } from "../tiles/tile-set.js";
import { anagrams, findWord, hooks, matchWords, playableShare } from "./queries.js";

test("each query agrees with a scan of the list", () => {
  const cases = alphabets.chain(({ letters, filler }) =>
    fc.record({
      words: wordsOf(letters, 4).map((words) => [...words, ...filler]),
      pattern: wordOf([...letters, "?", "*", "*"], 5),
      rack: wordOf([...letters, "?", "?"], 4),
      word: wordOf(letters, 2),
    }),
  );
  fc.assert(
    fc.property(cases, ({ words, pattern, rack, word }) => {
      const lexicon = createLexicon(words);
      const all = [...lexicon];
      const form = new RegExp(`^${pattern.replaceAll("?", ".").replaceAll("*", ".*")}$`);
      const holds = (each) =>
        [...rack].every((letter) => letter === "?" || each.split(letter).length >= rack.split(letter).length);
      expect(matchWords(lexicon, pattern)).toEqual(all.filter((each) => form.test(each)));
      expect(anagrams(lexicon, rack)).toEqual(all.filter((each) => each.length === rack.length && holds(each)));
      expect(findWord(lexicon, word.toUpperCase())).toEqual(all.filter((each) => each === word));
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
  expect([matchWords(lexicon, "?o*e"), matchWords(lexicon, "C.TÉ", french)]).toEqual([["cote"], ["cote", "côte"]]);
  expect(matchWords(lexicon, "?ao", spanish)).toEqual(["cao", "chao"]);
  expect(matchWords(lexicon, "[ch]*", spanish)).toEqual(["chao"]);
  expect([anagrams(lexicon, "oa[ch]", spanish), anagrams(lexicon, "oach", spanish)]).toEqual([["chao"], []]);
  expect(hooks(lexicon, "ao", spanish).front).toEqual(["c", "ch"]);
});

test("a pattern of many runs stays one walk of the trie", async () => {
  const lexicon = await englishLexicon();
  expect(matchWords(lexicon, `${"*?".repeat(15)}*`)).toEqual([...lexicon].filter(({ length }) => length >= 15));
});

test("what is no letter is named", () => {
  const lexicon = createLexicon(["cat"]);
  expect(() => matchWords(lexicon, "c[ao]t")).toThrow('pattern "c[ao]t": "[" is no letter');
  expect(() => matchWords(lexicon, " ")).toThrow("the pattern is empty");
  expect(() => anagrams(lexicon, "ca7")).toThrow('"7" is no letter');
  expect(() => hooks(lexicon, "c?")).toThrow("is not made of letters");
});

test("the share of a list that tiles can spell tells whether they are of one language", () => {
  const lexicon = createLexicon(["кот", "ток", "рот", "été"]);
  expect(["english", "russian", undefined].map((tiles) => playableShare(lexicon, { tiles }))).toEqual([0.25, 0.75, 1]);
});
