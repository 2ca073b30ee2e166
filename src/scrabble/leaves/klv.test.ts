import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fuzz } from "../../../test/fuzz.js";
import { bytesOf, klvOf, node, tilesOf } from "../../../test/word-graphs.js";
import { readLeaves } from "./leaves.js";
import { valueIn } from "./table.js";

const TINY = readFileSync("test/faults/tiny.klv2");
const read = (bytes, name = "v.klv2", options = {}) => readLeaves({ name, chunks: [bytes] }, options);

test("MAGPIE's file is read by its bytes, whatever its name, gzipped or not", async () => {
  for (const [bytes, name] of [[TINY], [TINY, "values"], [gzipSync(TINY), "v.klv2.gz"]]) {
    const table = await read(bytes, name);
    expect([valueIn(table, ["q"]), valueIn(table, ["s"])]).toEqual([-12_000, 8000]);
  }
});

test("the values follow the order of the graph, where the blank comes first", async () => {
  const leaves = ["?", "??", "?a", "a", "aa", "ers", "z"];
  const bytes = klvOf(
    leaves.map((leave) => tilesOf(leave)),
    leaves.map((_, at) => at - 1.5),
  );
  const table = await read(bytes);
  expect(leaves.map((leave) => valueIn(table, [...leave]))).toEqual([-1500, -500, 500, 1500, 2500, 3500, 4500]);
});

test("the tiles give the letters", async () => {
  const bytes = klvOf([[2]], [7]);
  expect(valueIn(await read(bytes, "v.klv2", { tiles: "german" }), ["ä"])).toBe(7000);
  await expect(read(bytes, "RD28.klv2", { tiles: "english" })).rejects.toThrow("a list for the german tiles");
});

test.each([
  ["its counts do not fit", TINY.subarray(0, -1)],
  ["its counts do not fit", klvOf([[1], [2]], [1])],
  ["its counts do not fit", Buffer.alloc(0)],
  ["lead round in a circle", bytesOf([2, node(0, { children: 1, endsWord: false }), node(1, { children: 1 }), 0])],
  ["not NaN", klvOf([[1]], [Number.NaN])],
  ["a leave has at most 6", klvOf([tilesOf("aeinrst")], [1])],
])("refused: %s", async (cause, bytes) => {
  await expect(read(bytes)).rejects.toThrow(new RegExp(`^v.klv2: .*${cause}`));
});

test("a file with any byte changed gives values, or an InputError", () =>
  fuzz(fc.tuple(fc.nat(TINY.length - 1), fc.nat(255)), {
    parse: ([at, byte]) => read(TINY.with(at, byte)),
    check: (table) => expect(Math.abs(valueIn(table, ["q"]))).toBeLessThanOrEqual(1e8),
    leastShare: 0.05,
  }));
