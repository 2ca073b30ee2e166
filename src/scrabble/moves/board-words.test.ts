import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cgpOf, GAME } from "../../../test/positions.js";
import { createLexicon } from "../../index.js";
import { boardWords, checkPosition, formatCgp, gamePositions, parseCgp, replayGame, unlistedWords } from "../index.js";

const spelled = (words) => words.map(({ at, tiles }) => `${at} ${tiles.map(({ face }) => face).join("+")}`);

test("a board's words are its runs of two tiles or more, and a list lacks some", () => {
  const position = parseCgp(cgpOf({ 7: "8Y6", 8: "7[CH]e6" }, "", "ld spanish;"));
  expect(spelled(boardWords(position.board))).toEqual(["8H ch+e", "I7 y+e"]);
  expect(boardWords(position.board)[0].tiles[1]).toEqual({ row: 7, column: 8, face: "e", isBlank: true });
  expect(spelled(unlistedWords(createLexicon(["che"]), position))).toEqual(["I7 y+e"]);
});

test("a position that a program builds is refused if no game could reach it", () => {
  const position = parseCgp(cgpOf({ 8: "7QI6" }));
  expect(checkPosition(position)).toBe(position);
  expect(() => checkPosition({ ...position, racks: [["q"], []] })).toThrow("2 Q tiles");
  expect(() => checkPosition({ ...position, board: position.board.toReversed().with(0, position.board[7]) })).toThrow(
    "not joined",
  );
});

test.each([GAME, readFileSync("examples/whole-game.gcg", "utf8")])(
  "a record's positions are those of its review: %#",
  (game) => {
    const { turns, cgp } = replayGame(game);
    expect(gamePositions(game).map(formatCgp)).toEqual([...turns.map((turn) => turn.cgp), cgp]);
  },
);
