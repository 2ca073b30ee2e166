import fc from "fast-check";
import { expect, test } from "vitest";
import { FOUND, PAUSED, SEARCHED } from "../../../kernels/boggle/proof/proof.boundary.js";
import { fewerRuns, proofCases, WIDE } from "../../../test/arbitraries.js";
import { IS_DEBUG } from "../../generated/kernels/memory.js";
import { createLexicon } from "../../lexicon/formats/word-list.js";
import { Bounder } from "./bounder.js";
import { boardsIn, plainBound, plainTerms } from "./plain.js";
import { questionOf, valuing } from "./question.js";
import { wordsFor } from "./words.js";

const BYTES = 4e6;
const RUNS = fewerRuns(IS_DEBUG ? 5 : 1);

const NO_JOINS = { latenessOf: () => 0, leastSteps: 0 };
const joinRules = fc
  .tuple(
    fc.array(fc.constantFrom(0, 70, 100, 100, 199), { minLength: 16, maxLength: 16 }),
    fc.integer({ min: 0, max: 5 }),
  )
  .map(([byRank, leastSteps]) => ({ latenessOf: (rank) => byRank[rank], leastSteps }));

function opened({ words, size, options }, bytes = BYTES, joinRule = NO_JOINS) {
  const lexicon = createLexicon(words);
  const question = questionOf(lexicon, size, options);
  const coded = wordsFor(lexicon, question);
  const bounder = new Bounder(size, coded, bytes, joinRule);
  const count = bounder.open(question.within);
  const cells = question.within.map((cell) => cell.map((face) => question.faces[face]));
  const terms = ({ latenessOf, leastSteps } = joinRule) => {
    const lateness = cells.map((_, cell) => latenessOf(bounder.cellsByRank.indexOf(cell)));
    return plainTerms(size, cells, words, valuing(question), { lateness, leastSteps });
  };
  /** The points of the terms that a board has, which count a word once for each set of its cells. */
  const pointsOn = (all, board) =>
    all.reduce(
      (sum, { faces, points }) =>
        faces.every((face, cell) => face === undefined || face === question.faces[board[cell]]) ? sum + points : sum,
      0,
    );
  return { question, bounder, count, terms, pointsOn, unit: coded.unit };
}

function passing(bounder) {
  const boards = [];
  for (let stop = bounder.search(50); stop !== SEARCHED; stop = bounder.search(50)) {
    if (stop === FOUND) boards.push(...boardsIn(bounder.found));
  }
  return boards.map(String).sort();
}

test("the kernel's bound is the plain twin's, and it passes exactly the boards whose terms reach the target", () => {
  let [passed, ruledOut, joined] = [0, 0, 0];
  fc.assert(
    fc.property(proofCases, fc.integer({ min: 30, max: 105 }), joinRules, (given, percent, joinRule) => {
      const { question, bounder, count, terms, pointsOn, unit } = opened(given, BYTES, joinRule);
      // The twin knows no limits, and takes long over many terms.
      fc.pre(unit === 1 && count < 5000);
      const all = terms();
      const boards = [...boardsIn(question.within)].map((board) => [String(board), pointsOn(all, board)]);
      const target = Math.ceil((percent * Math.max(...boards.map(([, points]) => points))) / 100);
      expect(bounder.build(target)).toBe(plainBound(all, bounder.cellsByRank.toReversed()));
      const expected = boards.flatMap(([board, points]) => (points >= target ? [board] : [])).sort();
      expect(passing(bounder)).toEqual(expected);
      joined += terms(NO_JOINS).length - all.length;
      passed += expected.length;
      ruledOut += boards.length - expected.length;
    }),
    RUNS,
  );
  expect(Math.min(passed, ruledOut, joined)).toBeGreaterThan(500);
});

