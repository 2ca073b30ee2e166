import fc from "fast-check";
import { expect, test } from "vitest";
import { inChunks } from "../../../test/arbitraries.js";
import { fuzz, textsNear } from "../../../test/fuzz.js";
import { formatLexicon, parseLexicon, readLexicon } from "./word-list.js";

function read(text, options = {}) {
  const warnings = [];
  const words = [...parseLexicon(text, { file: "w.txt", onWarning: (note) => warnings.push(note), ...options })];
  return { words, warnings };
}

const WORDS = ["aa", "cat", "dog", "emu"];

test.each([
  ["any case, with duplicates", "Dog\nCAT\ncat\nAa\nemu"],
  ["CRLF and CR", "aa\r\ncat\rdog\r\nemu\r\n"],
  ["blank lines, comments, stray spaces", "# my words\n\n  aa \n\tcat\u00a0\ndog # a pet\n\nemu\n\x1a"],
  ["commas", "aa, cat,dog,\n  emu"],
  ["commas in two columns", "aa,cat\ndog,emu"],
  ["semicolons", "aa;cat; dog;emu"],
  ["spaces", "aa cat\ndog   emu"],
  ["spaces, in any case", "AA cat Dog emu"],
  ["tabs", "aa\tcat\tdog\temu"],
  ["every separator at once", "aa,cat;dog emu"],
  ["a quoted column", '"aa"\n"cat"\n"dog"\n"emu"'],
  ["a column with empty cells beside it", "aa,,\ncat,,\n,,\ndog,,\nemu,,"],
  [
    "quoted definitions",
    '"aa","rough lava"\n"cat","a pet, often ""aloof"""\n"dog","a pet\nthat barks"\n"emu","a bird"',
  ],
  ["a numbered column", "1,aa\n2,cat\n3,dog\n4,emu"],
  ["a JSON array", '[\n "aa", "cat",\n "dog", "EMU"]'],
  ["a JSON object of counts", '{"aa": 1, "cat": 1, "dog": 1, "emu": 1}'],
  ["a JSON object around an array", '{"name": "pets", "words": ["aa", "cat", "dog", {"word": "emu"}]}'],
  ["counts", "aa 12\ncat 3400\ndog 1.5e3\nemu 7"],
  ["counts after a tab", "aa\t12\ncat\t3\ndog\t9\nemu\t7"],
  ["counts first", "   12 aa\n 3400 cat\n    9 dog\n    7 emu"],
  [
    "definitions in Scrabble style",
    "AA rough lava [n -S]\nCAT to hoist an anchor [v CATTED, CATTING, CATS]\nDOG to follow [v]\nEMU a bird [n -S]",
  ],
  ["one definition among bare words", "AA rough lava [n -S]\ncat\ndog\nemu"],
  ["definitions after capitals", "AA rough lava\nCAT small feline\nDOG loyal canine\nEMU"],
  ["definitions in lower case", "aa rough lava\ncat a small pet\ndog a pet that barks\nemu a bird of Australia"],
  ["definitions after a tab", "aa\trough lava\ncat\tsmall, furry pet\ndog\tcanine\nemu\tlarge bird"],
  ["definitions after a colon or a dash", "aa: lava\ncat - feline\ndog: canine\nemu = bird"],
  ["bullets", "- aa\n- cat\n1. dog\n2) emu"],
])("%s", (_, text) => {
  expect(read(text)).toEqual({ words: WORDS, warnings: [] });
});

test.each([
  ["My word list\naa\ncat\ndog\nemu", "My word list"],
  ["Some Words (2019). 4 words, words only.\n\nAA\nCAT\nDOG\nEMU", "Some Words (2019). 4 words, words only."],
  ["Animals\n=======\naa\ncat\ndog\nemu", "Animals"],
  ["animals:\naa, cat, dog, emu", "animals:"],
  ["Favourite words\naa cat\ndog emu", "Favourite words"],
  ["Word\naa\ncat\ndog\nemu", "Word"],
  ["word\naa\ncat\ndog\nemu", "word"],
  ["word,count\naa,1\ncat,2\ndog,3\nemu,4", "word,count"],
  ["id;Word;pos\n1;aa;noun\n2;cat;noun\n3;dog;verb\n4;emu;noun", "id;Word;pos"],
])("the heading of %j is no word", (text, heading) => {
  expect(read(text)).toEqual({ words: WORDS, warnings: [`w.txt: took "${heading}" as a heading, not as words`] });
});

