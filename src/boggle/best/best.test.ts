import { expect, test } from "vitest";
import { createLexicon } from "../../lexicon/formats/word-list.js";
import { solveBoard } from "../solve/solve.js";
import { bestBoards } from "./best.js";

const lexicon = createLexicon("ate eat tea teas seat east sat set tat tet tees see state taste".split(" "));

test.each(["points", "words"])("the search for %s matches brute force on 2×3", async (goal) => {
  const value = (board) =>
    goal === "points" ? solveBoard(lexicon, board).points : solveBoard(lexicon, board).words.length;
  const all = Array.from({ length: 4 ** 6 }, (_, at) =>
    at
      .toString(4)
      .padStart(6, "0")
      .replace(/\d/g, (digit) => "aest"[digit])
      .replace(/^.../, "$&/"),
  );
  const [best] = await bestBoards(lexicon, { rows: 2, columns: 3 }, { goal, seed: 1 });
  expect([best[goal], value(best.board)]).toEqual(Array(2).fill(Math.max(...all.map(value))));
});

test("rotations and mirrors are one board", async () => {
  const boards = await bestBoards(createLexicon(["abcd"]), { rows: 2, columns: 2 }, { seed: 1, top: 250 });
  expect(boards.filter(({ points }) => points === 1).map(({ board }) => board)).toEqual(["ab/cd", "ab/dc", "ac/db"]);
});

test("a signal ends the search with the best so far", async () => {
  const stop = new AbortController();
  const seen = [];
  const onProgress = ({ best }) => {
    seen.push(best);
    stop.abort();
  };
  expect(
    await bestBoards(lexicon, { rows: 5, columns: 5 }, { seconds: 1000, signal: stop.signal, onProgress }),
  ).toEqual(seen);
});
