// Rack, Board, Boggle and Line, as solvers.

import { expect, test } from "vitest";
import { goTo, open, press, runApp, soon, textOf } from "../app-pages.js";
import { cgpOf, GAME } from "../positions.js";
import { save } from "../run.js";
import {
  B,
  boardOf,
  button,
  CLIPBOARD,
  die,
  drop,
  EMPTY_BOARD,
  isInView,
  menu,
  paste,
  rowsOf,
  square,
  tapAt,
  typedIn,
} from "./gestures.js";

runApp();

const stepsOf = (page) =>
  soon(() => page.locator(".die").evaluateAll((dice) => dice.map(({ dataset }) => dataset.step ?? ".").join("")));

test("Rack answers as you type, and Back undoes it", async () => {
  const page = await open("");
  await textOf(page, ".verdict").toContain("25 points");
  await page.getByLabel("Your letters").fill("qu?z7");
  await textOf(page, ".verdict").toBe("quiz 21 points blank as I");
  expect(await page.locator(".tile.dim").getAttribute("data-face")).toBe("7");
  await page.getByLabel("Double").selectOption("1");
  await textOf(page, ".verdict").toContain("quiz 31 points");
  await page.getByLabel("Your letters").fill("<b>");
  await textOf(page, ".verdict").toBe("No word can be made from these letters.");
  await page.goBack();
  await textOf(page, ".verdict").toContain("quiz 31 points");
});

test("a slow answer never overwrites a newer one, and many words stay few on the page", async () => {
  const page = await open("#/rack?letters=????????");
  await textOf(page, "h2").toMatch(/^\d{3},\d{3} other words/);
  expect(await page.locator(".word").count()).toBeLessThan(400);
  await page.getByLabel("Your letters").fill("???????????");
  await page.getByLabel("Your letters").fill("zoo");
  await textOf(page, ".felt[aria-busy=false] .verdict").toBe("zoo 12 points");
});

test("Rack plays through a pattern, within lengths", async () => {
  const page = await open("#/rack?letters=uit");
  await page.getByLabel("Pattern").fill("q*");
  await textOf(page, ".verdict").toBe("quit 13 points");
  expect(await page.locator(".tile.on-board").getAttribute("data-face")).toBe("Q");
  await page.getByLabel("Longest").selectOption("2");
  await page.reload();
  await textOf(page, ".verdict").toBe("qi 11 points");
  await page.getByLabel("Pattern").fill("<b>");
  await textOf(page, ".notice").toContain('"<" is no letter');
});

test("every spelling of the same tiles is shown", async () => {
  const rack = await open("#/rack?letters=cotez&list=french");
  await textOf(rack, ".word").toContain("cote, coté, côte, côté 6");
  const dice = await open("#/boggle?board=cote/sera/ilnu/mdps&list=french");
  await dice.getByLabel("Look up a word").fill("côt");
  await textOf(dice, ".word").toContain("cote, coté, côte, côté 1");
});

test("Board: tiles are typed, and a move is previewed, played and undone", async () => {
  const page = await open("#/board");
  await textOf(page, "h2").toMatch(/\d moves/);
  await press(page, "Clear");
  await tapAt(square(page, "H8"));
  await page.keyboard.type("qx");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("i?");
  for (const key of ["ArrowLeft", "ArrowDown", "Enter", "c", "e"]) await page.keyboard.press(key);
  const typed = rowsOf({ 8: "7Qi6", 9: "8C6", 10: "8E6" });
  await boardOf(page).toBe(typed);
  expect(await page.getByRole("img").getAttribute("aria-label")).toBe("Board with 8H Qi, I8 iCE");

  await page.getByLabel("Your rack").fill("sv");
  await textOf(page, ".bag summary").toBe("94 unseen tiles");
  await page.getByRole("button", { name: /^8H QiS/ }).tap();
  expect(await page.locator(".laid").getAttribute("data-at")).toBe("J8");
  await button(page, "Play").click();
  await boardOf(page).toBe(typed.replace("Qi6", "QiS5"));
  await typedIn(page, "You hold").toBe("V");
  await press(page, "Undo");
  await textOf(page, ".move").toContain("8H QiS keeps V 11 points");
  await page.getByLabel("Your rack").fill("q");
  await textOf(page, ".notice").toContain("2 Q tiles, but the english set has 1");
});

