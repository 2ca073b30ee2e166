import { expect, test } from "vitest";
import { fuzz, textsNear } from "../../../test/fuzz.js";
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

test("any text gives no grid, or one that survives being written", async () => {
  await fuzz(textsNear(["qa/.[th]", "ab#?"], ["a", "q", "[q]", "[th]", "/", ".", "#", "é", "["]), {
    parse: parseGrid,
    leastShare: 0.15,
    check: (grid) => expect(parseGrid(formatGrid(grid))).toEqual(grid),
  });
});
