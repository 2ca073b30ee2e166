import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { dataRows, dataText, hasData } from "../../../test/data.js";
import { LineGrader } from "./grade.js";

const VALUES = [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10];

/** A scorer as a student would write it, which shares nothing with the grader's own. */
function student(text, bug) {
  const lines = text.trimEnd().split(/\r?\n/);
  if (bug === "drops the last line") lines.pop();
  let winner = { score: -1 };
  for (let line of lines) {
    if (bug !== "keeps capitals") line = line.toLowerCase();
    if (bug === "strips spaces") line = line.replaceAll(" ", "");
    let [score, position] = [0, bug === "counts from 1" ? 1 : 0];
    for (const character of line) {
      if (bug === "skips spaces" && character === " ") continue;
      const value = VALUES[character.charCodeAt(0) - 97] ?? 0;
      const [isDouble, isTriple] = [position % 4 === 0, position++ % 9 === 0];
      if (bug === "tests 9 first") score += isTriple ? 3 * value : isDouble ? 2 * value : value;
      else if (bug === "has no else") score += value * (isDouble ? 2 : 1) * (isTriple ? 3 : 1);
      else if (bug === "adds both" && isDouble && isTriple) score += 2 * value + 3 * value;
      else score += isDouble ? 2 * value : isTriple ? 3 * value : value;
    }
    if (score > winner.score) winner = { line, score };
  }
  return `winner: "${winner.line}" score: ${winner.score}\n`;
}

const resultOf = ({ matches, unclear }) => (matches ? "matches" : unclear ? "unclear" : "differs");
const results = (text, outputs) => {
  const grader = new LineGrader(text, {});
  return outputs.map((output) => resultOf(grader.grade(output)));
};

describe("the example text", () => {
  const text = readFileSync("examples/lines.txt", "utf8");
  const grader = new LineGrader(text, {});

  test.each([
    [undefined, []],
    ["keeps capitals", ["capitals"]],
    ["counts from 1", ["from-1"]],
    ["tests 9 first", ["36-tripled"]],
    ["has no else", ["36-both"]],
    ["adds both", ["36-both"]],
    ["skips spaces", ["spaces"]],
    ["strips spaces", ["spaces"]],
    ["drops the last line", ["last-line"]],
  ])("shows a program that %s as %j, with an echo or without", (bug, bugs) => {
    for (const echo of ["", text])
      expect(grader.grade(echo + student(text, bug))).toMatchObject({ matches: !bug, bugs });
  });
});

test("two causes that fit are both named, and none that changes nothing", () => {
  const text = "a  b\nz";
  expect(new LineGrader("jinx\nQuiz", {}).grade("jinx 26").bugs).toEqual(["capitals", "last-line"]);
  expect(new LineGrader(text, {}).grade(student(text, "keeps capitals"))).toMatchObject({ matches: true, bugs: [] });
  expect(new LineGrader(text, {}).grade("z 21").bugs).toEqual([]);
});

