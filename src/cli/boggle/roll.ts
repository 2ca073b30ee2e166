import { existsSync } from "node:fs";
import { quoted } from "../../base/phrases.js";
import { randomSeed } from "../../base/random.js";
import { formatBoard } from "../../boggle/formats/board-text.js";
import { checkCourseFits, checkCourseFormat, formatCourseBoard } from "../../boggle/formats/course-board.js";
import { parseDice } from "../../boggle/formats/dice-file.js";
import { checkQ } from "../../boggle/formats/tile-reader.js";
import { DICE_SET_NAMES } from "../../boggle/game/dice.js";
import { BY_LETTERS, chooseDice, type DiceOptions, officialDice } from "../../boggle/game/dice-choice.js";
import { hasWishes, type RollOptions, rollBoards, type Wishes } from "../../boggle/game/roll.js";
import { askedCasing } from "../../boggle/rules.js";
import { STDIN } from "../../node/files/files.js";
import { readSmallFile } from "../../node/files/small-file.js";
import { languageOf } from "../../tiles/languages.js";
import { lookupOf, type TileSet, tilesIn } from "../../tiles/tile-set.js";
import { type Arguments, type Command, usageError } from "../arguments/command.js";
import { FLAGS, LEXICON_FLAGS, readOptionsOf, seedOf } from "../arguments/inputs.js";
import { lexiconOf } from "../arguments/word-lists.js";
import { printJson, printLines, write } from "../output/output.js";
import { withProgress } from "../output/progress.js";
import { BOARD_FLAGS, boggleOptionsOf, RULES_FLAGS, sizeIn } from "./board-argument.js";

const LINES_IN_WRITE = 2000;
const MOST_IN_JSON = 1_000_000;
const DICE_NAMES = [...DICE_SET_NAMES, BY_LETTERS];

/** The argument is a size or the dice, and --dice may be a size too. A built-in name wins over a file. */
async function diceOf(args: Arguments, tiles: TileSet | undefined): Promise<Pick<DiceOptions, "dice" | "size">> {
  const given = [...args.expect("one size or dice set", 0, 1), ...args.all("dice")];
  const sizeOf = (text: string): DiceOptions["size"] => (/\d\s*[x×*]/i.test(text) ? sizeIn(text) : undefined);
  const [sizes, names] = [given.filter(sizeOf), given.filter((text) => !sizeOf(text))];
  if (sizes.length > 1 || names.length > 1) throw usageError("name the dice once, with or without --dice");
  const [size, name] = [sizes.map(sizeOf).at(0), names.at(0)];
  const isBuiltIn = name === undefined || DICE_NAMES.includes(name);
  if (isBuiltIn && args.has("q")) throw usageError("--q is for a file of dice");
  if (isBuiltIn) return { size, dice: name };
  if (name !== STDIN && !existsSync(name)) {
    throw usageError(`no dice set is named ${quoted(name)}, and no file; there are ${DICE_NAMES.join(", ")}`);
  }
  const reading = { file: name, q: checkQ(args.text("q")), casing: tiles && askedCasing(lookupOf(tiles).byLetter) };
  return { size, dice: parseDice(await readSmallFile(name, readOptionsOf(args)), reading) };
}

function wishesOf(args: Arguments): Wishes {
  return {
    minWords: args.whole("min-words", 0),
    maxWords: args.whole("max-words", 0),
    minPoints: args.whole("min-points", 0),
    contains: args.text("contains"),
    noDeadCells: args.has("no-dead-cells"),
  };
}

/** A plain roll of real dice reads no word list. */
function needsWords(args: Arguments, options: RollOptions): boolean {
  const tiles = tilesIn(options);
  const isOfOtherTiles = tiles !== undefined && languageOf(tiles) !== "english";
  const isByList =
    options.dice === undefined && (args.has("words") || isOfOtherTiles || !officialDice(options, args.has("format")));
  return hasWishes(options) || args.has("clean") || isByList || options.dice === BY_LETTERS;
}

async function printBoards(options: RollOptions & { seed: number }, count: number, isJson: boolean): Promise<void> {
  const lines: string[] = [];
  const isSlow = hasWishes(options);
  await withProgress("Rolling", (show) => {
    let dealt = 0;
    for (const board of rollBoards({ ...options, onProgress: (done) => show(dealt + done, count) })) {
      lines.push(formatBoard(board));
      show(++dealt, count);
      if (!isJson && (isSlow || lines.length === LINES_IN_WRITE)) printLines(lines.splice(0));
      if (dealt === count) break;
    }
  });
  if (isJson) printJson({ seed: options.seed, boards: lines.map((board) => ({ board })) });
  else printLines(lines);
}

export const command: Command = {
  usage: ["[SIZE]"],
  about: [
    "Deals boards from dice, one a line, as boggle and boggle score read them.",
    "Where a size or a word list has no dice, letters are as frequent as in the list.",
    `The dice sets are ${DICE_NAMES.join(", ")}.`,
  ].join("\n"),
  flags: {
    dice: {
      value: "NAME|FILE",
      help: "the dice set, or a file with a die on each line (default: the latest for the size)",
    },
    count: { value: "N", help: "how many boards (default: 1)" },
    seed: FLAGS.seed,
    "min-words": { value: "N", help: "a board must have at least this many words" },
    "max-words": { value: "N", help: "a board must have at most this many words" },
    "min-points": { value: "N", help: "a board must have at least this many points" },
    contains: { value: "WORD", help: "a board must have this word" },
    "no-dead-cells": { help: "every cell must be in some word" },
    format: { value: "pitt|princeton", help: "write one board as a file for that course's programs" },
    json: FLAGS.json,
    ...RULES_FLAGS,
    q: { ...BOARD_FLAGS.q, help: "what a bare Q in a file of dice spells (default: qu)" },
    ...LEXICON_FLAGS,
  },
  examples: [
    "--seed 7 --count 3",
    "5x5 --min-words 300 --contains quiet --no-dead-cells",
    "--seed 2027-01-01 --words common --clean --min-words 60",
    "--contains quiet --format princeton",
  ],
  async run(args) {
    const isJson = args.has("json");
    const count = args.whole("count", 1, isJson ? MOST_IN_JSON : undefined) ?? 1;
    const format = args.all("format").map(checkCourseFormat).at(0);
    args.refuseBoth("format", "json");
    if (format && count > 1) throw usageError("a course's file holds one board, so --format takes no --count above 1");
    const rules = await boggleOptionsOf(args);
    const seed = seedOf(args) ?? randomSeed();
    const asked = { ...wishesOf(args), ...rules, ...(await diceOf(args, rules.tiles)), seed };
    const options = { ...asked, lexicon: needsWords(args, asked) ? await lexiconOf(args, rules.tiles) : undefined };
    if (!format) return void (await printBoards(options, count, isJson));

    // Dice that may show a face which the format lacks are refused whatever the seed.
    const { size, dice } = chooseDice(options, true);
    checkCourseFits(format, size, dice.flat());
    write(formatCourseBoard(rollBoards({ ...options, size, dice }).next().value, format));
    return 0;
  },
};
