import fc from "fast-check";
import { expect, test } from "vitest";
import { fewerRuns, proofCases } from "../../../test/arbitraries.js";
import { seededRandom } from "../../base/random.js";
import { createLexicon } from "../../lexicon/formats/word-list.js";
import { englishLexicon } from "../../lexicon/lists/english.js";
import { symmetriesOf } from "../symmetry.js";
import { boardCount, formatClass } from "./classes.js";
import { totalOf } from "./estimate.js";
import { Grouper } from "./groups.js";
import { boardsIn } from "./plain.js";
import { Classes, planFor } from "./plan.js";
import { questionOf } from "./question.js";
import { wordsFor } from "./words.js";

const english = await englishLexicon();

test("each board is in a searched class in some form, and no searched class is a form of another", () => {
  fc.assert(
    fc.property(proofCases, fc.constantFrom(0, 30, 300), fc.nat(), ({ words, size, options }, meanTerms, seed) => {
      const lexicon = createLexicon(words);
      const question = questionOf(lexicon, size, options);
      const plan = planFor(question, wordsFor(lexicon, question), meanTerms);
      const classes = new Classes(size, plan);
      const searched = [...classes.scattered(seed)].map((number) => classes.at(number));
      expect(searched).toHaveLength(classes.count);
      const formsOf = (cells) => symmetriesOf(size).map((from) => JSON.stringify(from.map((source) => cells[source])));
      const covered = new Set(searched.flatMap((each) => [...boardsIn(each)].flatMap(formsOf)));
      expect([...boardsIn(question.within)].filter((board) => !covered.has(formsOf(board)[0]))).toEqual([]);
      if (options.within === undefined)
        expect(new Set(searched.map((each) => formsOf(each).sort()[0])).size).toBe(classes.count);
    }),
    fewerRuns(3),
  );
});

test.each([
  [3, 3],
  [3, 4],
  [2, 5],
])("by count, the classes of %i×%i and their distinct forms hold each board of 26 letters once", (rows, columns) => {
  const size = { rows, columns };
  const question = questionOf(english, size, {});
  const classes = new Classes(size, planFor(question, wordsFor(english, question)));
  const forms = new Map();
  for (const number of classes.scattered(1)) {
    const searched = classes.at(number);
    // The groups of a cell share no face, so a class is named by its first faces, and two with other names share no board.
    for (const from of symmetriesOf(size)) forms.set(from.map((source) => searched[source][0]).join(), searched);
  }
  const boards = [...forms.values()].reduce(
    (sum, cells) => sum + cells.reduce((count, { length }) => count * BigInt(length), 1n),
    0n,
  );
  expect(classes.count).toBeGreaterThan(100);
  expect(boards).toBe(26n ** BigInt(rows * columns));
});

test("so do those of 4×4, each weighed by the number of its distinct forms", () => {
  const size = { rows: 4, columns: 4 };
  const question = questionOf(english, size, {});
  const plan = planFor(question, wordsFor(english, question));
  const classes = new Classes(size, plan);
  const symmetries = symmetriesOf(size);
  let [count, boards] = [0, 0];
  for (const number of classes.scattered(1)) {
    const searched = classes.at(number);
    const keeping = symmetries.filter((from) =>
      from.every((source, cell) => searched[source][0] === searched[cell][0]),
    );
    count++;
    boards += (boardCount(searched) * symmetries.length) / keeping.length;
  }
  for (const groups of plan) expect(groups.flat().sort((a, b) => a - b)).toEqual(question.within[0]);
  expect([count, classes.count]).toEqual([1_068_363, 1_068_363]);
  // The least class is 5^16 boards, which is 3 in 10^12 of all.
  expect(boards / 26 ** 16).toBeCloseTo(1, 12);
});

test.each([
  [english, /^aeh?iouy$/],
  [createLexicon("мама рама корова молоко дорога вода голова лето река луна зима".split(" ")), /^аеиоу$/],
])("the first two groups are the vowels and the consonants, in any alphabet", (lexicon, vowels) => {
  const question = questionOf(lexicon, { rows: 3, columns: 3 }, {});
  const [fewer] = new Grouper(wordsFor(lexicon, question))
    .halves(question.within[0])
    .sort((a, b) => a.length - b.length);
  expect(formatClass([fewer], question.faces)).toMatch(vowels);
});

test("an estimate's interval holds the total of skewed times about 95 times in 100, and closes once all are known", () => {
  const random = seededRandom(1);
  const normal = () => Array.from({ length: 12 }, () => random(1e6) / 1e6).reduce((sum, each) => sum + each) - 6;
  const times = Array.from({ length: 5000 }, () => Math.exp(1.3 * normal()));
  const total = times.reduce((sum, each) => sum + each) / 3600;
  const intervals = Array.from({ length: 1000 }, () =>
    totalOf(
      Array.from({ length: 30 }, () => times[random(times.length)]),
      times.length,
    ),
  );
  const holding = intervals.filter(({ low, high }) => low <= total && total <= high).length;
  expect(holding).toBeGreaterThan(930);
  expect(holding).toBeLessThan(990);
  expect(totalOf([1800, 5400], 2)).toEqual({ cpuHours: 2, low: 2, high: 2 });
});
