import { counted, grouped } from "../../base/phrases.js";
import { simulateInThreads } from "../../node/threads/scrabble-threads.js";
import { nameOfPlay } from "../../scrabble/rules/described.js";
import type { SimulatedPlay } from "../../scrabble/strategy/simulate.js";
import type { Command } from "../arguments/command.js";
import { FLAGS } from "../arguments/inputs.js";
import { INTERRUPTED, interruption } from "../arguments/interruption.js";
import { printLines, report, styled, table } from "../output/output.js";
import { withProgress } from "../output/progress.js";
import { PLAY_HEADER, percentOf, playCells, printPlays, signed, tenthsOf, tilesOf } from "./plays.js";
import { ABOUT_POSITION, drawn, lexiconAt, POSITION_FLAGS, positionOf } from "./position-argument.js";
import { LEAVES_FLAG, leavesOf, SEARCH_FLAGS, searchOptionsOf, WORK_FLAGS, workOptionsOf } from "./strategy-flags.js";

const WITHOUT_SCORES =
  "The scores are not known, so the moves are ranked by the spread that they gain; give them with --scores.";

function rowOf(move: SimulatedPlay): string[] {
  const { equity, wins, winsError = 0, spread, error, iterations, isDropped } = move;
  return [
    ...playCells(move),
    tenthsOf(equity),
    ...(wins === undefined ? [] : [`${percentOf(wins)} ± ${tenthsOf(100 * winsError)}`]),
    `${signed(tenthsOf(spread))} ± ${tenthsOf(error)}`,
    grouped(iterations),
    isDropped ? "dropped" : "",
  ];
}

export const command: Command = {
  usage: ["POSITION"],
  about: [
    "Plays the best moves out against random racks from the unseen tiles, and gives each one's chance of winning and the",
    "lead to expect, with their standard errors. Clear losers are dropped early. Ctrl-C prints the result so far.",
    "Without the scores there is no chance to give, and the moves are ranked by spread.",
    ABOUT_POSITION,
  ].join("\n"),
  flags: {
    ...SEARCH_FLAGS,
    seconds: { value: "N", help: "simulate for this long (default: until the iterations are done)" },
    leaves: LEAVES_FLAG,
    ...WORK_FLAGS,
    json: FLAGS.json,
    ...POSITION_FLAGS,
  },
  examples: ["empty --rack aeqrsvv --seed 1", "game.cgp --top 20 --plies 4 --seconds 30"],
  async run(args) {
    const [text] = args.expect("one position (put a CGP in quotes)", 1);
    const options = { ...searchOptionsOf(args), ...workOptionsOf(args) };
    const position = await positionOf(args, text);
    const leaves = await leavesOf(args, position.tileSet);
    const { lexicon, lists } = await lexiconAt(args, position);
    const signal = interruption();
    const simulation = await withProgress("Simulating", (show) =>
      simulateInThreads(lexicon, position, {
        ...options,
        leaves,
        signal,
        onProgress: ({ best, done }) =>
          show(
            done,
            1,
            `${nameOfPlay(best)}  ${best.wins === undefined ? signed(tenthsOf(best.spread)) : percentOf(best.wins)}`,
          ),
      }),
    );
    const { moves, iterations, seed } = simulation;
    if (args.has("json")) printPlays({ ...simulation, ...lists });
    else {
      const hasScores = moves[0].wins !== undefined;
      const header = [...PLAY_HEADER, "equity", ...(hasScores ? ["wins"] : []), "spread", "iterations", ""];
      printLines([
        ...drawn(position, tilesOf(moves[0])),
        ...table(header, moves.map(rowOf), hasScores ? "llrlrrrrl" : "llrlrrrl"),
        ...(hasScores ? [] : [WITHOUT_SCORES]),
        styled("dim", `${counted(iterations, "iteration")} with seed ${seed}; ± is one standard error`),
      ]);
    }
    if (signal.aborted) report("stopped: this is the result so far");
    return signal.aborted ? INTERRUPTED : 0;
  },
};
