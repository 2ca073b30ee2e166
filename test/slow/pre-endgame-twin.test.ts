import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../src/base/random.js";
import { createLexicon } from "../../src/lexicon/formats/word-list.js";
import { builtInModel } from "../../src/scrabble/leaves/built-in.js";
import { listOf } from "../../src/scrabble/leaves/model.js";
import { nameOfPlay } from "../../src/scrabble/rules/described.js";
import { formatRack } from "../../src/scrabble/rules/notation.js";
import { takeTiles } from "../../src/scrabble/rules/placement.js";
import { startingPosition } from "../../src/scrabble/rules/position.js";
import { RULES_NAMES, VARIANTS } from "../../src/scrabble/rules/variant.js";
import { gainsIn, RolloutEngine } from "../../src/scrabble/simulation/rollouts.js";
import { simulate } from "../../src/scrabble/simulation/simulate.js";
import { rankPlays } from "../../src/scrabble/strategy/equity.js";
import { plainPreEndgame } from "../../src/scrabble/strategy/plain.js";
import { fewerRuns, seeds } from "../editions.js";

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
      fewerRuns(0.15),
    );
    expect(chances).toContain(1);
  });
});
