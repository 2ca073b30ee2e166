import { expect, test } from "vitest";
import { fuzz, textsNear } from "../../../test/fuzz.js";
import { TILE_SET_NAMES, tileSet } from "../tile-set.js";
import { formatTileSet, parseTileSet } from "./tile-file.js";

test.each(TILE_SET_NAMES)("%s survives being written and read", (name) => {
  expect(parseTileSet(formatTileSet(tileSet(name)), { file: name })).toEqual(tileSet(name));
});

test.each([
  "A 9 1\nCH 1 5\n? 2 0\nbingo 35",
  "My tiles\n\n# comment\ntile,count,points\r\na,9,1\r\n[ch],1,5\r\nblank,2,0\r\nbingo,35,\r\n",
  '"Points";"Letter";"Count"\n1;"A";9\n5;"Ch";1\n0;?;2\n14;Total;12\nBingo: 35',
])("a user's file %j", (text) => {
  const tiles = [
    { face: "a", count: 9, points: 1 },
    { face: "ch", count: 1, points: 5 },
  ];
  expect(parseTileSet(text)).toEqual({ name: "custom", tiles, blanks: 2, bingo: 35 });
});

test.each([
  ["A 9 1\nB two 3", 't.txt:2: cannot read "B two 3"'],
  ["A 9 1\nB 3", 't.txt:2: cannot read "B 3"'],
  ["A 1\na 2", 't.txt:2: "a" is already on line 1'],
  ["A 1\n% 2", "t.txt:2: a tile is 1 to 8"],
  ["A 99999", 't.txt:1: "a" must be worth 0 to 1000 points'],
  ["A 1\n? 5", "t.txt:2: a blank is worth 0"],
  ["", "t.txt: has no tiles"],
])("%j is refused", (text, message) => {
  expect(() => parseTileSet(text, { file: "t.txt" })).toThrow(message);
});

function read(text, options) {
  const warnings = [];
  const { tiles, blanks } = parseTileSet(text, { file: "t.txt", onWarning: (note) => warnings.push(note), ...options });
  return [tiles.map(({ face, count, points }) => `${face} ${count} ${points}`).join(), blanks, ...warnings];
}

test.each([
  ["Macondo's", "?,2,0,0\nA,9,1,1\n[CH],1,5,0"],
  ["Macondo's, saved with semicolons", "?;2;0;0\nA;9;1;1\nCH;1;5;0"],
  ["MAGPIE's", "?,?,2,0,0\nA,a,9,1,1\nCH,ch,1,5,0"],
  ["MAGPIE's, with wide letters", "?,?,2,0,0,？,？\nA,a,9,1,1,Ａ,ａ\nCH,ch,1,5,0"],
  ["Quackle's", "#char blank score count vowel\nA\ta\t1\t9\t1\n|CH|\t|ch|\t5\t1\t0\nblank\t0\t2"],
  ["Quackle's, saved by a spreadsheet", "blank,0,2,,\nA,[A],1,9,1\nCH,[CH],5,1,0"],
  ["a Spanish header", "Letra;Puntos;Cantidad\nA;1;9\nCH;5;1\nComodín;0;2"],
  ["a header of phrases", "Letter,Point value,Number of tiles,Total points\nA,1,9,9\nCH,5,1,5\nBlank,0,2,0"],
  ["a header in a comment", "# letter points count\nA 1 9\nCH 5 1\n? 0 2"],
  ["an unknown header, which the blank settles", "Kirjain;Pisteet;Määrä\nA;1;9\nCH;5;1\n?;0;2"],
  ["a blank with an empty cell", "tile,count,points\n,2,0\nA,9,1\nCH,1,5"],
  ["empty columns around and between", ",tile,,count,points,\n,A,,9,1,\n,CH,,1,5,\n,?,,2,0,"],
  ["tabs that line the columns up", "tile\tcount\tpoints\nA\t\t9\t1\nCH\t1\t\t5\n?\t2\t0"],
  ["decimal commas", "A;9,0;1,0\nCH;1,0;5,0\n?;2,0;0,0"],
  [
    "a table in Markdown",
    "| Tile | Points | Count |\n| --- | --- | --- |\n| A | 1 | 9 |\n| CH | 5 | 1 |\n| ? | 0 | 2 |",
  ],
])("%s file is read", (_, text) => {
  expect(read(text)).toEqual(["a 9 1,ch 1 5", 2]);
});

test.each([
  ["Kirjain;Pisteet;Määrä\nA;1;9\nZ;10;1", 't.txt:1: cannot tell from "Kirjain;Pisteet;Määrä" which column is which'],
  ["Kirjain Pisteet Määrä\n\nA 1 9\nZ 10 1", "t.txt:1: cannot tell"],
  ["Буква,Очки\nА,1", "t.txt:1: cannot tell"],
  ["Letter,Count\nA,9", "t.txt:1: cannot tell"],
  ["A,a,9,1,1\nB,b,2,3,0", "t.txt:1: this may be MAGPIE's row, with the count first, or Quackle's"],
  ["A 1 9\n? 0 2", 't.txt:2: a blank is worth 0 points; if the points come first, say so with {columns: ["tile",'],
  ["tile,count,points,total\nA,9,1,9\nB,,3,6", 't.txt:3: cannot read "B,,3,6"'],
  ["A 9 1\nB 2 3\nSumme 11 4", 't.txt:3: "Summe" may be no tile; if it is the sums'],
  ["A 9 1\nTyhjä 2 0", 't.txt:2: "Tyhjä" may be no tile; if it is the blank'],
  ["?,2,0,0\nA,9,one,1", "the columns of Macondo's file are tile, count, points"],
])("%j is not guessed at", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("an option settles the columns, and a title over columns with no names is told of", () => {
  expect(read("Kirjain;Pisteet;Määrä\nA;1;9", { columns: ["tile", "points", "count"] })).toEqual(["a 9 1", 0]);
  expect(read("A a 1 9 1", { file: "x.quackle_alphabet" })).toEqual(["a 9 1", 0]);
  expect(() => read("A 1", { columns: ["tile", "tile"] })).toThrow("must name the tile and the points once each");
  expect(read("Kirjain Pisteitä yhteensä Määrä\nA 9 1")).toEqual([
    "a 9 1",
    0,
    expect.stringContaining('t.txt:1: took "Kirjain Pisteitä yhteensä Määrä" as a title'),
  ]);
});

test.each(["English", "My tiles", "Klingon letters", "Scrabble 2019", "The set for our club"])(
  "%j is a title",
  (title) => {
    expect(read(`${title}\nA 1\nB 3`)).toEqual(["a undefined 1,b undefined 3", 0]);
  },
);

test("a long tile survives being written", () => {
  const set = {
    name: "custom",
    tiles: [
      { face: "tion", points: 0 },
      { face: "total", points: 3 },
    ],
    blanks: 0,
    bingo: 50,
  };
  expect(parseTileSet(formatTileSet(set))).toEqual(set);
});

test("any text gives a set that survives being written, or an InputError", async () => {
  const pieces = ["A 9 1\n", "ß 1 2\n", "CH", "?", "bingo", " ", ",", "\n", "3", "tile", "points", '"'];
  await fuzz(
    textsNear(["A 9 1\nCH 1 5\n? 2 0\nbingo 35", "tile,points\nÉ,1\nß,2", "?,?,2,0,0\nİ,i,7,1,1\nI,ı,4,2,1"], pieces),
    {
      parse: parseTileSet,
      leastShare: 0.2,
      check: (set) => expect(parseTileSet(formatTileSet(set))).toEqual(set),
    },
  );
});
