import fc from "fast-check";
import { expect, test } from "vitest";
import { alphabets, wordOf, wordsOf } from "../../../test/arbitraries.js";
import { createLexicon } from "../../lexicon/formats/word-list.js";
import { englishLexicon } from "../../lexicon/lists/english.js";
import { wordFacts } from "./facts.js";
import { findWords } from "./find.js";
import { anagrams, matchWords } from "./shortcuts.js";

const english = await englishLexicon();
const found = async (lexicon, query) => (await findWords(lexicon, query)).map(({ word }) => word);
const words = (text) => text.split(" ");
const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);

const partsOf = (text) => (text.match(/\[.*?\]|./gu) ?? []).map((part) => new RegExp(part.replace("?", "."), "u"));
/** Whether each of `few` can take one of `many` to itself, by trying every way. */
const pairs = ([first, ...rest], many, fits) =>
  !first || many.some((each, at) => fits(first, each) && pairs(rest, many.toSpliced(at, 1), fits));

function meets(word, { pattern, anagram, within, only, has, without, minLength = 1, maxLength = 99, vowels }) {
  const letters = [...word];
  const hasAll = (text) => pairs(partsOf(text), letters, (part, letter) => part.test(letter));
  return (
    (!pattern || new RegExp(`^${pattern.replaceAll("?", ".").replaceAll("*", ".*")}$`, "u").test(word)) &&
    (!anagram || (partsOf(anagram).length === letters.length && hasAll(anagram))) &&
    (!within || pairs(letters, partsOf(within), (letter, part) => part.test(letter))) &&
    (!only || letters.every((letter) => only.includes(letter))) &&
    (!has || hasAll(has)) &&
    (!without || letters.every((letter) => !without.includes(letter))) &&
    letters.length >= minLength &&
    letters.length <= maxLength &&
    (vowels === undefined || letters.filter((letter) => "aeiouóąęаеиоуыэюя".includes(letter)).length === vowels)
  );
}

test("any mix of conditions agrees with a plain filter, on a first search and on later ones", async () => {
  const cases = alphabets.chain(({ letters, filler }) => {
    const [a, b, c] = letters;
    const tiles = [...letters, "?", `[${a}${b}]`, `[${b}${c}]`, `[^${a}]`];
    const conditions = {
      pattern: wordOf([...tiles, "*", "*", "*", "*"], 4),
      anagram: wordOf(tiles, 4),
      within: wordOf(tiles, 7),
      only: wordOf(letters, 6),
      has: wordOf(tiles, 2),
      without: wordOf(letters, 1),
      minLength: fc.integer({ min: 1, max: 3 }),
      maxLength: fc.integer({ min: 3, max: 5 }),
      vowels: fc.nat(2),
    };
    const query = fc
      .subarray(Object.keys(conditions), { maxLength: 4 })
      .chain((names) => fc.record(Object.fromEntries(names.map((name) => [name, conditions[name]]))));
    return fc.tuple(
      wordsOf(letters, 5).map((list) => [...list, ...filler, a.repeat(17)]),
      fc.array(query, { minLength: 4, maxLength: 4 }),
    );
  });
  let [searches, withWords] = [0, 0];
  await fc.assert(
    fc.asyncProperty(cases, async ([list, queries]) => {
      const lexicon = createLexicon(list);
      for (const query of queries) {
        const wanted = [...lexicon].filter((word) => meets(word, query));
        expect(await found(lexicon, query)).toEqual(wanted);
        searches++;
        withWords += Number(wanted.length > 0);
      }
    }),
    { numRuns: 300 },
  );
  expect(withWords / searches).toBeGreaterThan(0.5);
});