test("a search that is stopped anywhere leaves each board that could pass either found or in its rest, once", () => {
  fc.assert(
    fc.property(proofCases, fc.integer({ min: 1, max: 30 }), (given, steps) => {
      const { bounder, question, count } = opened(given);
      fc.pre(count < 5000);
      const target = Math.ceil(bounder.build(0) / 3);
      const boards = [];
      let stop = PAUSED;
      bounder.open(question.within);
      bounder.build(target);
      for (let step = 0; step < steps && stop !== SEARCHED; step++) {
        stop = bounder.search(5);
        if (stop === FOUND) boards.push(...boardsIn(bounder.found));
      }
      if (stop !== SEARCHED) for (const part of bounder.rest) boards.push(...boardsIn(part));
      const kept = new Set(boards.map(String));
      expect(kept.size).toBe(boards.length);
      bounder.open(question.within);
      bounder.build(target);
      expect(passing(bounder).filter((board) => !kept.has(board))).toEqual([]);
    }),
    RUNS,
  );
});

test("the search gives up on a part that costs too much, and leaves out just that part", () => {
  const { bounder, question } = opened({ words: ["abba", "baba"], size: { rows: 2, columns: 4 }, options: {} });
  bounder.build(0);
  const [found, givenUp] = [[], []];
  for (let stop = bounder.search(1e9); stop !== SEARCHED; stop = bounder.search(1e9)) {
    if (stop === FOUND) found.push(...boardsIn(bounder.found));
    else givenUp.push(...boardsIn(bounder.rest[0]));
    bounder.work += 5000;
  }
  expect(Math.min(found.length, givenUp.length)).toBeGreaterThan(9);
  expect([...found, ...givenUp].map(String).sort()).toEqual(boardsIn(question.within).map(String).sort());
});

test("faces that share a digit make the bound higher, never lower", () => {
  const size = { rows: 1, columns: 3 };
  const letters = fc.shuffledSubarray(
    WIDE.filter((letter) => letter !== "q"),
    { minLength: 20, maxLength: 63 },
  );
  const words = letters.chain((some) =>
    fc.array(fc.string({ unit: fc.constantFrom(...some), minLength: 1, maxLength: 3 }), {
      minLength: 60,
      maxLength: 200,
    }),
  );
  fc.assert(
    fc.property(words, (list) => {
      const { bounder, terms } = opened({ words: list, size, options: { pointsTable: { 1: 1, 2: 2, 3: 5 } } });
      expect(bounder.build(1)).toBeGreaterThanOrEqual(plainBound(terms(), bounder.cellsByRank.toReversed()));
    }),
    fewerRuns(10),
  );
});

test("anagrams with more weight than a term holds are all counted", () => {
  const orders = (rest) =>
    rest === "" ? [""] : [...rest].flatMap((each) => orders(rest.replace(each, "")).map((end) => each + end));
  const given = {
    words: orders("abcdef"),
    size: { rows: 2, columns: 3 },
    options: { pointsTable: { 6: 63 }, within: "ab ab c d ef ef" },
  };
  const { bounder, terms } = opened(given);
  // A 2×3 board has 96 paths through all its cells.
  expect(bounder.build(96 * 63)).toBe(plainBound(terms(), bounder.cellsByRank.toReversed()));
  expect(passing(bounder)).toHaveLength(4);
});

test("a class that does not fit the memory, or whose bound does not fit 16 bits, is too large", () => {
  const all = (length) => (length === 0 ? [""] : all(length - 1).flatMap((start) => [`${start}a`, `${start}b`]));
  const given = { words: all(6), size: { rows: 3, columns: 3 }, options: { within: "ab ab ab ab ab ab ab ab ab" } };
  expect(opened(given, 200_000).count).toBeUndefined();
  expect(opened(given, 9e6).bounder.build(1)).toBeGreaterThan(0);
  const dear = opened({ ...given, options: { ...given.options, pointsTable: { 6: 63 } } }, 9e6);
  expect([dear.count, dear.bounder.build(1)]).toEqual([2240 * 64, undefined]);
});
