import { describe, expect, test } from "vitest";
import { cgpOf, GAME } from "./positions.js";
import { json, output, refusal, save, tilewise } from "./run.js";

const words = ["--words", save("few.txt", "krona kronas recruits cruet sir zax tax stir")];
const cgp = cgpOf({ 8: "3KRONA7" }, "CEIRSTU");
const grid = Array.from({ length: 15 }, (_, row) => (row === 7 ? "...KRONA......." : ".".repeat(15))).join("\n");
const BEST = { moves: [{ at: "E5", word: "RECRUITS", points: 90, leave: "" }] };

test("moves reads a CGP or a grid: typed, from a file or from standard input", () => {
  const top = (args, options) => json(["scrabble", "moves", ...args, "--top", "1", ...words], options);
  expect(top([cgp])).toEqual(BEST);
  expect(top([save("a.cgp", `${cgp}\r\n`)])).toEqual(BEST);
  expect(top([save("a.txt", grid), "--rack", "ceirstu"])).toEqual(BEST);
  expect(top([grid.replaceAll("\n", "/"), "--rack", "ceirstu"])).toEqual(BEST);
  expect(top(["-"], { input: cgp })).toEqual(BEST);
});

test("moves draws the best move, and lists ten unless told", () => {
  const printed = output(["scrabble", "moves", cgp]);
  expect(printed).toMatch(/^ 8 {2}= {2}\. {2}\. {2}K {2}R {2}O {2}N {2}A /m);
  expect(printed.match(/\(.\)/g)).toHaveLength(7);
  const count = json(["scrabble", "moves", cgp, "--all"]).moves.length;
  expect(printed).toContain(`the best 10 of ${count.toLocaleString("en")} moves for CEIRSTU`);
  expect(output(["scrabble", "moves", "empty", "--rack", "vv", ...words])).toContain("No tile can be played.");
});

test("moves takes a layout by name or from a file", () => {
  const best = (layout) => json(["scrabble", "moves", "empty", "--rack", "zax", "--layout", layout, ...words]).moves[0];
  expect([best("super").at, best("wwf").points]).toEqual(["11I", 19]);
  expect(best(save("tiny.txt", "...\nq.T\n..."))).toEqual({ at: "2A", word: "ZAX", points: 147, leave: "" });
});

test("score gives each word, or status 1 and the causes", () => {
  expect(output(["scrabble", "score", cgp, "I8", "SIR", ...words])).toMatch(
    /I8 +SIR +4\n8D +KRONAS +10\nI8 SIR scores 14 points, and leaves CETU\.\n$/,
  );
  const { status, stdout } = tilewise(["scrabble", "score", cgp, "9G", "SIR", ...words]);
  expect([status, stdout.match(/cross-word \w+/g)]).toEqual([1, ["cross-word NS", "cross-word AI"]]);
});

test("review shows the turns and a summary, and reports a wrong total without stopping", () => {
  save("slip.gcg", GAME.replace("+90 90", "+90 99"));
  const { status, stdout, stderr } = tilewise(["scrabble", "review", "slip.gcg", ...words]);
  expect([status, stderr]).toEqual([0, "tilewise: warning: slip.gcg:4: the total is 90, but the record says 99\n"]);
  expect(stdout).toMatch(/exchange Q +0 +28 +H7 ZAX +19 +19\n/);
  expect(stdout).toMatch(/Bo +90 \(recorded: 99\)/);
  expect(stdout).toContain("by points, not by strategy");
});

test("a list that the game names, and that is not in use, gets a warning", () => {
  expect(tilewise(["scrabble", "moves", `${cgp} lex NWL23;`]).stderr).toMatch(
    /warning: the game's word list is "NWL23"/,
  );
});

test.each([
  [["moves", "gone.cgp"], "gone.cgp: no such file"],
  [["moves", ""], "there is no position"],
  [["moves", "empty"], "give the tiles to play with --rack"],
  [["moves", ...cgp.split(" ")], "put a CGP in quotes"],
  [["moves", cgp, "--rack", "kk"], "hold 3 K tiles, but the english set has 1"],
  [["moves", cgp, "--layout", "round"], '"round" is neither a file nor a layout'],
  [["score", cgp, "Z", "AT"], '"Z" is no place'],
  [["review", save("a.gcg", cgp)], "there is no player and no move"],
])("scrabble %j is refused", (args, message) => {
  expect(refusal(["scrabble", ...args])).toContain(message);
});

test("words check, match, anagram and hooks", () => {
  expect(tilewise(["words", "check", "ZAX", "xaz", ...words])).toMatchObject({
    status: 1,
    stdout: "zax: yes\nxaz: no\n",
  });
  expect(output(["words", "check", "sir", ...words])).toBe("sir: yes\n");
  expect(output(["words", "match", "?ax", ...words])).toBe("tax\nzax\n");
  expect(json(["words", "anagram", "ris?", ...words])).toEqual({ words: ["stir"] });
  expect(output(["words", "hooks", "krona", ...words])).toBe("front: (none)\nback: s\n");
  expect(json(["words", "hooks", "ax", ...words])).toEqual({ word: "ax", valid: false, front: ["t", "z"], back: [] });
});

test("rack takes a pattern and lengths", () => {
  const found = (...more) => json(["rack", "xatsir", "--all", ...more, ...words]).words.map(({ word }) => word);
  expect([found("--pattern", "z*"), found("--min-length", "4"), found("--max-length", "3")]).toEqual([
    ["zax"],
    ["stir"],
    ["tax", "sir"],
  ]);
  expect(refusal("rack abc --min-length 4 --max-length 3")).toContain(
    "--max-length must be a whole number of 4 or more",
  );
});

describe("--rules", () => {
  const RACK = cgpOf({}, "QUICKLY");

  test.each([
    ["classic", 120],
    ["wwf", 89],
    ["wordfeud", 94],
    ["crossplay", 128],
  ])("by %s, QUICKLY opens for %i", (rules, points) => {
    const [{ at, word }] = json(["scrabble", "moves", RACK, "--rules", rules]).moves;
    expect(json(["scrabble", "score", RACK, at, word, "--rules", rules]).points).toBe(points);
  });

  test("the list's language chooses Wordfeud's tiles, and a large list that does not say its own is refused", () => {
    const moves = "scrabble moves empty --rack velo --rules wordfeud --top 1";
    expect(json(`${moves} --words french`)).toMatchObject({ tileSet: "wordfeud-french", moves: [{ points: 9 }] });
    save("mots.txt", output("words match ?????? --words french"));
    expect(refusal(`${moves} --words mots.txt`)).toContain("does not say its language; give --tiles one of");
    expect(json(`${moves} --words mots.txt --tiles wordfeud-french`).tileSet).toBe("wordfeud-french");
  });

  test.each(["wwf", "wordfeud", "crossplay"])("review needs no flag for a match of %s that was saved", (rules) => {
    save("random.txt", Array(15).fill("..d.T..t....D..").join("\n"));
    output(`scrabble match equity points --pairs 1 --seed 1 --rules ${rules} --layout random.txt --save ${rules}`);
    const review = json(`scrabble review ${rules}/game-1.gcg`);
    expect(review).toMatchObject({ rules, layout: "custom", isGuessed: false, problems: [] });
    expect(review.players.map(({ total }) => total)).toEqual(review.players.map(({ recorded }) => recorded));
  });
});
