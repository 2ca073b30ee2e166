import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadLexicon } from "../../src/node/files/load-lexicon.js";
import { loadGame, loadLayout } from "../../src/node/files/load-scrabble.js";
import {
  bestMove,
  boardLayout,
  formatCgp,
  formatGcg,
  legalMoves,
  parseCgp,
  parseGcg,
  reviewGame,
  scoreMove,
} from "../../src/scrabble/index.js";
import { dataFile, dataRows, dataText, hasData } from "../data.js";

describe.runIf(hasData)("Scrabble reference data", () => {
  const enable = () => loadLexicon(dataFile("words/enable2k.txt"));

  test("1,000 positions match in count, sum and best score", async () => {
    const lexicon = await enable();
    const rows = dataRows("scrabble/positions.tsv");
    expect(rows).toHaveLength(1000);
    for (const { cgp, placements, score_sum, best_score, best_move } of rows) {
      const position = parseCgp(cgp);
      const moves = legalMoves(lexicon, position);
      const found = [moves.length, moves.reduce((sum, { points }) => sum + points, 0), moves[0]?.points ?? 0];
      expect([formatCgp(position), ...found.map(String)]).toEqual([cgp, placements, score_sum, best_score]);
      expect(bestMove(lexicon, position)).toEqual(moves[0]);
      if (best_move === "-") continue;
      const { points, leave, legal } = scoreMove(lexicon, position, ...best_move.split(" "));
      expect([legal, moves.filter((move) => move.points === points)]).toEqual([
        true,
        expect.arrayContaining([expect.objectContaining({ points: Number(best_score), leave })]),
      ]);
    }
  });

  test.each(["standard", "super", "wwf"])("the %s layout", async (name) => {
    expect(boardLayout(name).rows).toEqual((await loadLayout(dataFile(`scrabble/layouts/${name}.txt`))).rows);
  });

  test("twelve games replay to their totals, and survive being written", async () => {
    const lexicon = await enable();
    const table = dataText("scrabble/gcg/SOURCES.md").matchAll(/^\| (\S+\.gcg) \| \w \| (.*?) \|/gm);
    const expected = Object.fromEntries([...table].map(([, name, totals]) => [name, totals]));
    const [totals, slips] = [{}, []];
    for (const name of readdirSync(dataFile("scrabble/gcg")).filter((name) => name.endsWith(".gcg"))) {
      const game = await loadGame(dataFile(`scrabble/gcg/${name}`));
      const { players, problems } = reviewGame(lexicon, game);
      totals[name] = players.map(({ total }) => total).join(", ");
      slips.push(...problems.filter(({ message }) => !/lacks|hold/.test(message)).map(({ line }) => `${name}:${line}`));
      const again = parseGcg(formatGcg(game));
      const events = ({ events }) => events.map((event) => ({ ...event, line: 0 }));
      expect([again.players, again.pragmas, events(again)]).toEqual([game.players, game.pragmas, events(game)]);
    }
    expect([Object.keys(totals).length, totals, slips]).toEqual([12, expected, ["capp.gcg:14"]]);
  });
});
