import { describe, expect, test } from "vitest";
import { createLexicon } from "../../lexicon/formats/word-list.js";
import { englishLexicon } from "../../lexicon/lists/english.js";
import { rollBoards } from "../game/roll.js";
import { boardGrader } from "./grade.js";

const CLEAN = {
  matches: true,
  found: 4,
  missing: [],
  extra: [],
  duplicates: [],
  outOfOrder: [],
  wrongCase: [],
  stray: [],
  bugs: [],
};
const small = createLexicon(["act", "at", "cast", "cat", "cats", "dog"]);
const grade = boardGrader(small, "ca/ts");

test.each(["act\ncast\ncat\ncats", "act\r\ncast\r\ncat\r\ncats\r\n\r\n", " act \rcast\t\r\rcat\rcats\r"])(
  "%j matches",
  (text) => expect(grade(text)).toEqual(CLEAN),
);

test.each([
  ["cast\ncat\ncats", { found: 3, missing: ["act"] }],
  [
    "act\nat\ncast\ncat\ncats\ndog\ntac",
    {
      extra: [
        ["at", "too short"],
        ["dog", "not on the board"],
        ["tac", "not in the list"],
      ].map(([word, reason]) => ({ word, reason })),
    },
  ],
  ["act\ncast\ncat\nact\ncats\nact", { duplicates: ["act"] }],
  ["cast\nact\ncat\ncats", { outOfOrder: [{ line: 2, text: "act" }] }],
  ["act\nCAST\ncat\ncats", { wrongCase: [{ line: 2, text: "CAST" }] }],
  [
    "act\ncast\ncat\ncats\nRuntime: 12 ms\nDone",
    {
      stray: [
        { line: 5, text: "Runtime: 12 ms" },
        { line: 6, text: "Done" },
      ],
    },
  ],
  ["[act, cast, cat, cats]", { stray: [{ line: 1, text: "[act, cast, cat, cats]" }] }],
  ["", { found: 0, missing: ["act", "cast", "cat", "cats"] }],
])("%j has just its one kind of fault", (text, faults) =>
  expect(grade(text)).toEqual({ ...CLEAN, matches: false, ...faults }),
);

test("an assignment may allow any order or case", () => {
  const matches = (options) => boardGrader(small, "ca/ts", options)("CATS\nCAT\nCAST\nACT").matches;
  expect([{ anyOrder: true }, { anyCase: true }, { anyOrder: true, anyCase: true }].map(matches)).toEqual([
    false,
    false,
    true,
  ]);
});

test.each([
  ["act\r\ncast\r\ncat\r\ncats\r\n", []],
  ["\ufeffact\ncast\ncat\ncats", []],
  ["act\ncast \n\ncat\ncats\n\n", [2, 3, 6]],
  ["act\ncast\nc\u00adat\ncats\n", [3]],
])("compared exactly, %j has faults on the lines %j", (text, lines) => {
  const { matches, inexact } = boardGrader(small, "ca/ts", { exact: true })(text);
  expect([matches, inexact.map(({ line }) => line)]).toEqual([lines.length === 0, lines]);
});

test.each([
  'Exception in thread "main" java.lang.ArrayIndexOutOfBoundsException: -1\n\tat Boggle.dfs(Boggle.java:40)',
  "\tat java.base/java.util.Scanner.next(Scanner.java:1478)",
  'Traceback (most recent call last):\n  File "b.py", line 3, in <module>\nIndexError: list index out of range',
  "RangeError: Maximum call stack size exceeded\n    at dfs (/home/bo/b.js:3:9)",
  "Segmentation fault (core dumped)",
])("%j is a crash", (trace) => expect(grade(trace).bugs).toEqual(["crash"]));

