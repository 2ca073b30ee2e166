import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { fewerRuns, proofCases, WIDE } from "../../../test/arbitraries.js";
import { IS_DEBUG } from "../../generated/kernels/memory.js";
import { createLexicon } from "../../lexicon/formats/word-list.js";
import { namedLexicon } from "../../lexicon/named/lists.js";
import { IncompleteError } from "../../work/incomplete-error.js";
import { parseBoard } from "../formats/board-text.js";
import { rulesFor } from "../rules.js";
import { plainWords } from "../solve/plain.js";
import { boardsIn } from "./plain.js";
import { planFor } from "./plan.js";
import { proveBoards, proveWith } from "./prove.js";
import { questionOf } from "./question.js";
import { PROOF, Prover } from "./tasks.js";
import { wordsFor } from "./words.js";

afterEach(() => vi.restoreAllMocks());

/** The least of a grid's rotations and mirrors that keep its shape, worked out without the proof's own symmetries. */
function formOf({ rows, columns, faces, cells }) {
  const grid = Array.from({ length: rows }, (_, row) =>
    Array.from(cells.slice(row * columns, (row + 1) * columns), (face) => faces[face]),
  );
  const turned = grid[0].map((_, column) => grid.map((row) => row[column]));
  return (rows === columns ? [grid, turned] : [grid])
    .flatMap((each) => [each, each.toReversed()])
    .flatMap((each) => [each, each.map((row) => row.toReversed())])
    .map((each) => each.join("/"))
    .sort()[0];
}

/** Every board's form, with its value, points and words by the plain solver. */
function bruteForce({ words, size, options }, { faces, within }) {
  const { minLength, pointsFor } = rulesFor(options);
  const boards = new Map();
  for (const cells of boardsIn(within)) {
    const board = { ...size, faces, cells };
    if (boards.has(formOf(board))) continue;
    const found = plainWords(board, words, minLength);
    const points = found.reduce((sum, word) => sum + pointsFor([...word].length), 0);
    boards.set(formOf(board), { value: options.goal === "words" ? found.length : points, points, words: found.length });
  }
  return boards;
}

function expectAll(proof, all) {
  const expected = [...all].filter(([, { value }]) => value >= proof.minPoints);
  const listed = proof.boards.map(({ board, points, words }) => [formOf(parseBoard(board)), points, words]);
  expect(listed.toSorted()).toEqual(expected.map(([form, { points, words }]) => [form, points, words]).sort());
  const values = listed.map(([form]) => all.get(form).value);
  expect(values).toEqual(values.toSorted((a, b) => b - a));
  expect(proof).toMatchObject({ isComplete: true, done: proof.classes });
}

/** Helpers that are elsewhere, as on a queue, and do tasks as `start` says. */
function remote(start) {
  return {
    delayMs: 0,
    isRemote: true,
    start: async (_job, lexicon, setup) => [
      { ready: Promise.resolve(), tasksInHand: 3, run: start(lexicon, setup), close: async () => {} },
    ],
    pause: async () => {},
  };
}

/** A run that has settled on a course, and has done nothing yet. */
const journalOf = (course, records = []) => ({ course, begin() {}, record: (number) => records.push(number) });

