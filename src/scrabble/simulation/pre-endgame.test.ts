import { expect, test } from "vitest";
import { createLexicon } from "../../lexicon/formats/word-list.js";
import { parseTileSet } from "../../tiles/formats/tile-file.js";
import { parseCgp } from "../formats/cgp.js";
import { parseLayout } from "../formats/layout-file.js";
import { describeDraws } from "./described-draws.js";
import { simulate } from "./simulate.js";

// The mover has one T to play. Whoever is left with the Q loses.
const few = createLexicon(["at", "tat"]);
const oneInBag = (racks, more = "") =>
  parseCgp(`5/5/2AT1/5/5 ${racks} ${more || "10/10 0"}`, {
    layout: parseLayout(".....\n.....\n.....\n.....\n....."),
    tiles: parseTileSet("A 1 1\nQ 1 10\nT 2 1\nV 13 1"),
  });

test("a play says with which draws it wins, and a pass is an estimate", async () => {
  const { moves, otherRack } = await simulate(few, oneInBag("TVVVVVV/"), { plays: ["pass"] });
  const [move, pass] = ["move", "pass"].map((kind) => moves.find((each) => each.kind === kind));
  expect(move).toMatchObject({ word: "TAT", wins: 7 / 8, isExact: true, leastWins: 7 / 8, losingDraws: ["Q"] });
  expect([describeDraws(move), describeDraws(pass), otherRack]).toEqual(["wins unless you draw Q", "", "random"]);
  expect(pass).toMatchObject({ isExact: false, leastWins: 0, mostWins: 1 });
});

test("a pass that ends the game is exact", async () => {
  const { moves } = await simulate(few, oneInBag("TVVVVVV/", "10/10 5"));
  expect(moves.find(({ kind }) => kind === "pass")).toMatchObject({ isExact: true, wins: 15 / 16, tyingDraws: ["Q"] });
});

test.each([
  ["TVVVVVV/Q", "", 1, "partly known"],
  ["TVVVVVV/VVVVVVV", "", 0, "known"],
  ["TVVVVVV/VVVVVVV", "10/10 0 oru;", 7 / 8, "random"],
])("the other rack is used as far as it is known: %s %s", async (racks, more, wins, basis) => {
  const { moves, otherRack } = await simulate(few, oneInBag(racks, more));
  expect([moves.find(({ kind }) => kind === "move").wins, otherRack]).toEqual([wins, basis]);
});

test("without the scores the spread is solved, and a search that is stopped at once claims nothing", async () => {
  const { moves } = await simulate(few, { ...oneInBag("TVVVVVV/"), scores: [] });
  expect(moves.find(({ kind }) => kind === "move")).toMatchObject({
    isExact: true,
    error: 0,
    spread: (7 * 12 - 6) / 8,
  });
  const stopped = await simulate(few, oneInBag("TVVVVVV/"), { signal: AbortSignal.abort() });
  expect([stopped.isProven, ...stopped.moves.map(({ isExact, winsError }) => !isExact && winsError > 0)]).toEqual([
    false,
    true,
    true,
    true,
  ]);
});

test.each([
  [[], [], ["A"], "loses whatever you draw"],
  [["A", "E"], ["S"], ["Q", "V"], "wins unless you draw Q or V; ties with S"],
  [["A"], [], [..."BCDFG"], "wins only if you draw A"],
  [[], ["S"], ["Q"], "ties if you draw S, and else loses"],
  [[..."ABCDEFGHIJ"], [], [..."KLMNOPQRS"], "wins unless you draw K, L, M, N, O, P or 3 others"],
])("draws in words: %j %j %j", (winningDraws, tyingDraws, losingDraws, words) => {
  expect(
    describeDraws({
      wins: winningDraws.length / (losingDraws.length + winningDraws.length),
      winningDraws,
      tyingDraws,
      losingDraws,
    }),
  ).toBe(words);
});
