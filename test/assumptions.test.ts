// Where an input leaves something open, a command finds it out, does without it, or refuses.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cgpOf } from "./positions.js";
import { json, output, refusal, save, scratch, tilewise } from "./run.js";

save("german.txt", "haus\nhäuser\nsauer\ner");
save("swedish.txt", "sjökort\nkojors\nkort\nåka");
save("own.txt", output("tiles english").replace(/^K.*$/m, "K 1 2"));
save("german.gcg", "#tile-distribution german\n>ann: AEHRSUX 8H HAUS +10 10\n>bo: ENQRSTV H8 .ER +4 5\n");

describe("the list follows the tiles", () => {
  test.each([
    ["rack kepi --tiles french", "képi  15 points"],
    ["rack niño --tiles spanish", "niño  11 points"],
    ["words check maison --tiles french", "maison: yes"],
    ["boggle ma/ri --tiles french", "rima\n"],
    [["scrabble", "moves", cgpOf({}, "OISEAUX", "ld french;")], "OISEAUX"],
    ["rack kiwi --tiles wwf", "kiwi  11 points"],
    ["rack kiwi --tiles super", "kiwi  11 points"],
    ["rack house --tiles letras", "house  "],
    ["rack kiwi --tiles own.txt", "kiwi  8 points"],
    ["rack häuser --tiles german --words german.txt", "häuser  12 points"],
    ["rack house --tiles german --words english", "house  7 points"],
  ])("%s prints %j", (args, printed) => {
    expect(output(args)).toContain(printed);
  });

  test.each([
    "scrabble moves empty --rack haeuser --tiles german",
    ["scrabble", "moves", cgpOf({}, "HAEUSER", "ld german;")],
    "scrabble score empty 8H HAUS --tiles german",
    "scrabble simulate empty --rack haeuser --tiles german",
    "scrabble match points points --tiles german",
    "scrabble train --tiles german",
    "scrabble review german.gcg --turn 1",
    "rack haeuser --tiles german",
    "boggle ha/us --tiles german",
    "words check haus --tiles german",
  ])("%s asks for a list", (args) => {
    expect(refusal(args)).toBe("no word list is built in for the german tiles; give one with --words");
  });

  test.each(["points", "equity"])("a review by %s with no list checks the scores, and has no best move", (by) => {
    const { stdout, stderr } = tilewise(`scrabble review german.gcg --by ${by} --json`);
    const { list, turns, problems } = JSON.parse(stdout);
    expect([list, problems]).toEqual([null, [{ line: 3, message: "the total is 4, but the record says 5" }]]);
    expect(turns.map(({ points, best, unlisted }) => [points, best ?? null, unlisted])).toEqual([
      [10, null, []],
      [4, null, []],
    ]);
    expect(stderr).toContain(
      "german.gcg: no word list is built in for the german tiles, so only its points are checked",
    );
    expect(tilewise(`scrabble review german.gcg --by ${by}`).stdout).not.toMatch(/missed|loss/);
  });
});

describe("accents", () => {
  test.each(["rack sjökort", "scrabble moves empty --rack kort"])(
    "%s says which it folds, unless tiles are named",
    (args) => {
      expect(tilewise(`${args} --words swedish.txt`).stderr).toBe(
        "tilewise: warning: the english tiles play å as a and ö as o; name the tiles of your language with --tiles\n",
      );
      output(`${args} --words swedish.txt --tiles english`);
    },
  );

  test("Swedish tiles keep Ö apart from O", () => {
    expect(json("rack sjökort --words swedish.txt --tiles swedish --all").words).toMatchObject([
      { word: "sjökort", points: 18 },
      { word: "kort", points: 6 },
    ]);
  });

  test.each([
    ["swedish", 100, { å: 4, ä: 3, ö: 4, z: 10 }],
    ["danish", 100, { æ: 4, ø: 4, å: 4, c: 8 }],
    ["finnish", 100, { ä: 2, ö: 7, c: 10, d: 7 }],
  ])("the %s set has %i tiles, with %j", (name, size, values) => {
    const { tiles, blanks } = json(`tiles ${name}`);
    expect(tiles.reduce((sum, { count }) => sum + count, blanks)).toBe(size);
    expect(Object.fromEntries(tiles.map(({ face, points }) => [face, points]))).toMatchObject(values);
  });
});

describe("scores", () => {
  const known = cgpOf({ 8: "3KRONA7" }, "CEIRSTU");
  const unknown = known.replace(" 0/0 0", "");
  const simulate = (position, flags = "") => [
    "scrabble",
    "simulate",
    position,
    ...`--iterations 40 --top 4 --seed 1 ${flags}`.trim().split(" "),
  ];

  test.each([unknown, `${unknown} 120`])("with %s there is no chance of winning, and the spread ranks", (position) => {
    const { moves } = json(simulate(position));
    expect(moves.flatMap(Object.keys).filter((field) => /^wins/.test(field))).toEqual([]);
    const spreads = moves.filter(({ isDropped }) => !isDropped).map(({ spread }) => spread);
    expect(spreads).toEqual(spreads.toSorted((a, b) => b - a));
    const printed = output(simulate(position));
    expect(printed).toContain("The scores are not known");
    expect(printed).not.toMatch(/wins|%/);
  });

  test("--scores gives them, in place of the position's", () => {
    const result = json(simulate(known.replace("0/0", "120/395")));
    for (const position of [unknown, known]) expect(json(simulate(position, "--scores 120/395"))).toEqual(result);
    expect(result.moves[0].wins).toBeLessThan(0.2);
    expect(json(simulate(unknown, "--scores 395/120")).moves[0].wins).toBeGreaterThan(0.9);
  });

  test("an empty board has 0 to 0", () => {
    expect(json(simulate("empty", "--rack retains")).moves[0].wins).toBeGreaterThan(0.5);
  });

  test.each([
    ["120", "--scores takes the mover's and the other's"],
    ["a/b", "--scores takes the mover's and the other's"],
    ["1/2/3", "there are 2 racks, but 3 scores"],
  ])("--scores %s is refused", (scores, message) => {
    expect(refusal(simulate(unknown, `--scores ${scores}`))).toContain(message);
  });
});

