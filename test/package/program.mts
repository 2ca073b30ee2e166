// A user's program that touches every subpath, its types and a worker thread.
import { createLexicon, englishLexicon, type Lexicon } from "tilewise";
import { solveBoard } from "tilewise/boggle";
import { scoreLine } from "tilewise/line";
import { commonLexicon } from "tilewise/lists/common";
import { scoreBoardFile } from "tilewise/node";
import { bestWord } from "tilewise/rack";
import { bestMove, moveList, parseCgp } from "tilewise/scrabble";

const position = parseCgp(`${"15/".repeat(14)}15 ACT/`);
const lexicon: Lexicon = createLexicon(["cat"]);
let scored = 0;
for await (const { output } of scoreBoardFile(lexicon, "boards.txt", { threads: 2 }))
  scored += output.split("\t1\n").length - 1;

console.log(
  JSON.stringify({
    list: (await commonLexicon()).name,
    boggle: solveBoard(lexicon, "ca/tx").points satisfies number,
    rack: bestWord(await englishLexicon(), "ziuq")?.word,
    line: scoreLine("now is the time"),
    scrabble: [bestMove(lexicon, position)?.points, moveList(lexicon, position).length],
    node: scored,
  }),
);
