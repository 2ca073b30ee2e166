import { describe, expect, test } from "vitest";
import { inChunks, madeUpWords } from "../../../test/arbitraries.js";
import { createLexicon, readLexicon } from "./word-list.js";

const NAMES = ["Amsterdam", "BMW", "iPod", "Zürich"];

/** Which of the names are kept, and the notes. */
async function read(text, options) {
  const notes = [];
  const source = inChunks(Buffer.from(text), 5000);
  const lexicon = await readLexicon(source, { ...options, onWarning: (note) => notes.push(note) });
  return [NAMES.filter((name) => lexicon.has(name)), ...notes];
}

describe.each([
  ["first, a word to a line", (words) => [...NAMES, ...words].join("\n")],
  ["last, with CRLF", (words) => [...words, ...NAMES].join("\r\n")],
  ["beside counts", (words) => [...words, ...NAMES].map((word) => `${word},7`).join("\n")],
  ["in JSON", (words) => JSON.stringify([...words, ...NAMES])],
])("names that stand %s", (_, textOf) => {
  const large = textOf(madeUpWords(9996, "w"));

  test("are skipped from 10,000 entries on, with their count", async () => {
    expect(await read(large)).toEqual([
      [],
      'f.txt: skipped 4 entries with a capital, such as "Amsterdam" and "BMW"; keep them with the option keepNames',
    ]);
    expect(await read(textOf(madeUpWords(9995, "w")))).toEqual([NAMES]);
  });

  test("are kept if that is asked for, or if most entries have capitals", async () => {
    expect(await read(large, { keepNames: true })).toEqual([NAMES]);
    expect(await read(textOf(madeUpWords(20_000, "W")))).toEqual([NAMES]);
    expect(await read(large.toUpperCase())).toEqual([NAMES]);
  });

  test("keep a first capital with German tiles", async () => {
    expect(await read(large, { tiles: "german" })).toEqual([
      ["Amsterdam", "Zürich"],
      expect.stringContaining("skipped 2 entries with a capital past the first letter"),
    ]);
  });
});

test("a word stays if it is there in lower case too", async () => {
  expect((await read([...NAMES, "amsterdam", ...madeUpWords(10_000, "w")].join("\n")))[0]).toEqual(["Amsterdam"]);
});

test("a list of words to leave out, or of exactly these entries, loses no name", async () => {
  const entries = [...NAMES, ...madeUpWords(10_000, "w")];
  expect(await read("bmw\ncat", { exclude: [Buffer.from(entries.join("\n"))] })).toEqual([[]]);
  expect(createLexicon(entries).size).toBe(10_004);
});
