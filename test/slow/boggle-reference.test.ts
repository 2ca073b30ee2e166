import { describe, expect, test } from "vitest";
import { countPaths } from "../../src/boggle/paths/count.js";
import { dataFile, dataRows, dataText, hasData } from "../data.js";
import { measured, tilewise } from "../run.js";

test.runIf(hasData)("counts match the reference table, to 8×8", () => {
  const rows = dataRows("king-paths/counts.tsv").filter((row) => row.rows * row.columns <= 64);
  expect(rows).toHaveLength(14);
  for (const row of rows)
    expect(String(countPaths({ rows: Number(row.rows), columns: Number(row.columns) }))).toBe(row.paths);
});

test.runIf(hasData).each([
  ["3x3", 545],
  ["3x4", 1651],
])("best reaches the record on %s", (size, points) => {
  const { stdout } = tilewise([
    "boggle",
    "best",
    size,
    "--seed",
    "1",
    "--json",
    "--words",
    dataFile("words/enable2k.txt"),
  ]);
  expect(JSON.parse(stdout).boards[0].points).toBe(points);
});

describe.runIf(hasData)("with ENABLE2K", () => {
  const words = ["--words", dataFile("words/enable2k.txt")];
  const proved = (size, within, minPoints) =>
    JSON.parse(
      tilewise(["boggle", "prove", size, ...words, "--within", within, "--min-points", minPoints, "--json"]).stdout,
    );

  test("the class of 12 boards", () => {
    const [, within] = /```\n(.*)\n/.exec(dataText("best-boards/SOURCES.md"));
    const { boards, isComplete } = proved("3x4", within, "1400");
    expect([isComplete, boards.length, boards[0], boards[11].points]).toEqual([
      true,
      12,
      { board: "pers/late/sind", points: 1651, words: 600 },
      1406,
    ]);
  });

  test("the best 3×3 boards with an A in the middle", () => {
    const rows = dataText("best-boards/3x3.tsv")
      .match(/^....\wa.*$/gm)
      .map((row) => row.split("\t"));
    const summary = (board, points) => `${[...board].sort().join("")} ${points}`;
    expect(rows.length).toBeGreaterThan(20);
    expect(
      proved("3x3", "? ? ? ? a ? ? ? ?", "500")
        .boards.map(({ board, points }) => summary(board, points))
        .sort(),
    ).toEqual(rows.map((row) => summary(...row)).sort());
  });

  test("a class with twice the terms that fit is split, and the thread stays under 500 MB", () => {
    const within = "lnrst aeiou lnrst aeiou aeiou lnrst aeiou lnrst lnrst aeiou lnrst aeiou aeiou lnrst aeiou lnrst";
    const { status, megabytes } = measured([
      "boggle",
      "prove",
      "4x4",
      ...words,
      "--within",
      within,
      "--min-points",
      "30000",
      "--threads",
      "1",
    ]);
    expect(status).toBe(0);
    expect(megabytes).toBeLessThan(500);
  });
});
