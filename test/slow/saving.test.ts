// A command replaces no file unless it is told to, and a file that it writes is whole or as it was.

import { mkdirSync, readdirSync, readFileSync, readlinkSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { interrupted, refusal, save, scratch, tilewise, tilewiseUnder } from "../run.js";
import { FEW_WORDS } from "../small-game.js";

const TRAIN = "scrabble train --words mine.txt --games 3 --seed 1";
const MATCH = "scrabble match points points --words mine.txt --seed 1";
const MODEL = '"format": "tilewise-leaves"';
const read = (name) => readFileSync(join(scratch, name), "utf8");
const filesIn = (folder) => readdirSync(join(scratch, folder)).sort();
save("mine.txt", FEW_WORDS);

test.each(["mine.txt", "./mine.txt --force"])("train --out %s leaves the word list alone", (out) => {
  expect(refusal(`${TRAIN} --out ${out}`)).toContain("mine.txt: is an input too");
  expect(read("mine.txt")).toBe(FEW_WORDS);
});

test("train replaces a file only with --force, and says so before the work", () => {
  save("models/good.json", "good");
  expect(refusal("scrabble train --games 999999999 --out models/good.json", { timeout: 60_000 })).toBe(
    "models/good.json: exists already; give --out another name, or --force to replace it",
  );
  expect(read("models/good.json")).toBe("good");
  expect(tilewise(`${TRAIN} --out models/good.json --force`).status).toBe(0);
  expect([read("models/good.json"), filesIn("models")]).toEqual([expect.stringContaining(MODEL), ["good.json"]]);
});

test("match --save replaces games only with --force, and then all of them and nothing else", () => {
  expect(tilewise(`${MATCH} --pairs 2 --save games`).status).toBe(0);
  save("games/notes.txt", "mine");
  expect(refusal(`${MATCH} --pairs 1 --save games`)).toContain("games: already holds games, such as game-1.gcg");
  expect(filesIn("games")).toHaveLength(5);
  expect(tilewise(`${MATCH} --pairs 1 --save games --force`).status).toBe(0);
  expect(filesIn("games")).toEqual(["game-1.gcg", "game-2.gcg", "notes.txt"]);
});

test("prove --log leaves a file alone that is no log", () => {
  expect(refusal("boggle prove 2x2 --words mine.txt --log mine.txt")).toMatch(/^mine.txt/);
  expect(read("mine.txt")).toBe(FEW_WORDS);
});

test.each([TRAIN, MATCH])("%s has no use for --force without a file", (args) => {
  expect(refusal(`${args} --force`)).toMatch(/^--force is for --(?:out|save)/);
});

describe.runIf(process.platform === "linux")("on Linux", () => {
  test("--force writes through a link", () => {
    save("real.json", "old");
    symlinkSync("real.json", join(scratch, "link.json"));
    expect(tilewise(`${TRAIN} --out link.json --force`).status).toBe(0);
    expect([read("real.json"), readlinkSync(join(scratch, "link.json"))]).toEqual([
      expect.stringContaining(MODEL),
      "real.json",
    ]);
  });

  test("Ctrl-C puts the weak model beside the good one", () => {
    save("stopped/m.json", "good");
    expect(interrupted("scrabble train --words mine.txt --games 999999999 --out stopped/m.json --force")).toMatchObject(
      {
        status: 130,
        stderr: expect.stringContaining("this model is saved as stopped/m-2.json"),
      },
    );
    expect([read("stopped/m.json"), read("stopped/m-2.json")]).toEqual(["good", expect.stringContaining(MODEL)]);
  });

  test("a full disk is no fault of the input", () => {
    expect(tilewise(`${TRAIN} --out /dev/full`)).toMatchObject({
      status: 3,
      stderr: expect.stringContaining("/dev/full: cannot be written, since the disk is full"),
    });
  });

  test.each([
    [0, `${TRAIN} --out FOLDER/kept --force`],
    [1, `${TRAIN} --out FOLDER/kept --force`],
    [0, `${MATCH} --pairs 1 --save FOLDER`],
    [0, "boggle prove 2x2 --words mine.txt --log FOLDER/proof.log"],
  ])("with room for %i blocks, %s ends with status 3 and leaves no draft", (blocks, command) => {
    const folder = `full-${blocks}-${command.split(" ")[1]}`;
    mkdirSync(join(scratch, folder));
    save(`${folder}/kept`, "good");
    expect(tilewiseUnder(`-f ${blocks}`, command.replace("FOLDER", folder))).toMatchObject({
      status: 3,
      stderr: expect.stringContaining("cannot be written"),
    });
    expect([filesIn(folder), read(`${folder}/kept`)]).toEqual([["kept"], "good"]);
  });
});
