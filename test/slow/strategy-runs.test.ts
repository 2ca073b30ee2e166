// Scrabble's long work on threads, and under Ctrl-C.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { englishLexicon } from "../../src/lexicon/lists/english.js";
import { bagState, replayGame } from "../../src/scrabble/index.js";
import { cgpOf } from "../positions.js";
import { interrupted, save, tilewise } from "../run.js";

const MIDGAME = cgpOf({ 8: "3KRONA7" }, "AEQRSVV");
const ENDGAME = readFileSync("examples/endgame.cgp", "utf8").trim();
const { turns } = replayGame(readFileSync("examples/whole-game.gcg", "utf8"));
const withInBag = (tiles) => turns.find(({ cgp }) => bagState(cgp).tiles === tiles).cgp;
save("short.txt", [...(await englishLexicon())].filter(({ length }) => length <= 5).join("\n"));
save("whole.gcg", readFileSync("examples/whole-game.gcg"));
const scrabble = (args) => ["scrabble", ...(typeof args === "string" ? args.split(" ") : args)];

test.each([
  [["simulate", MIDGAME, "--iterations", "600", "--top", "6", "--json"]],
  [["simulate", withInBag(1), "--iterations", "150", "--json"]],
  [["endgame", ENDGAME, "--json"]],
  ["match equity points --pairs 250 --words short.txt --json"],
  ["match casual equity --pairs 6 --words short.txt --json"],
  ["train --games 400 --words short.txt"],
  ["review whole.gcg --by sim --iterations 60 --top 3 --json"],
])("%j gives one result for a seed on any number of threads", (args) => {
  const [one, three] = ["1", "3"].map((threads) => tilewise([...scrabble(args), "--seed", "5", "--threads", threads]));
  expect([one.status, one.stdout.length > 100]).toEqual([0, true]);
  expect(three).toEqual(one);
});

test.runIf(process.platform === "linux").each([
  [["simulate", MIDGAME, "--seconds", "100", "--json"], '"iterations":'],
  // With one tile in the bag, a fast machine has solved every draw before Ctrl-C comes. Two take ten times as long.
  [["simulate", withInBag(2), "--seconds", "100", "--json"], '"iterations":'],
  ["match expert expert --pairs 9", "No pair of games was finished."],
  ["match equity points --pairs 1000000 --json", '"wins":0.'],
  ["train", '"format": "tilewise-leaves"'],
  ["review whole.gcg --by sim --seconds 50", "player       total"],
])("Ctrl-C makes %j print what it has", (args, printed) => {
  const { status, stdout } = interrupted([...scrabble(args), "--words", "short.txt", "--threads", "2"]);
  expect([stdout.replace(/ +total/g, "       total"), status]).toEqual([expect.stringContaining(printed), 130]);
});
