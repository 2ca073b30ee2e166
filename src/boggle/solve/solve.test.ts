import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { expect, test } from "vitest";
import { boggleGames as games } from "../../../test/arbitraries.js";
import { seededRandom } from "../../base/random.js";
import { IS_DEBUG } from "../../generated/kernels/memory.js";
import { createLexicon } from "../../lexicon/formats/word-list.js";
import { englishLexicon } from "../../lexicon/lists/english.js";
import { tileSet } from "../../tiles/tile-set.js";
import { createBoard } from "../board.js";
import { formatBoard, parseBoard } from "../formats/board-text.js";
import { rulesFor } from "../rules.js";
import { plainPaths, plainWords } from "./plain.js";
import { boardScorer } from "./score.js";
import { findWords } from "./search.js";
import { solutionOf } from "./solution.js";
import { solveBoard } from "./solve.js";

const wordsOn = (words, board, options) =>
  solveBoard(createLexicon(words), board, options).words.map(({ word }) => word);
const pointsOf = (word) => [0, 0, 0, 1, 1, 2, 3, 5][word.length] ?? 11;

test("the kernels agree with the plain twin, and leave the trie as it was", () => {
  fc.assert(
    fc.property(games, ({ board, words, minLength }) => {
      const lexicon = createLexicon(words);
      const expected = plainWords(
        board,
        words.filter((word) => word.length < 64),
        minLength,
      );
      const points = expected.reduce((sum, word) => sum + pointsOf(word), 0);
      const solution = solveBoard(lexicon, board, { minLength });
      expect(solution.words.map(({ word }) => word)).toEqual(expected);
      expect(solution.points).toBe(points);
      for (const { word, path } of solution.words) {
        expect(path.map(([row, column]) => row * board.columns + column)).toEqual(plainPaths(board, word).next().value);
      }
      const sifted = findWords(lexicon.spelled(), board, { minLength, siftedFrom: 1 });
      expect(solutionOf(sifted, lexicon.spelled(), board, rulesFor({ minLength }))).toEqual(solution);
      const score = boardScorer(lexicon, { minLength });
      expect([score(board), score(formatBoard(board)), score(board)]).toEqual([points, points, points]);
      expect([...lexicon]).toEqual([...new Set(words)].sort());
    }),
    { numRuns: 2 * fc.readConfigureGlobal().numRuns },
  );
});

test("`through` keeps the words with any path through the cell", () => {
  fc.assert(
    fc.property(games, ({ board, words, cell }) => {
      const short = words.filter((word) => word.length < 7);
      const through = [Math.floor(cell / board.columns), cell % board.columns];
      const found = solveBoard(createLexicon(short), board, { through }).words;
      const expected = plainWords(board, short, 3).filter((word) =>
        [...plainPaths(board, word)].some((path) => path.includes(cell)),
      );
      expect(found.map(({ word }) => word)).toEqual(expected);
      for (const { path } of found) expect(path).toContainEqual(through);
    }),
  );
});

test.each([
  [70, 300],
  [3, 19_000],
  [9000, 1],
])("sifting a board of %i×%i gives the words and paths of a walk", (rows, columns) => {
  const random = seededRandom(rows);
  const faces = [..."abcdabcdefgh".repeat(30), "ab", "#", "?", "q(u)"];
  const pick = (length, some) => Array.from({ length }, () => some[random(some.length)]);
  const board = createBoard(Array.from({ length: rows }, () => pick(columns, faces)));
  const words = Array.from({ length: IS_DEBUG ? 40 : 3000 }, () =>
    pick(3 + random(20), [..."abcdabcdefghqu"]).join(""),
  );
  const spelled = createLexicon(words).spelled();
  const [sifted, walked] = [1, Number.POSITIVE_INFINITY].map((siftedFrom) =>
    solutionOf(findWords(spelled, board, { minLength: 3, siftedFrom }), spelled, board, rulesFor({})),
  );
  expect(walked.words.length).toBeGreaterThan(words.length / 50);
  expect(sifted).toEqual(walked);
});

test("the lazy paths of a large board act as plain properties", () => {
  const rows = ["cats".padEnd(100, "x"), ...Array(99).fill("x".repeat(100))];
  const plain = solveBoard(createLexicon(["cat", "cats"]), "cats/xxxx").words;
  const lazy = () => solveBoard(createLexicon(["cat", "cats"]), rows).words;
  expect(Object.getOwnPropertyDescriptor(lazy()[0], "path").get).toBeDefined();
  expect(JSON.stringify(lazy())).toBe(JSON.stringify(plain));
  deepStrictEqual(lazy(), plain);
  deepStrictEqual(structuredClone(lazy()), plain);
  const reactive = (value) =>
    typeof value === "object" && !ArrayBuffer.isView(value)
      ? new Proxy(value, { get: (...args) => reactive(Reflect.get(...args)) })
      : value;
  expect(JSON.stringify(reactive(lazy()))).toBe(JSON.stringify(plain));
  for (const wrap of [(word) => ({ ...word }), Object.freeze]) deepStrictEqual(lazy().map(wrap), plain);
  const [word] = lazy();
  word.path.reverse();
  expect(word.path).toEqual(plain[0].path.toReversed());
  word.path = [];
  expect(word.path).toEqual([]);
});

