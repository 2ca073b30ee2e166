import { expect, test } from "vitest";
import { fuzz, textsNear } from "../../../test/fuzz.js";
import { centred, faceTyped, formatSquares, parseSquares } from "./squares.js";

test("a board survives its link, and a change of size", () => {
  const squares = parseSquares("3/A[ch]1/2Ż", 3);
  expect(squares).toEqual([
    ["", "", ""],
    ["A", "[ch]", ""],
    ["", "", "Ż"],
  ]);
  expect(formatSquares(centred(squares, 5))).toBe("5/5/1A[ch]2/3Ż1/5");
  expect(centred(centred(squares, 5), 3)).toEqual(squares);
  for (const text of ["3/3", "3/4/3", "3/<b>/3", "3/[/3", ""]) expect(parseSquares(text, 3)).toBeUndefined();
});

test("keys become tiles, of several letters too", () => {
  const typed = (keys) =>
    [...keys].reduce(
      ({ tiles, before }, key) => {
        const { face, keys = "" } =
          faceTyped(key, before, ["c", "ch", "e", "h", "l", "l·l", "n", "ñ", "qu", "u"]) ?? {};
        return { tiles: [...(keys.length > 1 ? tiles.slice(0, -1) : tiles), face], before: keys };
      },
      { tiles: [], before: "" },
    ).tiles;
  expect(typed("chhéñ")).toEqual(["ch", "h", "e", "ñ"]);
  expect(typed("quul.lllx")).toEqual(["qu", "u", "l·l", "l", "l", undefined]);
});

test("any text gives no squares, or ones that survive being written", async () => {
  await fuzz(textsNear(["3/A[ch]1/2Ż", "ABC/1d1/3"], ["A", "e", "[ch]", "1", "3", "/", "["]), {
    parse: (text) => parseSquares(text, 3),
    leastShare: 0.08,
    check: (squares) => expect(parseSquares(formatSquares(squares), 3)).toEqual(squares),
  });
});
