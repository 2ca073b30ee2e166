import { readFileSync } from "node:fs";
import * as built from "tilewise/node";
import { describe, expect, test } from "vitest";
import { englishLexicon } from "../../src/index.js";
import { loadGame, loadLeaves, loadLexicon } from "../../src/node/index.js";
import {
  judgeGame,
  judgeTurn,
  parseCgp,
  parsePlay,
  positionAfter,
  rankPlays,
  reviewGame,
  simulate,
  solveEndgame,
} from "../../src/scrabble/index.js";
import { oneByOne, unseenIn } from "../../src/scrabble/rules/bag.js";
import { rackAdjustments } from "../../src/scrabble/rules/ending.js";
import { dataFile, dataRows, hasData } from "../data.js";
import { measured } from "../run.js";

const withRacks = (position) => ({
  ...position,
  racks: [position.racks[0], oneByOne(unseenIn(position))],
  scores: [0, 0],
});
const finalLead = (end) =>
  rackAdjustments(end).reduce((lead, gain, seat) => lead + (seat ? -1 : 1) * (gain + end.scores[seat]), 0);

describe.runIf(hasData)("Scrabble strategy on the reference data", () => {
  const enable = () => loadLexicon(dataFile("words/enable2k.txt"));
  const yardstick = dataFile("scrabble/strategy/yardstick-leaves.csv.gz");

  test("270 positions have their five best plays, with the yardstick's leaves", async () => {
    const [lexicon, leaves] = [await enable(), await loadLeaves(yardstick, { onWarning: expect.unreachable })];
    const rows = dataRows("scrabble/strategy/equity.tsv");
    expect(rows).toHaveLength(270);
    const tilesOf = ({ tiles }) => JSON.stringify(typeof tiles[0] === "string" ? tiles.toSorted() : tiles);
    for (const row of rows) {
      const plays = rankPlays(lexicon, row.cgp, { leaves, top: 40 });
      for (const rank of [1, 2, 3, 4, 5]) {
        const expected = { points: Number(row[`points${rank}`]), equity: Number(row[`equity${rank}`]) };
        const named = tilesOf(parsePlay(row[`move${rank}`], parseCgp(row.cgp)));
        expect(plays[rank - 1].equity).toBe(expected.equity);
        expect(plays.find(({ play }) => tilesOf(play) === named)).toMatchObject(expected);
      }
    }
  });

  test("76 endgames have their values, with the other rack worked out", async () => {
    const lexicon = await enable();
    const rows = dataRows("scrabble/strategy/endgames.tsv");
    expect(rows).toHaveLength(76);
    for (const { cgp, value } of rows) {
      const endgame = await solveEndgame(lexicon, cgp.replace(/ (\S+)\/\S+ /, " $1/ "));
      expect([cgp, endgame.value, endgame.isExact]).toEqual([cgp, Number(value), true]);
    }
  });

  // The data has no value for these. Each is also that of an alpha-beta search with no puzzle for one player.
  test.each([
    [74, 93],
    [141, 69],
    [186, 69],
  ])("endgame %i, with a Q that is stuck, is worth %i by one line on one thread and on three", async (row, value) => {
    const lexicon = await built.loadLexicon(dataFile("words/enable2k.txt"));
    const { cgp } = dataRows("scrabble/late/endgames.tsv")[row];
    const alone = await built.solveEndgameInThreads(lexicon, cgp, { threads: 1 });
    expect([alone.value, alone.isExact]).toEqual([value, true]);
    expect(await built.solveEndgameInThreads(lexicon, cgp, { threads: 3 })).toEqual(alone);
  });

  test("an endgame that is stopped gives the value of its line, and bounds that hold the true one", async () => {
    const lexicon = await enable();
    const widths = [];
    for (const { cgp, value } of dataRows("scrabble/late/endgames.tsv").slice(0, 60)) {
      const stop = new AbortController();
      const onProgress = ({ done }) => done === 1 && stop.abort();
      const { least, most, ...line } = await solveEndgame(lexicon, cgp, { signal: stop.signal, onProgress });
      const end = line.moves.reduce((before, { play }) => positionAfter(before, play), withRacks(parseCgp(cgp)));
      expect((line.moves.length % 2 ? -1 : 1) * finalLead(end) + 0).toBe(line.value + 0);
      if (value) expect([least <= Number(value), Number(value) <= most]).toEqual([true, true]);
      if (!line.isExact) widths.push(most - least);
    }
    expect(Math.min(...widths)).toBeLessThan(100);
  });

  test.each([5, 17, 19, 29, 40])(
    "pre-endgame %i has the chance of each listed play, and a proven best",
    async (row) => {
      const [cgp, , ...cells] = readFileSync(dataFile("scrabble/late/pre-endgames.tsv"), "utf8")
        .split("\n")
        [row + 1].trim()
        .split("\t");
      const plays = cells.filter((_, at) => at % 3 === 0).slice(0, 3);
      const { moves, isProven } = await simulate(await enable(), cgp, { plays, top: 1 });
      expect([isProven, moves[0].wins > cells[1] - 1e-6]).toEqual([true, true]);
      for (const [at, play] of plays.entries()) {
        const move = moves.find((each) => `${each.at} ${each.word}` === play);
        expect(move).toMatchObject({ isExact: true, wins: expect.closeTo(Number(cells[3 * at + 1]), 5) });
      }
    },
  );

  test("in turn 24 of issue_476.gcg it finds NEP, which is far from the best by equity", async () => {
    const game = await loadGame(dataFile("scrabble/gcg/issue_476.gcg"));
    const { judgement } = await judgeTurn(await englishLexicon(), game, 24, { seed: 1, iterations: 500 });
    expect(judgement.plays[0]).toMatchObject({ word: "NEP", isExact: false });
  });

  test("the last move of capp.gcg, which goes out, misses nothing", async () => {
    const { turns } = reviewGame(await englishLexicon(), await loadGame(dataFile("scrabble/gcg/capp.gcg")));
    expect(turns.at(-2)).toMatchObject({ played: "L7 EINE", missed: 0 });
  });

  test("in issue_476.gcg the bot loses less than the player that it beat", async () => {
    const game = await loadGame(dataFile("scrabble/gcg/issue_476.gcg"));
    for (const lexicon of [await englishLexicon(), await enable()]) {
      const [human, bot] = (await judgeGame(lexicon, game)).players;
      expect([bot.name, bot.loss < human.loss]).toEqual(["BestBot", true]);
    }
  });

  test("ranking by the yardstick's whole table stays under 150 MB", () => {
    const args = ["scrabble", "moves", "empty", "--rack", "aeqrsvv", "--leaves", yardstick];
    const { status, megabytes } = measured(args);
    expect(status).toBe(0);
    expect(megabytes).toBeLessThan(150);
  });
});