test.each([
  [
    ["#", "#", "i"],
    ["q(u)", "u", "#"],
    ["#", "i", "#"],
  ],
  [
    ["#", "q(u)", "i"],
    ["#", "u", "#"],
    ["#", "i", "#"],
  ],
])("sifting gives a word's first path, though another has fewer cells: %j %j %j", (...rows) => {
  const board = createBoard(rows);
  const { cells } = findWords(createLexicon(["qui"]).spelled(), board, { minLength: 3, siftedFrom: 1 });
  expect([...cells.subarray(0, 3)]).toEqual(plainPaths(board, "qui").next().value);
});

test("a board that fills the score kernel's queue loses no word", () => {
  const words = Array.from({ length: 14 }, (_, at) => "a".repeat(at + 3));
  const score = boardScorer(createLexicon(words));
  for (const side of [4, 5, 8]) expect(score("a".repeat(side * side))).toBe(12 + 9 * 11);
});

test("scorers of other rules and shapes take turns on one lexicon", async () => {
  const english = await englishLexicon();
  const options = [{}, { rules: "big" }, { rules: "super" }, { minLength: 6 }];
  const scorers = options.map((each) => boardScorer(english, each));
  for (const board of [
    "perslatgsineters",
    "str/eae/dlp",
    "pers/late/sind",
    "ligdrmanesietildsracsepes",
    "qest/iona/ires",
  ]) {
    expect(scorers.map((score) => score(board))).toEqual(
      options.map((each) => solveBoard(english, board, each).points),
    );
  }
});

test("the rules set the minimum length and the points", () => {
  const lexicon = createLexicon(["abc", "abcd", "abcdefgh", "abcdefghij", "ab".repeat(40)]);
  const points = (board, options) => solveBoard(lexicon, board, options).words.map((word) => word.points);
  expect(points("abcdefghij/")).toEqual([1, 1, 11, 11]);
  expect(points("abcdefghij/", { rules: "big" })).toEqual([1, 11, 11]);
  expect(points("abcdefghij/", { rules: "super" })).toEqual([1, 11, 20]);
  expect(boardScorer(lexicon, { rules: "super" })(`${"[ab]".repeat(40)}/`)).toBe(160);
});

test("a word of 1,000 letters is found", () => {
  const word = "abcde".repeat(200);
  expect(wordsOn([word], `${word}/`)).toEqual([word]);
});

test("without tiles, letters are taken as they are", () => {
  expect(wordsOn(["кот", "ток", "кит"], "к о / т я")).toEqual(["кот", "ток"]);
  expect(wordsOn(["żółw", "zolw"], "Ż Ó / W Ł")).toEqual(["żółw"]);
  expect(wordsOn(["été"], "et/ex")).toEqual([]);
  expect(wordsOn(["φως"], "Φ Ω/Σ Α")).toEqual(["φως"]);
  expect(wordsOn(["ljubav"], "lj u b/x v a")).toEqual(["ljubav"]);
});

test("tiles fold accents, and a face simply spells its letters", () => {
  const tiles = (name) => ({ tiles: tileSet(name) });
  expect(wordsOn(["été"], "et/ex", tiles("french"))).toEqual(["été"]);
  expect(wordsOn(["maß", "bär"], "mab/ssr", tiles("german"))).toEqual(["maß"]);
  expect(wordsOn(["año", "ano", "ocho"], "año/xxx", tiles("spanish"))).toEqual(["año"]);
  expect(wordsOn(["ocho"], "oc/ho", tiles("spanish"))).toEqual(["ocho"]);
  expect(wordsOn(["ocho"], "o[ch]/xo", tiles("spanish"))).toEqual(["ocho"]);
  expect(solveBoard(createLexicon(["côte", "cote", "côté"]), "cote", tiles("french"))).toMatchObject({
    points: 1,
    words: [{ word: "cote", also: ["côte", "côté"] }],
  });
});

test("searches that would explode finish", async () => {
  expect(wordsOn([`${"a".repeat(40)}b`, "aaa"], "a".repeat(64))).toEqual(["aaa"]);
  const english = await englishLexicon();
  const fitting = [...english].filter((word) => word.length >= 3 && word.length <= 9);
  expect(solveBoard(english, "?".repeat(9)).words.length).toBe(fitting.length);
});

// Its 120 million steps take over a minute with every use of memory checked.
test("a large board without paths has the same words and points", () => {
  const lexicon = createLexicon(["été", "côte", "cote", "quête", "tec", "toc", "zoo"]);
  const board = parseBoard(`${"cote".repeat(50)}/${"qete".repeat(50)}/`.repeat(50));
  const options = { tiles: tileSet("french") };
  const { points, words } = solveBoard(lexicon, board, options);
  expect(words.map(({ word }) => word)).toEqual(["cote", "été", "quête", "tec", "toc"]);
  expect(solveBoard(lexicon, board, { ...options, paths: false })).toEqual({
    points,
    words: words.map((word) => ({ ...word, path: [] })),
  });
});
