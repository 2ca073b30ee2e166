import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { WIDE, wordsOf } from "../../../test/arbitraries.js";
import { dataText, hasData } from "../../../test/data.js";
import { createLexicon, readLexicon } from "../formats/word-list.js";
import { Lexicon } from "../lexicon.js";
import { cleanLexicon } from "./clean.js";
import { commonPartOf } from "./common.js";
import { commonness } from "./commonness.js";
import { namedLexicon, namedLists } from "./lists.js";
import { packList, unpackList } from "./packed.js";
import { sieved } from "./sieve.js";

const lists = Object.fromEntries(
  await Promise.all(namedLists().map(async ({ name }) => [name, await namedLexicon(name)])),
);
const { english, common, french, spanish, letras } = lists;
const words = (text) => text.trim().split(/\s+/);

test("a packed list unpacks to the same words, however much they share", () => {
  const anyWords = fc.oneof(wordsOf([..."abñ"], 9), wordsOf(WIDE, 4));
  fc.assert(
    fc.property(anyWords, fc.nat(60), (ends, shared) => {
      const given = ends.map((end) => "a".repeat(shared) + end);
      expect([...new Lexicon(unpackList(packList(given)))]).toEqual([...new Set(given)].sort());
    }),
  );
});

test("a sieve parts a list into what another has and the rest", () => {
  fc.assert(
    fc.property(wordsOf([..."abcé"], 3), wordsOf([..."bcdé"], 3), (one, other) => {
      const [lexicon, sieve] = [createLexicon(one), createLexicon(other)];
      const part = (keep) => [...new Lexicon(sieved(lexicon.list, sieve, keep))];
      expect(part("shared")).toEqual([...lexicon].filter((word) => other.includes(word)));
      expect(part("others")).toEqual([...lexicon].filter((word) => !other.includes(word)));
    }),
  );
});

test("each named list has the size that is stated, and brings its tiles", async () => {
  expect(namedLists().map(({ name, size }) => [name, size])).toEqual(
    Object.entries(lists).map(([name, { size }]) => [name, size]),
  );
  expect(Object.values(lists).map(({ tiles }) => tiles)).toEqual([undefined, undefined, "french", "spanish", "letras"]);
  expect([french.has("képi"), spanish.has("año"), letras.size]).toEqual([true, true, 70]);
  expect((await readLexicon(letras, { exclude: [createLexicon(["pain"])] })).tiles).toBe("letras");
  await expect(namedLexicon("klingon")).rejects.toThrow("there are english, common, french, spanish, letras");
});

test.runIf(hasData)("letras is the puzzle's own list", async () => {
  expect([...letras]).toEqual([...(await readLexicon(Buffer.from(dataText("scrabble/letras/words-en.txt"))))]);
});

test("common holds everyday words of the bundled list, in both spellings", () => {
  expect(words("window geese colour color aia qat zo").filter((word) => common.has(word))).toEqual(
    words("window geese colour color"),
  );
  expect([...common].filter((word) => !english.has(word))).toEqual([]);
});

test("commonness falls with a word's rarity, and is 2 or more just for the common list", async () => {
  expect(await Promise.all(words("WINDOW aia xyzzy").map(commonness))).toEqual([5, 0, 0]);
  const levels = new Set();
  for (const word of [...english].filter((_, at) => at % 100 === 0)) {
    const level = await commonness(word);
    levels.add(level);
    expect(level >= 2, word).toBe(common.has(word));
  }
  expect([...levels].sort()).toEqual([0, 1, 2, 3, 4, 5]);
});

test("a list of one's own is told to be English by its words", async () => {
  const own = (lexicon, step) => createLexicon([...lexicon].filter((_, at) => at % step === 0));
  expect((await commonPartOf(own(english, 1))).size).toBe(common.size);
  expect([...(await commonPartOf(createLexicon(["cat", "aia"])))]).toEqual(["cat"]);
  for (const step of [1, 50]) expect(await commonPartOf(own(french, step))).toBeUndefined();
});

describe("a clean lexicon", async () => {
  const clean = await cleanLexicon(english);

  test("lacks offensive words and their inflections", () => {
    const offensive = words(
      "fuck fucked fucking motherfuckers shits shittier bitches bitching wanked kikes wops whoring pissed",
    );
    expect(offensive.filter((word) => !english.has(word) || clean.has(word))).toEqual([]);
  });

  test("keeps harmless words that hold one, or only look like its form", () => {
    const harmless =
      words(`assassin class cocktail peacock title grape drapes therapist swanky snigger mishit shiitake spice
      spicy spices raccoon cocoon scrap dickens rapid rapper rapped cocky butter shatter japan titter analysis`);
    expect(harmless.filter((word) => !clean.has(word))).toEqual([]);
    expect(clean.size).toBeGreaterThan(0.995 * english.size);
  });

  test("is made from any list, which stays as it was", async () => {
    const own = createLexicon(["Shit", "żółw", "cat"]);
    expect([[...(await cleanLexicon(own))], own.size]).toEqual([["cat", "żółw"], 3]);
    expect((await cleanLexicon(letras)).tiles).toBe("letras");
  });
});
