import { expect, test } from "vitest";
import { dataRows, hasData } from "../../../test/data.js";
import { englishLexicon } from "../../lexicon/english.js";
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
