import fc from "fast-check";
import { expect, test } from "vitest";
import { soupOf } from "../../../test/arbitraries.js";
import { formatGrid, parseGrid } from "./grid.js";

test("a link's board is read as the command reads it", () => {
  expect(parseGrid("Qa/.[th]")).toEqual([
    ["qu", "a"],
    ["", "th"],
  ]);
  expect(parseGrid("ab#?")).toEqual([
    ["a", "b"],
    ["#", "?"],
  ]);
  expect(["", "abc", "ab/c", "a1/bc", `${"a".repeat(21)}/`].map(parseGrid)).toEqual(Array(5).fill(undefined));
});

test("any text gives no grid, or one that survives being written", () => {
  fc.assert(
    fc.property(soupOf(["a", "q", "[q]", "[th]", "/", ".", "#", "é", "["]), fc.nat(8), (text, length) => {
      const grid = parseGrid(text.slice(0, length));
      if (grid) expect(parseGrid(formatGrid(grid))).toEqual(grid);
    }),
  );
});
