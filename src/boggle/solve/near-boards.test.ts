import fc from "fast-check";
import { expect, test } from "vitest";
import { boggleGames } from "../../../test/arbitraries.js";
import { seededRandom } from "../../base/random.js";
import { createLexicon } from "../../lexicon/formats/word-list.js";
import { englishLexicon } from "../../lexicon/lists/english.js";
import { rulesFor } from "../rules.js";
import { plainWords } from "./plain.js";
import { boardScorer, Scorer } from "./score.js";
import { kernelScorerOf } from "./score-kernel.js";
import { solveBoard } from "./solve.js";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const BEST = { 4: "perslatgsineters", 5: "ligdrmanesietildsracsepes", 6: "sepesdsracligdrmanesietilperslatgsin" };
const english = await englishLexicon();
const learnt = (lexicon) => kernelScorerOf(lexicon.spelled().trie).boardsLearnt;

test("boards near a learnt one score as the plain twin has it", () => {
  const changes = fc.array(fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 4 }), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(boggleGames, fc.constantFrom(3, 4, 4, 5, 8), changes, ({ board, words, minLength }, side, all) => {
      const lexicon = createLexicon(words);
      const size = { rows: Math.min(side, board.rows), columns: Math.min(side, board.columns) };
      const faces = [...new Set([...board.faces, "?", "q(u)", "#"])];
      const rules = rulesFor({ minLength });
      const scorer = new Scorer(lexicon.spelled(), rules);
      const short = words.filter((word) => word.length < 64);
      let known = Uint8Array.from(board.cells.subarray(0, size.rows * size.columns));
      for (const [round, some] of all.entries()) {
        if (round % 2 === 0) scorer.learnerFor(size, faces)(known);
        const cells = known.slice();
        for (const [cell, face] of some) cells[cell % cells.length] = face % faces.length;
        const expected = plainWords({ ...size, faces, cells }, short, minLength);
        expect(scorer.forFaces(size, faces)(cells)).toBe(
          expected.reduce((sum, word) => sum + rules.pointsFor(word.length), 0),
        );
        known = cells;
      }
      expect([...lexicon]).toEqual([...new Set(words)].sort());
    }),
  );
});

test.each([4, 5, 6])(
  "a drifting stream of %i-wide boards is followed, by any rules and between other searches",
  (side) => {
    const random = seededRandom(side);
    const changed = (board, faces) => board.with(random(board.length), faces[random(faces.length)]);
    const allRules = [{}, { pointsTable: { 3: 1, 5: 700 } }];
    const scorers = allRules.map((rules) => boardScorer(english, rules));
    const before = learnt(english);
    let usual = [...BEST[side]];
    for (let count = 1; count <= 200; count++) {
      if (count % 50 === 0) usual = changed(usual, "aeinrst");
      const board = changed(changed(usual, LETTERS), count % 40 ? LETTERS : "?").join("");
      const which = Number(count % 10 === 0);
      expect(scorers[which](board), board).toBe(solveBoard(english, board, allRules[which]).points);
    }
    expect(learnt(english) - before).toBeGreaterThan(1);
    expect(learnt(english) - before).toBeLessThan(7);
  },
);

test("a board is learnt once for all its neighbours, and never among unrelated boards", () => {
  const random = seededRandom(1);
  const score = boardScorer(english);
  score("cats");
  const before = learnt(english);
  for (let count = 0; count < 2000; count++) score(Array.from({ length: 16 }, () => LETTERS[random(26)]).join(""));
  expect(learnt(english)).toBe(before);
  for (let cell = 15; cell >= 0; cell--) for (const letter of LETTERS) score([...BEST[4]].with(cell, letter).join(""));
  expect(learnt(english) - before).toBe(1);
});

test.each([
  ["too many paths to list", 4, 8],
  ["too many paths to list", 5, 6],
  ["words whose paths fill many blocks", 4, 5],
  ["too many steps into the changed cells", 4, 6],
])("a known board with %s, %i wide, scores the same", (_, side, longest) => {
  const runs = Array.from({ length: longest }, (_, at) => "a".repeat(at + 1));
  const words = runs.flatMap((run) => [run, `b${run}`, ...[..."bcdefgh"].map((letter) => run + letter)]);
  const scorer = new Scorer(createLexicon(words).spelled(), rulesFor({ pointsTable: { 3: 1, 4: 3, 5: 9, 6: 27 } }));
  const [size, faces] = [{ rows: side, columns: side }, ["a", "b", "?"]];
  const known = new Uint8Array(side * side);
  scorer.learnerFor(size, faces)(known);
  for (const cells of [known, known.with(5, 1), known.with(5, 2).with(10, 2)]) {
    const expected = plainWords({ ...size, faces, cells }, words, 3).map(
      ({ length }) => 3 ** (Math.min(length, 6) - 3),
    );
    expect(scorer.forFaces(size, faces)(cells)).toBe(expected.reduce((sum, points) => sum + points));
  }
});