test("the boards are those of brute force, however the work is divided", async () => {
  const seen = { boards: 0, classes: 0, parts: 0 };
  const divisions = fc.record({
    percent: fc.integer({ min: 50, max: 105 }),
    meanTerms: fc.constantFrom(1e9, 300, 30),
    bytes: fc.constantFrom(4e6, 96_000, 64_000),
    work: fc.constantFrom(1e9, 100_000, 200),
    joinRule: fc.constantFrom(undefined, { latenessOf: () => 100, leastSteps: 2 }),
  });
  await fc.assert(
    fc.asyncProperty(proofCases, divisions, async (given, { percent, meanTerms, ...allowance }) => {
      const lexicon = createLexicon(given.words);
      const question = questionOf(lexicon, given.size, given.options);
      const all = bruteForce(given, question);
      const minPoints = Math.ceil((percent * Math.max(...[...all.values()].map(({ value }) => value))) / 100);
      const plan = planFor(question, wordsFor(lexicon, question), meanTerms);
      const records = [];
      const threads = remote((_, setup) => {
        const prover = new Prover(lexicon, JSON.parse(JSON.stringify(setup)), undefined, allowance);
        return async (task) => {
          const result = await prover.run(task);
          seen.parts += result.outcomes.flatMap(({ rest }) => rest).length;
          return result;
        };
      });
      const proof = await proveWith(lexicon, question, {}, threads, journalOf({ minPoints, plan }, records));
      expectAll(proof, all);
      expect([records.length, new Set(records).size]).toEqual([proof.classes, proof.classes]);
      seen.boards += proof.boards.length;
      seen.classes += proof.classes - 1;
    }),
    fewerRuns(IS_DEBUG ? 16 : 2),
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});

test.skipIf(IS_DEBUG)("without a threshold, the first board is the best of all", async () => {
  await fc.assert(
    fc.asyncProperty(proofCases, async (given) => {
      const lexicon = createLexicon(given.words);
      const all = bruteForce(given, questionOf(lexicon, given.size, given.options));
      fc.pre([...all.values()].some(({ value }) => value > 0));
      const proof = await proveBoards(lexicon, given.size, given.options);
      expectAll(proof, all);
      expect(proof.boards.length).toBeGreaterThan(0);
    }),
    fewerRuns(25),
  );
});

test.skipIf(IS_DEBUG)("an alphabet of 64 letters, most of which share their digits", async () => {
  const words = fc.array(fc.string({ unit: fc.constantFrom(...WIDE), minLength: 1, maxLength: 2 }), {
    minLength: 100,
    maxLength: 150,
  });
  await fc.assert(
    fc.asyncProperty(words, async (list) => {
      const given = {
        words: [...list, WIDE.join("")],
        size: { rows: 1, columns: 2 },
        options: { pointsTable: { 1: 1, 2: 3 }, minPoints: 4 },
      };
      const lexicon = createLexicon(given.words);
      expectAll(
        await proveBoards(lexicon, given.size, given.options),
        bruteForce(given, questionOf(lexicon, given.size, given.options)),
      );
    }),
    fewerRuns(100),
  );
});

const SMALL = { rows: 2, columns: 2 };
const boardsOf = async (words, options, size = SMALL) =>
  (await proveBoards(createLexicon(words), size, options)).boards;

test("proofs with one list give their own boards, in turn or at once, though they hand on their memory", async () => {
  const words = ["tea", "eat", "seat", "east", "teas", "tests", "states"];
  const within = "at es aet st ae est";
  const jobs = [2, 2, 3, 3, 2].map((rows, at) => [
    { rows, columns: 6 / rows },
    { within, minPoints: 2 + at },
  ]);
  const apart = [];
  for (const [size, options] of jobs) apart.push(await boardsOf(words, options, size));
  const lexicon = createLexicon(words);
  const proved = async ([size, options]) => (await proveBoards(lexicon, size, options)).boards;
  for (const [at, job] of jobs.entries()) expect(await proved(job)).toEqual(apart[at]);
  expect(await Promise.all(jobs.map(proved))).toEqual(apart);
  expect(apart.flat().length).toBeGreaterThan(20);
});

test("what the Q tile spells", async () => {
  const [words, options] = [["qat", "quat", "tuq"], { within: "q a t u", minPoints: 0 }];
  expect(await boardsOf(words, options)).toEqual([{ board: "qa/tu", points: 1, words: 1 }]);
  expect(await boardsOf(words, { ...options, q: "q" })).toEqual([{ board: "[q]a/tu", points: 3, words: 3 }]);
  expect(await boardsOf([...words, "quatu"], { ...options, q: "either" })).toEqual([
    { board: "[q(u)]a/tu", points: 5, words: 4 },
  ]);
});

test("a tile set folds the accents of the words and of the class, and words with the same tiles score once", async () => {
  expect(await boardsOf(["côte", "cote", "été"], { tiles: "french", within: "É t/Ô, ?", minPoints: 1 })).toEqual([
    { board: "et/oc", points: 1, words: 1 },
    { board: "et/oe", points: 1, words: 1 },
  ]);
});

test("a class may have letters that the list lacks", async () => {
  expect((await boardsOf(["cat"], { within: "c a t zж", minPoints: 1 })).map(({ board }) => board)).toEqual([
    "ca/tz",
    "ca/tж",
  ]);
});

test.each([
  [{ within: "a b c" }, /^the class has 3 cells, but a 2×2 board has 4/],
  [{ within: "a b c d-f" }, /^cell 4 of the class has "-", which is not a letter$/],
  [{ within: "a b ß d", tiles: "english" }, /^cell 3 of the class has "ß", which is played as "ss"$/],
  [{ within: `a b c ${WIDE.join("")}ñ` }, /more than 64 letters/],
  [{ minPoints: 1.5 }, /^minPoints must be a whole number/],
  [{ goal: "length" }, /^the goal must be points or words/],
  [{ minLength: 9 }, /^no word of the list scores on a 2×2 board$/],
])("%j is refused", (options, message) => expect(boardsOf(["cat"], options)).rejects.toThrow(message));

test("a size past 16 cells is refused", () =>
  expect(boardsOf(["cat"], {}, { rows: 1, columns: 17 })).rejects.toThrow(
    "a proof takes boards of up to 16 cells, and 1×17 has more",
  ));

/** A proof of many classes, whose tasks are answered by `answer`. */
async function provedBy(answer, options = {}) {
  const lexicon = await namedLexicon("letras");
  const question = questionOf(lexicon, { rows: 3, columns: 3 }, {});
  const plan = planFor(question, wordsFor(lexicon, question), 0);
  return proveWith(
    lexicon,
    question,
    options,
    remote(() => answer),
    journalOf({ minPoints: 99, plan }),
  );
}
const nothingIn = (task) => ({ outcomes: task.map(() => ({ finds: [], rest: [] })), seconds: 0 });

test("a board whose score the solver does not confirm is never listed", () =>
  expect(
    provedBy(async (task) => ({ outcomes: task.map(() => ({ finds: [["aaa/aaa/aaa", 99]], rest: [] })) })),
  ).rejects.toThrow('"aaa/aaa/aaa" is said to score 99, but scores 0'));

test("a run that is stopped, or whose task keeps failing, is not complete", async () => {
  const stop = new AbortController();
  const stopped = await provedBy(async (task) => nothingIn(task), {
    signal: stop.signal,
    onProgress: ({ done }) => done > 9 && stop.abort(),
  });
  expect(stopped).toMatchObject({ isComplete: false, classes: 639 });
  expect(stopped.done).toBeLessThan(30);

  let tasks = 0;
  const failed = await provedBy(async (task) => {
    if (++tasks === 213) throw new IncompleteError("the last task", "no memory");
    return nothingIn(task);
  });
  expect(failed).toMatchObject({
    isComplete: false,
    failure: "the run is incomplete, since the last task kept failing: no memory",
  });
});

test.each([
  [60, ["this search of 639 classes will take over an hour: at the pace of its first classes, 4 hours"], 12_000],
  [6, [], 1200],
])(
  "with tasks of %i seconds, it says at its start whether it is long, and then the time left",
  async (seconds, warnings, left) => {
    let now = 0;
    vi.spyOn(performance, "now").mockImplementation(() => now);
    const [heard, progress] = [[], []];
    const answer = async (task) => {
      await new Promise((resolve) => setImmediate(resolve));
      now += 1000 * seconds;
      return nothingIn(task);
    };
    await provedBy(answer, {
      onWarning: (text) => heard.push([text, progress.length]),
      onProgress: (each) => progress.push(each),
    });
    expect(heard.map(([text]) => text.replace(/\d hours/, "4 hours"))).toEqual(warnings);
    expect(heard.filter(([, at]) => at > 30)).toEqual([]);
    expect(progress.find(({ done }) => done === 39).secondsLeft / left).toBeCloseTo(1, 0);
    expect(progress.at(-1)).toEqual({ classes: 639, done: 639, found: 0, secondsLeft: 0 });
  },
);

test.skipIf(IS_DEBUG)("a 4×4 says that it is long before it climbs for its threshold", async () => {
  const [stop, heard] = [new AbortController(), []];
  const options = { signal: stop.signal, onWarning: (text) => heard.push(text), onProgress: () => stop.abort() };
  const proof = await proveBoards(await namedLexicon("common"), { rows: 4, columns: 4 }, options);
  expect(proof).toMatchObject({ isComplete: false, done: 0 });
  expect(heard).toEqual([expect.stringMatching(/^this search of 1,068,363 classes will take hours of processor time/)]);
});

test("a worker refuses a set-up or a task that is not sound, and a failing task has a name", () => {
  const lexicon = createLexicon(["cat", "quit"]);
  const setup = { ...questionOf(lexicon, SMALL, {}), minPoints: 1 };
  const faults = [
    { rows: 9 },
    { faces: ["A"] },
    { within: [[0], [0], [0], [99]] },
    { minPoints: -1 },
    { tiles: "/etc/tiles" },
    { pointsTable: 5 },
  ];
  for (const fault of faults)
    expect(() => PROOF.start(lexicon, { ...setup, ...fault })).toThrow(expect.objectContaining({ name: "InputError" }));
  const worker = PROOF.start(lexicon, setup);
  for (const task of [
    {},
    [[[0], [0], [0]]],
    [[[0], [0], [0], []]],
    [[[0], [0], [0], [1, 0]]],
    [[[0], [0], [0], [0.5]]],
  ])
    expect(() => worker.run(task)).toThrow("a task to be a list of classes");
  const named = questionOf(lexicon, SMALL, { within: "ac q t iu" }).within;
  expect(PROOF.describe([named, named], setup)).toBe('the task of the class "ac q t iu" and 1 other');
});
