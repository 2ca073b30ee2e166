import { counted, grouped } from "../../base/phrases.js";
import { listNamedIn } from "../../scrabble/formats/cgp.js";
import { moveList } from "../../scrabble/moves/moves.js";
import { scoreMove } from "../../scrabble/moves/score.js";
import type { Move } from "../../scrabble/rules/move.js";
import { formatRack } from "../../scrabble/rules/notation.js";
import { type Command, usageError } from "../arguments/command.js";
import { FLAGS, topOf } from "../arguments/inputs.js";
import { printJson, printLines, shown, styled, table } from "../output/output.js";
import { ABOUT_POSITION, drawn, lexiconFor, POSITION_FLAGS, positionOf } from "./position-argument.js";

const USUAL_TOP = 10;

export const command: Command = {
  usage: ["POSITION"],
  about: `Lists the highest-scoring moves, and draws the board with the best. Lower case is a blank.\n${ABOUT_POSITION}`,
  flags: {
    top: { ...FLAGS.top, help: `list the best N (default: ${USUAL_TOP})` },
    all: FLAGS.all,
    json: FLAGS.json,
    ...POSITION_FLAGS,
  },
  examples: [
    "'15/15/15/15/15/15/15/3KRONA7/15/15/15/15/15/15/15 CEIRSTU/ 0/28 0'",
    "board.txt --rack 'retain?' --layout wwf",
  ],
  async run(args) {
    const [text] = args.expect("one position (put a CGP in quotes)", 1);
    const top = topOf(args, USUAL_TOP);
    const position = await positionOf(args, text);
    const { racks, tileSet, layout, items } = position;
    if (racks[0].length === 0) throw usageError("the position has no rack; give the tiles to play with --rack");
    const lexicon = await lexiconFor(args, tileSet, listNamedIn(items));
    const list = moveList(lexicon, position);
    const moves = Array.from({ length: Math.min(top, list.length) }, (_, at) => list.at(at) as Move);
    if (args.has("json")) return void printJson({ moves });

    const [best] = moves;
    const rows = moves.map(({ at, word, points, leave }) => [at, word, String(points), leave]);
    const count = moves.length < list.length ? `the best ${grouped(moves.length)} of ` : "";
    const edition = shown(`${layout.name} board, ${tileSet.name} tiles`);
    printLines(drawn(position, best ? scoreMove(lexicon, position, best.at, best.word).tiles : []));
    printLines(best ? table(["at", "word", "points", "leave"], rows, "llrl") : ["No tile can be played."]);
    printLines([
      styled("dim", `${count}${counted(list.length, "move")} for ${formatRack(racks[0], tileSet)}; ${edition}`),
    ]);
    return 0;
  },
};
