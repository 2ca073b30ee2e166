import { solveEndgameInThreads } from "../../node/threads/scrabble-threads.js";
import type { Endgame, EndgameProgress } from "../../scrabble/endgame/endgame.js";
import { nameOfPlay } from "../../scrabble/rules/described.js";
import type { Position } from "../../scrabble/rules/position.js";
import { leadIn } from "../../scrabble/rules/scores.js";
import type { Command } from "../arguments/command.js";
import { FLAGS } from "../arguments/inputs.js";
import { INTERRUPTED, interruption } from "../arguments/interruption.js";
import { printLines, report, styled, table } from "../output/output.js";
import { withProgress } from "../output/progress.js";
import { PLAY_HEADER, playCells, printPlays, signed, tilesOf } from "./plays.js";
import { ABOUT_POSITION, drawn, lexiconAt, POSITION_FLAGS, positionOf } from "./position-argument.js";
import { WORK_FLAGS, workOptionsOf } from "./strategy-flags.js";

function noteOf({ best, value }: EndgameProgress): string {
  return `${nameOfPlay(best)}  ${signed(value)}`;
}

const LAST_ROUND = [
  "This turn is the last of the game, and leftover tiles count for nothing.",
  "Each player has one turn, and leftover tiles count for nothing. If the other has had theirs, give --turns-left 1.",
];

const resultOf = (lead: number): string =>
  lead === 0 ? "a draw" : `a ${lead > 0 ? "win" : "loss"} by ${Math.abs(lead)}`;

/** A bound further off than this says nothing. */
const TELLING_POINTS = 500;

function boundsOf(value: number, least: number, most: number): string {
  const bounds = [
    ...(value - least < TELLING_POINTS ? [`at least ${signed(least)}`] : []),
    ...(most - value < TELLING_POINTS ? [`at most ${signed(most)}`] : []),
  ];
  return bounds.length > 0
    ? `Best play is proven to be worth ${bounds.join(" and ")}.`
    : "Nothing is proven yet of best play.";
}

function describe(position: Position, { value, isExact, least, most, moves, turnsLeft }: Endgame): string[] {
  const lead = leadIn(position);
  const result =
    lead === undefined ? ". The scores are not known; give them with --scores" : `: ${resultOf(lead + value)}`;
  const worth = `${styled("bold", signed(value))} to the mover${turnsLeft ? "" : ", with the racks at the end"}${result}.`;
  return [
    ...drawn(position, tilesOf(moves[0])),
    ...table(
      ["player", ...PLAY_HEADER],
      moves.map((move, turn) => [turn % 2 ? "other" : "mover", ...playCells(move)]),
      "lllrl",
    ),
    isExact
      ? `Best play is worth exactly ${worth}`
      : `The search was stopped. This line, its best guess, is worth ${worth}`,
    ...(isExact ? [] : [boundsOf(value, least, most)]),
    ...(turnsLeft ? [LAST_ROUND[turnsLeft - 1]] : []),
  ];
}

export const command: Command = {
  usage: ["POSITION"],
  about: [
    "Solves a position whose bag is empty, and prints the best line. The other rack is worked out from the unseen tiles.",
    "Ctrl-C prints the best so far.",
    ABOUT_POSITION,
  ].join("\n"),
  flags: {
    seconds: { value: "N", help: "stop after this long, with the best so far (default: search until it is exact)" },
    ...WORK_FLAGS,
    seed: { ...FLAGS.seed, help: "changes nothing, since an endgame has no luck" },
    json: FLAGS.json,
    ...POSITION_FLAGS,
  },
  examples: ["game.cgp --words my-list.txt --seconds 15"],
  async run(args) {
    const [text] = args.expect("one position (put a CGP in quotes)", 1);
    const options = workOptionsOf(args);
    const position = await positionOf(args, text);
    const { lexicon, lists } = await lexiconAt(args, position);
    const signal = interruption();
    const endgame = await withProgress("Solving", (show) =>
      solveEndgameInThreads(lexicon, position, {
        ...options,
        signal,
        onProgress: (progress) => show(progress.done, 1, noteOf(progress)),
      }),
    );
    if (args.has("json")) printPlays({ ...endgame, ...lists });
    else printLines(describe(position, endgame));
    if (signal.aborted) report("stopped: this is the best so far");
    return signal.aborted ? INTERRUPTED : 0;
  },
};
