import fc from "fast-check";
import { expect, test } from "vitest";
import { dataText, hasData } from "../../../test/data.js";
import { createBoard } from "../board.js";
import { parseBoard } from "./board-text.js";
import { formatCourseBoard } from "./course-board.js";

const gridsOf = (faces, rows, columns) =>
  fc.array(fc.array(fc.constantFrom(...faces), { minLength: columns, maxLength: columns }), {
    minLength: rows,
    maxLength: rows,
  });
const side = fc.integer({ min: 1, max: 6 });

test.each([
  ["pitt", side.chain((n) => gridsOf([..."abquu", "qu"], n, n))],
  ["princeton", fc.tuple(side, side).chain((size) => gridsOf([..."abuu", "qu"], ...size))],
])("a board in the %s format reads back the same, with no warning", (format, grids) => {
  fc.assert(
    fc.property(grids.map(createBoard), (board) => {
      expect(parseBoard(formatCourseBoard(board, format), { onWarning: expect.unreachable })).toEqual(board);
    }),
  );
});

test.runIf(hasData).each([
  ["pitt", "boggle/pitt/4x4-board.txt"],
  ["princeton", "boggle/princeton/board-q.txt"],
])("the %s format has the tokens of the course's own file", (format, file) => {
  const tokens = (text) => text.trim().split(/\s+/);
  expect(tokens(formatCourseBoard(parseBoard(dataText(file)), format))).toEqual(tokens(dataText(file)));
});

test.each([
  ["abc/def", "pitt", "holds square boards"],
  ["[th]a/bc", "pitt", 'cannot hold the face "th"'],
  ["[q]a/bc", "princeton", 'cannot hold the face "q"'],
  ["#a/bc", "princeton", 'cannot hold the face "#"'],
])("%s does not fit %s", (board, format, message) =>
  expect(() => formatCourseBoard(parseBoard(board), format)).toThrow(message),
);