test("probability is the share of all draws that spell the word, and any page of the order is a slice of the whole", async () => {
  const cases = fc.record({
    counts: fc.array(fc.nat(3), { minLength: 3, maxLength: 3 }),
    blanks: fc.nat(4),
    list: wordsOf([..."abc"], 5),
    sort: fc.constantFrom("probability", "probability", "points", "alphabet"),
    from: fc.integer({ min: 1, max: 6 }),
    top: fc.integer({ min: 1, max: 6 }),
  });
  await fc.assert(
    fc.asyncProperty(cases, async ({ counts, blanks, list, sort, from, top }) => {
      const tiles = {
        name: "few",
        blanks,
        bingo: 0,
        tiles: counts.map((count, at) => ({ face: "abc"[at], points: at, count })),
      };
      const bag = [...counts.flatMap((count, at) => Array(count).fill("abc"[at])), ...Array(blanks).fill("?")];
      const spelling = (letters, at) =>
        letters.drawn === 0
          ? 1
          : at === bag.length
            ? 0
            : spelling(letters, at + 1) +
              (bag[at] === "?" || letters.left.includes(bag[at])
                ? spelling({ drawn: letters.drawn - 1, left: letters.left.replace(bag[at], "") }, at + 1)
                : 0);
      const measures = {
        alphabet: () => 0,
        points: (word) => [...word].reduce((sum, letter) => sum + "abc".indexOf(letter), 0),
        probability: (word) => spelling({ drawn: word.length, left: word }, 0) / choose(bag.length, word.length) || 0,
      };
      const tie = (word) => (sort === "probability" ? [...word].sort().join("") : "");
      const lexicon = createLexicon(list);
      const all = [...lexicon]
        .map((word) => ({ word, measure: measures[sort](word) }))
        .sort((a, b) => b.measure - a.measure || tie(a.word).localeCompare(tie(b.word), "en"))
        .map(({ word, measure }, at) => ({ word, rank: at + 1, ...(sort !== "alphabet" && { [sort]: measure }) }));
      expect(await findWords(lexicon, { tiles, sort })).toEqual(all);
      expect(await findWords(lexicon, { tiles, sort, from, top, maxLength: 5 })).toEqual(
        all.slice(from - 1, from - 1 + top),
      );
      expect(wordFacts(lexicon, list[0], { tiles }).probability).toBe(measures.probability(list[0]));
    }),
  );
});

// The figures are those in the tests of Aerolith's word server, github.com/domino14/word_db_server.
test.each([
  ["aadeeeilmnorstu", 640342278144],
  ["aajqq", 153],
  ["aceiort", 2323512],
  ["mmsuuuu", 120],
  ["aijnort", 817236],
  ["aeffginr", 1077300],
  ["adeinoprttvz", 860575104],
  ["abeiprstz", 5669136],
])("%s is drawn in as many ways as Aerolith counts", (letters, ways) => {
  expect(Math.round(wordFacts(english, letters).probability * choose(100, letters.length))).toBe(ways);
});

test.each([
  [7, "aeeilnt aaeeint aeginos ainortu adelnor aenorsu eilnors aeinnrt ceinort"],
  [8, "adeegort aeeglnot deegiort eegilnor deinopry deinorvw ehilorty ehiorstw"],
])("the words of %i letters come in the order of Aerolith's ranks", async (length, published) => {
  const ranked = await found(english, { minLength: length, maxLength: length, sort: "probability", top: 8000 });
  const alphagrams = new Set(ranked.map((word) => [...word].sort().join("")));
  expect([...alphagrams].filter((alphagram) => published.includes(alphagram))).toEqual(words(published));
});

test.each([
  { minLength: 7, maxLength: 7 },
  { minLength: 5, maxLength: 8, has: "z", tiles: "super" },
])("the likeliest few of %j, for which branches are cut, are the first of them all", async (query) => {
  const all = await findWords(english, { ...query, sort: "probability" });
  expect(await findWords(english, { ...query, sort: "probability", from: 501, top: 500 })).toEqual(
    all.slice(500, 1000),
  );
});

test("base forms leave out inflections, and keep the words that only look like them", async () => {
  const forms = words("cats geese men running walked paved went is has happier best things aahed zas");
  const bases = words("cat goose news bus his sing king seed species evening ground owner number water aah");
  const lexicon = createLexicon([...forms, ...bases, "za"]);
  expect(await found(lexicon, { baseForms: true })).toEqual([...bases, "za"].sort());
  const ranked = await findWords(lexicon, { baseForms: true, sort: "points", top: 2 });
  expect(ranked.map(({ word }) => word)).toEqual(["evening", "species"]);
});

