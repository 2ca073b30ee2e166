import { boardGrader } from "../../boggle/grade/grade.js";
import { spellingFor } from "../../boggle/rules.js";
import type { Command } from "../arguments/command.js";
import { FLAGS, LEXICON_FLAGS } from "../arguments/inputs.js";
import { checkLanguages, lexiconOf } from "../arguments/word-lists.js";
import { listAssignment } from "../grading/boggle.js";
import { GRADE_FLAGS } from "../grading/flags.js";
import { gradeFiles } from "../grading/grader.js";
import { BOARD_FLAGS, boardAfter, boggleOptionsOf } from "./board-argument.js";

export const command: Command = {
  usage: ["DICTIONARY BOARD FILE…"],
  about: [
    "Compares each file with the right output: every word of the board, a line each, sorted, in lower case.",
    "It names the likely bug where the differences show one. The exit status is 1 if any file differs.",
  ].join("\n"),
  flags: {
    "any-order": { help: "the words need not be sorted" },
    "any-case": { help: "the words may be in capitals" },
    exact: { help: "the output must match exactly: a blank line or a space is a fault too" },
    json: FLAGS.json,
    csv: GRADE_FLAGS.csv,
    "min-length": BOARD_FLAGS["min-length"],
    rules: BOARD_FLAGS.rules,
    q: BOARD_FLAGS.q,
    ...LEXICON_FLAGS,
  },
  examples: ["dictionary.txt board.txt outputs/*.txt", "dictionary.txt board.txt outputs/*.txt --any-order --csv"],
  async run(args) {
    const [dictionary, text, ...files] = args.expect(
      "a dictionary, a board and at least one file",
      3,
      Number.POSITIVE_INFINITY,
    );
    args.refuseBoth("json", "csv");
    for (const flag of ["any-order", "any-case"]) args.refuseBoth("exact", flag);
    const options = await boggleOptionsOf(args, [dictionary]);
    const given = await boardAfter(args, dictionary, text);
    const lexicon = await lexiconOf(args, options.tiles, { more: [dictionary] });
    const spelling = spellingFor(lexicon, options);
    const board = given.playedIn(spelling);
    const explain = checkLanguages(args, lexicon, options.tiles);
    const grade = boardGrader(lexicon, board, {
      ...options,
      anyOrder: args.has("any-order"),
      anyCase: args.has("any-case"),
      exact: args.has("exact"),
    });
    const words = grade("").missing.length;
    if (words === 0) explain(board.faces.join(" "));
    return gradeFiles(args, files, listAssignment(grade, words, "word", args.has("exact") ? [] : ["inexact"]));
  },
};
