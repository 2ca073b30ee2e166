import { expect, test } from "vitest";
import { cgpOf } from "../../../test/positions.js";
import { createLexicon } from "../../lexicon/formats/word-list.js";
import { englishLexicon } from "../../lexicon/lists/english.js";
import { parseTileSet } from "../../tiles/formats/tile-file.js";
import { solveEndgame } from "../endgame/endgame.js";
import { parseCgp } from "../formats/cgp.js";
import { parseLayout } from "../formats/layout-file.js";
import { parseLeaves } from "../leaves/leaves.js";
import { nameOfPlay } from "../rules/described.js";
import { simulate } from "../simulation/simulate.js";
import { rankPlays } from "./equity.js";

const english = await englishLexicon();
const few = createLexicon(["at", "ta", "qat", "tat"]);
const listed = (plays) => plays.map((play) => `${nameOfPlay(play)} ${play.equity}`);
const layout = parseLayout(".....\n.....\n.....\n.....\n.....");
const small = (cgp, tiles) => parseCgp(cgp, { layout, tiles: parseTileSet(tiles) });

test("equity is points and the leave's value, and each exchange is listed once", () => {
  const leaves = parseLeaves("Q,-10\nT,1\nTT,-3\nAT,4.5\nQT,-12");
  const plays = rankPlays(few, small("5/5/5/5/5 QATT/", "A 9 1\nQ 1 10\nT 9 1"), { leaves });
  expect(listed(plays).slice(0, 5)).toEqual([
    "3A QAT 13",
    "3B QAT 13",
    "3C QAT 13",
    "exchange QT 4.5",
    "exchange AQT 1",
  ]);
  expect(plays.filter(({ kind }) => kind === "exchange")).toHaveLength(2 * 2 * 3 - 1);
  expect(plays[3]).toEqual({
    at: "",
    word: "QT",
    points: 0,
    leave: "AT",
    kind: "exchange",
    play: { kind: "exchange", tiles: ["q", "t"] },
    equity: 4.5,
  });
});

test("an exchange needs seven tiles in the bag, and a pass is listed only where there is nothing else", () => {
  const kinds = (tiles) => rankPlays(few, small("5/5/5/5/5 Q/", `A ${tiles} 1\nQ 1 10`)).map(({ kind }) => kind);
  expect([kinds(14), kinds(13)]).toEqual([["exchange"], ["pass"]]);
});

test("with an empty bag, going out earns twice the other rack, and staying in costs", () => {
  const plays = rankPlays(few, small("5/5/2AT1/5/5 AT/", "A 2 1\nQ 1 10\nT 2 1"));
  expect(plays[0]).toMatchObject({ leave: "", equity: plays[0].points + 20 });
  expect(plays.at(-1)).toMatchObject({ points: 2, equity: 2 - 2 - 10 });
});

test("the built-in model keeps a blank and an S, and heeds what is unseen", () => {
  const worth = (rows, leave) =>
    rankPlays(few, cgpOf(rows, `${leave}V`)).find((play) => play.kind === "exchange" && play.word === "V").equity;
  const [blank, s, e, us] = ["?", "S", "E", "UU"].map((leave) => worth({}, leave));
  expect([blank > 20, s > 5 && s < 15, Math.abs(e) < 4, us < -10]).toEqual([true, true, true, true]);
  // Once the vowels are mostly gone, one is worth keeping.
  expect(worth({ 8: "AAAAAAAEEEEEEEE", 9: "IIIIIIIOOOOOO2" }, "O")).toBeGreaterThan(worth({}, "O") + 2);
});

const MIDGAME = cgpOf({ 8: "3KRONA7" }, "AEQRSVV");

test("a simulation drops clear losers, and its errors tell how far another seed lies", async () => {
  const runs = await Promise.all(
    [1, 2, 3, 4, 5, 6].map((seed) => simulate(english, MIDGAME, { seed, top: 1, iterations: 150 })),
  );
  const spreads = runs.map(({ moves: [best] }) => best.spread);
  const mean = spreads.reduce((sum, each) => sum + each) / runs.length;
  const scatter = Math.sqrt(spreads.reduce((sum, each) => sum + (each - mean) ** 2, 0) / (runs.length - 1));
  expect(scatter / runs[0].moves[0].error).toBeGreaterThan(0.4);
  expect(scatter / runs[0].moves[0].error).toBeLessThan(2);

  const told = [];
  const onProgress = (progress) => told.push(progress);
  const { moves, iterations } = await simulate(english, MIDGAME, { seed: 1, top: 30, iterations: 300, onProgress });
  expect(told[0].moves.map((move) => move.iterations)).toEqual(Array(30).fill(51));
  expect(told.at(-1)).toEqual({ best: moves[0], moves, done: 1 });
  expect(moves[0]).toMatchObject({ iterations: 300, isDropped: false });
  expect(moves.at(-1)).toMatchObject({ iterations: 51, isDropped: true });
  expect(iterations).toBe(moves.reduce((sum, move) => sum + move.iterations, 0));
});

