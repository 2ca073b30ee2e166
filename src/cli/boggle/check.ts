import { counted } from "../../base/phrases.js";
import { spellingFor } from "../../boggle/rules.js";
import { checkWords } from "../../boggle/solve/check.js";
import type { Command } from "../arguments/command.js";
import { refuseFiles } from "../arguments/file-argument.js";
import { FLAGS, LEXICON_FLAGS } from "../arguments/inputs.js";
import { checkLanguages, lexiconOf } from "../arguments/word-lists.js";
import { printJson, printLines, shown, styled } from "../output/output.js";
import { BOARD_FLAGS, boardOf, boggleOptionsOf, formatPath } from "./board-argument.js";

export const command: Command = {
  usage: ["BOARD WORD…"],
  about: "Prints each word's points and path, or why it does not count. The exit status is 1 if any does not.",
  flags: { json: FLAGS.json, ...BOARD_FLAGS, ...LEXICON_FLAGS },
  examples: ["pers/latg/sine/ters plates stripe"],
  async run(args) {
    const [text, ...words] = args.expect("a board and at least one word", 2, Number.POSITIVE_INFINITY);
    refuseFiles(args, words, "words");
    const options = await boggleOptionsOf(args);
    const given = await boardOf(args, text);
    const lexicon = await lexiconOf(args, options.tiles);
    const spelling = spellingFor(lexicon, options);
    const board = given.playedIn(spelling);
    const explain = checkLanguages(args, lexicon, options.tiles);
    const checks = checkWords(lexicon, board, words, options);
    explain(checks.flatMap(({ word, valid }) => (valid ? [] : word)).join(" "));
    const lines = checks.map((check) => {
      const verdict = check.valid
        ? `${styled("green", "yes")}, ${counted(check.points, "point")}, path ${formatPath(check.path)}`
        : `${styled("red", "no")}, ${check.reason}`;
      return `${shown(check.word)}: ${verdict}`;
    });
    if (args.has("json")) printJson({ words: checks });
    else printLines(lines);
    return checks.every(({ valid }) => valid) ? 0 : 1;
  },
};
