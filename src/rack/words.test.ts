import fc from "fast-check";
import { expect, test } from "vitest";
import { alphabets, WIDE, wordOf, wordsOf } from "../../test/arbitraries.js";
import { fuzz, textsNear } from "../../test/fuzz.js";
import { createLexicon } from "../lexicon/formats/word-list.js";
import { englishLexicon } from "../lexicon/lists/english.js";
import { tileSet } from "../tiles/tile-set.js";
import { plainRackWords } from "./plain.js";
import { formatRack, parseRack } from "./rack.js";
import { bestWord, rackWords } from "./words.js";

const best = (words, rack, tiles, options) => bestWord(createLexicon(words), parseRack(rack, tileSet(tiles)), options);

test("the kernel agrees with the plain twin", () => {
  const games = alphabets.chain(({ letters, filler }) =>
    fc.record({
      words: wordsOf(letters, 9).map((words) => [...words, ...filler]),
      long: fc.constantFrom([], [letters[0] + letters[1]]),
      values: fc.array(fc.constantFrom(0, 1, 1, 2, 10, 1000), { minLength: 65, maxLength: 65 }),
      typed: fc.array(fc.constantFrom(...letters, ...letters, "?", "7", "long"), { maxLength: 14, size: "max" }),
      extra: fc.subarray(WIDE.slice(1, 40)),
      options: fc.record({
        bonus: fc.nat(8),
        bingo: fc.boolean(),
        minLength: fc.integer({ min: 1, max: 3 }),
        maxLength: fc.constantFrom(undefined, 3, 8),
        pattern: fc.option(wordOf([...letters, "?", "*", "*"], 4), { nil: undefined, freq: 2 }),
      }),
      top: fc.constantFrom(1, 1, 2, 5, undefined),
      letters: fc.constant(letters),
    }),
  );
  fc.assert(
    fc.property(games, ({ words, long, values, typed, extra, options, top, letters }) => {
      const spare = WIDE.findLast(
        (letter) => !letters.includes(letter) && letter > "z" && letter !== "й" && letter !== "ó",
      );
      const faces = [...WIDE.filter((letter) => !(long.length && letter === spare)), ...long];
      const set = {
        name: "test",
        blanks: 2,
        bingo: 50,
        tiles: faces.map((face, at) => ({ face, points: values[at] })),
      };
      const rack = parseRack(
        [...typed.map((tile) => (tile === "long" ? long.map((face) => `[${face}]`) : tile)), ...extra].join(""),
        set,
      );
      expect(rackWords(createLexicon(words), rack, { ...options, top })).toEqual(
        plainRackWords(words, rack, options).slice(0, top),
      );
    }),
    { numRuns: 3 * fc.readConfigureGlobal().numRuns },
  );
});

test("the kernel agrees with the plain twin on the English list", async () => {
  const english = await englishLexicon();
  const words = [...english].filter((word) => word.length <= 8);
  for (const [typed, options] of [
    ["retains", {}],
    ["qz??eui", { bonus: 3 }],
    ["vvwxk?", {}],
    ["satire??", { bingo: true }],
  ]) {
    const expected = plainRackWords(words, parseRack(typed), options);
    expect(rackWords(english, typed, options)).toEqual(expected);
    expect(bestWord(english, typed, options)).toEqual(expected[0]);
  }
});

test("ties go to the shorter word, then the alphabet", () => {
  expect(rackWords(createLexicon(["tale", "late", "ah", "cat"]), "lateh").map(({ word }) => word)).toEqual([
    "ah",
    "late",
    "tale",
  ]);
  expect(best(["nada", "meu"], "nadameu", "letras-pt").word).toBe("meu");
  expect(best(["zą", "ąz"], "ząz", "polish").word).toBe("ąz");
});

test("unused letters keep their order, other characters follow, and spaces go", () => {
  expect(best(["go"], "7Gó! d👍🏽o к?", "english").unused).toEqual(["d", "o", "к", "?", "7", "!", "👍🏽"]);
});

