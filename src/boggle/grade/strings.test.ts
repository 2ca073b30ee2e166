import { expect, test } from "vitest";
import { parseBoard } from "../formats/board-text.js";
import { stringsGrader } from "./strings.js";

/** A first stage as a student would write it, which shares nothing with the grader's own. */
function student(grid, bugs = {}) {
  const strings = [];
  const [rows, columns] = [grid.length, grid[0].length];
  const search = (row, column, before, path) => {
    if (bugs.wraps) column = (column + columns) % columns;
    if (row < (path.length > 0 && bugs.rowAbove0 ? 1 : 0) || row >= rows || column < 0 || column >= columns) return;
    const cell = `${row},${column}`;
    if (bugs.reuses ? path.length === 4 : path.includes(cell)) return;
    const string = before + (grid[row][column] === "q" && !bugs.plainQ ? "qu" : grid[row][column]);
    if (string.length >= (bugs.minLength ?? 1)) strings.push(string);
    for (const step of ["1,1", "1,0", "1,-1", "0,1", "0,-1", "-1,1", "-1,0", "-1,-1"]) {
      const [down, right] = step.split(",").map(Number);
      if (step !== bugs.forgets && !(bugs.straight && down && right))
        search(row + down, column + right, string, [...path, cell]);
    }
  };
  for (let row = 0; row < rows; row++)
    for (let column = bugs.firstColumn ?? 0; column < columns; column++) search(row, column, "", []);
  return strings;
}

const GRID = ["abc", "dqf"];
const grade = stringsGrader(parseBoard(GRID.join("/")), false);
const RIGHT = student(GRID);

test.each([
  [{}, []],
  [{ plainQ: true }, ["qu"]],
  [{ reuses: true }, ["cell-reused"]],
  [{ straight: true }, ["no-diagonals"]],
  [{ wraps: true }, ["wraps"]],
  [{ forgets: "-1,-1" }, ["missing-direction"]],
  [{ rowAbove0: true }, ["first-row"]],
  [{ firstColumn: 1 }, ["first-column"]],
  [{ minLength: 3 }, ["min-length"]],
])("a program with %j has the causes %j", (bugs, named) => {
  expect(grade(student(GRID, bugs).join("\n"))).toMatchObject({ matches: named.length === 0, bugs: named });
});

test.each([
  ["capitals and a count", [...RIGHT.map((string) => string.toUpperCase()), "Total: 600"], { matches: true }],
  ["one string less", RIGHT.slice(1), { matches: false, missing: ["a"], bugs: [] }],
  ["one string more", [...RIGHT, "aba"], { matches: false, extra: [{ word: "aba" }], bugs: [] }],
  ["one string twice", [...RIGHT, "ab"], { matches: false, duplicates: ["ab"] }],
  ["all on one line", [RIGHT.join(" ")], { matches: false, unclear: expect.any(String) }],
  ["a stack trace", ["a", 'Exception in thread "main" java.lang.StackOverflowError'], { bugs: ["crash"] }],
  ["nothing", [], { matches: false, found: 0, bugs: [] }],
])("an output with %s", (_, lines, faults) => expect(grade(lines.join("\r\n"))).toMatchObject(faults));

test("where letters repeat, each path has its string, unless the distinct ones are asked for", () => {
  const [every, distinct] = [false, true].map((unique) => stringsGrader(parseBoard("aa/"), unique));
  expect([every("a\naa\na\naa").matches, distinct("aa\na").matches]).toEqual([true, true]);
  expect(every("aa\na")).toMatchObject({ matches: false, unclear: expect.any(String) });
  expect(distinct("a\naa\na\naa").duplicates).toEqual(["a", "aa"]);
});

test("a board with more strings than an output can hold is refused", () => {
  expect(() => stringsGrader(parseBoard("abcd/efgh/ijkl/mnop"), false)).toThrow("up to 250,000 paths");
});
