// The app assumes no list and no scores, and says what it read.

import { resolve } from "node:path";
import { test } from "vitest";
import { goTo, open, press, runApp, soon, textOf } from "../app-pages.js";
import { madeUpWords } from "../arbitraries.js";
import { save } from "../run.js";
import { button, chosen, drop, EMPTY_BOARD, menu, rowsOf } from "./gestures.js";

runApp();

const add = (page, ...files) =>
  page.getByLabel("Add your own list").setInputFiles(files.map((file) => resolve("test/faults", file)));
const openGame = (page, name, text) => page.getByLabel(/^Open/).setInputFiles(save(name, text));

test("tiles of another language take its list, or ask for one", async () => {
  const page = await open("#/rack?letters=oiseaux");
  await menu(page, "Tiles").selectOption("french");
  await textOf(page, ".verdict").toContain("oiseaux");
  await menu(page, "Tiles").selectOption("german");
  await textOf(page, ".notice").toContain("No word list is built in for the german tiles");
  await textOf(page, ".verdict").toBe("");
  await menu(page, "Tiles").selectOption("english");
  await textOf(page, ".verdict").toContain("points");
  await textOf(page, ".notice").toBe("");

  const board = await open(`${EMPTY_BOARD}&rack=HAEUSER&tiles=german`);
  await textOf(board, ".notice").toContain("No word list is built in for the german tiles");
  await textOf(board, ".move").toBe("");
});

test("accents that English tiles fold are named", async () => {
  const page = await open("#/lists");
  await drop(page, "svenska.txt", "sjökort\nkojors");
  await chosen(page).toContain("svenska.txt");
  await goTo(page, "Rack");
  await page.getByLabel("Your letters").fill("sjökort");
  await textOf(page, ".notice").toContain("The english tiles play ö as o; name the tiles of your language under Tiles");
  await menu(page, "Tiles").selectOption("swedish");
  await textOf(page, ".verdict").toBe("sjökort 18 points");
  await textOf(page, ".notice").toBe("");
});

test("a simulation has no chance of winning until both scores are given", async () => {
  const page = await open(`#/board?board=${rowsOf({ 8: "3KRONA7" })}&rack=CEIRSTU`);
  const scores = page.locator("input[type=number]");
  for (const [seat, figures] of [
    [0, /^(?!.*wins).*spread/],
    [1, /wins \d/],
  ]) {
    await scores.nth(seat).fill("120");
    await press(page, "Simulate");
    await textOf(page, ".move").toMatch(figures);
  }
});

test("a record says which list it was played with, and is replayed if its tiles have none", async () => {
  const page = await open("#/board");
  await openGame(page, "csw.gcg", "#lexicon CSW21\n>al: AEKNOQR 8D KRONA +28 28\n");
  await textOf(page, ".notice").toContain("This game was played with CSW21. It is judged by English");
  await openGame(page, "german.gcg", "#tile-distribution german\n>al: AEHRSUX 8H HAUS +10 10\n");
  await textOf(page, ".notice").toContain(
    "No word list is built in for the German tiles, so only the points are checked",
  );
  await textOf(page, ".notice").not.toContain("CSW21");
  await soon(() => button(page, "Show the best").count()).toBe(0);
});

test("a Hunspell dictionary is added with its .aff, and a KWG alone", async () => {
  const page = await open("#/lists");
  await add(page, "spell.dic");
  await textOf(page, ".notice").toContain("in the app choose the two together");
  await add(page, "spell.aff", "spell.dic");
  await chosen(page).toBe("spell.dic6 words");
  await add(page, "tiny.kwg");
  await chosen(page).toBe("tiny.kwg4 words");
  await add(page, "cp1250.txt");
  await chosen(page).toBe("cp1250.txt8 words");
  await textOf(page, ".notice").toContain("read as Windows-1250");
});

test("names are skipped unless they are kept, and stay so after a reload", async () => {
  const text = ["Amsterdam", "BMW", ...madeUpWords(10_000, "w")].join("\n");
  const page = await open("#/lists");
  await add(page, save("large.txt", text));
  await chosen(page).toBe("large.txt10,000 words");
  await textOf(page, ".notice").toContain("skipped 2 entries with a capital");
  await button(page, "Keep names").tap();
  await soon(() => button(page, "Keep names").getAttribute("aria-pressed")).toBe("true");
  await add(page, save("all.txt", text));
  await chosen(page).toBe("all.txt10,002 words");
  await page.reload();
  await goTo(page, "Rack");
  await page.getByLabel("Your letters").fill("bmw");
  await textOf(page, ".verdict").toContain("bmw");
});
