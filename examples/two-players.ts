// A round of Boggle for two. Ann has traced her words across the dice, and Bo has typed his.
// Run it with: npx tsx examples/two-players.ts

import { commonness, defineWord, englishLexicon } from "tilewise";
import { type Cell, checkPath, scoreRound } from "tilewise/boggle";

const lexicon = await englishLexicon();
const board = "pers/latg/sine/ters";

// A game would call checkPath after each step of the finger. A cell is its row and its column.
const traces = ["00 01 11 02", "10 21 22 23", "00 10 11 22 12", "00 01 33"];
const traced = traces.flatMap((trace) => {
  const path = trace.split(" ").map(([row, column]): Cell => [Number(row), Number(column)]);
  const { word, fault } = checkPath(lexicon, board, path);
  if (fault) console.log(`After "${word}", Ann's step is refused: ${fault.reason}.`);
  return fault ? [] : word;
});

const { players, winners, missed } = scoreRound(lexicon, board, [
  { name: "Ann", words: traced },
  { name: "Bo", words: ["LINE", "strange", "at", "zebra", "strange"] },
]);
for (const { name, points, entries } of players) {
  console.log(`${name} scores ${points}: ${entries.map(({ word, verdict }) => `${word} (${verdict})`).join(", ")}`);
}
console.log(`The winner is ${winners.join(" and ") || "nobody"}.`);

// Of all that was missed, show the best word that people know.
for (const { word, points } of missed.toSorted((a, b) => b.points - a.points)) {
  if ((await commonness(word)) < 4) continue;
  const [sense] = await defineWord(lexicon, word);
  console.log(`Both missed ${word}, for ${points}: ${sense?.text}`);
  break;
}