test("Board opens a position, and a bad file loses nothing", async () => {
  const page = await open("#/board");
  await drop(page, "a.cgp", cgpOf({ 8: "7[CH]E6" }, "SO", "ld spanish;"));
  await soon(() => menu(page, "Tiles").inputValue()).toBe("spanish");
  await drop(page, "bad.gcg", GAME.replace("REC.UITS", "RECAUITS"));
  await textOf(page, ".notice").toContain("bad.gcg:4:");
  await boardOf(page).toBe(rowsOf({ 8: "7[CH]E6" }));
});

test("a word on the dice is checked: yes with its points and path, or no with the reason", async () => {
  const page = await open(B);
  await textOf(page, "h2").toMatch(/^\d+ words/);
  const total = await page.locator("h2").textContent();
  for (const [word, verdict, steps] of [
    ["set", "No: set is not on the board.", "................"],
    ["to", "No: to is too short.", "................"],
    ["xyz", "No: xyz is not in the list.", "................"],
    ["tri", "No: tri is not in the list.", "................"],
    [" Quiet ", "Yes: quiet counts for 2 points.", "...4.23..1......"],
  ]) {
    await page.getByLabel("Look up a word").fill(word);
    await textOf(page, ".check").toBe(verdict);
    await stepsOf(page).toBe(steps);
    await textOf(page, "h2").toBe(total);
  }
});

test("a tap on a die edits it, and the words through it are asked for apart", async () => {
  const page = await open(B);
  await textOf(page, "h2").toMatch(/^\d+ words/);
  const total = await page.locator("h2").textContent();
  await die(page, 1, 1).tap();
  await page.keyboard.type("x");
  await textOf(page, "h2").not.toBe(total);
  await die(page, 1, 1).tap();
  await page.keyboard.type("s");
  await textOf(page, "h2").toBe(total);
  await die(page, 3, 2).tap();
  await press(page, "Words through Qu");
  await textOf(page, ".results[aria-busy=false] .word").toMatch(/^(\w*qu\w* \d+\|?)+$/);
  await press(page, "Show all words");
  await textOf(page, "h2").toBe(total);
});

