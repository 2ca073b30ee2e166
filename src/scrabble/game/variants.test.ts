// What differs between the games. docs/rules.md has the facts.

import { expect, test } from "vitest";
import { cgpOf } from "../../../test/positions.js";
import { createLexicon } from "../../lexicon/formats/word-list.js";
import { parseTileSet } from "../../tiles/formats/tile-file.js";
import { tileSet } from "../../tiles/tile-set.js";
import { solveEndgame } from "../endgame/endgame.js";
import { formatCgp, parseCgp } from "../formats/cgp.js";
import { formatGcg } from "../formats/gcg.js";
import { formatGrid, parsePosition } from "../formats/grid.js";
import { parseLayout } from "../formats/layout-file.js";
import { scoreMove } from "../moves/score.js";
import { parsePlay } from "../moves/typed-play.js";
import { bagState } from "../moves/unseen.js";
import { storedSetup } from "../players/pair-setup.js";
import { reviewGame } from "../review/review.js";
import { countsOf, totalOf } from "../rules/bag.js";
import { scrabbleRules } from "../rules/rules.js";
import { rankPlays } from "../strategy/equity.js";
import { playTurn, startGame } from "./steps.js";
import { gameRecord, viewGame } from "./view.js";

// Every tile is an A worth 2, and the board has no premium squares.
const lexicon = createLexicon(["aa", "aaa", "aaaaaaa"]);
const PLAIN = parseLayout(Array(15).fill(".".repeat(15)).join("\n"));
const start = (rules, tiles) => startGame({ rules, layout: PLAIN, tiles: parseTileSet(`A ${tiles} 2`), seed: 1 });
const play = (game, ...texts) =>
  texts.reduce((before, text) => playTurn(lexicon, before, parsePlay(text, viewGame(before).position)), game);
const result = (game) => [viewGame(game).ending, ...viewGame(game).players.map(({ score }) => score)];
const times = (count, text) => Array(count).fill(text);

test.each([
  ["classic", "standard english", [8, 17, 12, 24], 100, 2, 50],
  ["wwf", "wwf wwf", [8, 12, 16, 24], 104, 2, 35],
  ["wordfeud", "wordfeud wordfeud-english", [8, 12, 20, 24], 104, 2, 40],
  ["crossplay", "crossplay crossplay", [8, 8, 20, 20], 100, 3, 40],
])("%s has its own board, tiles and bonus", (name, parts, premiums, total, blanks, bonus) => {
  const { layout, tileSet: set, bingo } = scrabbleRules(name);
  expect(`${layout.name} ${set.name}`).toBe(parts);
  expect([..."TDtd"].map((kind) => layout.rows.join("").split(kind).length - 1)).toEqual(premiums);
  expect([totalOf(countsOf(set)), set.blanks, bingo]).toEqual([total, blanks, bonus]);
});

test.each([
  ["english", 104, "h", 4],
  ["dutch", 104, "i", 2],
  ["swedish", 104, "å", 4],
  ["danish", 104, "z", 9],
  ["norwegian", 104, "æ", 8],
  ["german", 102, "ö", 8],
  ["french", 104, "v", 5],
  ["spanish", 104, "rr", 8],
  ["portuguese", 104, "ç", 3],
  ["finnish", 104, "d", 6],
])("Wordfeud in %s has %i tiles, and %s is worth %i", (language, total, face, points) => {
  const set = scrabbleRules("wordfeud", { language }).tileSet;
  expect(set).toBe(tileSet(`wordfeud-${language}`));
  expect([totalOf(countsOf(set)), set.tiles.find((tile) => tile.face === face).points]).toEqual([total, points]);
});

test.each([
  ["classic", ["out", 64 + 28, 0]],
  ["wwf", ["out", 49 + 14, -14]],
  ["wordfeud", ["out", 54 + 14, -14]],
  ["crossplay", [undefined, 54, 0]],
])("in %s, laying the last seven tiles gives %j", (rules, expected) => {
  expect(result(play(start(rules, 14), "8B AAAAAAA"))).toEqual(expected);
});

test("in Crossplay the other player has a last turn, then the one who emptied the bag, and leftovers count for nothing", () => {
  const emptied = play(start("crossplay", 16), "8G AAA");
  const next = play(emptied, "H8 AA");
  expect([emptied, next].map((game) => bagState(viewGame(game).position).turnsLeft)).toEqual([2, 1]);
  expect([next, play(next, "pass")].map(result)).toEqual([
    [undefined, 6, 4],
    ["turns", 6, 4],
  ]);
});

test.each([
  ["classic", times(6, "pass"), ["scoreless", 6 - 14, -14]],
  ["wwf", ["pass", "-A", "pass"], ["scoreless", 6 - 14, -14]],
  ["wordfeud", ["pass", "pass", "-A", ...times(3, "pass")], ["passes", 6 - 14, -14]],
  ["wordfeud", times(20, "-A"), ["scoreless", 6 - 14, -14]],
  ["crossplay", times(4, "pass"), ["passes", 6, 0]],
])("%s ends with the last of %j", (rules, turns, expected) => {
  const before = play(start(rules, 40), "8G AAA", ...turns.slice(0, -1));
  expect([viewGame(before).ending, result(play(before, turns.at(-1)))]).toEqual([undefined, expected]);
});

