import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { englishLexicon } from "../src/lexicon/lists/english.js";
import { cgpOf } from "./positions.js";
import { json, output, refusal, save, scratch, tilewise } from "./run.js";

const MIDGAME = cgpOf({ 8: "3KRONA7" }, "AEQRSVV");
const ENDGAME = readFileSync("examples/endgame.cgp", "utf8").trim();
save("short.txt", [...(await englishLexicon())].filter(({ length }) => length <= 5).join("\n"));
save("whole.gcg", readFileSync("examples/whole-game.gcg"));
const scrabble = (args) => ["scrabble", ...(typeof args === "string" ? args.split(" ") : args)];

test("moves by equity takes a table, gzipped or not, and shows exchanges", () => {
  save("leaves.csv.gz", gzipSync("ERS,50.25\n"));
  const { stdout, stderr } = tilewise(
    scrabble(["moves", MIDGAME, "--by", "equity", "--leaves", "leaves.csv.gz", "--top", "1"]),
  );
  expect(stdout).toMatch(/at +word +points +leave +equity\nexchange +AQVV +0 +ERS +50\.3\nthe best 1 of /);
  expect(stderr).toContain("warning: leaves.csv.gz: has 1 of the 914,624 leaves");
});

test("a trained model plays, and a match saves games that review reads, several at once", () => {
  expect(tilewise(scrabble("train --games 40 --seed 1 --words short.txt --out mine.json"))).toMatchObject({
    stdout: "",
    stderr: expect.stringContaining("the model is from 40 games with seed 1"),
  });
  const match = scrabble("match equity:mine.json beginner --pairs 5 --seed 1 --words short.txt --save games");
  expect(json(match).players.map(({ name }) => name)).toEqual(["equity:mine.json", "beginner"]);
  const files = readdirSync(join(scratch, "games")).map((name) => `games/${name}`);
  expect([files.length, files[0]]).toEqual([10, "games/game-01.gcg"]);
  expect(refusal(match)).toContain("games: already holds games");

  const review = scrabble([
    "review",
    ...files.slice(0, 2),
    "--words",
    "short.txt",
    "--leaves",
    "mine.json",
    "--top",
    "2",
    "--seconds",
    "0.02",
  ]);
  const { games, players } = json(review);
  const early = games.flatMap(({ turns }) => turns).filter(({ judgement }) => judgement?.method === "equity");
  expect(new Set(early.filter(({ loss }) => loss > 0).map(({ player }) => player))).toEqual(new Set(["beginner"]));
  expect(players).toMatchObject([
    { name: "equity:mine.json", games: 2 },
    { name: "beginner", games: 2 },
  ]);
  expect(output(review)).toMatch(
    /^player +games +mean score[\s\S]*The worst turns:\ngame +turn +player.*\ngames\/game-0\d\.gcg +\d+ +beginner/,
  );
});

test("review goes deep on one turn", () => {
  const { turns } = json(scrabble("review whole.gcg --by equity"));
  const last = turns.findLast(({ judgement, loss }) => judgement?.method === "endgame" && loss > 0);
  expect(output(scrabble(`review whole.gcg --turn ${last.number}`))).toMatch(
    new RegExp(`value +then\\n[\\s\\S]* played\\nTurn ${last.number}, .* loses ${last.loss}\\.0 points\\.\\n$`),
  );
  expect(output(scrabble("review whole.gcg --turn 2 --iterations 20"))).toMatch(
    /wins +spread\n[\s\S]* played\n[\s\S]*Turn 2, /,
  );
});

test.each([
  [["moves", MIDGAME, "--by", "sim"], '--by must be points or equity, not "sim"'],
  [["moves", MIDGAME, "--by", "points", "--leaves", "x"], "--leaves is for --by equity"],
  [["moves", MIDGAME, "--leaves", "short.txt"], "short.txt:1: cannot read"],
  ["moves empty --rack ab --tiles letras --by equity", "no bag to draw from"],
  ["match equity points --tiles letras", "no bag to draw from"],
  ["train --tiles letras --out never.json", "no bag to draw from"],
  ["train --out nowhere/model.json", "nowhere/model.json: its folder does not exist"],
  ["match equity", "needs two players"],
  ["match equity:gone.csv points", "gone.csv: no such file"],
  ["match equity grandmaster", 'no player is named "grandmaster"'],
  [["endgame", MIDGAME], "this is no endgame"],
  [["simulate", ENDGAME], "solve it exactly with tilewise scrabble endgame"],
  ["review whole.gcg --by points --turn 1", "--turn is for --by equity or --by sim"],
  ["review whole.gcg whole.gcg --turn 1", "one game at a time"],
  ["review whole.gcg --by equity --plies 3", "--plies is for --by sim"],
])("%j is refused", (args, message) => {
  expect(refusal(scrabble(args))).toContain(message);
  expect(existsSync(join(scratch, "never.json"))).toBe(false);
});

test("games that are reviewed together share one seed", () => {
  const { games } = json(
    "scrabble review whole.gcg whole.gcg --by sim --iterations 2 --top 1 --plies 1 --seconds 0.02",
  );
  expect(games[0].seed).toBe(games[1].seed);
});
