import fc from "fast-check";
import { expect, test } from "vitest";
import { createLexicon } from "../../lexicon/formats/word-list.js";
import { parseBoard } from "../formats/board-text.js";
import { boardScorer } from "./score.js";
import { solveBoard } from "./solve.js";
import { TypedBoards } from "./typed-boards.js";

const USUAL = [..."abcdquQUIiléЖσ?.", "[ch]", "[Qu]", "[q]", "[l·l]"];
const ODD = [..."İıΣßǅ1 ,[]·*-\u0301\u00ad/", "[]", "[a/b]", "qu"];

test("a board that skips the parser is the board that the parser gives", () => {
  const tiles = fc.oneof({ arbitrary: fc.constantFrom(...USUAL), weight: 25 }, fc.constantFrom(...ODD));
  const texts = fc
    .tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 4 }), fc.constantFrom("/", "/", ""))
    .chain(([rows, columns, slash]) =>
      fc
        .array(fc.array(tiles, { minLength: columns, maxLength: columns }), { minLength: rows, maxLength: rows })
        .map((lines) => lines.map((line) => line.join("")).join(slash)),
    );
  const options = fc.record({
    q: fc.constantFrom(undefined, "q", "qu", "either"),
    casing: fc.constantFrom(undefined, "plain", "turkish"),
  });
  let skipped = 0;
  fc.assert(
    fc.property(fc.array(texts, { minLength: 30, maxLength: 30 }), options, (some, reading) => {
      const typed = new TypedBoards(reading);
      for (const text of some) {
        if (!typed.read(text)) continue;
        skipped++;
        const { rows, columns, faces, cells } = parseBoard(text, reading);
        const read = [...typed.cells.subarray(0, rows * columns)].map((face) => typed.faces[face]);
        expect([typed.rows, typed.columns, read]).toEqual([rows, columns, [...cells].map((face) => faces[face])]);
      }
    }),
  );
  expect(skipped).toBeGreaterThan(10 * fc.readConfigureGlobal().numRuns);
});

test("a typed board scores the same, whatever board came before it", () => {
  const lexicon = createLexicon(["aab", "abab", "baab", "bba", "qua", "quab", "aж語", "baж"]);
  const pointsOrError = (score) => {
    try {
      return score();
    } catch (error) {
      return error.message;
    }
  };
  const unit = fc.constantFrom(..."aaaabbbbqж?/語");
  const texts = fc
    .constantFrom(0, 4, 4, 4, 6, 9)
    .chain((length) => fc.string({ unit, minLength: length, maxLength: length }));
  fc.assert(
    fc.property(fc.array(fc.oneof(texts, fc.constant("aba/baa")), { minLength: 20 }), (some) => {
      const score = boardScorer(lexicon);
      const expected = some.map((text) => pointsOrError(() => solveBoard(lexicon, text).points));
      expect(some.map((text) => pointsOrError(() => score(text)))).toEqual(expected);
    }),
  );
});
