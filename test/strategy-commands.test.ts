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

test("review keeps to one player, by nickname or name, in the games that have one", () => {
  save("two.gcg", "#player1 ann Ann Lee\n#player2 bob Bob\n>ann: AT 8G AT +4 4\n>bob: C 8F C.. +5 5\n");
  const { turns, players } = json(scrabble(["review", "two.gcg", "--by", "equity", "--player", "ann lee"]));
  expect([turns.map(({ player }) => player), players.map(({ nick }) => nick)]).toEqual([["ann"], ["ann"]]);
  expect(json(scrabble("review two.gcg whole.gcg --player BOB")).games.map(({ file }) => file)).toEqual(["two.gcg"]);
  expect(refusal(scrabble("review two.gcg --player cy"))).toContain(
    'no player is called "cy"; the nicknames are "ann" and "bob"',
  );
  expect(refusal(scrabble("review two.gcg --player bob --turn 1"))).toContain('turn 1 is by "ann", not "bob"');
});

test("simulate says with which draws a play wins, and what its chances rest on", () => {
  save("few.txt", "at\ntat\n");
  save("open.txt", ".....\n".repeat(5));
  save("tiles.txt", "A 1 1\nQ 1 10\nT 2 1\nV 13 1\n");
  const flags = "--words few.txt --layout open.txt --tiles tiles.txt".split(" ");
  const run = (racks) => tilewise(scrabble(["simulate", `5/5/2AT1/5/5 ${racks} 10/10 0`, ...flags])).stdout;
  expect(run("TVVVVVV/")).toMatch(
    /TAT +3 +VVVVVV .* 87\.5% +\+9\.8 +wins unless you draw Q\n[\s\S]*the best is proven/,
  );
  expect(run("TVVVVVV/Q")).toMatch(/ 100\.0% .*wins whatever you draw\n[\s\S]*holds the tiles that the position gives/);
});

test("infer lists the likeliest leaves, and needs a turn", () => {
  expect(output(scrabble("infer whole.gcg --turn 2"))).toMatch(
    /^leave +chance\n[\s\S]*\ntile +expected +prior\n[\s\S]*is an estimate/,
  );
  expect(refusal(scrabble("infer whole.gcg"))).toContain("needs --turn N");
});

test("review goes deep on one turn", () => {
  const { turns } = json(scrabble("review whole.gcg --by equity --player second"));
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