test("Words With Friends goes on at 0 to 0, and lets one exchange as many tiles as the bag holds", () => {
  const game = play(start("wwf", 17), ...times(5, "pass"), "-AAA");
  expect([viewGame(game).ending, bagState(viewGame(game).position)]).toEqual([
    undefined,
    { tiles: 3, exchangeable: 3 },
  ]);
  expect(() => play(game, "-AAAA")).toThrow("this exchange needs 4 tiles in the bag, which has 3 tiles");
  const exchanges = (each) => rankPlays(lexicon, viewGame(each).position).filter(({ kind }) => kind === "exchange");
  expect(
    exchanges(game)
      .map((each) => each.play.tiles.length)
      .sort(),
  ).toEqual([1, 2, 3]);
  expect(exchanges(start("wordfeud", 17))).toEqual([]);
  expect(() => play(start("wordfeud", 17), "-A")).toThrow("an exchange needs 7 tiles in the bag");
});

test("an endgame of Crossplay depends on whether the other player has a turn to come", async () => {
  const cgp = formatCgp(viewGame(play(start("crossplay", 17), "8G AAA")).position);
  const solved = async (text, options) => {
    const { value, moves, turnsLeft } = await solveEndgame(createLexicon(["aaa", "aa"]), text, options);
    return [value, moves.length, turnsLeft];
  };
  expect(cgp).toMatch(/var crossplay; turns 2; lm 8G AAA;$/);
  const [two, one] = [await solved(cgp), await solved(cgp.replace("turns 2", "turns 1"))];
  // AAA under AAA makes three words of two tiles.
  expect([two[0] < one[0], two.slice(1), one]).toEqual([true, [2, 2], [18, 1, 1]]);
  expect(await solved(cgp, { turnsLeft: 1 })).toEqual(one);
  expect(() => parseCgp(cgpOf({}, "A", "var crossplay; turns 1;"))).toThrow("this bag is not empty");
  expect(() => parseCgp(cgpOf({}, "A"), { turnsLeft: 1 })).toThrow("the classic rules have none");
});

test("a random board keeps Wordfeud's rules and bonus, in a CGP and in a record", () => {
  const layout = parseLayout(PLAIN.rows.with(7, "...T.....t.....").join("\n"));
  const position = parseCgp(formatCgp(parseCgp(cgpOf({}, "AAAAAAA"), { rules: "wordfeud", layout })));
  expect([position.variant.name, scoreMove(lexicon, position, "8D", "AAAAAAA").points]).toEqual(["wordfeud", 27 + 40]);
  const game = play(startGame({ rules: "wordfeud", layout, tiles: parseTileSet("A 14 1"), seed: 1 }), "8D AAAAAAA");
  expect(reviewGame(lexicon, formatGcg(gameRecord(game)))).toMatchObject({
    rules: "wordfeud",
    problems: [],
    players: [{ total: 67 + 7 }, { total: -7 }],
  });
});

test("rules that are asked for replace a text's own, but keep its language", () => {
  const parts = (more, options) => {
    const { variant, layout, tileSet: set, bingo } = parseCgp(cgpOf({}, "", more), options);
    return `${variant.name} ${layout.name} ${set.name} ${bingo}`;
  };
  expect(parts("var wordfeud; lex FRA20;")).toBe("wordfeud wordfeud wordfeud-french 40");
  expect(parts("ld dutch; bb 50;", { rules: "wordfeud" })).toBe("wordfeud wordfeud wordfeud-dutch 40");
  expect(parts("var wordfeud; ld wordfeud-dutch; bb 40;", { rules: "classic" })).toBe("classic standard dutch 50");
  expect(parts("", { layout: "crossplay" })).toBe("crossplay crossplay crossplay 40");
  expect(parts("", { rules: "classic", layout: "wwf", tiles: "wwf" })).toBe("classic wwf wwf 35");
  expect(() => parts("ld polish;", { rules: "wordfeud" })).toThrow("Wordfeud has no polish tiles");
  expect(() => parts("", { rules: "chess" })).toThrow("there are classic, super, wwf, wordfeud, crossplay");
});

test("a game of version 1 on the board of Words With Friends ends by the classic rules, and its record says so", () => {
  const { bingo, variant, ...old } = startGame({ layout: "wwf", seed: 1 });
  const ended = play({ ...old, version: 1 }, ...times(6, "pass"));
  expect([viewGame(ended).ending, viewGame(ended).position.bingo]).toEqual(["scoreless", 35]);
  expect(viewGame(play(startGame({ layout: "wwf", seed: 1 }), ...times(6, "pass"))).ending).toBeUndefined();
  expect(reviewGame(lexicon, formatGcg(gameRecord(ended)))).toMatchObject({ rules: "classic", problems: [] });
});

test("a queue's task has other rules than Scrabble's where a worker that knows none cannot misread them", () => {
  const fields = (name) => Object.keys(storedSetup({ rules: scrabbleRules(name) }));
  expect([fields("classic"), fields("wwf")]).toEqual([["edition"], ["rules"]]);
});

test("a drawn board is read by the game that its signs show, and a mismatch is named", () => {
  const grid = formatGrid(parseCgp(cgpOf({ 8: "7AA6" }), { rules: "wordfeud" }));
  const read = (text, options) => {
    const notes = [];
    return [parsePosition(text, { ...options, onWarning: (note) => notes.push(note) }).variant.name, ...notes];
  };
  const mismatch = expect.stringContaining("its signs are not the premiums of the standard board");
  expect(read(grid)).toEqual(["wordfeud"]);
  expect(read(grid, { rules: "classic" })).toEqual(["classic", mismatch]);
  expect(read(grid.replace("=", "-"))).toEqual(["classic", mismatch]);
  expect(read(grid.replace(/[.'"=]/g, "-"))).toEqual(["classic"]);
});
