import { InputError } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import { boardGrader, type Grade } from "../../boggle/grade/grade.js";
import { spellingFor } from "../../boggle/rules.js";
import { fileSource } from "../../node/files/files.js";
import { readText } from "../../text/source.js";
import type { Command } from "../arguments/command.js";
import { FLAGS, LEXICON_FLAGS, readOptionsOf } from "../arguments/inputs.js";
import { checkLanguages, lexiconOf } from "../arguments/word-lists.js";
import { inFlags, jsonOf, printLines, write } from "../output/output.js";
import { BOARD_FLAGS, boardAfter, boggleOptionsOf } from "./board-argument.js";
import { CSV_HEADER, describeGrades, type GradedFile, type GradeRow, gradeAsCsv, gradeRow } from "./grade-tables.js";

async function gradeFile(
  grade: (output: string) => Grade,
  file: string,
  encoding: string | undefined,
): Promise<GradedFile> {
  try {
    return { file, ...grade(await readText(fileSource(file), { encoding, maxBytes: LIMITS.outputBytes })) };
  } catch (error) {
    if (error instanceof InputError)
      return { file, matches: false, error: inFlags({ reason: error.reason, advice: error.advice }) };
    throw error;
  }
}

export const command: Command = {
  usage: ["DICTIONARY BOARD FILE…"],
  about: [
    "Compares each file with the right output: every word of the board, a line each, sorted, in lower case.",
    "It names the likely bug where the differences show one. The exit status is 1 if any file differs.",
  ].join("\n"),
  flags: {
    "any-order": { help: "the words need not be sorted" },
    "any-case": { help: "the words may be in capitals" },
    json: FLAGS.json,
    csv: { help: "print CSV, for a spreadsheet" },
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
    });
    const words = grade("").missing.length;
    if (words === 0) explain(board.faces.join(" "));

    const { encoding } = readOptionsOf(args);
    const [isJson, isCsv] = [args.has("json"), args.has("csv")];
    if (isJson || isCsv) write(isJson ? `{"words":${words},"files":[` : `${CSV_HEADER}\n`);
    // A file's faults are let go before the next is read.
    const rows: GradeRow[] = [];
    for (const file of files) {
      const graded = await gradeFile(grade, file, encoding);
      if (isJson) write(`${rows.length > 0 ? "," : ""}${jsonOf(graded)}`);
      else if (isCsv) printLines([gradeAsCsv(graded)]);
      rows.push(gradeRow(graded));
    }
    if (!isCsv) printLines(isJson ? ["]}"] : describeGrades(rows, words));
    return rows.every(({ matches }) => matches) ? 0 : 1;
  },
};