test("a board is copied by keyboard alone, and explored by touch", async () => {
  const page = await open("#/boggle?board=../..");
  await page.getByLabel("Type letters on the dice").focus();
  await page.keyboard.type("qix");
  for (const key of ["Backspace", "t", "e", "ArrowUp", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await boardOf(page).toBe("qi/te");
  await textOf(page, ".results[aria-busy=false] .word").toBe("quiet 2|quite 2|quit 1");
  await page.getByRole("button", { name: /^quiet/ }).tap();
  await stepsOf(page).toBe("1243");
  expect(await page.locator(".path polyline").getAttribute("points")).toBe("0.5,0.5 1.5,0.5 1.5,1.5 0.5,1.5");
  await press(page, "Heat map");
  await soon(() => page.locator(".die").first().getAttribute("data-heat")).toBe("5");
  await page.getByLabel("Look up a word").fill("ie");
  await textOf(page, ".word").toBe("quiet 2");
});

test("a board is dropped, rolled at its own size, or searched for", async () => {
  const page = await open("#/boggle");
  await drop(page, "bad.txt", "2\na b\nc");
  await textOf(page, ".notice").toBe("bad.txt:3: row 2 has 1 tile, but the header says 2");
  await drop(page, "good.txt", "2\na b\nq d");
  await boardOf(page).toBe("ab/[q]d");
  for (const [rows, columns] of [
    [3, 3],
    [3, 4],
    [5, 5],
  ]) {
    await menu(page, "Size").selectOption(`${rows}×${columns}`);
    await press(page, "Roll the dice");
    await boardOf(page).toMatch(new RegExp(`^((\\w|\\[\\w+\\]){${columns}}(/|$)){${rows}}$`));
  }
  const rolled = page.url();
  await press(page, "Find the best board");
  await textOf(page, ".progress").toMatch(/Best so far: [1-9]/);
  await press(page, "Stop");
  await textOf(page, ".hint").toContain("not a proof");
  await textOf(page, "h2").toMatch(/\d,\d{3} points/);
  await button(page, "Undo").click();
  await soon(() => page.url()).toBe(rolled);
});

test("Line keeps text as text, and reads 100 MB with progress while the page goes on", async () => {
  const page = await open("#/line");
  await textOf(page, ".verdict").toBe("105 points line 3");
  await page.getByLabel("Your text").fill("now is the time\n<i>");
  await textOf(page, "tbody td").toBe("29|1|now is the time|1|2|<i>");
  expect([await page.locator(".tile.times-2").count(), await page.locator(".tile.times-3").count()]).toEqual([4, 1]);
  await drop(page, "big.txt", `${"a plain line of prose".padEnd(49)}\n`.repeat(20_000), 100, "quiz quiz quiz");
  await textOf(page, ".progress").toMatch(/^[1-9]\d?%$/);
  await press(page, /^Theme/);
  await button(page, "Theme: Night").waitFor();
  await textOf(page, ".verdict").toContain("line 2,000,001");
});

test("Line's sample is a placeholder, and its text outlasts a bad file and a good one", async () => {
  const page = await open("#/line", CLIPBOARD);
  await textOf(page, ".verdict").toBe("105 points line 3");
  await page.getByLabel("Your text").tap();
  await paste(page, "now is the time");
  await typedIn(page, "Your text").toBe("now is the time");
  await drop(page, "essay.pdf", "%PDF-1.7");
  await textOf(page, ".notice").toContain("essay.pdf: is a PDF");
  await typedIn(page, "Your text").toBe("now is the time");
  await textOf(page, ".verdict").toBe("29 points line 1");
  await drop(page, "essay.txt", "a\nquiz");
  await textOf(page, ".verdict").toContain("line 2");
  await button(page, "Undo").click();
  await typedIn(page, "Your text").toBe("now is the time");
});

test("each screen that opens a file says when its encoding was guessed", async () => {
  const page = await open("#/line");
  for (const [screen, label, name, text] of [
    ["Line", "Open a text", "old.txt", "a\ncaf\xe9"],
    ["Boggle", "Open a board", "old-board.txt", "ca\nt\xe9"],
    ["Board", /^Open/, "old.cgp", `\n${cgpOf({}, "AT", "gid caf\xe9;")}`],
    ["Board", /^Open/, "old.gcg", GAME.replace("bo Bo", "bo B\xf6")],
    ["Lists", "Add your own list", "old-list.txt", "cat\ncaf\xe9"],
  ]) {
    await goTo(page, screen);
    await page.getByLabel(label).setInputFiles(save(name, Buffer.from(text, "latin1")));
    await textOf(page, ".notice").toContain(`${name}: is not UTF-8`);
  }
});

test.each([
  [EMPTY_BOARD.replace("?", "?rack=RETAINS&"), "Open a game", ".move"],
  [B, "Open a board", ".word"],
  ["#/lists", "Add your own list", ".card"],
])("a bad file's error is in view and announced, however far down %s is scrolled", async (hash, label, answer) => {
  const page = await open(hash);
  await page.locator(answer).first().waitFor();
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await page.getByLabel(label).setInputFiles(save("scan.pdf", "%PDF-1.7"));
  await textOf(page, "[role=alert] .notice").toContain("scan.pdf: is a PDF");
  expect(await isInView(page.locator(".notice"))).toBe(true);
});