describe("the name of a file is not played", () => {
  for (const name of ["racks.txt", "out1.txt", "mine", "lists/all.txt"]) save(name, "cat");

  test.each([
    ["rack racks.txt", "racks.txt: is a file, but rack takes the letters as typed, and a word list after --words"],
    ["rack grade out1.txt", "out1.txt: is a file"],
    ["rack missing.txt", "missing.txt: looks like a file's name"],
    ["rack lists/all.txt", "lists/all.txt: is a file"],
    ["rack mine", "if you mean the text itself, quote it with a space after it"],
    ["words anagram racks.txt", "racks.txt: is a file"],
    ["words match racks.txt", "racks.txt: is a file"],
    ["words check racks.txt", "racks.txt: is a file"],
    ["words define racks.txt", "racks.txt: is a file"],
    ["words hooks racks.txt", "racks.txt: is a file"],
    ["boggle check ca/ts racks.txt", "racks.txt: is a file"],
  ])("%s", (args, message) => expect(refusal(args)).toContain(message));

  test("letters that happen to name one can still be asked for", () => {
    expect(output(["rack", "mine "])).toContain("6 points");
    expect(output("words check mine")).toBe("mine: yes\n");
  });
});

describe("a position that names its list", () => {
  const position = cgpOf({}, "AEHRSU?", "lex CSW21;");
  const run = (...args) => tilewise(["scrabble", ...args, "--json"]);

  test.each([[["moves", position]], [["score", position, "8H", "HA"]], [["simulate", position, "--iterations", "2"]]])(
    "%j says that another is in use, in JSON too",
    (args) => {
      const { stdout, stderr } = run(...args);
      expect(JSON.parse(stdout)).toMatchObject({ list: "english", otherList: "CSW21" });
      expect(stderr).toContain('word list is "CSW21", but the built-in English list is in use');
    },
  );

  test.each([
    ["lists/csw-21.txt", undefined],
    ["CSW2019.txt", "CSW21"],
    ["NWL23.txt", "CSW21"],
  ])("with --words %s, the other list is %s", (file, other) => {
    save(file, "ha\nhare");
    const { stdout, stderr } = run("moves", position, "--words", file);
    expect([JSON.parse(stdout).otherList, stderr !== ""]).toEqual([other, other !== undefined]);
  });
});

describe("a model of leaves", () => {
  const modelOf = (name) => readFileSync(`src/scrabble/leaves/models/${name}.json`);
  const moves = (file, flags = "") => `scrabble moves empty --rack qats --leaves ${file} ${flags}`.trim();

  test.each(["french", "spanish", "wwf"])("for the %s tiles is refused for the English ones", (name) => {
    save(`${name}.json`, modelOf(name));
    expect(refusal(moves(`${name}.json`))).toBe(
      `${name}.json: the model was trained for the ${name} tiles, not the english ones; ` +
        "make one for these with tilewise scrabble train",
    );
    expect(output(moves(`${name}.json`, `--tiles ${name}`))).toContain("equity");
  });

  test("for one's own tiles knows their values", () => {
    const tiles = "A 9 1\nE 9 1\nH 4 2\nQ 1 9\nR 5 1\nS 5 1\nT 5 1\nU 5 1\n";
    save("some.txt", tiles);
    save("dearer.txt", tiles.replace("H 4 2", "H 4 8"));
    const flags = "--words german.txt --tiles some.txt";
    expect(tilewise(`scrabble train --games 2 --out own.json ${flags}`).status).toBe(0);
    expect(tilewise(moves("own.json", flags)).status).toBe(0);
    expect(refusal(moves("own.json", flags.replace("some", "dearer")))).toContain("trained for other tiles");
  });

  test.each([
    ["equity:new/m.json equity:old/m.json", ["equity:new/m.json", "equity:old/m.json"]],
    ["equity:new/m.json equity:new/m.json", ["equity:new/m.json", "equity:new/m.json#2"]],
    ["equity equity", ["equity", "equity#2"]],
  ])("match %s has two players, and so has its review", (players, names) => {
    for (const folder of ["new", "old"]) save(`${folder}/m.json`, modelOf("english"));
    const match = json(`scrabble match ${players} --pairs 1 --seed 1 --save games --force`);
    const files = readdirSync(join(scratch, "games")).map((file) => `games/${file}`);
    const review = json(["scrabble", "review", ...files]);
    expect(match.players.map(({ name }) => name)).toEqual(names);
    expect(review.players.map(({ name, games }) => `${games} ${name}`).sort()).toEqual(
      names.map((name) => `2 ${name}`),
    );
  });
});
