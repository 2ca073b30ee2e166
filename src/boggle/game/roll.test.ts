import { expect, test } from "vitest";
import { dataRows, hasData } from "../../../test/data.js";
import { createLexicon } from "../../lexicon/formats/word-list.js";
import { englishLexicon } from "../../lexicon/lists/english.js";
import { cleanLexicon } from "../../lexicon/named/clean.js";
import { namedLexicon } from "../../lexicon/named/lists.js";
import { formatBoard, parseBoard } from "../formats/board-text.js";
import { checkWord } from "../solve/check.js";
import { solveBoard } from "../solve/solve.js";
import { DICE_SET_NAMES, diceSet } from "./dice.js";
import { rollBoards } from "./roll.js";

const lexicon = await englishLexicon();

function roll(count, options) {
  const boards = rollBoards({ seed: 1, lexicon, ...options });
  return Array.from({ length: count }, () => boards.next().value);
}

/** Whether each cell can be given a die of its own, by augmenting paths. */
function isDealtFrom({ faces, cells }, dice) {
  const cellOf = [];
  const place = (cell, seen) =>
    dice.some((die, at) => {
      if (seen.has(at) || !die.includes(faces[cells[cell]])) return false;
      seen.add(at);
      if (cellOf[at] !== undefined && !place(cellOf[at], seen)) return false;
      cellOf[at] = cell;
      return true;
    });
  return cells.length === dice.length && [...cells.keys()].every((cell) => place(cell, new Set()));
}

test.runIf(hasData)("the dice match the reference table", () => {
  const ours = DICE_SET_NAMES.flatMap((set) => diceSet(set).map((die) => `${set} ${die.join(" ")}`));
  expect(ours).toEqual(dataRows("boggle/dice.tsv").map(({ set, faces }) => `${set} ${faces.toLowerCase()}`));
});

test.each(DICE_SET_NAMES)("%s deals each die once, shows every face, and reads back", (dice) => {
  const boards = roll(200, { dice });
  for (const board of boards) {
    expect(isDealtFrom(board, diceSet(dice))).toBe(true);
    expect(parseBoard(formatBoard(board))).toEqual(board);
  }
  expect(new Set(boards.flatMap(({ faces }) => faces))).toEqual(new Set(diceSet(dice).flat()));
});

test("a seed keeps giving the same boards", () => {
  expect(formatBoard(roll(1, { seed: 7 })[0])).toBe("weft/nbzt/wrut/ethv");
  expect(roll(1, { seed: 8 })).not.toEqual(roll(1, { seed: 7 }));
});

test("wishes are met with real dice", () => {
  for (const board of roll(3, {
    minWords: 600,
    maxWords: 650,
    minPoints: 1200,
    contains: "Quieter",
    noDeadCells: true,
  })) {
    const { words, points } = solveBoard(lexicon, board);
    expect([words.length >= 600, words.length <= 650, points >= 1200]).toEqual([true, true, true]);
    expect(words.map(({ word }) => word)).toContain("quieter");
    expect(isDealtFrom(board, diceSet("modern-4x4"))).toBe(true);
  }
  for (const board of roll(5, { maxWords: 25, noDeadCells: true })) {
    for (const cell of board.cells.keys())
      expect(solveBoard(lexicon, board, { through: [cell >> 2, cell & 3] }).words).not.toEqual([]);
  }
});

test.each([
  [{ minWords: 5, maxWords: 4 }, "at least 5 words and at most 4"],
  [{ contains: "zzqx" }, "it is not in the list"],
  [{ contains: "pizzazz" }, "dice cannot spell it"],
  [{ maxWords: 0, contains: "cat" }, "met the wishes in 32,000 tries"],
  [{ dice: "loaded" }, "no dice set is named"],
])("%j ends with a message", (options, message) => {
  expect(() => roll(1, options)).toThrow(message);
});

test("a dispute is settled with a path or a reason", () => {
  const reasons = ["at", "tca", "dog", "tact", "ca t"].map((word) => checkWord(lexicon, "ca/ts", word).reason);
  expect(reasons).toEqual(["too short", "not in the list", "not on the board", "not on the board", "not in the list"]);
  expect(checkWord(lexicon, "qi/tx", "QUIT")).toEqual({
    word: "quit",
    valid: true,
    points: 1,
    path: [
      [0, 0],
      [0, 1],
      [1, 0],
    ],
  });
});

test("a seed may be text, and digits alone are that number", () => {
  const first = (seed) => formatBoard(roll(1, { seed })[0]);
  expect([7, "7", " 7\n"].map(first)).toEqual(Array(3).fill("weft/nbzt/wrut/ethv"));
  // The 32-bit FNV-1a of "foobar", from the hash's own test vectors.
  expect(first("foobar")).toBe(first(0xbf9cf968));
  expect(first("été")).toBe(first("été".normalize("NFD")));
  expect(new Set(Array.from({ length: 31 }, (_, day) => first(`2027-01-${day + 1}`))).size).toBe(31);
  expect(() => first(" ")).toThrow("the seed is empty");
});

test("with a clean lexicon, no board holds an offensive word, whatever the list and the wishes", async () => {
  const clean = await cleanLexicon(lexicon);
  const offensive = createLexicon([...lexicon].filter((word) => !clean.has(word)));
  const offending = (options) =>
    roll(100, options).filter((board) => solveBoard(offensive, board, { minLength: 2 }).words.length > 0).length;
  expect(offending({})).toBeGreaterThan(10);
  const few = await cleanLexicon(createLexicon(["cat"]));
  for (const options of [
    {},
    { minWords: 150 },
    { contains: "hit" },
    { rules: "big" },
    { dice: "letters" },
    { lexicon: few },
  ])
    expect(offending({ lexicon: clean, ...options })).toBe(0);
  expect(() => roll(1, { lexicon: clean, contains: "grape" })).toThrow("its letters spell an offensive word too");
});

test("dice of one's own are each dealt once, in any alphabet and on any size", () => {
  const dice = ["аб", "вг", "де", "жз", "ик", "лм"].map((die) => [...die]);
  for (const board of roll(20, { dice, size: { rows: 2, columns: 3 } })) expect(isDealtFrom(board, dice)).toBe(true);
  expect(() => roll(1, { dice })).toThrow("6 dice cannot fill a square; give the board's size");
});

test("a list with no dice is rolled by the frequencies of its letters", async () => {
  const facesOf = (options) => roll(200, options).flatMap(({ faces, cells }) => [...cells].map((cell) => faces[cell]));
  const russian = facesOf({ lexicon: createLexicon(["аааб", "ааав"]) });
  expect([...new Set(russian)].sort()).toEqual([..."абв"]);
  expect(russian.filter((face) => face === "а").length / russian.length).toBeCloseTo(0.75, 1);
  const spanish = new Set(facesOf({ lexicon: await namedLexicon("spanish") }));
  expect([spanish.has("ñ"), spanish.has("qu"), spanish.has("w")]).toEqual([true, true, false]);
  expect(facesOf({ size: { rows: 3, columns: 3 } })).toHaveLength(1800);
});
