// Format 1 of a user's work, in the store and as a file, and the links of play. backup-1.json never changes.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { menu, stored } from "../app/gestures.js";
import { goTo, open, press, runApp, textOf } from "../app-pages.js";
import { browserPath } from "../browser.js";
import { save } from "../run.js";

const BACKUP = "test/release/backup-1.json";

const { records: RECORDS } = JSON.parse(readFileSync(BACKUP, "utf8"));
const RACK = { past: [], now: { letters: "quiz" }, future: [], at: 1 };

async function expectWork(page) {
  await goTo(page, "Line");
  await textOf(page, ".verdict").toBe("29 points line 1");
  await press(page, "Undo");
  await textOf(page, ".verdict").toContain("105 points");
  await goTo(page, "Play");
  await textOf(page, ".card").toMatch(/^You 76, Equity 40In play.*\|Round of 3:002 points from 1 word · 2:59 left/);
  expect(await page.getByLabel("Hide offensive words").isChecked()).toBe(false);
  await page.getByRole("link", { name: "Score a real table" }).click();
  await textOf(page, "h2").toContain("Player 1 wins");
  await goTo(page, "Play");
  await page.getByRole("link", { name: /^You/ }).click();
  await textOf(page, ".log").toMatch(/opioids40.*foamier76/);
  await textOf(page, ".status").toMatch(/^FENT for \d+ points/i);
}

describe.runIf(browserPath !== undefined)("the app's", () => {
  runApp();

  test("stored work of format 1 opens whole", async () => {
    await expectWork(await open("#/lists", { prepare: stored(RECORDS) }));
  });

  test("choice of dice of format 1 is not taken for the rules of Scrabble", async () => {
    const history = { past: [], now: { rules: "super", minutes: "5" }, future: [], at: 1 };
    const page = await open("#/play", { prepare: stored({ "input/play": history }) });
    const chosen = await Promise.all(["Dice", "Time", "Rules"].map((name) => menu(page, name).inputValue()));
    expect(chosen).toEqual(["super", "5", "classic"]);
  });

  test("exported file of format 1 is imported whole", async () => {
    const page = await open("#/lists");
    await page.getByLabel("Import").setInputFiles(BACKUP);
    await textOf(page, ".card").toContain("pets.txt2 words");
    await press(page, "Use its settings");
    await textOf(page, ".message").toContain("offensive words are shown");
    expect(await page.locator("html").getAttribute("data-theme")).toBe("night");
    await expectWork(page);
  });

  test.each([
    [2, { "input/rack": RACK }, "quiz 22 points"],
    [3, { "input/rack": RACK, "struck/english": ["quiz"] }, "qi 11 points"],
  ])("exported file of format %i is imported", async (version, records, best) => {
    const backup = { format: "tilewise-backup", version, theme: "auto", list: "english", records, lists: [] };
    const page = await open("#/lists");
    await page.getByLabel("Import").setInputFiles(save("backup.json", JSON.stringify(backup)));
    await textOf(page, ".message").toContain("Imported");
    await goTo(page, "Rack");
    await textOf(page, ".verdict").toBe(best);
  });

  test("exported deck of format 4 is imported with its progress", async () => {
    const cards = ["iq 4102444800000 1798761600000 1798761600000 2 2.3065 2.1181 1 0", "az"];
    const records = { "deck/a": { name: "Twos", list: "english", tiles: "english", started: 1798761600000, cards } };
    const backup = { format: "tilewise-backup", version: 4, theme: "auto", list: "english", records, lists: [] };
    const page = await open("#/lists");
    await page.getByLabel("Import").setInputFiles(save("backup.json", JSON.stringify(backup)));
    await textOf(page, ".message").toContain("Imported 1 deck");
    await goTo(page, "Words");
    await textOf(page, ".card").toBe("Twos1 card due today · 1 of 2 known · English");
  });

  test.each([
    ["#/words?min=7&max=7&sort=probability&from=2&top=1&list=english", ".found tbody", /^2otarine/],
    ["#/rack?letters=kepi&list=french", ".verdict", "képi 15 points"],
    [`#/board?board=${"15/".repeat(14)}15&rack=ZAS&scores=120/95&by=equity&list=common`, ".move", "AS"],
    ["#/table?board=ca/ts&rules=big&list=english", "h2", "Enter each player's words"],
    ["#/round?board=qi/te&rules=big&seconds=90&beat=12&list=english", "main", /12 points.*1:30|1:30.*12 points/],
    ["#/round?board=qi/te&daily=2027-01-01", "main", "2027-01-01"],
  ])("link %j still shows its answer", async (hash, selector, text) => {
    const page = await open(hash);
    await textOf(page, selector).toMatch(text);
    expect((await page.locator(".notice").allTextContents()).join("")).toBe("");
  });
});
