import { counted } from "../../base/phrases.js";
import { scoreMove } from "../../scrabble/moves/score.js";
import type { Command } from "../arguments/command.js";
import { FLAGS } from "../arguments/inputs.js";
import { printJson, printLines, shown, styled, table } from "../output/output.js";
import { ABOUT_POSITION, drawn, lexiconAt, POSITION_FLAGS, positionOf } from "./position-argument.js";

export const command: Command = {
  usage: ["POSITION AT WORD"],
  about: [
    "Prints a move's points word by word, or why it is illegal: then the exit status is 1.",
    "AT is 8D for a word across from square D8, and D8 for one down. In WORD, lower case is a blank.",
    ABOUT_POSITION,
  ].join("\n"),
  flags: { json: FLAGS.json, ...POSITION_FLAGS },
  examples: ["empty 8D QUaRTZ", "game.cgp E5 REC.UITS"],
  async run(args) {
    const [text, at, word] = args.expect("a position (a CGP in quotes), a place and a word", 3);
    const position = await positionOf(args, text);
    const { lexicon, lists } = await lexiconAt(args, position);
    const move = scoreMove(lexicon, position, at, word);
    const name = shown(`${move.at} ${move.word}`);
    const rows = move.words.map((each) => [each.at, each.word, String(each.points)]);
    const bonus = move.bonus > 0 ? [["", "bingo bonus", String(move.bonus)]] : [];
    const verdict = move.legal
      ? [
          ...table(["at", "word", "points"], [...rows, ...bonus], "llr"),
          `${styled("bold", name)} scores ${counted(move.points, "point")}${move.leave && `, and leaves ${move.leave}`}.`,
        ]
      : [`${name} is ${styled("red", "illegal")}:`, ...move.faults.map((fault) => `  ${shown(fault)}`)];
    if (args.has("json")) printJson({ ...move, ...lists });
    else printLines([...drawn(position, move.tiles), ...verdict]);
    return move.legal ? 0 : 1;
  },
};