test("a first word is not taken for a heading", () => {
  expect(read("word\nzebra\napple\ncat").words).toContain("word");
  expect(read("Abacaxi\nManada\nmandar").words).toContain("abacaxi");
  expect(read("Paris\nlondon\nrome").words).toContain("paris");
});

test("entries that tiles cannot spell are skipped whole, with one summary", () => {
  expect(read("cat\ndon't\nice-cream\ndog\nx2\nNew York\nemu")).toEqual({
    words: ["cat", "dog", "emu"],
    warnings: [
      `w.txt: skipped 4 entries that tiles cannot spell: "don't" (line 2), "ice-cream" (line 3), "x2" (line 5), …`,
    ],
  });
});

test("a stray bracket does not cost a line its other words", () => {
  const { words, warnings } = read("aa cat\nant bee\ndog (pet) emu");
  expect(words).toEqual(["aa", "ant", "bee", "cat", "dog", "emu"]);
  expect(warnings).toEqual([expect.stringContaining('"(pet)" (line 3)')]);
});

test("accents are kept and composed", () => {
  expect(read("E\u0301te\u0301\nété\nStraße\nCOL·LEGI\ncoŀlegi\nİz").words).toEqual([
    "col·legi",
    "iz",
    "straße",
    "été",
  ]);
});

test("a Hunspell dictionary gives its stems, with a warning", () => {
  const { words, warnings } = read("4\naa\ncat/SM\ndog/MS po:noun\nemu\tst:emu");
  expect(words).toEqual(WORDS);
  expect(warnings).toEqual([expect.stringContaining("Hunspell dictionary, which holds stems only")]);
});

test("a format that could be either gets a warning, and an option settles it", () => {
  const text = "aa lava\ncat feline\ndog canine\nemu bird\nfox vixen";
  expect(read(text).warnings).toEqual([expect.stringContaining("set the word column to 1")]);
  expect(read(text, { column: 1 })).toEqual({ words: [...WORDS, "fox"], warnings: [] });
  expect(read(text, { column: "all" }).words).toHaveLength(10);
  expect(read("x,aa\ny,cat", { column: 2 }).words).toEqual(["aa", "cat"]);
});

test.each([
  ["", "w.txt: has no words in it"],
  ["# nothing\n123\n", "w.txt: has no words in it"],
  ['["cat",\n"dog" "emu"]', "w.txt:2: starts like JSON but is not valid JSON"],
  ['["cat", 3]', 'w.txt: item 2 of the JSON array is "3", not a word in quotes'],
])("%j is refused", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("lists join, and excluded words go", async () => {
  const lexicon = await readLexicon([Buffer.from("cat\nDOG"), Buffer.from("été, emu")], {
    exclude: [Buffer.from("dog\nÉTÉ\nfox")],
  });
  expect([...lexicon]).toEqual(["cat", "emu"]);
});

test("a long list reads the same in blocks as whole", async () => {
  const words = Array.from({ length: 40_000 }, (_, at) =>
    at.toString(26).replace(/\d/g, (digit) => "qrstuvwxyé"[digit]),
  );
  const text = `My list\r\n${words.map((word, at) => (at === 39_000 ? `${word} 12\r\nit's` : word)).join("\r\n")}`;
  const warnings = [];
  const lexicon = await readLexicon(inChunks(Buffer.from(text), 9999), { onWarning: (note) => warnings.push(note) });
  expect([...lexicon]).toEqual(words.sort());
  expect(warnings[1]).toContain(`"it's" (line 39003)`);
});

test("any text gives words made of letters that survive being written, or an InputError", async () => {
  const pieces = [
    "cat",
    "AA",
    "é",
    "word",
    " ",
    "\n",
    "\r",
    ",",
    ";",
    "\t",
    '"',
    "#",
    "[",
    "]",
    "{",
    ":",
    "/",
    "12",
    "-",
    "'",
  ];
  const texts = textsNear(
    ["cat\ndog\né", 'word,count\n"cat",12\nAA,3', '["cat", "AA"]', "AA lava [n]\nCAT pet [n]"],
    pieces,
  );
  await fuzz(fc.tuple(texts, fc.constantFrom(undefined, 1, 2, "all")), {
    parse: ([text, column]) => readLexicon(Buffer.from(text), { column }),
    leastShare: 0.4,
    check(lexicon) {
      for (const word of lexicon) expect(word).toMatch(/^[\p{L}\p{M}·]+$/u);
      expect([...parseLexicon(formatLexicon(lexicon))]).toEqual([...lexicon]);
    },
  });
});
