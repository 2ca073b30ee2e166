import { describe, expect, test } from "vitest";
import { wordsIn } from "../../../scripts/words/files.js";
import { createLexicon, parseLexicon, readLexicon } from "../../lexicon/formats/word-list.js";
import { cleanLexicon } from "../../lexicon/named/clean.js";
import { namedLexicon } from "../../lexicon/named/lists.js";
import { definer, defineWord } from "./define.js";

const english = await namedLexicon("english");
const define = await definer(english, {});
const basesOf = (word) => [...new Set(define(word).map(({ base, partOfSpeech }) => `${partOfSpeech} ${base}`))];

test.each([
  ["geese", "noun goose"],
  ["running", "verb run"],
  ["happier", "adjective happy"],
  ["went", "verb go"],
  ["leaves", "noun leaf"],
  ["leaves", "verb leave"],
  ["firemen", "noun fireman"],
  ["quizzes", "noun quiz"],
  ["dying", "verb die"],
  [" Biggest ", "adjective big"],
])("%s is from the %s", (word, base) => expect(basesOf(word)).toContain(base));

test.each([
  ["hoped", "hop"],
  ["seed", "see"],
  ["singing", "singe"],
  ["his", "hi"],
  ["bed", "be"],
])("%s is not from %s", (word, base) => {
  expect(define(word).length).toBeGreaterThan(0);
  expect(define(word).map((sense) => sense.base)).not.toContain(base);
});

test("a sense has its part of speech and its source, and the likeliest is first", () => {
  expect(define("ail")[0]).toEqual({ base: "ail", partOfSpeech: "verb", text: "be ill or unwell", source: "wordnet" });
  expect(define("of")[0]).toMatchObject({ partOfSpeech: "preposition", source: "model-written" });
  for (const none of ["xyzzy", "", "constructor x", "__proto__"]) expect(define(none)).toEqual([]);
});

test("every word of two letters has a meaning, and 90% of the common ones", async () => {
  const short = [...english].filter((word) => word.length === 2);
  expect([short.length > 100, short.filter((word) => define(word).length === 0)]).toEqual([true, []]);
  const common = [...(await namedLexicon("common"))];
  expect(common.filter((word) => define(word).length > 0).length / common.length).toBeGreaterThan(0.9);
});

test("every recent word has a meaning, in each of its forms", () => {
  expect(wordsIn("recent.txt").filter((word) => define(word).length === 0)).toEqual([]);
  expect(define("vaping")[0]).toMatchObject({ base: "vape", source: "model-written" });
});

test("a list that is not English gets no English meanings", async () => {
  expect(await defineWord(await namedLexicon("french"), "chat")).toEqual([]);
  expect(await defineWord(createLexicon(["chat"]), "chat", { tiles: "french" })).toEqual([]);
  expect(await defineWord(createLexicon(["chat"]), "chat")).not.toEqual([]);
});

test("a clean lexicon gives no offensive word or sense", async () => {
  const clean = await definer(await cleanLexicon(english), {});
  expect([define("shit").length > 0, clean("shit")]).toEqual([true, []]);
  const isSlur = ({ text }) => /offensive|slur/.test(text);
  expect([define("taco").some(isSlur), clean("taco").some(isSlur), clean("taco").length > 0]).toEqual([
    true,
    false,
    true,
  ]);
});

describe("with a clean lexicon", async () => {
  const clean = await definer(await cleanLexicon(english), {});
  const has = (senses, part) => senses.some(({ text }) => text.includes(part));

  test.each([
    ["sod", "copulation"],
    ["sods", "copulation"],
    ["come", "ejaculated"],
    ["tart", "sexual"],
    ["cracker", "White person"],
    ["dump", "coarse term"],
    ["frog", "French descent"],
  ])("%s loses its crude sense, and keeps the others", (word, crude) => {
    expect([has(define(word), crude), has(clean(word), crude), clean(word).length > 0]).toEqual([true, false, true]);
  });

  test.each([
    ["breast", "milk"],
    ["penis", "organ"],
    ["chaste", "pure"],
    ["toilet", "plumbing"],
    ["rooster", "chicken"],
    ["thistle", "prickly"],
  ])("%s keeps its plain sense", (word, plain) => expect(has(clean(word), plain)).toBe(true));
});

describe("a list's own definitions", () => {
  const own = async (text, word, options) =>
    (await defineWord(parseLexicon(text, { definitions: true }), word, options)).filter(
      ({ source }) => source === "list",
    );

  test.each([
    "AA rough lava [n -S]\nZO a yak hybrid [n -S]",
    "AA\trough lava\r\nZO\ta yak hybrid\r\n",
    "aa: rough lava\nzo: a yak hybrid",
    "aa - rough lava\nzo - a yak hybrid",
    'word,definition\naa,"lava, rough"\nzo,"a yak hybrid"',
    "id;meaning;word\n1;rough lava;aa\n2;a yak hybrid;zo",
    '{"aa": "rough lava", "zo": "a yak hybrid"}',
    '[{"word": "aa", "definition": "lava"}, {"word": "ZO", "definition": "a yak hybrid"}]',
    '[["aa", "rough lava"], ["zo", "a yak hybrid"]]',
    "[Header]\nVersion=1\n[Words]\nAA=rough lava;1\nZO=a yak hybrid;1",
  ])("are read from %j", async (text) => {
    expect(await own(text, "Zo")).toMatchObject([{ base: "zo", text: "a yak hybrid" }]);
    expect([...parseLexicon(text, { definitions: true })]).toEqual(["aa", "zo"]);
  });

  test("come first, with their parts of speech, and follow a link to the base", async () => {
    const text = "CAT a pet [n -S] / to hoist an anchor [v CATTED]\nCATS <cat=n> [n]";
    const lexicon = await readLexicon(parseLexicon(text, { definitions: true }), { exclude: [createLexicon(["dog"])] });
    expect((await defineWord(lexicon, "cat")).slice(0, 3)).toMatchObject([
      { partOfSpeech: "noun", text: "a pet", source: "list" },
      { partOfSpeech: "verb", text: "to hoist an anchor", source: "list" },
      { source: "wordnet" },
    ]);
    expect(await own(text, "cats")).toEqual([{ base: "cat", partOfSpeech: "noun", text: "a pet", source: "list" }]);
  });

  test("are found through folded accents, and a count is none", async () => {
    expect(await own("été: la saison chaude\nthé: une boisson", "ete", { tiles: "french" })).toMatchObject([
      { base: "été" },
    ]);
    expect(await own("cat 120\ndog 7", "cat")).toEqual([]);
  });
});
