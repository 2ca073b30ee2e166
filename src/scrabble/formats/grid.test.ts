import { expect, test } from "vitest";
import { fuzz, textsNear } from "../../../test/fuzz.js";
import { cgpOf, positionOf } from "../../../test/positions.js";
import { formatGrid, parsePosition } from "./grid.js";

const scored = positionOf(
  { 1: "7T7", 2: "7S7", 3: "7E7", 4: "7T7", 5: "7O7", 6: "7U7", 7: "7Q7", 8: "KRoNESTA7" },
  "AB?",
);
const position = { ...scored, scores: [] };
const cells = position.board.map((row) =>
  row.map((tile) => (tile ? (tile.isBlank ? tile.face : tile.face.toUpperCase()) : "")),
);
const drawn = (empty, gap, edge = (row) => row) =>
  cells.map((row, at) => edge(row.map((cell) => cell || empty).join(gap), at + 1)).join("\n");
const NAMES = [..."ABCDEFGHIJKLMNO"];
const dots = drawn(".", "");

test.each([
  ["dots", dots],
  ["spaces between", drawn(".", " ")],
  ["no-break spaces between", drawn(".", "\u00a0")],
  ["dashes", drawn("-", "")],
  ["underscores, indented", drawn("_", " ", (row) => `  ${row} `)],
  ["CRLF and blank lines", `\r\n${dots.replaceAll("\n", "\r\n\r\n")}`],
  ["a title and a comment", `Tuesday's game\n# my turn\n${dots}`],
  ["a title of one word", `Board\n${drawn("-", " ")}`],
  ["a date above and a caption below", `25/12/2026\n${dots}\nBlack to move.`],
  ["a code fence", `\`\`\`text\n${dots}\n\`\`\``],
  ["title rows in a CSV", `Club night,,,\n,,,\n${drawn("", ",")}`],
  [
    "a Markdown table",
    `|  | ${NAMES.join(" | ")} |\n${"|---".repeat(16)}|\n${drawn(" ", " | ", (row, at) => `| ${at} | ${row} |`)}`,
  ],
  ["a list of moves below", `${formatGrid(position)}\nat  word\n8D  KRONA\n`],
  ["slashes", dots.replaceAll("\n", "/")],
  [
    "names of rows and columns",
    `   ${NAMES.join(" ")}\n${drawn(".", " ", (row, at) => `${at} ${row} ${at}`)}\n${NAMES.join(" ")}`,
  ],
  [
    "bars around spaces",
    `   ${NAMES.join(" ")}\n   ${"-".repeat(30)}\n${drawn(" ", " ", (row, at) => `${at}|${row} |  ann 28`)}`,
  ],
  ["a ruled table", drawn(" ", " | ", (row, at) => `+---+---+\n| ${at} | ${row} |`)],
  ["CSV", drawn("", ",")],
  ["quoted CSV with names", `sep=;\n;${NAMES.join(";")}\n${drawn("", '";"', (row, at) => `${at};"${row}"`)}`],
  ["TSV", drawn("", "\t")],
  ["our own drawing", formatGrid(position, { marked: [{ row: 7, column: 0 }] })],
  ["a CGP under a title", `Problem 3\n${dots.replaceAll("\n", "/").replace(/\.+/g, (run) => run.length)} /\n`],
])("a board with %s", (_, text) => {
  expect(parsePosition(text, { rack: "ab?" })).toEqual(position);
});

test("a line may give the rack", () => {
  expect(parsePosition(`${dots}\nRack: A B ?`)).toEqual(position);
});

test.each([
  ["Scores: 120/95", [120, 95]],
  ["score 120 - 95", [120, 95]],
  ["Scores: 120 to 95", [120, 95]],
  ["Scores,120,95", [120, 95]],
  ["Scores: -4/-12", [-4, -12]],
  ["Scores: 0/0", [0, 0]],
])("the line %j gives the scores", (line, scores) => {
  expect(parsePosition(`${dots}\n${line}`, { onWarning: expect.unreachable }).scores).toEqual(scores);
  expect(parsePosition(`${line}\n${dots}`, { scores: [7, 8] }).scores).toEqual([7, 8]);
});

test.each(["Score: Ann 120, Bo 95", "Score: 120", "Score: 1/2\nScore: 3/4"])(
  "%j does not say who leads, so the scores are not known",
  (line) => {
    const warnings = [];
    expect(parsePosition(`${dots}\n${line}`, { onWarning: (note) => warnings.push(note) }).scores).toEqual([]);
    expect(warnings).toEqual([expect.stringMatching(/^line 16: left out .*"Scores: 120\/95"$/)]);
  },
);

test("in a board of lower case, a capital is a blank", () => {
  const swapped = dots.replace(/\p{L}/gu, (letter) => (letter === "o" ? "O" : letter.toLowerCase()));
  expect(parsePosition(swapped).board).toEqual(position.board);
});

test("a board all in lower case has no blanks, and says so", () => {
  const warnings = [];
  const { board } = parsePosition(dots.toLowerCase(), { onWarning: (message) => warnings.push(message) });
  expect([board[7][2], warnings.length]).toEqual([{ face: "o", isBlank: false }, 1]);
});

test.each([
  [dots.replace("Q.", "Q"), "b.txt:7: row 7 has 14 squares, but the standard layout has 15"],
  [dots.replace("Q", "?"), 'b.txt:7: square H7: the english tiles have no "?"'],
  [dots.replace("Q", "."), "b.txt: the T on H1 is not joined"],
  [dots.slice(16), "b.txt: the board has 14 rows"],
  [`${cgpOf({})}\n${cgpOf({})}`, "b.txt:2: here is a second position"],
  [`\n${cgpOf({ 8: "14" })}`, "b.txt:2: row 8 has 14 squares"],
  [">ann: AB 8H AB +8 8", "b.txt: this is a game record"],
  ["\n", "b.txt: there is no position"],
])("a bad board is refused with its place: %#", (text, message) => {
  expect(() => parsePosition(text, { file: "b.txt" })).toThrow(message);
});

test("any text near a grid gives a board that survives being drawn, or an InputError", async () => {
  const pieces = [".", "-", " ", ",", "|", "\n", "A", "e", "[CH]", "12", "Rack: AB\n", "# note\n"];
  await fuzz(textsNear([dots, drawn(".", " "), drawn("", ","), formatGrid(position)], pieces), {
    parse: parsePosition,
    leastShare: 0.08,
    check: (read) => expect(parsePosition(formatGrid(read)).board).toEqual(read.board),
  });
});

test("a line of rules names the game, and options come before it", () => {
  const text = `${dots}\nRules: wordfeud; tiles: wordfeud-dutch; bingo: 45`;
  expect(parsePosition(text)).toMatchObject({
    variant: { name: "wordfeud" },
    layout: { name: "wordfeud" },
    tileSet: { name: "wordfeud-dutch" },
    bingo: 45,
  });
  expect(parsePosition(`rules: Crossplay\n${dots}`).variant.name).toBe("crossplay");
  expect(parsePosition(text, { tiles: "wordfeud-french" }).tileSet.name).toBe("wordfeud-french");
  expect(() => parsePosition(`${dots}\nRules: wordfeud; colour: red`)).toThrow('not "colour: red"');
  const warnings = [];
  parsePosition(`${dots}\nRules: wordfued`, { onWarning: (message) => warnings.push(message) });
  expect(warnings).toEqual([expect.stringContaining('left out "Rules: wordfued"')]);
  expect(() => parsePosition(`${text}\nRules: wwf`)).toThrow("line 17");
});
