import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { output } from "./run.js";

const run = (name, ...args) =>
  execFileSync(process.execPath, ["--import", "tsx", `examples/${name}.ts`, ...args], { encoding: "utf8" });

test("the daily puzzle is the command's board for that date, and judges guesses", () => {
  const [title, , ...lines] = run("daily-puzzle", "2027-01-01", "toe", "zebra").trimEnd().split("\n");
  const board = lines.slice(0, 4).join("/").replaceAll(" ", "");
  expect(output("boggle roll --seed 2027-01-01 --words common --clean --min-words 60 --no-dead-cells")).toBe(
    `${board}\n`,
  );
  expect(title).toBe("The puzzle of 2027-01-01 has 70 words, worth 100 points.");
  expect(lines.slice(4)).toEqual(["toe: yes, for 1", "zebra: not on the board"]);
});

test("the round for two gives each word its verdict", () => {
  expect(run("two-players").split("\n").slice(0, 5)).toEqual([
    `After "pe", Ann's step is refused: not adjacent.`,
    "Ann scores 3: pear (counts), line (shared), plant (counts)",
    "Bo scores 5: line (shared), strange (counts), at (too short), zebra (not on the board), strange (repeated)",
    "The winner is Bo.",
    expect.stringMatching(/^Both missed integral, for 11: \w/),
  ]);
});

test.each(["daily-puzzle", "two-players"])("%s imports the public library alone", (name) => {
  const imports = readFileSync(`examples/${name}.ts`, "utf8").match(/(?<=from ")[^"]+/g);
  expect(imports).toEqual(["tilewise", "tilewise/boggle"]);
});
