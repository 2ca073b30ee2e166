import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FULL_WIDTH } from "../../../kernels/scrabble/endgame/endgame.boundary.js";
import { WIDE } from "../../../test/arbitraries.js";
import { fewerRuns, randomEdition, randomGame, seeds } from "../../../test/editions.js";
import { createLexicon, namedLexicon, parseTileSet } from "../../index.js";
import { parseLayout, parsePosition } from "../index.js";
import { moveList } from "../moves/moves.js";
import { oneByOne, unseenIn } from "../rules/bag.js";
import { rackAdjustments } from "../rules/ending.js";
import { takeTurn } from "../rules/turn.js";
import { RULES_NAMES } from "../rules/variant.js";
import { plainEndgame } from "../strategy/plain.js";
import { solveEndgame, withBothRacks } from "./endgame.js";
import { EndgameProber } from "./prober.js";

/** A position of a random game with a few tiles on each rack. The set loses all the others that are off the board. */
function randomEndgame(setting, seed, racksOf) {
  const { random } = setting;
  const positions = [...randomGame(setting, seed)];
  const { position: late } = positions[random(positions.length)];
  const racks = racksOf(late.racks);
  const off = [...oneByOne(unseenIn(late)), ...late.racks[0]];
  const countOf = (face, count) =>
    count - off.filter((each) => each === face).length + racks.flat().filter((each) => each === face).length;
  const { tiles, blanks } = late.tileSet;
  const tileSet = {
    ...late.tileSet,
    blanks: countOf("?", blanks),
    tiles: tiles.map((tile) => ({ ...tile, count: countOf(tile.face, tile.count) })),
  };
  const { mostPasses, hasLastRound } = late.variant;
  const passes = random(2) * (mostPasses - 1 - random(2));
  return { ...late, tileSet, racks, scoreless: passes, passes, turnsLeft: hasLastRound ? 1 + random(2) : undefined };
}

const moveCounts = (lexicon, position) =>
  [position.racks, position.racks.toReversed()].map((racks) => moveList(lexicon, { ...position, racks }).length);

function worthOf(position, moves) {
  const end = moves.reduce((before, { play }) => takeTurn(before, play).next, { ...position, scores: [0, 0] });
  const [mine, theirs] = rackAdjustments(end).map((gain, at) => gain + end.scores[at]);
  return (moves.length % 2 ? theirs - mine : mine - theirs) + 0;
}

function finished(probe) {
  for (;;) {
    const result = probe();
    if (result.isDone) return result;
  }
}

describe.each(RULES_NAMES)("by the %s rules", (name) => {
  test("an endgame has the value of plain search, and its line earns just that", async () => {
    const lengths = [];
    await fc.assert(
      fc.asyncProperty(seeds, async (seed) => {
        const setting = randomEdition(seed, { tiles: 24, blanks: 1, rules: name });
        const { lexicon, random } = setting;
        const position = randomEndgame(setting, seed, (racks) =>
          racks.map((rack, seat) => rack.slice(0, 1 + random(5 - seat))),
        );
        fc.pre(moveCounts(lexicon, position).every((count) => count < 16));

        const { value, isExact, least, most, moves } = await solveEndgame(lexicon, {
          ...position,
          racks: [position.racks[0], []],
        });
        expect([value + 0, isExact, least + 0, most + 0]).toEqual([
          plainEndgame(lexicon, position) + 0,
          true,
          value + 0,
          value + 0,
        ]);
        expect(worthOf(position, moves)).toBe(value + 0);

        const stopped = await solveEndgame(lexicon, position, { signal: AbortSignal.abort() });
        expect(worthOf(position, stopped.moves)).toBe(stopped.value + 0);
        expect(stopped.least).toBeLessThanOrEqual(Math.min(value, stopped.value));
        expect(stopped.most).toBeGreaterThanOrEqual(Math.max(value, stopped.value));
        lengths.push(moves.length);
      }),
      fewerRuns(0.4),
    );
    expect(Math.max(...lengths)).toBeGreaterThanOrEqual(name === "crossplay" ? 2 : 4);
  });
});

