import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { alphabets, WIDE, wordsOf } from "../../test/arbitraries.js";
import { seededRandom } from "../base/random.js";
import { createLexicon } from "../lexicon/formats/word-list.js";
import { englishLexicon } from "../lexicon/lists/english.js";
import { plainRackWords } from "./plain.js";
import { parseRack } from "./rack.js";
import { RACKS_BEFORE_A_TABLE, RackIndex } from "./rack-index.js";
import { bestWord, rackWords } from "./words.js";

function fillTables(lexicon, tiles) {
  for (let count = 0; count <= RACKS_BEFORE_A_TABLE; count++) bestWord(lexicon, "??", { tiles });
}

test("the index agrees with the plain twin", () => {
  const games = alphabets.chain(({ letters, filler }) =>
    fc.record({
      words: wordsOf(letters, 8).map((words) => [...words, ...filler]),
      values: fc.array(fc.constantFrom(0, 1, 1, 2, 10, 1000), { minLength: 65, maxLength: 65 }),
      racks: fc.array(
        fc.record({
          typed: fc.array(fc.constantFrom(...letters, ...letters, "?", "7"), { maxLength: 8, size: "max" }),
          bingo: fc.boolean(),
          minLength: fc.integer({ min: 1, max: 3 }),
          maxLength: fc.constantFrom(undefined, undefined, 3, 6),
        }),
        { minLength: 20, maxLength: 20 },
      ),
    }),
  );
  fc.assert(
    fc.property(games, ({ words, values, racks }) => {
      const tiles = WIDE.map((face, at) => ({ face, points: values[at] }));
      const set = { name: "test", blanks: 2, bingo: 1000, tiles };
      const lexicon = createLexicon(words);
      fillTables(lexicon, set);
      for (const { typed, ...options } of racks) {
        const rack = parseRack(typed.join(""), set);
        expect(bestWord(lexicon, rack, options)).toEqual(plainRackWords(words, rack, options)[0]);
        for (const text of [typed.join(""), typed.join("").toUpperCase()]) {
          const usual = { bingo: options.bingo, tiles: set };
          expect(bestWord(lexicon, text, usual)).toEqual(plainRackWords(words, parseRack(text, set), usual)[0]);
        }
      }
    }),
    { numRuns: 40 },
  );
});

test("the index answers after many racks, and as the walk does on the English list", async () => {
  const english = await englishLexicon();
  const lookUp = vi.spyOn(RackIndex.prototype, "best");
  fillTables(english);
  const answered = () => lookUp.mock.results.filter(({ value }) => value !== undefined).length;
  expect(answered()).toBe(1);
  const random = seededRandom(1);
  const letters = "aaeeiioubcdfghjklmnpqrrssttvwxyz";
  for (let count = 0; count < 120; count++) {
    const rack = Array.from({ length: 7 }, (_, at) => (at < count % 3 ? "?" : letters[random(letters.length)])).join(
      "",
    );
    expect(bestWord(english, rack)).toEqual(rackWords(english, rack, { top: 2 })[0]);
  }
  expect(answered()).toBeGreaterThan(120);
  lookUp.mockRestore();
});
