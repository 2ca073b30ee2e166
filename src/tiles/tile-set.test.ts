import { expect, test } from "vitest";
import { dataRows, hasData } from "../../test/data.js";
import { fuzz, textsNear } from "../../test/fuzz.js";
import { formatTileSet, parseTileSet } from "./formats/tile-file.js";
import { rulesOf, TILE_SET_NAMES, tileSet } from "./tile-set.js";

test.runIf(hasData)("the built-in sets match the reference table", () => {
  const rows = dataRows("scrabble/tiles.tsv");
  const languages = new Set(rows.map(({ language }) => language));
  expect(languages.size).toBe(12);
  for (const language of languages) {
    const { tiles, blanks } = tileSet(language);
    const ours = [...tiles, { face: "?", count: blanks, points: 0 }].map(
      ({ face, count, points }) => `${face} ${count} ${points}`,
    );
    const theirs = rows
      .filter((row) => row.language === language)
      .map(({ tile, count, points }) => `${tile.toLowerCase()} ${count} ${points}`);
    expect(ours.sort()).toEqual(theirs.sort());
  }
});

test.each([
  ["french", "été", "e t e"],
  ["french", "cœur", "c o e u r"],
  ["german", "größe", "g r ö s s e"],
  ["spanish", "añadió", "a ñ a d i o"],
  ["spanish", "churrillo", "ch u rr i ll o"],
  ["spanish", "kilo", undefined],
  ["polish", "żółw", "ż ó ł w"],
  ["english", "żółw", "z o l w"],
  ["english", "кот", undefined],
  ["catalan", "col·legi", "c o l·l e g i"],
  ["catalan", "anys", "a ny s"],
  ["catalan", "quan", "qu a n"],
  ["catalan", "yo", undefined],
  ["norwegian", "ǻ", "å"],
  ["dutch", "ĳs", "i j s"],
])("%s tiles spell %s as %s", (name, word, tiles) => {
  expect(rulesOf(tileSet(name)).byTile.split(word)?.join(" ")).toBe(tiles);
});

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

test("an unknown name lists the known ones", () => {
  expect(() => tileSet("constructor")).toThrow("there are english, french");
});

test("any text gives a set that survives being written, or an InputError", async () => {
  const pieces = ["A 9 1\n", "ß 1 2\n", "CH", "?", "bingo", " ", ",", "\n", "3", "tile", "points", '"'];
  await fuzz(textsNear(["A 9 1\nCH 1 5\n? 2 0\nbingo 35", "tile,points\nÉ,1\nß,2"], pieces), {
    parse: parseTileSet,
    leastShare: 0.2,
    check: (set) => expect(parseTileSet(formatTileSet(set))).toEqual(set),
  });
});
