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

test("any text gives a layout that survives being written, or an InputError", async () => {
  await fuzz(
    textsNear(["T.d\n.D.\nq.Q\nbingo 20", "T;;d\n;D;\n"], [".", "d", "T", " ", ";", "\n", "#", "bingo ", "35"]),
    {
      parse: parseLayout,
      leastShare: 0.12,
      check: (layout) => expect(parseLayout(formatLayout(layout))).toEqual(layout),
    },
  );
});
