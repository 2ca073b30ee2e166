import { counted, quoted } from "../../base/phrases.js";
import { type Cell, WILDCARD } from "../../boggle/board.js";
import { spellingFor } from "../../boggle/rules.js";
import type { Solution } from "../../boggle/solve/solution.js";
import { SPAN_CELLS, solveBoard } from "../../boggle/solve/solve.js";
import { solveBoardInThreads } from "../../node/threads/solve-threads.js";
import { type Arguments, type Command, usageError } from "../arguments/command.js";
import { FLAGS, LEXICON_FLAGS, threadsOf } from "../arguments/inputs.js";
import { type Meaning, meaningOf, withMeanings } from "../arguments/meanings.js";
import { checkLanguages, lexiconOf } from "../arguments/word-lists.js";
import { printJson, printLines, shown, styled, table, warn } from "../output/output.js";
import { withProgress } from "../output/progress.js";
import { BOARD_FLAGS, boardAfter, boardOf, boggleOptionsOf, formatPath } from "./board-argument.js";

/** Up to this many different faces, most of a word list is ruled out by letters alone. */
const FEW_FACES = 20;

function throughOf(args: Arguments): Cell | undefined {
  const text = args.text("through");
  if (text === undefined) return undefined;
  const match = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text);
  if (!match) throw usageError(`--through must be ROW,COLUMN, counted from 0, not ${quoted(text)}`);
  return [Number(match[1]), Number(match[2])];
}

function pointsTable({ points, words }: Solution, meaning: Meaning | undefined): string[] {
  const rows = words.map((found) => [
    [found.word, ...(found.also ?? [])].join(", "),
    String(found.points),
    formatPath(found.path),
    ...(meaning ? [shown(meaning(found.word))] : []),
  ]);
  const lines = table(
    ["word", "points", "path (row,column)", ...(meaning ? ["meaning"] : [])],
    [...rows, ["total", String(points), counted(words.length, "word")]],
    "lrll",
  );
  return [...lines.slice(0, -1), styled("bold", lines[lines.length - 1])];
}

export const command: Command = {
  usage: ["[DICTIONARY] BOARD"],
  about:
    "Prints every word on a board, sorted. BOARD is a file, a screenshot, or letters with / between the rows; q is the Qu tile.",
  flags: {
    points: { help: "print a table of points and paths, with the total" },
    define: { help: "add a short meaning to each word of that table" },
    json: FLAGS.json,
    through: { value: "ROW,COLUMN", help: "keep the words with a path through this cell, counted from 0" },
    ...BOARD_FLAGS,
    ...LEXICON_FLAGS,
    threads: FLAGS.threads,
  },
  examples: ["dictionary.txt board.txt", "pers/latg/sine/ters --points"],
  async run(args) {
    const given = args.expect("a board, after a dictionary if you have one", 1, 2);
    const dictionaries = given.slice(0, -1);
    const isTable = args.has("points") || args.has("define");
    const paths = args.has("json") || isTable;
    const options = { ...(await boggleOptionsOf(args, dictionaries)), through: throughOf(args), paths };
    const read = dictionaries.length ? await boardAfter(args, given[0], given[1]) : await boardOf(args, given[0]);
    const lexicon = await lexiconOf(args, options.tiles, { more: dictionaries });
    const spelling = spellingFor(lexicon, options);
    const board = read.playedIn(spelling);
    const explain = checkLanguages(args, lexicon, options.tiles);

    const isNarrow = board.faces.length <= FEW_FACES && !board.faces.includes(WILDCARD);
    const words = isNarrow ? lexicon.within(board.faces.join(""), spelling) : lexicon;
    const threads = threadsOf(args);
    const solution =
      board.cells.length <= SPAN_CELLS
        ? solveBoard(words, board, options)
        : await withProgress("Solving", (show) =>
            solveBoardInThreads(words, board, {
              ...options,
              threads,
              onWarning: warn,
              onProgress: (done) => show(done, 1),
            }),
          );
    if (solution.words.length === 0) explain(board.faces.join(" "));
    const meaning = await meaningOf(args, lexicon, options.tiles);
    if (args.has("json")) printJson({ ...solution, words: withMeanings(solution.words, meaning), ...args.assumed });
    else printLines(isTable ? pointsTable(solution, meaning) : solution.words.map(({ word }) => word));
    return 0;
  },
};
