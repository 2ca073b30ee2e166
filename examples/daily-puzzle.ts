// A daily Boggle puzzle, the same for everyone on one date.
// Run it with: npx tsx examples/daily-puzzle.ts [DATE [WORD…]]

import { cleanLexicon, namedLexicon } from "tilewise";
import { checkWord, faceAt, rollBoards, solveBoard } from "tilewise/boggle";

const [date = new Date().toISOString().slice(0, 10), ...guesses] = process.argv.slice(2);

// Everyday words only, and no offensive word anywhere on the board.
const lexicon = await cleanLexicon(await namedLexicon("common"));
const [board] = rollBoards({ lexicon, seed: date, minWords: 60, noDeadCells: true });
const { words, points } = solveBoard(lexicon, board);

console.log(`The puzzle of ${date} has ${words.length} words, worth ${points} points.\n`);
for (let row = 0; row < board.rows; row++) {
  const faces = Array.from({ length: board.columns }, (_, column) => faceAt(board, row, column).padEnd(3));
  console.log(faces.join("").trimEnd());
}
for (const guess of guesses) {
  const check = checkWord(lexicon, board, guess);
  console.log(`${guess}: ${check.valid ? `yes, for ${check.points}` : check.reason}`);
}
