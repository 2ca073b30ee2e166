import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { wordsOf } from "../../../test/arbitraries.js";
import { createLexicon } from "../../lexicon/formats/word-list.js";
import { createBoard } from "../board.js";
import { plainPaths } from "../solve/plain.js";
import { boardScorer } from "../solve/score.js";
import { solveBoard } from "../solve/solve.js";
import { checkPath } from "./path.js";
import { scoreRound } from "./round.js";
import { summarizeScores } from "./summary.js";

const lexicon = createLexicon(["at", "cat", "cats", "cast", "act", "scat", "cater", "dog", "quit", "cote", "côte"]);
const cells = (text) => text.split(" ").map((cell) => [...cell].map(Number));
const rowOf = (faces) => fc.array(fc.constantFrom(...faces), { minLength: 3, maxLength: 3 });
const boards = fc.array(rowOf([..."aaaquus", "qu", "q(u)", "#", "?"]), { minLength: 2, maxLength: 3 }).map(createBoard);

describe("a traced path", () => {
  test("spells its word, and tells where words go on", () => {
    const check = (path) => checkPath(lexicon, "ca/ts", cells(path));
    expect(check("00 01")).toEqual({ word: "ca", valid: false, points: 0, isPrefix: true, next: cells("10 11") });
    expect(check("00 01 10")).toEqual({ word: "cat", valid: true, points: 1, isPrefix: true, next: cells("11") });
    expect(check("01 10")).toMatchObject({ word: "at", valid: false, isPrefix: false, next: [] });
    expect(checkPath(lexicon, "qi/t?", cells("00 01 11"))).toMatchObject({ word: "quit", valid: true });
  });

  test.each([
    ["00 01 00", 2, "already used"],
    ["00 00", 1, "already used"],
    ["00 02", 1, "not adjacent"],
    ["02 10", 1, "not adjacent"],
    ["01 12", 1, "blocked"],
    ["02 03", 1, "off the board"],
  ])("%s is stopped at step %i: %s", (path, step, reason) => {
    const before = checkPath(lexicon, "cax/ts#", cells(path).slice(0, step));
    expect(checkPath(lexicon, "cax/ts#", cells(path))).toEqual({ ...before, fault: { step, reason } });
    expect(before.fault).toBeUndefined();
  });

  test("by way of `next`, reaches just the paths that the plain solver finds, and no dead end", () => {
    fc.assert(
      fc.property(boards, wordsOf([..."aqus"], 4), (board, words) => {
        const own = createLexicon(words);
        const reached = [];
        const walk = (path) => {
          const { valid, next } = checkPath(own, board, path, { minLength: 2 });
          if (valid) reached.push(String(path.map(([row, column]) => 3 * row + column)));
          if (path.length > 0) expect(valid || next.length > 0).toBe(true);
          for (const cell of next) walk([...path, cell]);
        };
        walk([]);
        const expected = words.flatMap((word) => (word.length < 2 ? [] : [...plainPaths(board, word)].map(String)));
        expect(reached.sort()).toEqual([...new Set(expected)].sort());
      }),
      { numRuns: fc.readConfigureGlobal().numRuns / 2 },
    );
  });
});

describe("a round", () => {
  const round = (board, lists, options) =>
    scoreRound(
      lexicon,
      board,
      Object.entries(lists).map(([name, words]) => ({ name, words: words.match(/\S+/g) ?? [] })),
      options,
    );

  test("cancels a word that two have, and gives every entry its verdict", () => {
    const { players, winners, missed } = round("ca/ts", {
      Ann: "cat CAST cast dog",
      Bo: "Cat at tac",
      Cy: "cat cats act",
    });
    expect(players.map(({ points, entries }) => [points, ...entries.map(({ verdict }) => verdict)])).toEqual([
      [1, "shared", "counts", "repeated", "not on the board"],
      [0, "shared", "too short", "not in the list"],
      [2, "shared", "counts", "counts"],
    ]);
    expect(players[1].entries[0]).toEqual({
      word: "cat",
      verdict: "shared",
      points: 0,
      path: cells("00 01 10"),
      sharedWith: ["Ann", "Cy"],
    });
    expect([winners, missed.map(({ word }) => word)]).toEqual([["Cy"], ["scat"]]);
  });

  test("may be a tie, or have no winner", () => {
    expect(round("ca/ts", { Ann: "cat", Bo: "act" }).winners).toEqual(["Ann", "Bo"]);
    expect(round("ca/ts", { Ann: "cat", Bo: "cat", Cy: "" }).winners).toEqual([]);
  });

  test("takes two spellings of the same faces as one word", () => {
    const { players } = round("co/te", { Ann: "cote", Bo: "côte" }, { tiles: "french" });
    expect(players.map(({ entries }) => entries[0].verdict)).toEqual(["shared", "shared"]);
  });
});

test("a table of points gives the same total in the solver and the batch scorer", () => {
  const tables = fc.dictionary(fc.constantFrom(..."123456"), fc.oneof(fc.nat(9), fc.nat(65_535)), { minKeys: 1 });
  fc.assert(
    fc.property(boards, wordsOf([..."aqus"], 7), tables, (board, words, pointsTable) => {
      const lengths = Object.keys(pointsTable).map(Number);
      const found = [...new Set(words)].filter(
        (word) => word.length >= lengths[0] && !plainPaths(board, word).next().done,
      );
      const total = found.reduce(
        (sum, word) => sum + pointsTable[lengths.findLast((length) => length <= word.length)],
        0,
      );
      const own = createLexicon(words);
      const { points, words: solved } = solveBoard(own, board, { pointsTable });
      expect([points, solved.length, boardScorer(own, { pointsTable })(board)]).toEqual([total, found.length, total]);
    }),
  );
});

test("a summary agrees with the sorted scores", () => {
  const scores = fc.array(fc.oneof(fc.nat(20), fc.nat(5000)), { minLength: 1, maxLength: 300, size: "max" });
  fc.assert(
    fc.property(scores, (all) => {
      const scored = all.map((points, at) => ({ board: `b${at}`, points }));
      const { count, mean, quantiles, best, histogram } = summarizeScores(scored.values(), { top: 3 });
      const sorted = all.toSorted((a, b) => a - b);
      expect([count, mean]).toEqual([all.length, all.reduce((a, b) => a + b) / all.length]);
      expect(quantiles.map(({ points }) => points)).toEqual(
        [0, 1, 5, 25, 50, 75, 95, 99, 100].map(
          (percent) => sorted[Math.max(0, Math.ceil((percent * count) / 100) - 1)],
        ),
      );
      expect(best).toEqual(scored.toSorted((a, b) => b.points - a.points).slice(0, 3));
      expect(histogram.length).toBeLessThanOrEqual(12);
      expect(histogram.flatMap(({ from, to }) => sorted.filter((points) => points >= from && points <= to))).toEqual(
        sorted,
      );
      for (const bin of histogram)
        expect(bin.count).toBe(all.filter((points) => points >= bin.from && points <= bin.to).length);
    }),
  );
  expect(summarizeScores([])).toEqual({ count: 0, mean: 0, quantiles: [], best: [], histogram: [] });
});
