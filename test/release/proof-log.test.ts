// A proof's log keeps opening in every later release. The proof-1 files are in format 1, and must never change.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { save, tilewise } from "../run.js";

const STORED = readFileSync("test/release/proof-1.jsonl", "utf8");
const JOB = "boggle prove 2x2 --words w.txt --json";
save("w.txt", "cat\nact\ncats\ncast\nquat\ntea\neat\nseat\nteas\néta");
const linesOf = (path) =>
  readFileSync(path, "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

test("a log of format 1 goes on in its own classes, of which it has two of six", () => {
  const path = save("old.log", STORED);
  const { boards, ...counts } = JSON.parse(tilewise(`${JOB} --log old.log`).stdout);
  expect(counts).toEqual({ isComplete: true, classes: 6, done: 6 });
  expect(boards.map(({ board }) => board).join(" ")).toBe("ac/et ac/st ac/te ac/ts ae/st ae/tc ae/ts as/tc as/te");
  expect(readFileSync(path, "utf8").startsWith(STORED)).toBe(true);
  expect(
    linesOf(path)
      .slice(3)
      .map((line) => line.class)
      .sort((a, b) => a - b),
  ).toEqual([0, 1, 6, 15]);
});

test("a new log describes its job as that one does, whatever the order and case of the list", () => {
  const path = save("new.log", "");
  save("other.txt", "ÉTA\r\nTEAS\r\nSEAT\r\nEAT\r\nTEA\r\nQUAT\r\nCAST\r\nCATS\r\nACT\r\nCAT\r\nCAT\r\n");
  expect(tilewise(`${JOB.replace("w.txt", "other.txt")} --log new.log`).status).toBe(0);
  expect(linesOf(path)[0]).toEqual({ ...JSON.parse(STORED.split("\n")[0]), plan: expect.any(Array) });
});

test("a log that was begun with the English list of 0.1.0 goes on with that list, and says so", () => {
  const stored = readFileSync("test/release/proof-1-english.jsonl", "utf8");
  const path = save("english.log", `${stored.split("\n")[0]}\n`);
  const { status, stdout, stderr } = tilewise("boggle prove 2x2 --min-points 20 --log english.log");
  expect([status, stdout.match(/^\S+/gm)]).toEqual([0, ["ae/st", "ae/ts", "as/te"]]);
  expect(stderr).toContain("was begun with the 274,932 words");
  expect(readFileSync(path, "utf8")).toBe(stored);
});
