// Typing, composing and pasting, on every field that takes tiles.

import { expect, test } from "vitest";
import { open, press, runApp, soon, textOf } from "../app-pages.js";
import { cgpOf } from "../positions.js";
import {
  B,
  boardOf,
  button,
  CLIPBOARD,
  chosen,
  compose,
  die,
  drop,
  EMPTY_BOARD,
  facesOf,
  linked,
  menu,
  paste,
  rowsOf,
  square,
  tapAt,
  typedIn,
  visit,
} from "./gestures.js";

runApp();

const NO_DICE = "#/boggle?board=..../..../..../....";
const type = (page, keys) => page.keyboard.type(keys);
const key = (page, name) => page.keyboard.press(name);

test("dice are typed as they are read, with or without the U of Qu, and the last is never overwritten", async () => {
  const page = await open(NO_DICE);
  for (const keys of ["snrtoielequttrsat", "SNRTOIELEQTTRSAT"]) {
    await press(page, "Clear");
    await type(page, keys);
    await boardOf(page).toBe("snrt/oiel/eqtt/rsat");
  }
  await type(page, "x");
  await textOf(page, ".notice").toContain("The last die is filled");
  await boardOf(page).toBe("snrt/oiel/eqtt/rsat");
});

test("any face can be entered, and typing goes on after it", async () => {
  const page = await open(NO_DICE);
  await press(page, "Other face");
  await button(page, "Th").click();
  await type(page, "e");
  await press(page, "Other face");
  await page.getByLabel("Any letters").fill("1");
  await button(page, "Set").click();
  await textOf(page, "dialog .notice").toContain("A face is");
  await page.getByLabel("Any letters").fill("Ing");
  await button(page, "Set").click();
  await type(page, "[q]u");
  await boardOf(page).toBe("[th]e[ing][q]/u.../..../....");
});

test("Backspace takes the die just typed, and Undo puts the cursor back", async () => {
  const page = await open(B);
  await die(page, 1, 2).tap();
  await type(page, "x");
  await key(page, "Backspace");
  await boardOf(page).toBe("s.rt/oiel/eqtt/rsat");
  await type(page, "ab");
  await key(page, "Control+z");
  await type(page, "c");
  await boardOf(page).toBe("sact/oiel/eqtt/rsat");
});

test("on the board too, Undo and Backspace take the tile just typed", async () => {
  const page = await open(EMPTY_BOARD);
  await tapAt(square(page, "H8"));
  await type(page, "CAR");
  await key(page, "Control+z");
  await type(page, "T");
  await boardOf(page).toBe(rowsOf({ 8: "7CAT5" }));
  await tapAt(square(page, "H8"));
  await type(page, "B");
  await key(page, "Backspace");
  await boardOf(page).toBe(rowsOf({ 8: "8AT5" }));
});

const KEYBOARDS = [
  ["composed", ["C", "CA", "CAT"], "CAT"],
  ["composed and left open", ["c", "ca", "cat"]],
  ["swiped", [], "cat "],
  ["swiped as a draft", ["cat"], "cat"],
  ["taken from a suggestion", ["c", "co", "cou", "coug"], "cat "],
  ["corrected while it is composed", ["c", "ca", "car", "ca", "cat"], "cat"],
];

test("a phone's keyboard enters each letter once, from the cursor, on the dice", async () => {
  const page = await open(B);
  for (const [way, drafts, word] of KEYBOARDS) {
    await die(page, 2, 2).tap();
    await compose(page, drafts, word);
    expect(linked(page, "board"), way).toMatch(/^snrt\/o/);
    await boardOf(page).toBe("snrt/ocat/eqtt/rsat");
    await die(page, 1, 1).tap();
    while (linked(page, "board") !== "snrt/oiel/eqtt/rsat") await button(page, "Undo").click();
  }
});

test("and on the board, where a second word goes on from the first", async () => {
  const page = await open(EMPTY_BOARD);
  const rows = {};
  for (const [at, [, drafts, word]] of KEYBOARDS.entries()) {
    await tapAt(square(page, `C${2 * at + 1}`));
    await compose(page, drafts, word);
    rows[2 * at + 1] = "2CAT10";
    await boardOf(page).toBe(rowsOf(rows));
  }
  await compose(page, ["n", "na", "nap"], "nap");
  await boardOf(page).toBe(rowsOf({ ...rows, 11: "2CATNAP7" }));
  await button(page, "Undo").click();
  await boardOf(page).toBe(rowsOf(rows));
});

test("a paste on the dice is a row, a face or a board, and one that does not fit is refused", async () => {
  const page = await open("#/boggle?board=snrt/oiel/eqtt/xxxx", CLIPBOARD);
  await die(page, 4, 1).tap();
  await paste(page, "rsat");
  await boardOf(page).toBe("snrt/oiel/eqtt/rsat");
  await die(page, 4, 3).tap();
  await paste(page, "abcde");
  await textOf(page, ".notice").toContain("Nothing was changed");
  await paste(page, "Th");
  await boardOf(page).toBe("snrt/oiel/eqtt/rs[th]t");
  await page.evaluate(() => navigator.clipboard.writeText("ques\niat\ntex"));
  await press(page, "Paste");
  await boardOf(page).toBe("qes/iat/tex");
});