// Narrow searches settle so small an endgame before the puzzle for one player is tried, so this asks for the proof at once.
test("against a side that is stuck, a proof reaches the value of plain search and no more", () => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const setting = randomEdition(seed, { tiles: 30, blanks: 1 });
      const { lexicon, random } = setting;
      const position = randomEndgame(setting, seed, ([own, other]) => [
        [...own.slice(0, 2 + random(4)), ...(random(3) ? [] : [WIDE[63]])],
        [...other.slice(0, random(3)), WIDE[63]],
      ]);
      const [count, otherCount] = moveCounts(lexicon, position);
      fc.pre(count > 1 && count + otherCount < 800 / position.racks[0].length ** 2.5);
      const value = plainEndgame(lexicon, position);
      // A bound that is too tight shows at once, and one that is wrongly kept in the table shows at the next goal.
      for (const goals of [[value], [value + 30, value + 5, value + 1, value]]) {
        const prober = EndgameProber.at(lexicon, withBothRacks(position));
        for (const goal of goals) {
          const result = finished(() => prober.probeAll(goal, FULL_WIDTH, Infinity));
          expect([result.isProven, result.value >= goal]).toEqual([true, value >= goal]);
          expect(result.value).toBeGreaterThanOrEqual(value);
          expect(result.value).toBeLessThanOrEqual(Math.max(value, goal - 1));
        }
        prober.close();
      }
    }),
    fewerRuns(1.5),
  );
});

/** The mover cannot play its Q, so a proof of any gain must answer all that the other side can do. */
const STUCK =
  "3C3VAT1OdEA/1BROOK2HOAXING/3U8O2/3P8R2/3L2LEUCEMIAS/2BE7AT2/1GORAL2F2RE2/2N1GIMPY2R3/2D2DUIT2O3/S7T2W3/I2oUTFIELDS3/ZEIN3N7/I5YA7/E4HEN7/R4OWE7 DVAAQEJ/ 426/324 0";
const GOAL = -77;

test.each([
  ["one after the other", "9/9/3AB4/9/9 CDE/", "ab abc abcd abcde", 3 + 4 + 5],
  ["the far one first", "4XXXXX/4X3X/3AB3X/9/9 CDE/", "ab abc ex abcdex", 3 + 2 + 6],
])("the last two tiles score more as two moves, %s", (_, text, words, points) => {
  const tiles = parseTileSet(
    [..."ABCDEQX"].map((face) => `${face} ${face === "Q" ? 1 : text.split(face).length - 1} 1`).join("\n"),
  );
  const position = parsePosition(text, { tiles, layout: parseLayout(".........\n".repeat(5)) });
  const prober = EndgameProber.at(createLexicon(words.split(" ")), withBothRacks(position));
  expect(prober.probeAll(points + 2, FULL_WIDTH, Infinity).value).toBe(points + 2);
  prober.close();
});

test("a thread that has another's news proves the same with far fewer nodes, in any lane", async () => {
  const lexicon = await namedLexicon("english");
  const position = withBothRacks(parsePosition(STUCK));
  const proofOf = (lane, heard) => {
    const prober = EndgameProber.at(lexicon, position);
    const [choice] = prober.choices();
    const proof = { nodes: 0, news: [] };
    const { value, isProven } = finished(() => {
      const result = prober.run({ choice: choice.number, goal: GOAL, width: FULL_WIDTH, lane, news: heard.splice(0) });
      proof.nodes += result.nodes;
      proof.news.push(result.news);
      return result;
    });
    prober.close();
    return { ...proof, answer: [value >= GOAL, isProven] };
  };
  const [first, alone] = [proofOf(0, []), proofOf(1, [])];
  const told = proofOf(1, first.news);
  expect([first.answer, alone.answer, told.answer]).toEqual(Array(3).fill([true, true]));
  expect(alone.nodes).not.toBe(first.nodes);
  expect(told.nodes).toBeLessThan(alone.nodes / 10);
});
