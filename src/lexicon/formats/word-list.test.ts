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

test("a format that could be either gets a warning, and an option settles it", () => {
  const text = "aa lava\ncat feline\ndog canine\nemu bird\nfox vixen";
  expect(read(text).warnings).toEqual([expect.stringContaining("take the first alone with {column: 1}")]);
  expect(read(text, { column: 1 })).toEqual({ words: [...WORDS, "fox"], warnings: [] });
  expect(read(text, { column: "all" }).words).toHaveLength(10);
  expect(read("x,aa\ny,cat", { column: 2 }).words).toEqual(["aa", "cat"]);
});

test.each([
  ["", "w.txt: has no words in it"],
  [
    "4\naa\ncat/SM\ndog/MS po:noun\nemu\tst:emu",
    "w.txt: is a Hunspell dictionary, which holds only stems without its .aff",
  ],
  ["id,word,count", "w.txt: has no words in it"],
  ["Word,Valid", "w.txt: has no words in it"],
  ["Valid\nTRUE\nTRUE\nFALSE", "w.txt: is a column of true and false, not of words"],
  ["true\nfalse\ntrue\ntrue", "w.txt: is a column of true and false, not of words"],
  ["id,count,valid\n1,12,TRUE\n2,3,FALSE", "w.txt: has no words in it"],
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
    [
      "cat\ndog\né",
      'word,count\n"cat",12\nAA,3',
      '["cat", "AA"]',
      "AA lava [n]\nCAT pet [n]",
      '{"a": ["cat"], "b": [{"word": "AA"}]}',
      "[Words]\nCAT=pet;1",
    ],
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

test.each([
  [
    "records with a word",
    '[{"id": 1, "Word": "aa", "pos": "noun"}, {"Word": "cat"}, {"Word": "dog"}, {"Word": "emu"}]',
  ],
  [
    "records with one field of words",
    '{"n": 4, "list": [{"base": "aa", "is": "rough lava"}, {"base": "cat"}, {"base": "dog"}, {"base": "emu"}]}',
  ],
  ["groups in records", '[{"name": "short", "words": ["aa"]}, {"name": "pets", "words": ["cat", "dog", "emu"]}]'],
  ["groups by length", '{"2": ["aa"], "3": {"c": ["cat"], "d": ["dog"], "e": ["emu"]}}'],
  ["groups by letters", '{"aa": ["aa"], "act": ["cat"], "dgo": ["dog"], "emu": ["emu"]}'],
  ["groups in an array", '[["aa"], ["cat", "dog", "emu"]]'],
  ["rows with a number first", '[[1, "aa"], [2, "cat"], [3, "dog"], [4, "emu"]]'],
  ["pairs with a meaning", '[["aa", "rough lava"], ["cat", "a pet"], ["dog", "a pet"], ["emu", "bird"]]'],
  ["a wrapper beside other objects", '{"meta": {"version": 2}, "data": {"all": ["aa", "cat", "dog", "emu"]}}'],
  ["a wrapper around keys", '{"title": "Pets", "data": {"aa": 1, "cat": 2, "dog": 3, "emu": 4}}'],
  ["keys with meanings", '{"aa": ["rough lava"], "cat": ["a pet"], "dog": ["a pet"], "emu": ["a bird"]}'],
  ["JSON in a fence, under a comment", '```json\n// exported\n["aa", "cat", "dog", "emu"]\n```\n'],
  ["a data frame", '{"word": {"0": "aa", "1": "cat", "2": "dog", "3": "emu"}, "n": {"0": 5}}'],
  ["cmudict", ";;; version two\nAA  EY2 EY1\nCAT  K AE1 T\nDOG  D AO1 G\nDOG(2)  D AA1 G\nEMU  IY1 M Y UW2"],
  [
    "Scrabble3D",
    '[Header]\nKey=\n[Replace]\n1=AA\n[Categories]\n1=Rare\n[Words]\n1=;1\nCAT=a "pet, # 1\nDOG\nEMU=bird;1',
  ],
  ["truths beside the words", "aa,true\ncat,false\ndog,true\nemu,true"],
  ["truths in another language", "TOSI;aa\nEPÄTOSI;cat\nTOSI;dog\nTOSI;emu"],
  ["truths after a space", "aa yes\ncat no\ndog yes\nemu yes"],
  ["an empty cell before the words", "1,,aa\n2,7,cat\n,,dog\n4,,emu"],
  ["joiners and soft hyphens", "a\u200ca\nc\u200dat\ndo\u00adg\n\u200femu"],
])("%s", (_, text) => {
  expect(read(text)).toEqual({ words: WORDS, warnings: [] });
});

test.each([
  "Sana;Kelpaa\naa;TOSI\ncat;TOSI\ndog;EPÄTOSI\nemu;TOSI",
  "sana,määrä (kpl)\naa,1\ncat,2\ndog,3\nemu,4",
  "Sana,Selitys\naa,rough lava\ncat,a pet\ndog,a pet\nemu,a bird",
  "word,translation\naa,lava\ncat,gato\ndog,perro\nemu,emú",
  "word count\naa 1\ncat 2\ndog 3\nemu 4",
  "| Word | Count |\n| --- | --- |\n| aa | 1 |\n| cat | 2 |\n| dog | 3 |\n| emu | 4 |",
  "My words\nExported in May\nid,word\n1,aa\n2,cat\n3,dog\n4,emu",
  "Entry,,Use\nid,word,count\n1,aa,1\n2,cat,2\n3,dog,3\n4,emu,4",
  "My list\n\nWord\naa\ncat\ndog\nemu",
])("no header of %j becomes a word", (text) => {
  expect(read(text)).toEqual({ words: WORDS, warnings: [expect.stringContaining("as a heading, not as words")] });
});

test.each([
  ['{"pets": ["cat", "dog"], "birds": ["emu"]}', "cat dog emu", 1, "birds pets"],
  ['{"cat": {"tags": ["pet"]}, "emu": {"tags": ["bird"]}}', "cat emu", 2, "bird pet"],
  ['[["cat", "gato"], ["dog", "perro"]]', "cat dog", "all", "cat dog gato perro"],
  ['[["cat", "cats", "catty"], ["dog", "dogs", "doggy"]]', "cat cats catty dog doggy dogs", 1, "cat dog"],
  ["1,cat,gato\n2,dog,perro", "cat dog", 3, "gato perro"],
])("%j could mean two things, which the word column settles", (text, usual, column, other) => {
  expect(read(text)).toEqual({
    words: usual.split(" "),
    warnings: [expect.stringMatching(/ with (the option |{)column/)],
  });
  expect(read(text, { column })).toEqual({ words: other.split(" "), warnings: [] });
});

test.each(["Sana\naa\ncat\ndog\nemu", "word,gloss\ncat,gato\ndog,perro", "sana,selitys\ncat,a pet\nemu,a bird"])(
  "the first line of %j may be a header, which is told",
  (text) => {
    expect(read(text).warnings).toEqual([expect.stringContaining("if it is a header, put # before it")]);
  },
);

test("records with several fields of words are not guessed at, nor is an encrypted dictionary read", () => {
  const verbs = '[{"present": "go", "past": "went"}]';
  expect(() => read(verbs)).toThrow('"present" (1) and "past" (2) could each be the word of a record; choose one');
  expect([read(verbs, { column: 2 }).words, read(verbs, { column: "all" }).words]).toEqual([["went"], ["go", "went"]]);
  expect(() => read("[Header]\nKey=ABC\n[Words]\ndgNr")).toThrow("w.txt:2: this Scrabble3D dictionary is encrypted");
  expect(() => read(`${"[".repeat(5000)}"cat"${"]".repeat(5000)}`)).toThrow("nested more than 32 deep");
});

test("true and false are words where they do not repeat, or where the column is given", () => {
  expect(read("true\nfalse\nyes\nno").words).toEqual(["false", "no", "true", "yes"]);
  expect(read("true\nfalse\ntrue\ntrue", { column: 1 }).words).toEqual(["false", "true"]);
  expect(read("word,count", { column: "all" }).words).toEqual(["count", "word"]);
});
