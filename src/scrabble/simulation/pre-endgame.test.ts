import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fewerRuns, seeds } from "../../../test/editions.js";
import { seededRandom } from "../../base/random.js";
import { createLexicon } from "../../lexicon/formats/word-list.js";
import { parseTileSet } from "../../tiles/formats/tile-file.js";
import { parseCgp } from "../formats/cgp.js";
import { parseLayout } from "../formats/layout-file.js";
import { builtInModel } from "../leaves/built-in.js";
import { listOf } from "../leaves/model.js";
import { nameOfPlay } from "../rules/described.js";
import { formatRack } from "../rules/notation.js";
import { takeTiles } from "../rules/placement.js";
import { startingPosition } from "../rules/position.js";
import { RULES_NAMES, VARIANTS } from "../rules/variant.js";
import { rankPlays } from "../strategy/equity.js";
import { plainPreEndgame } from "../strategy/plain.js";
import { describeDraws } from "./described-draws.js";
import { gainsIn, RolloutEngine } from "./rollouts.js";
import { simulate } from "./simulate.js";

/** A small board with one word, and racks of which half cannot be played. */
function randomPreEndgame(seed, name) {
  const random = seededRandom(seed);
  const pick = (items) => items[random(items.length)];
  const words = listOf(3 + random(4), () => listOf(2 + random(2), () => pick("abcd")).join(""));
  const off = listOf(15 + random(4), () => pick("abcdxyxy"));
  const blanks = Number(random(6) === 0);
  const tiles = [..."abcdxy"].map((face) => ({
    face,
    points: pick([0, 1, 1, 2, 5]),
    count: [...off.slice(blanks), ...words[0]].filter((each) => each === face).length,
  }));
  const layout = {
    name: "test",
    rows: listOf(3, () => listOf(4, () => pick("....dD")).join("")),
    start: { row: 1, column: 0 },
  };
  const start = startingPosition({
    layout,
    tileSet: { name: "test", blanks, bingo: 0, tiles },
    bingo: 0,
    variant: VARIANTS[name],
  });
  const board = start.board.with(
    1,
    listOf(4, (at) => words[0][at] && { face: words[0][at], isBlank: false }),
  );
  const faces = blanks ? off.with(0, "?") : off;
  const rack = random(2) ? faces.slice(0, 7) : faces.slice(-7);
  const rest = takeTiles(
    faces,
    rack.map((face) => ({ face, isBlank: false })),
  ).leave;
  const scoreless = random(3) ? 0 : VARIANTS[name].mostPasses - 1;
  const position = {
    ...start,
    board,
    racks: [rack, rest.slice(0, pick([0, 0, 0, 2, 7]))],
    scores: [random(14), 7],
    scoreless,
  };
  return { lexicon: createLexicon(words), position, bag: off.length - 14 };
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

describe.each(RULES_NAMES)("by the %s rules", (name) => {
  test("a pre-endgame has the chances of brute force, and no play that empties the bag beats the proven one", async () => {
    const chances = new Set();
    await fc.assert(
      fc.asyncProperty(seeds, async (seed) => {
        const { lexicon, position, bag } = randomPreEndgame(seed, name);
        const emptying = rankPlays(lexicon, position).filter(
          ({ kind, play }) => kind === "move" && play.tiles.length >= bag,
        );
        fc.pre(emptying.length > 1 && emptying.length < 9);
        const own = emptying.at(-1);
        const { moves, isProven } = await simulate(lexicon, position, { seed, top: 2, plays: [own.play] });
        const held = position.racks[1].map((face) => ({ face, isBlank: false }));
        const truths = emptying.map((each) => {
          const ends = plainPreEndgame(lexicon, position, each.play);
          const possible = ends.filter(({ rack }) => takeTiles(rack, held).lacking.length === 0);
          // A rack that holds more of the known tiles had more ways to show them.
          const ways = ({ rack }) =>
            held.reduce(
              (product, { face }, at) =>
                product *
                (rack.filter((one) => one === face).length -
                  held.slice(0, at).filter((one) => one.face === face).length),
              1,
            );
          const over = (of) => mean(possible.map((end) => ways(end) * of(end))) / mean(possible.map(ways));
          const drawsWith = (sign) =>
            [
              ...new Set(
                possible
                  .filter(({ lead }) => Math.sign(lead) === sign)
                  .map((end) => formatRack(end.bag, position.tileSet)),
              ),
            ].sort();
          return {
            name: nameOfPlay(each),
            wins: over(({ lead }) => (1 + Math.sign(lead)) / 2),
            spread: over(({ lead }) => lead),
            drawsWith,
            ends,
          };
        });

        expect(isProven).toBe(true);
        expect(moves.find((move) => nameOfPlay(move) === nameOfPlay(own)).isExact).toBe(true);
        expect(moves[0].wins).toBeGreaterThan(Math.max(...truths.map(({ wins }) => wins)) - 1e-9);
        for (const move of moves) {
          const truth = truths.find((each) => each.name === nameOfPlay(move));
          if (!truth) continue;
          expect([move.leastWins < truth.wins + 1e-9, truth.wins - 1e-9 < move.mostWins]).toEqual([true, true]);
          if (move.error === 0) expect(move.spread).toBeCloseTo(truth.spread, 8);
          if (!move.isExact) continue;
          expect(move).toMatchObject({
            wins: expect.closeTo(truth.wins, 8),
            winsError: 0,
            losingDraws: truth.drawsWith(-1),
            tyingDraws: truth.drawsWith(0),
          });
          chances.add(Math.ceil(move.wins) + Math.floor(move.wins));
        }

        // The short search at the end of a rollout is exact once it is wide enough.
        const engine = new RolloutEngine(lexicon, position.tileSet, builtInModel(lexicon, position.tileSet));
        const ends = truths.at(-1).ends.slice(-3);
        const { outcomes } = engine.rollOut(
          { position, plies: 0, endSearch: { width: 999, near: 999 } },
          own.play,
          1,
          ends.map(({ rack }) => rack),
        );
        engine.close();
        expect(gainsIn(outcomes).map((gain) => gain + position.scores[0] - 7)).toEqual(ends.map(({ lead }) => lead));
      }),
      fewerRuns(0.1),
    );
    expect(chances).toContain(1);
  });
});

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