test("a paste on the board keeps its blank, is refused past the edge, and may be a position or a link", async () => {
  const page = await open(EMPTY_BOARD, CLIPBOARD);
  await tapAt(square(page, "H8"));
  await paste(page, "QUIz");
  await boardOf(page).toBe(rowsOf({ 8: "7QUIz4" }));
  const link = page.url();
  await tapAt(square(page, "L12"));
  await paste(page, "QUARTZ");
  await textOf(page, ".notice").toBe("QUARTZ is 6 tiles, but from L12 there is room for 4. Nothing was changed.");
  await boardOf(page).toBe(rowsOf({ 8: "7QUIz4" }));
  await paste(page, cgpOf({ 8: "3KRONA7" }, "AT"));
  await boardOf(page).toBe(rowsOf({ 8: "3KRONA7" }));
  await page.evaluate((text) => navigator.clipboard.writeText(text), link);
  await press(page, "Paste");
  await boardOf(page).toBe(rowsOf({ 8: "7QUIz4" }));
});

test("where the clipboard is kept from the page, Paste offers a field", async () => {
  const page = await open(B);
  await page.evaluate(() => {
    navigator.clipboard.readText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await press(page, "Paste");
  await page.getByLabel("Text to paste").fill("ab\ncd");
  await press(page, "Use this");
  await boardOf(page).toBe("ab/cd");
});

test("Undo takes the rack and the tiles apart, and Mark blank acts at the cursor", async () => {
  const page = await open(EMPTY_BOARD);
  await tapAt(square(page, "H8"));
  await type(page, "CATS");
  await page.getByLabel("Your rack").pressSequentially("ZOO");
  await button(page, "Undo").click();
  await typedIn(page, "Your rack").toBe("");
  await boardOf(page).toBe(rowsOf({ 8: "7CATS4" }));
  await button(page, "Redo").click();
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await boardOf(page).toBe(rowsOf({ 8: "7CAT5" }));

  await tapAt(square(page, "K8"));
  await type(page, "S");
  await page.getByLabel("Your rack").fill("S");
  await page.getByRole("button", { name: /^8G SCATS/ }).tap();
  await button(page, "Play").click();
  await press(page, "Mark blank");
  await textOf(page, ".notice").toBe("L8 is empty. Choose a tile to mark as a blank.");
  await tapAt(square(page, "G8"));
  await press(page, "Mark blank");
  await boardOf(page).toBe(rowsOf({ 8: "6sCATS4" }));
});

test("tiles and dice that a smaller board drops get a notice, with Undo", async () => {
  const page = await open(EMPTY_BOARD);
  await menu(page, "Layout").selectOption("Super");
  await tapAt(square(page, "K11"));
  await type(page, "QUESTIONED");
  await menu(page, "Layout").selectOption("Standard");
  await textOf(page, ".message span").toBe("2 tiles did not fit on the Standard board.");
  await button(page.locator(".message"), "Undo").click();
  await boardOf(page).toContain("/10QUESTIONED1/");

  const dice = await open(B);
  await menu(dice, "Size").selectOption("3×3");
  await textOf(dice, ".message span").toBe("7 of the dice did not fit on 3×3.");
  await button(dice.locator(".message"), "Undo").click();
  await boardOf(dice).toBe("snrt/oiel/eqtt/rsat");
});

test("the rack keeps the focus after a blank, takes a word over ß, and stops at 60", async () => {
  const page = await open("#/rack?letters=");
  const field = page.getByLabel("Your letters");
  await field.tap();
  await type(page, "cat");
  await button(page, "+ Blank").tap();
  await type(page, "s");
  await typedIn(page, "Your letters").toBe("cat?s");

  for (const replace of [() => type(page, "katze"), () => compose(page, ["k", "ka", "katze"], "katze")]) {
    await field.fill("gruß");
    await key(page, "Control+a");
    await replace();
    await typedIn(page, "Your letters").toBe("katze");
    await soon(() => linked(page, "letters")).toBe("katze");
  }

  const long = "a".repeat(58);
  await field.fill(long);
  await compose(page, ["b", "bc", "bcd", "bcde"], "bcde");
  await typedIn(page, "Your letters").toBe(`${long}bc`);
  await soon(() => linked(page, "letters")).toBe(`${long}bc`);
});

test("a Spanish rack shows its tiles, and one tap joins or splits a pair", async () => {
  const page = await open("#/rack?letters=CHORROS&list=spanish");
  await facesOf(page, ".pieces .tile").toBe("C H O R R O S");
  await button(page, "Join C and H").tap();
  await button(page, "Join R and R").tap();
  await facesOf(page, ".pieces .tile").toBe("Ch O Rr O S");
  await textOf(page, ".verdict").toBe("chorros 16 points");
  await button(page, "Split CH").tap();
  await facesOf(page, ".pieces .tile").toBe("C H O Rr O S");
  await page.getByLabel("Your letters").fill("perro");
  await button(page, "Join R and R").tap();
  await textOf(page, ".verdict").toBe("perro 13 points");

  const board = await open(`${EMPTY_BOARD}&rack=CHORROS&list=spanish`);
  await button(board, "Join C and H").tap();
  await typedIn(board, "Your rack").toBe("[CH]ORROS");
});

test("Turkish tiles keep I and İ apart, on the board and on the rack", async () => {
  const page = await open("#/board?tiles=turkish");
  await tapAt(square(page, "H8"));
  await type(page, "iI");
  await boardOf(page).toBe(rowsOf({ 8: "7İI6" }));
  const faces = (tiles) => tiles.map(({ dataset }) => dataset.face + dataset.points).join();
  await soon(() => page.locator(".square .tile").evaluateAll(faces)).toBe("İ1,I2");
  const rack = await open("#/lists");
  await drop(rack, "turkish.txt", "it\nıtır");
  await chosen(rack).toContain("turkish.txt");
  await visit(rack, "#/rack?tiles=turkish&letters=İTI");
  await soon(() => rack.locator(".felt .tile").evaluateAll(faces)).toBe("İ1,T1,I2");
  expect(await rack.locator(".entry input").getAttribute("lang")).toBe("tr");
});