describe("the likely bug", async () => {
  const words = new Set([...(await englishLexicon())].filter((word) => word.length < 10));
  const english = createLexicon(words);
  const prefixes = new Set([...words].flatMap((word) => [...word].map((_, at) => word.slice(0, at + 1))));

  /** A solver as a student would write it, which shares nothing with the grader's own. */
  function student({ rows, columns, faces, cells }, bugs = {}) {
    const found = new Set();
    const search = (row, column, before, path) => {
      if (bugs.wraps || bugs.wrapsSideways) column = (column + columns) % columns;
      if (bugs.wraps) row = (row + rows) % rows;
      const cell = row * columns + column;
      if (row < 0 || row >= rows || (bugs.runsOn ? !(cell in cells) : column < 0 || column >= columns)) return;
      if (bugs.columnAbove0 && column === 0 && path.length > 0) return;
      if (bugs.reuses ? cell === path.at(-1) : path.includes(cell)) return;
      const face = faces[cells[cell]];
      const word = before + (face === "qu" ? (bugs.qu ?? face) : face);
      if (!prefixes.has(word)) return;
      if (words.has(word) && word.length >= (bugs.minLength ?? 3)) found.add(word);
      if (words.has(word) && word.length >= (bugs.stopsFrom ?? 99)) return;
      for (const down of [-1, 0, 1]) {
        for (const right of [-1, 0, 1]) {
          if (`${down},${right}` === bugs.forgets) continue;
          if (!(bugs.straight && down && right)) search(row + down, column + right, word, [...path, cell]);
        }
      }
    };
    for (let cell = bugs.fromRow1 ? columns : 0; cell < cells.length; cell++)
      search(Math.floor(cell / columns), cell % columns, "", []);
    return [...found].sort();
  }

  const rolled = (options) => {
    const boards = rollBoards({ lexicon: english, seed: 1, minWords: 100, ...options });
    return Array.from({ length: 6 }, () => boards.next().value);
  };
  const boards = [...rolled({ contains: "quite" }), ...rolled({ contains: "quest", dice: "master-1993" })];
  const graders = boards.map((board) => boardGrader(english, board));
  const bugsOn = (print) => boards.map((board, at) => graders[at](print(board).join("\n")).bugs);

  test.each([
    [{}, []],
    [{ qu: "q" }, ["qu"]],
    [{ qu: "Qu" }, ["qu"]],
    [{ reuses: true }, ["cell-reused"]],
    [{ straight: true }, ["no-diagonals"]],
    [{ wraps: true }, ["wraps"]],
    [{ wrapsSideways: true }, ["wraps"]],
    [{ runsOn: true }, ["wraps"]],
    [{ stopsFrom: 3 }, ["stops-at-word"]],
    [{ stopsFrom: 1 }, ["stops-at-word"]],
    [{ forgets: "1,-1" }, ["missing-direction"]],
    [{ forgets: "0,1" }, ["missing-direction"]],
    [{ fromRow1: true }, ["first-row"]],
    [{ columnAbove0: true }, ["first-column"]],
    [{ minLength: 4 }, ["min-length"]],
    [{ minLength: 2 }, ["min-length"]],
    [{ minLength: 2, straight: true }, ["no-diagonals", "min-length"]],
    [{ minLength: 4, qu: "q" }, ["qu", "min-length"]],
    [{ reuses: true, qu: "q" }, ["qu", "cell-reused"]],
    [{ reuses: true, straight: true }, ["cell-reused", "no-diagonals"]],
  ])("of a solver with %j is %j, on every board", (bugs, named) => {
    expect(bugsOn((board) => student(board, bugs))).toEqual(boards.map(() => named));
  });

  test("Qu is named though a few other words are lost too", () => {
    expect(bugsOn((board) => student(board, { qu: "Qu" }).slice(2))).toEqual(boards.map(() => ["qu"]));
  });

  test.each([
    ["loses every seventh word", (found) => found.filter((word, at) => at % 7 > 0 || word.includes("q"))],
    ["is cut off half way", (found) => found.slice(0, found.length / 2)],
    ["prints nothing", () => []],
    ["adds words from elsewhere", (found) => [...found, "zebra", "quixotic"]],
  ])("is not guessed for a program that %s", (_, spoil) => {
    expect(bugsOn((board) => spoil(student(board))).flat()).toEqual([]);
  });
});