test("the chance of winning follows the lead", async () => {
  const chance = async (scores) =>
    (await simulate(english, MIDGAME.replace("0/0", scores), { seed: 1, top: 1, iterations: 50 })).moves[0].wins;
  const [behind, level, ahead] = [await chance("0/300"), await chance("0/0"), await chance("300/0")];
  expect([behind < 0.01, level > 0.4 && level < 0.7, ahead > 0.99]).toEqual([true, true, true]);
});

test("searches that take turns on one lexicon do not disturb each other", async () => {
  const ending = small("5/5/2AT1/5/5 AATTQ/", "A 6 1\nQ 1 10\nT 6 1");
  const jobs = [
    () => simulate(english, MIDGAME, { seed: 1, iterations: 300 }),
    () => simulate(english, cgpOf({}, "RETAIN?"), { seed: 2, iterations: 200, tiles: "wwf" }),
    () => solveEndgame(english, ending),
  ];
  const alone = [await jobs[0](), await jobs[1](), await jobs[2]()];
  expect(await Promise.all(jobs.map((job) => job()))).toEqual(alone);
});

test("work that is stopped gives its best so far", async () => {
  const signal = AbortSignal.abort();
  expect((await simulate(english, MIDGAME, { signal })).moves.map(({ iterations }) => iterations)).toEqual(
    Array(10).fill(1),
  );
  const { isExact, moves } = await solveEndgame(english, small("5/5/2AT1/5/5 AATTQ/", "A 6 1\nQ 1 10\nT 6 1"), {
    signal,
  });
  expect([isExact, moves.length > 1]).toEqual([false, true]);
});

test("passing is best where a move would let the Q out, unless a pass is the sixth scoreless turn of the game", async () => {
  const solve = async (scoreless) => {
    const { value, moves } = await solveEndgame(
      createLexicon(["at", "ha", "hat", "qh"]),
      small(`5/5/2AT1/5/5 HV/ 0/0 ${scoreless}`, "A 1 1\nH 1 1\nQ 1 10\nT 1 1\nV 1 4"),
    );
    return [value, moves.map(nameOfPlay).join(", ")];
  };
  expect([await solve(0), await solve(5)]).toEqual([
    [5, "pass, pass"],
    [5, "pass"],
  ]);
});

test.each([
  [() => rankPlays(few, cgpOf({}, "AT"), { tiles: "letras" }), "there is no bag to draw from"],
  [() => simulate(few, cgpOf({}, "AT"), { tiles: "letras" }), "there is no bag to draw from"],
  [() => solveEndgame(few, cgpOf({}, "AT"), { tiles: "letras" }), "there is no bag to draw from"],
  [() => solveEndgame(few, MIDGAME), "88 tiles are unseen, so the bag still holds 81 tiles"],
  [() => solveEndgame(few, small("5/5/2AT1/5/5 A/", "A 2 1\nT 1 1")), "the game is over"],
  [() => simulate(few, small("5/5/2AT1/5/5 A/", "A 3 1\nT 1 1")), "the bag is empty"],
  [() => simulate(few, MIDGAME.replace("/ 0/0", "// 0/0/0")), "is for two players, and the position has 3"],
  [() => simulate(few, cgpOf({})), "has no rack"],
  [() => simulate(few, MIDGAME, { top: 201 }), "top must be a whole number from 1 to 200"],
  [() => simulate(few, MIDGAME, { seconds: 0 }), "seconds must be above 0"],
])("a position that cannot be judged is refused: %#", async (call, message) => {
  await expect(async () => call()).rejects.toThrow(message);
});

test("by default a simulation starts wide, the more so late or behind, and lists ten", async () => {
  const [level, behind] = await Promise.all(
    ["0/0", "0/300"].map((scores) => simulate(english, MIDGAME.replace("0/0", scores), { seed: 1, iterations: 200 })),
  );
  const late = await simulate(
    english,
    small("5/5/2AT1/5/5 AEIRSTN/ 0/0", "A 4 1\nE 4 1\nI 3 1\nN 3 1\nR 3 1\nS 2 1\nT 3 1"),
    { seed: 1, iterations: 200, signal: AbortSignal.abort() },
  );
  expect([level, behind, late].map(({ moves, candidates }) => [moves.length, candidates])).toEqual([
    [10, 21],
    [10, 42],
    [10, 50],
  ]);
  expect(level.moves.every(({ iterations }) => iterations >= 50)).toBe(true);
});

test("a play of the user's is listed once and never dropped, however poor", async () => {
  const options = { seed: 1, top: 2, iterations: 120, plays: ["pass", "exchange AERS", "-SERA"] };
  const { moves } = await simulate(english, MIDGAME, options);
  expect(moves).toHaveLength(4);
  for (const name of ["pass", "exchange AERS"])
    expect(moves.find((move) => nameOfPlay(move) === name)).toMatchObject({ iterations: 120, isDropped: false });
});

test.each([
  ["8D KRONAV", '"8D KRONAV": KRONAV is not in the list'],
  ["H7 ZA", '"H7 ZA": the rack AEQRSVV lacks Z'],
  ["1A ARE", '"1A ARE": the word touches no tile on the board'],
  ["KRONA", "a play is such as 8D KRONA"],
])("a play of the user's must be legal: %s", async (play, message) => {
  await expect(simulate(english, MIDGAME, { plays: [play] })).rejects.toThrow(message);
});