describe("in any wording", () => {
  const [FIRST, BEST, LAST] = ["to come to!", 'A "quiz" of 41 tiles', "I see it"];
  const text = [FIRST, BEST, "", "I", "12", LAST].join("\n");
  const grader = new LineGrader(text, {});
  const SCORE = grader.best.points;
  const listing = `${FIRST} 17\n${BEST} ${SCORE}\nI 2\n${LAST} 8\n`;

  test.each([
    ["matches", `${BEST} ${SCORE}`],
    ["matches", `${SCORE} points  text.txt:2  ${BEST}`],
    [
      "matches",
      `Enter a file: text1.txt\r\nI found it:\r\n${BEST.toUpperCase()}\r\nScore:\r\n${SCORE}.0\r\nTook 12 ms`,
    ],
    ["matches", `CS 121\nLine 2 wins with ${SCORE}: ${BEST}\nRead 6 lines.`],
    ["matches", `2,${BEST},${SCORE}`],
    ["matches", `It is${BEST}${SCORE}`],
    ["matches", `${BEST}\nTotal score: 900\nBest score: ${SCORE}`],
    ["matches", JSON.stringify({ line: 2, text: BEST, score: SCORE })],
    ["matches", `\x1b[1;32m${BEST}\x1b[0m \x1b[1m${SCORE}\x1b[0m`],
    ["matches", `${text}\nwinner: ${BEST} score: ${SCORE}`],
    ["matches", `${listing}winner: ${BEST} score: ${SCORE}`],
    ["matches", `winner: ${BEST} score: ${SCORE}\n${listing}`],
    ["matches", `so far: ${FIRST} 17\nso far: ${BEST} ${SCORE}\nwinner: ${BEST} ${SCORE}`],
    ["unclear", listing],
    ["unclear", `${BEST} ${SCORE}\n${FIRST} 17`],
    ["unclear", `${BEST} ${SCORE} 77`],
    ["unclear", `${listing}winner: ${BEST}`],
    ["differs", ""],
    ["differs", text],
    ["differs", BEST],
    ["differs", `score: ${SCORE}`],
    ["differs", `${BEST} score: 1${SCORE}`],
    ["differs", `${BEST} score: ${SCORE}0`],
    ["differs", `${BEST} score: ${SCORE}.5`],
    ["differs", `${BEST} score: 0.${SCORE}`],
    ["differs", `${BEST} score: -${SCORE}`],
    ["differs", `${BEST} score: ${SCORE},000`],
    ["differs", `${BEST} 7\nTime: ${SCORE} ms`],
    ["differs", `line ${SCORE}: ${BEST}`],
    ["differs", `${FIRST} score: ${SCORE}`],
    ["differs", `${text}\nwinner: ${FIRST} score: ${SCORE}`],
    ["differs", `${listing}winner: ${FIRST} score: 17`],
    ["differs", `${listing}winner: ${BEST} score: 7`],
  ])("it %s: %j", (result, output) => expect(resultOf(grader.grade(output))).toBe(result));

  test("a crash is named", () => {
    const trace = 'Exception in thread "main" java.lang.NullPointerException\n\tat Line.main(Line.java:12)';
    expect(grader.grade(trace)).toEqual({ matches: false, bugs: ["crash"] });
  });
});

test("a line's own digits are not its score", () => {
  expect(results("zoo 22\nat", ["zoo 22", "zoo 22 22", "zoo 22: 5"])).toEqual(["differs", "matches", "differs"]);
});

test("a best line inside a longer line is not named by that one", () => {
  expect(results("zoo\na zoo\n", ["a zoo 22", "zoo 22"])).toEqual(["differs", "matches"]);
});

test("any of equal lines is right, and so are all", () => {
  const outputs = ["zoo 22", "zit 22", "zoo 22\nzit 22", "at 22"];
  expect(results("zoo\nat\nzit", outputs)).toEqual(["matches", "matches", "matches", "differs"]);
});

test("a score may have its digits grouped", () => {
  const line = "z".repeat(100);
  expect(results(`${line}\nat`, [`${line} 1,430`, `${line} 1430`, `${line} 430`])).toEqual([
    "matches",
    "matches",
    "differs",
  ]);
});

test.runIf(hasData)("the assignment's published answers match, and a program that ignores capitals does not", () => {
  for (const { file, score, line } of dataRows("text/expected.tsv")) {
    const text = dataText(`text/${file}`);
    const answer = `winner: "${line.toLowerCase()}" score: ${score}`;
    expect(results(text, [answer, `${text}\n${answer}`, text])).toEqual(["matches", "matches", "differs"]);
  }
  const novel = dataText("text/HeartOfDarkness.txt");
  expect(new LineGrader(novel, {}).grade(student(novel, "keeps capitals"))).toMatchObject({
    line: 3723,
    points: 187,
    bugs: ["capitals"],
  });
});
