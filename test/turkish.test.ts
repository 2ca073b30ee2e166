// I and ı, İ and i are four letters wherever the tiles or the list say so, in every game.

import { expect, test } from "vitest";
import { boardScorer, checkWord, formatBoard, parseBoard, solveBoard } from "../src/boggle/index.js";
import {
  anagrams,
  createLexicon,
  findWord,
  formatLexicon,
  matchWords,
  parseLexicon,
  readLexicon,
} from "../src/index.js";
import { bestLines, scoreLine } from "../src/line/index.js";
import { bestWord } from "../src/rack/index.js";
import { formatCgp, formatGrid, legalMoves, parsePosition, playMove, reviewGame } from "../src/scrabble/index.js";
import { inChunks } from "./arbitraries.js";
import { cgpOf } from "./positions.js";

const tiles = "turkish";
const lexicon = createLexicon(["KIR", "KİR", "İKİ"]);

test.each([
  "KIR\nKİR",
  "kır\nkir",
  "Kır\nKI\u0307R",
  "KIR\nki\u0307r\nkır",
  '["KIR", "KİR"]',
  "KIR,a wide wild lawn\nKİR,what we wash away",
])("the list %j shows that it is Turkish", (text) => {
  const read = parseLexicon(text);
  expect([read.casing, ...read]).toEqual(["turkish", "kir", "kır"]);
  expect(parseLexicon(formatLexicon(read)).casing).toBe("turkish");
});

test("a stray Turkish word does not make a list Turkish, but an option does", () => {
  expect([...createLexicon(["İZMİR", "MISSISSIPPI", "WINDOW", "WIG"])]).toEqual([
    "izmir",
    "mississippi",
    "wig",
    "window",
  ]);
  expect([...createLexicon(["KIR"], { casing: "turkish" })]).toEqual(["kır"]);
  expect([...createLexicon(["KIR", "KİR"], { casing: "plain" })]).toEqual(["kir"]);
});

test("a long list keeps its casing where a block, a second list or an excluded one has no İ", async () => {
  const long = inChunks(Buffer.from(`${"KİR\n".repeat(20_000)}${"KIR\nSIR\n".repeat(20_000)}`), 999);
  const read = await readLexicon([long, Buffer.from("ZIRH")], { exclude: [Buffer.from("SIR")] });
  expect([...read]).toEqual(["kir", "kır", "zırh"]);
});

test("words are looked up by the list's casing, or that of the tiles", () => {
  expect([findWord(lexicon, "KIR"), findWord(lexicon, "KİR"), lexicon.has("IKI"), lexicon.has("İKİ")]).toEqual([
    ["kır"],
    ["kir"],
    false,
    true,
  ]);
  expect([matchWords(lexicon, "?I?"), anagrams(lexicon, "RKI", { tiles })]).toEqual([["kır"], ["kır"]]);
  expect(findWord(lexicon, "KIR", { tiles: "english" })).toEqual(["kir", "kır"]);
});

test("a Boggle board in capitals follows the list, the tiles or its own letters", () => {
  const wordsOn = (board, options) => solveBoard(lexicon, board, options).words.map(({ word }) => word);
  expect([wordsOn("KI/RX"), wordsOn("KİRX"), wordsOn("KI/RX", { tiles }), wordsOn([["K", "I", "R"]])]).toEqual([
    ["kır"],
    ["kir"],
    ["kır"],
    ["kır"],
  ]);
  const score = boardScorer(createLexicon(["kır"]));
  expect([score("KIRX"), score("kirx"), checkWord(lexicon, "kı/rx", "KIR").valid]).toEqual([1, 0, true]);
  expect([formatBoard(parseBoard("Iİ/")), formatBoard(parseBoard("IA/"))]).toEqual(["ıi/", "ia/"]);
});

test("a rack and a line score I as 2 and İ as 1", () => {
  expect(["KIR", "kır", "KİR", "kir"].map((rack) => bestWord(lexicon, rack, { tiles }).points)).toEqual([4, 4, 3, 3]);
  expect([..."Iıİi"].map((letter) => scoreLine(letter, { tiles }))).toEqual([4, 4, 2, 2]);
  expect(bestLines("iiii\nIIIi\nii", { tiles })).toMatchObject([{ line: 2, points: 9 }]);
});

test("a Scrabble board has a capital and a blank for each", () => {
  const cgp = cgpOf({ 8: "7Iıİi4" }, "İI", "ld turkish;");
  const position = parsePosition(cgp);
  expect(position.board[7].slice(7, 11).map(({ face, isBlank }) => face + Number(isBlank))).toEqual([
    "ı0",
    "ı1",
    "i0",
    "i1",
  ]);
  expect(formatCgp(position)).toBe(cgp.replace("ld", "bdn CrosswordGame; ld"));
  expect(parsePosition(formatGrid(position), { tiles }).board).toEqual(position.board);
  const empty = cgpOf({}, "KRİI");
  expect(
    legalMoves(lexicon, empty, { tiles, top: 4 })
      .map(({ word, points, leave }) => `${word} ${points} ${leave}`)
      .slice(2),
  ).toEqual(["KIR 8 İ", "KİR 6 I"]);
  expect(playMove(empty, "8H", "KİR", { tiles }).racks[1]).toEqual(["ı"]);
  expect(reviewGame(lexicon, ">a: KRİI 8H KIR +8 8")).toMatchObject({ tiles, problems: [], turns: [{ unlisted: [] }] });
});