test("commonness puts the words that people know first", async () => {
  expect(await findWords(createLexicon(words("aia window abacist emoji")), { sort: "commonness", top: 3 })).toEqual([
    { word: "window", rank: 1, commonness: 5 },
    { word: "emoji", rank: 2, commonness: 2 },
    { word: "abacist", rank: 3, commonness: 1 },
  ]);
});

test("tiles fold accents, make CH one letter, and say whether Y is a vowel", async () => {
  const lexicon = createLexicon(words("côte cote chao cao hao ao lys"));
  const [french, spanish] = [{ tiles: "french" }, { tiles: "spanish" }];
  expect([matchWords(lexicon, "?o*e"), matchWords(lexicon, "C.TÉ", french)]).toEqual([["cote"], ["cote", "côte"]]);
  expect(await found(lexicon, { ...french, pattern: "c[ôa]*e", from: 2 })).toEqual(["côte"]);
  const patterns = words("?ao [ch]* [hc]ao [^ch]ao [h[ch]]ao");
  expect(patterns.map((pattern) => matchWords(lexicon, pattern, spanish).join())).toEqual(
    words("cao,chao,hao chao cao,hao cao,hao chao,hao"),
  );
  expect([anagrams(lexicon, "oa[ch]", spanish), anagrams(lexicon, "oach", spanish)]).toEqual([["chao"], []]);
  expect(wordFacts(lexicon, "CHAO", spanish)).toMatchObject({ alphagram: "a[ch]o", points: 7 });
  expect([await found(lexicon, { vowels: 0 }), await found(lexicon, { vowels: 1, ...french })]).toEqual([
    ["lys"],
    ["lys"],
  ]);
});

test("a vowel sign is a letter of its own", () => {
  const lexicon = createLexicon(["का", "की", "कम"]);
  expect([anagrams(lexicon, "ा?"), matchWords(lexicon, "?[मी]")]).toEqual([["का"], ["कम", "की"]]);
});

test("an empty text asks for nothing, or allows nothing", async () => {
  const lexicon = createLexicon(["cat"]);
  const queries = [{ has: "", without: "" }, { only: "" }, { anagram: "" }, { within: " " }, { has: "é" }];
  expect(await Promise.all(queries.map((query) => found(lexicon, query)))).toEqual([["cat"], [], [], [], []]);
});

test("a pattern of many runs, and a rack of many classes, stay one walk of the trie", () => {
  expect(matchWords(english, `${"*?".repeat(15)}*`)).toEqual([...english].filter(({ length }) => length >= 15));
  expect(anagrams(english, "[aeiou]".repeat(6) + "[^aeiou]".repeat(2))).toContain("eulogiae");
});

test("what has no answer is refused with its cause, and never put in some order", async () => {
  const [cat, russian, french] = [["cat"], ["кот"], ["chat"]].map((list) => createLexicon(list));
  const refusals = [
    [cat, { pattern: "c[a-o]t" }, 'pattern "c[a-o]t": "-" is no letter'],
    [cat, { pattern: "c[aot" }, 'a "[" has no letters and "]" after it'],
    [cat, { pattern: "c[^]t" }, '"^" is no letter'],
    [cat, { pattern: " " }, "the pattern is empty"],
    [cat, { anagram: "ca7" }, 'anagram "ca7": "7" is no letter'],
    [cat, { without: "a?" }, '"?" is no letter; give letters alone'],
    [cat, { minLength: 5, maxLength: 4 }, "the least length, 5, is above the most, 4"],
    [cat, { sort: "length" }, 'there is no order "length"'],
    [cat, { sort: "probability", tiles: "letras" }, "the letras tiles have no counts"],
    [russian, { sort: "points" }, 'the english tiles cannot spell "кот", so there is no order by points'],
    [russian, { sort: "probability", maxLength: 3, top: 1 }, "so there is no order by probability"],
    [russian, { sort: "commonness" }, "commonness is known for English alone"],
    [french, { baseForms: true, tiles: "french" }, "base forms are known for English alone"],
  ];
  for (const [lexicon, query, message] of refusals) await expect(findWords(lexicon, query)).rejects.toThrow(message);
  expect(wordFacts(russian, "кот")).toEqual({ alphagram: "кот", front: [], back: [] });
});
