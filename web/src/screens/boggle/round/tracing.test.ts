import { expect, test } from "vitest";
import { parseGrid } from "../../../base/grid.js";
import { cellAt, stepped } from "./tracing.js";

test("a moving finger passes a die's corner, which a tap takes, and neither takes a blocked cell", () => {
  const grid = parseGrid("ab/#d");
  expect([cellAt(grid, 1.1, 0.9, true), cellAt(grid, 1.1, 0.9, false)]).toEqual([undefined, 1]);
  expect([cellAt(grid, 1.5, 1.5, true), cellAt(grid, 0.5, 1.5, false)]).toEqual([3, undefined]);
  expect(cellAt(grid, -0.5, 0.5, false)).toBeUndefined();
});

test.each([
  [[0], 5, [0, 5]],
  [[0, 5], 0, [0]],
  [[0, 1, 5], 0, [0, 1, 5]],
  [[0], 2, [0]],
  [[3], 4, [3]],
])("on four columns, the path %j that reaches cell %i is %j", (path, cell, next) => {
  expect(stepped(path, cell, 4)).toEqual(next);
});
