import { counted, grouped } from "../../base/phrases.js";
import { simulateInThreads } from "../../node/threads/scrabble-threads.js";
import { nameOfPlay } from "../../scrabble/rules/described.js";
import type { SimulatedPlay, Simulation } from "../../scrabble/simulation/simulation.js";
import type { Command } from "../arguments/command.js";
import { FLAGS } from "../arguments/inputs.js";
import { INTERRUPTED, interruption } from "../arguments/interruption.js";
import { printLines, report, styled, table } from "../output/output.js";
import { withProgress } from "../output/progress.js";
import {
  ABOUT_OTHER_RACK,
  PLAY_HEADER,
  percentOf,
  playCells,
  printPlays,
  remarkOn,
  signed,
  spreadCell,
  tenthsOf,
  tilesOf,
  winsCell,
} from "./plays.js";
import { ABOUT_POSITION, drawn, lexiconAt, POSITION_FLAGS, positionOf } from "./position-argument.js";
import { LEAVES_FLAG, leavesOf, SEARCH_FLAGS, searchOptionsOf, WORK_FLAGS, workOptionsOf } from "./strategy-flags.js";

const WITHOUT_SCORES =
  "The scores are not known, so the moves are ranked by the spread that they gain; give them with --scores.";
const PROVEN = "Of the plays that empty the bag, the best is proven.";
const NONE_EXACT = "A play that leaves tiles in the bag cannot be solved, so these are estimates.";
const NOT_PROVEN = "The best play that empties the bag is not proven; give it more time with --seconds.";

function linesOf({ moves, iterations, candidates, seed, otherRack, isProven }: Simulation): string[] {
  const [hasScores, isPreEndgame] = [moves[0].wins !== undefined, isProven !== undefined];
  const rowOf = (move: SimulatedPlay): string[] => [
    ...playCells(move),
    tenthsOf(move.equity),
    ...(hasScores ? [winsCell(move)] : []),
    spreadCell(move.spread, move),
    ...(isPreEndgame ? [] : [grouped(move.iterations)]),
    remarkOn(move),
  ];
  const proven = moves.some(({ isExact }) => isExact) ? PROVEN : NONE_EXACT;
  const figures = ["equity", ...(hasScores ? ["wins"] : []), "spread", ...(isPreEndgame ? [] : ["iterations"])];
  const work = isPreEndgame
    ? `${counted(candidates, "play")} judged with seed ${seed}; a figure with ± is an estimate, with its usual error`
    : `${counted(iterations, "iteration")} of ${counted(candidates, "candidate")} with seed ${seed}; ± is one standard error`;
  return [
    ...table([...PLAY_HEADER, ...figures, ""], moves.map(rowOf), `llrl${"r".repeat(figures.length)}l`),
    ...(!hasScores ? [WITHOUT_SCORES] : isPreEndgame ? [isProven ? proven : NOT_PROVEN] : []),
    ...ABOUT_OTHER_RACK[otherRack],
    styled("dim", work),
  ];
}

export const command: Command = {
  usage: ["POSITION"],
  about: [
    "Plays the best moves out against racks from the unseen tiles, and gives each one's chance of winning and the lead to",
    "expect, with their standard errors. Clear losers are dropped early. Ctrl-C prints the result so far.",
    "With 1 to 4 tiles in the bag it tries every play, and solves the endgame of every draw, for about 10 seconds at most.",
    "It uses the other rack as far as the position gives it, or else infers it from the last play, the CGP's item lm.",
    "Without the scores there is no chance to give, and the moves are ranked by spread.",
    ABOUT_POSITION,
  ].join("\n"),
  flags: {
    play: { value: "PLAY", isRepeatable: true, help: 'one more candidate, such as "8D KRONA", "exchange QV" or pass' },
    ...SEARCH_FLAGS,
    seconds: { value: "N", help: "simulate for this long (default: until the iterations are done)" },
    leaves: LEAVES_FLAG,
    ...WORK_FLAGS,
    json: FLAGS.json,
    ...POSITION_FLAGS,
  },
  examples: ["empty --rack aeqrsvv --seed 1", 'game.cgp --play "8D KRONA"', "game.cgp --top 20 --plies 4 --seconds 30"],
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
        plays: args.all("play"),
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
    if (args.has("json")) printPlays({ ...simulation, ...lists });
    else printLines([...drawn(position, tilesOf(simulation.moves[0])), ...linesOf(simulation)]);
    if (signal.aborted) report("stopped: this is the result so far");
    return signal.aborted ? INTERRUPTED : 0;
  },
};
