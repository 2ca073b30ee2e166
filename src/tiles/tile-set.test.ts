import { expect, test } from "vitest";
import { dataRows, hasData } from "../../test/data.js";
import { lookupOf, tileSet } from "./tile-set.js";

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
  ["turkish", "kâğıdî", "k a ğ ı d i"],
  ["russian", "ёжий", "ё ж и й"],
  ["slovene", "čéšnja", "č e š n j a"],
])("%s tiles spell %s as %s", (name, word, tiles) => {
  expect(lookupOf(tileSet(name)).byTile.split(word)?.join(" ")).toBe(tiles);
});

test("an unknown name lists the known ones", () => {
  expect(() => tileSet("constructor")).toThrow("there are english, french");
});

test.each([
  ["turkish", 29, 100, 201],
  ["russian", 33, 104, 224],
  ["slovene", 29, 100, 180],
])("the %s set has %i letters on %i tiles, worth %i together", (name, ...figures) => {
  const { tiles, blanks } = tileSet(name);
  const sum = (of) => tiles.reduce((total, tile) => total + of(tile), 0);
  expect([tiles.length, blanks + sum(({ count }) => count), sum(({ count, points }) => count * points)]).toEqual(
    figures,
  );
});
