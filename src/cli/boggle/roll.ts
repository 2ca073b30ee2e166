import { randomSeed } from "../../base/random.js";
import { formatBoard } from "../../boggle/formats/board-text.js";
import { DICE_SET_NAMES } from "../../boggle/game/dice.js";
import { hasWishes, rollBoards } from "../../boggle/game/roll.js";
import { type Arguments, type Command, usageError } from "../arguments/command.js";
import { FLAGS, LEXICON_FLAGS, lexiconOf } from "../arguments/inputs.js";
import { printJson, printLines } from "../output/output.js";
import { withProgress } from "../output/progress.js";
import { BOARD_FLAGS, boggleOptionsOf } from "./board-argument.js";

const DICE_FOR_SIZE = new Map([
  ["4x4", "modern-4x4"],
  ["5x5", "big-2011"],
  ["6x6", "super-big-6x6"],
]);
const LINES_IN_WRITE = 2000;
const MOST_IN_JSON = 1_000_000;

function diceOf(args: Arguments): string | undefined {
  const [named] = args.expect("one size or dice set", 0, 1);
  if (named !== undefined && args.has("dice")) throw usageError("name the dice once, with or without --dice");
  const name = named ?? args.text("dice");
  return name && (DICE_FOR_SIZE.get(name.replace("×", "x")) ?? name);
}

export const command: Command = {
  usage: ["[4x4|5x5|6x6]"],
  about: `Deals boards from real dice, one a line, as boggle and boggle score read them. The dice sets are ${DICE_SET_NAMES.join(", ")}.`,
  flags: {
    dice: { value: "NAME", help: "the dice set (default: the latest for the size or the rules)" },
    count: { value: "N", help: "how many boards (default: 1)" },
    seed: FLAGS.seed,
    "min-words": { value: "N", help: "a board must have at least this many words" },
    "max-words": { value: "N", help: "a board must have at most this many words" },
    "min-points": { value: "N", help: "a board must have at least this many points" },
    contains: { value: "WORD", help: "a board must have this word" },
    "no-dead-cells": { help: "every cell must be in some word" },
    json: FLAGS.json,
    "min-length": BOARD_FLAGS["min-length"],
    rules: BOARD_FLAGS.rules,
    ...LEXICON_FLAGS,
  },
  examples: ["--seed 7 --count 3", "5x5 --min-words 300 --contains quiet --no-dead-cells"],
  async run(args) {
    const isJson = args.has("json");
    const count = args.whole("count", 1, isJson ? MOST_IN_JSON : undefined) ?? 1;
    const seed = args.whole("seed", 0) ?? randomSeed();
    const wishes = {
      minWords: args.whole("min-words", 0),
      maxWords: args.whole("max-words", 0),
      minPoints: args.whole("min-points", 0),
      contains: args.text("contains"),
      noDeadCells: args.has("no-dead-cells"),
    };
    const options = { ...wishes, ...(await boggleOptionsOf(args)), dice: diceOf(args), seed };
    const lexicon = hasWishes(wishes) ? await lexiconOf(args, options.tiles) : undefined;
    const lines: string[] = [];
    await withProgress("Rolling", (show) => {
      let dealt = 0;
      for (const board of rollBoards({ ...options, lexicon, onProgress: (done) => show(dealt + done, count) })) {
        lines.push(formatBoard(board));
        show(++dealt, count);
        if (!isJson && (lexicon || lines.length === LINES_IN_WRITE)) printLines(lines.splice(0));
        if (dealt === count) break;
      }
    });
    if (isJson) printJson({ seed, boards: lines.map((board) => ({ board })) });
    else printLines(lines);
    return 0;
  },
};