test("a blank goes where it costs least", () => {
  const blanks = (bonus) => best(["pizza"], "pi?za", "english", { bonus });
  expect([0, 3, 4].map((bonus) => blanks(bonus).points)).toEqual([15, 25, 25]);
  expect([0, 3, 4].map((bonus) => blanks(bonus).tiles.findIndex(({ isBlank }) => isBlank))).toEqual([3, 3, 2]);
});

test("the bingo is the set's own", () => {
  expect(best(["retains"], "retains", "english", { bingo: true }).points).toBe(57);
  expect(best(["retains"], "retains", "wwf", { bingo: true }).points).toBe(43);
  expect(best(["retain"], "retains", "english", { bingo: true }).points).toBe(6);
});

test("the tile set decides folding", () => {
  expect(best(["été"], "ETE", "french")).toMatchObject({ word: "été", points: 3 });
  expect(best(["maß"], "mass", "german")).toMatchObject({ word: "maß", points: 6 });
  expect(best(["bär"], "bar", "german")).toBeUndefined();
  expect(best(["año"], "ano", "spanish")).toBeUndefined();
  expect(best(["żal"], "zal", "polish")).toBeUndefined();
  expect(best(["pêche", "péché"], "peche", "french")).toMatchObject({ word: "péché", also: ["pêche"] });
});

test("tiles of several letters play as one", () => {
  expect(best(["chocho"], "[CH]O[CH]O", "spanish").points).toBe(12);
  expect(best(["chocho"], "[CH]OOCH", "spanish")).toBeUndefined();
  expect(best(["chocho"], "[CH]OO?", "spanish").points).toBe(7);
  expect(best(["ch"], "[CH]", "spanish")).toBeUndefined();
  expect(best(["any"], "ANY", "catalan").points).toBe(11);
  expect(best(["any", "an"], "A[NY]N", "catalan").unused).toEqual(["n"]);
  expect(best(["cel·la"], "CEL·LA", "catalan").points).toBe(14);
  expect(() => parseRack("[CH]AT")).toThrow('the english tiles have no "[ch]"');
});

test("a rack may have 1,000 tiles and no more", async () => {
  const english = await englishLexicon();
  expect(rackWords(english, "?".repeat(1000), { top: 1 })[0].word).toBe("aa");
  expect(bestWord(createLexicon(["z".repeat(1000)]), "z".repeat(1000)).points).toBe(10_000);
  expect(() => parseRack("a".repeat(1001))).toThrow("limit of 1,000 tiles");
});

test("any text gives a rack whose tiles survive being written, or an InputError", async () => {
  const faces = ({ tiles }) => tiles.map(({ face }) => face).filter(Boolean);
  await fuzz(textsNear(["[ch]a?ll", "É ß 7"], ["a", "É", "ß", "[ch]", "ll", "?", " ", "[", "]", "7"]), {
    parse: (text) => parseRack(text, tileSet("spanish")),
    leastShare: 0.8,
    check: (rack) => expect(faces(parseRack(formatRack(rack), rack.tileSet))).toEqual(faces(rack)),
  });
});

test("stray brackets are written so that they stay stray", () => {
  const rack = parseRack("[c h] [", tileSet("spanish"));
  expect([formatRack(rack), parseRack(formatRack(rack), rack.tileSet)]).toEqual(["[ ch][", rack]);
});

test("a pattern's letters are on the board: they score, and the rack keeps its own", () => {
  expect(best(["quiz", "quit"], "quizt", "english", { pattern: "*z" })).toMatchObject({
    points: 22,
    unused: ["z", "t"],
  });
  expect(best(["zoo", "oz"], "oo", "english", { pattern: "?z" }).word).toBe("oz");
  expect(best(["zoo"], "oo", "english", { pattern: "zoo" })).toBeUndefined();
  const bingo = (word, rack) => best([word], rack, "english", { pattern: "r*", bingo: true }).points;
  expect([bingo("retains", "etains"), bingo("retinals", "etinals")]).toEqual([7, 58]);
});

test("a blank never takes the place of the board's letter", () => {
  const blanks = (pattern, bonus) =>
    best(["pizza"], "pia?", "english", { pattern, bonus }).tiles.findIndex(({ isBlank }) => isBlank);
  expect([blanks("???z?", 3), blanks("*z*", 3), blanks("*z*", 4)]).toEqual([2, 3, 2]);
});
