import { tileSet } from "tilewise";
import { expect, test } from "vitest";
import { fuzz, textsNear } from "../../../../test/fuzz.js";
import { centred } from "../../base/board.js";
import { faceTyped } from "./faces.js";
import { formatRows, parseRows } from "./position-fields.js";

const SPANISH = tileSet("spanish");

test("a board survives its link, and a change of size", () => {
  const board = parseRows("3/Á[ch]1/2Ж", 3, SPANISH);
  const [a, ch, stray] = [
    { face: "a", isBlank: false },
    { face: "ch", isBlank: true },
    { face: "ж", isBlank: false },
  ];
  expect(board.flat()).toEqual([undefined, undefined, undefined, a, ch, undefined, undefined, undefined, stray]);
  expect(formatRows(centred(board, 5), SPANISH)).toBe("5/5/1A[ch]2/3Ж1/5");
  expect(centred(centred(board, 5), 3)).toEqual(board);
  for (const text of ["3/3", "3/4/3", "3/<b>/3", "3/[/3", ""]) expect(parseRows(text, 3, SPANISH)).toBeUndefined();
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
    parse: (text) => parseRows(text, 3, SPANISH),
    leastShare: 0.08,
    check: (board) => expect(parseRows(formatRows(board, SPANISH), 3, SPANISH)).toEqual(board),
  });
});
