import { expect, test } from "vitest";
import { fuzz, textsNear } from "../../../test/fuzz.js";
import { boardLayout, LAYOUT_NAMES } from "../rules/layout.js";
import { formatLayout, parseLayout } from "./layout-file.js";

test.each(LAYOUT_NAMES)("the %s layout survives being written", (name) => {
  expect(parseLayout(formatLayout(boardLayout(name)), { file: name })).toEqual(boardLayout(name));
});

test.each([
  "T.d\n.D.\nbingo 20",
  "My board\r\n# small\r\nBingo: 20\r\n\r\nT . d\r\n. D .  # centre\r\n",
  "T-d\n_D_\nbingo=20",
  "sep=;\nT;;d\n;D;\nbingo;20;",
  "T\t\td\n\tD\t\nbingo\t20\t",
])("%j is read", (text) => {
  expect(parseLayout(text)).toEqual({ name: "custom", rows: ["T.d", ".D."], bingo: 20 });
});

test.each([
  ["...\n.x.", 'line 2: "x" is no square'],
  ["...\n..", "line 2: row 2 has 2 squares, but row 1 has 3"],
  ["..\n".repeat(27), "line 27: a board has at most 26 rows and columns"],
  ["..\n..\nbingo lots", "line 3: the bingo bonus must be"],
  ["", "at least 2 rows"],
])("%j is refused", (text, message) => {
  expect(() => parseLayout(text)).toThrow(message);
});

test.each(["TW,,DL\n,DW,", "A,B,C\nTWS,,DLS\n,DWS,", ",A,B,C\n1,3W,,2L\n2,,2W,", "w3 . l2\n. w2 ."])(
  "premiums by name are read from %j",
  (text) => {
    expect(parseLayout(text).rows).toEqual(["T.d", ".D."]);
  },
);

test.each([
  "TW,,\n,DW,\n,,DL",
  "My board,,,\n,,,\nTW,,,\n,DW,,\n,,DL,\n,,,",
  "TW,,\n,,\n,DW,\n,,DL",
  "1, 1\n=    \n -  \n  ' ",
])("what is around or between the rows of %j is no squares", (text) => {
  expect(parseLayout(text).rows).toEqual(["T..", ".D.", "..d"]);
});

test("an empty row is plain squares where that makes the board square, and else is not guessed at", () => {
  const warnings = [];
  for (const text of ["TW,,TW\n,,\nTW,,TW", "TW,,TW\n,,\nTW,,TW\n,,"]) {
    expect(parseLayout(text, { onWarning: (note) => warnings.push(note) }).rows).toEqual(["T.T", "...", "T.T"]);
  }
  expect(warnings).toEqual([expect.stringContaining("left out its empty rows")]);
  expect(() => parseLayout("TW,DL,DL,TW\n,,,\nTW,DL,DL,TW")).toThrow("a row or a column is empty");
});

test("MAGPIE's layout has its signs, its bricks and its start, with or without the spaces at the ends", () => {
  const rows = ["Td.", "tQq", "D@."];
  expect(parseLayout(`1, 1\n=' \n"~^\n-# `)).toEqual({ name: "custom", rows });
  expect(parseLayout(`0,2\r\n='\r\n"~^\r\n-#\r\n\r\n`)).toEqual({ name: "custom", rows, start: { row: 0, column: 2 } });
  expect(parseLayout("1, 1\n   \n - \n   \n").rows).toEqual(["...", ".D.", "..."]);
  expect(formatLayout(parseLayout("0, 1\n= \n #"))).toBe("T.\n.@\nstart B1\n");
});

test.each([
  ["TX,DL,TW\nDL,DW,DL\nTW,DL,TW", 'line 1: "TX" is no square'],
  ["x.y\n...\n...", 'line 1: "x" is no square'],
  ["1, 1\n= =\n  \n= =", "line 3: row 2 has 2 squares, but the longest has 3"],
  ["1, 1\n= =\n - ", "MAGPIE's boards are square, but this has 2 rows of 3"],
  ["3, 0\n= =\n - \n= =", "line 1: the first move's square is not on the board"],
  ["..\n..\nstart C1", "the first move's square is not on the board"],
])("%j is not misread", (text, message) => {
  expect(() => parseLayout(text)).toThrow(message);
});

test("any text gives a layout that survives being written, or an InputError", async () => {
  await fuzz(
    textsNear(
      ["T.d\n.D.\nq.Q\nbingo 20", "T;;d\n;D;\n", "0, 1\n=# \n - \n^  "],
      [".", "d", "T", " ", ";", "\n", "#", "bingo ", "35"],
    ),
    {
      parse: parseLayout,
      leastShare: 0.12,
      check: (layout) => expect(parseLayout(formatLayout(layout))).toEqual(layout),
    },
  );
});
