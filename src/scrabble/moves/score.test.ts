import { expect, test } from "vitest";
import { cgpOf, positionOf } from "../../../test/positions.js";
import { createLexicon } from "../../lexicon/formats/word-list.js";
import { tileSet } from "../../tiles/tile-set.js";
import { formatCgp, parseCgp } from "../formats/cgp.js";
import { playMove, positionAfter, scoreMove } from "./score.js";
import { parsePlay } from "./typed-play.js";
import { unseenTiles } from "./unseen.js";

const lexicon = createLexicon(["krona", "kronas", "recruits", "ere", "er", "re", "oe", "sir"]);
const krona = (rack = "CEIRSTU") => positionOf({ 8: "3KRONA7" }, rack);
const faults = (position, at, word) => scoreMove(lexicon, position, at, word).faults;

test("a move is scored word by word", () => {
  expect(scoreMove(lexicon, krona(), "I8", "SIR")).toMatchObject({
    points: 14,
    leave: "CETU",
    legal: true,
    words: [
      { at: "I8", word: "SIR", points: 4, valid: true },
      { at: "8D", word: "KRONAS", points: 10, valid: true },
    ],
  });
});

test.each(["REC.UITS", "RECRUITS", "REC(R)UITS", "recruits"])("%s is the same move", (word) => {
  expect(scoreMove(lexicon, krona(), "e5", word)).toMatchObject({ at: "E5", word: "RECRUITS", points: 90, bonus: 50 });
});

test("new tiles alone stand for the word that they lengthen, and lower case is a blank", () => {
  expect(scoreMove(lexicon, krona(), "8I", "S")).toMatchObject({ at: "8D", word: "KRONAS", points: 10 });
  expect(scoreMove(lexicon, krona("S?"), "I8", "s")).toMatchObject({ word: "KRONAs", points: 9, leave: "S" });
});

test("a word wholly in lower case means plain tiles", () => {
  expect(["kronas", "KRONAs", ".....s"].map((word) => scoreMove(lexicon, krona("S?"), "8D", word).leave)).toEqual([
    "?",
    "S",
    "S",
  ]);
});

test("a Spanish word is read as its tiles", () => {
  const position = positionOf({}, "[CH]OO?", { tiles: tileSet("spanish") });
  expect(scoreMove(createLexicon(["chocho"]), position, "8H", "CHOchO")).toMatchObject({
    word: "[CH]O[ch]O",
    legal: true,
  });
});

test.each([
  [
    "9E",
    "SIR",
    ["the cross-word RS at E8", "the cross-word OI at F8", "the cross-word NR at G8"].map(
      (word) => `${word} is not in the list`,
    ),
  ],
  ["E7", "TRU", ["TRU at E7 is not in the list"]],
  ["1A", "SIR", ["the word touches no tile on the board"]],
  ["8D", "SIR", ["D8 holds K, not S"]],
  ["8N", "SIR", ["the word runs off the board"]],
  ["16A", "SIR", ["the board has no square A16"]],
  ["7D", "S.R", ["E7 is empty, but the word has a dot there"]],
  ["8D", "KRONA", ["the word is on the board already"]],
  ["7A", "RECRUITS", ["the word takes 8 tiles, but a rack holds 7"]],
  ["E7", "ERE", ["the rack CEIRSTU lacks E"]],
  ["E7", "ERe", ["the rack CEIRSTU lacks a blank; a blank is written in lower case"]],
])("%s %s is illegal", (at, word, expected) => {
  expect(faults(krona(), at, word)).toEqual(expected);
});

test("the first move covers the centre with two tiles or more", () => {
  expect(faults(positionOf({}), "7G", "SIR")).toEqual(["the first move must cover H8"]);
  expect(faults(positionOf({}), "8H", "S")).toEqual(["the first move needs two tiles or more"]);
  expect(faults(krona(""), "D8", "KK")[0]).toMatch("2 K tiles, but the english set has 1");
});

test("a place or a word that cannot be read is an error", () => {
  expect(() => faults(krona(), "88", "SIR")).toThrow('"88" is no place');
  expect(() => faults(krona(), "I8", "S?R")).toThrow("write a blank as its letter");
  expect(() => faults(krona(), "I8", "")).toThrow("the word is empty");
});

test("playing a move hands the turn on, and a false word may stand", () => {
  const before = parseCgp(cgpOf({}).replace("/ 0/0 0", "AEKNOQR/EE 3/4 2"));
  const after = playMove(before, "8D", "KRONE");
  expect(formatCgp(after)).toBe(cgpOf({ 8: "3KRONE7" }).replace("/ 0/0", "EE/AQ 4/31"));
  expect(unseenTiles(after).filter(({ face }) => "ekq".includes(face))).toEqual([
    { face: "e", count: 9 },
    { face: "q", count: 1 },
  ]);
  expect(() => playMove(before, "1A", "KRONA")).toThrow('"1A KRONA": the first move must cover H8');
});

test("a typed play leads where its text does, and an exchange or a pass only hands the turn on", () => {
  const start = positionOf({ 8: "3KRONA7" }, "CEIRSTU");
  const after = (text) => positionAfter(start, parsePlay(text, start));
  expect(after("E5 REC.UITS")).toEqual(playMove(start, "E5", "RECRUITS"));
  expect(after("exchange u c")).toEqual({ ...start, racks: [[], [..."eirst"]], scoreless: 1 });
  expect([after("-"), after("-CU")]).toEqual([{ ...after("Pass"), racks: [[], start.racks[0]] }, after("exchange UC")]);
  expect(() => after("-Z")).toThrow("the rack CEIRSTU lacks Z");
  expect(() => after("RECRUITS")).toThrow("a play is such as 8D KRONA, exchange QV or pass");
});
