// A program may call the library again while one of its searches is still open: from a callback, or between the steps
// of an iterator. Both the open search and the new call must then give what each gives alone.

import { expect, test } from "vitest";
import { boardScorer, boardStrings, countPaths, parseBoard, rollBoards, solveBoard } from "../src/boggle/index.js";
import { eachFind } from "../src/boggle/solve/finds.js";
import { Search } from "../src/boggle/solve/search.js";
import { createLexicon } from "../src/index.js";
import { bestLines } from "../src/line/index.js";
import { rackWords } from "../src/rack/index.js";
import { legalMoves, moveList } from "../src/scrabble/index.js";
import { positionOf } from "./positions.js";

const WORDS = "at act cat cats cast scat tact tacts stat quat krona kronas sat".split(" ");
const position = positionOf({ 8: "3KRONA7" }, "ACSTT?");
const large = parseBoard(`${"cat".repeat(70)}/`.repeat(200) + "sqa".repeat(70));

/** Every kind of search. On a new lexicon each also starts its kernel, and reserves memory for good. */
const everything = (lexicon) => [
  solveBoard(lexicon, "ca/ts"),
  boardScorer(lexicon)("cats"),
  rackWords(lexicon, "ca?ts"),
  legalMoves(lexicon, position),
  [...lexicon],
  [...boardStrings("ab/c#")],
  countPaths({ rows: 2, columns: 3 }),
  bestLines("one\nzoo"),
];
const alone = everything(createLexicon(WORDS));

test.each([
  ["solveBoard", (lexicon, onProgress) => solveBoard(lexicon, large, { onProgress })],
  ["countPaths", (_, onProgress) => countPaths({ rows: 3, columns: 4 }, { onProgress })],
  ["rollBoards", (lexicon, onProgress) => rollBoards({ lexicon, seed: 2, minWords: 6, onProgress }).next().value],
])("the callback of %s may call the library", (_, search) => {
  const lexicon = createLexicon(WORDS);
  const inside = [];
  const result = search(lexicon, () => inside.length < 3 && inside.push(everything(lexicon)));
  expect(result).toEqual(search(createLexicon(WORDS), undefined));
  expect(inside.length).toBeGreaterThan(1);
  expect(inside).toEqual(inside.map(() => alone));
});

test.each([
  ["a lexicon", (lexicon) => lexicon, 1],
  ["moveList", (lexicon) => moveList(lexicon, position), 5],
  // Its strings fill several chunks, so the kernel is stopped in the middle of its search.
  ["boardStrings", () => boardStrings("abc/def/ghi/jk#"), 10_000],
])("the library may be called between the steps of %s", (_, iterable, every) => {
  const lexicon = createLexicon(WORDS);
  const items = [];
  for (const item of iterable(lexicon)) {
    if (items.push(item) % every === 0) expect(everything(lexicon)).toEqual(alone);
  }
  expect(items.length).toBeGreaterThan(2 * every);
  expect(JSON.stringify(items)).toBe(JSON.stringify([...iterable(createLexicon(WORDS))]));
});

test("an open Boggle search keeps its areas while others borrow, and lets no other search use its trie", () => {
  const lexicon = createLexicon(WORDS);
  const { trie } = lexicon.spelled();
  const search = new Search(lexicon.spelled(), large, { minLength: 3 });
  search.sweep(0, 1000);
  trie.arena.lend({ junk: 5e6 }, ({ junk }) => trie.arena.bytes.fill(0xff, junk, junk + 5e6));
  expect(() => rackWords(lexicon, "cat")).toThrow("a search is open on this trie");
  search.sweep(1000, large.cells.length);
  search.close();
  expect(eachFind(search.found.finds)).toHaveLength(solveBoard(createLexicon(WORDS), large).words.length);
  expect(everything(lexicon)).toEqual(alone);
});
