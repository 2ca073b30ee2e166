// Taps that go astray, come twice, or close a dialog.

import { expect, test } from "vitest";
import { goTo, open, press, runApp, soon, textOf } from "../app-pages.js";
import {
  B,
  boardOf,
  button,
  centreOf,
  die,
  doubleTap,
  drafted,
  dragThrough,
  EMPTY_BOARD,
  facesOf,
  isInView,
  rackTile,
  seeded,
  square,
  startGame,
  tapAt,
  visit,
} from "./gestures.js";

runApp();

const ROUND = "#/round?board=seqa/tnrl/ridm/opeb";
const dice = (page, places) => places.split(" ").map(([row, column]) => die(page, row, column));

test("the tap that closes a dialog presses nothing beneath it", async () => {
  const page = await open("#/rack?letters=zoo", { viewport: { width: 390, height: 844 } });
  for (const [hash, word, beneath, field, text] of [
    ["#/rack?letters=zoo", "zoo", "+ Blank", "Your letters", "zoo"],
    ["#/line", "zoo", "Clear", "Your text", "zoo"],
  ]) {
    await visit(page, hash);
    await page.getByLabel(field).fill(text);
    const { x, y } = await centreOf(button(page, beneath));
    await button(page, word).tap();
    await page.locator("dialog .meaning").waitFor();
    await page.touchscreen.tap(x, y);
    await page.locator("dialog").waitFor({ state: "detached" });
    await page.waitForFunction(() => !history.state?.isDialog);
    expect(await page.getByLabel(field).inputValue()).toBe(text);
  }
});

test("Back closes a dialog and leaves the screen, and a closed dialog leaves no step behind", async () => {
  const page = await open("#/rack?letters=zoo");
  await visit(page, B);
  await press(page, "Other face");
  await page.locator("dialog").waitFor();
  await page.goBack();
  await page.locator("dialog").waitFor({ state: "detached" });
  await boardOf(page).toBe("snrt/oiel/eqtt/rsat");
  await press(page, "Other face");
  await button(page, "Th").tap();
  await boardOf(page).toBe("[th]nrt/oiel/eqtt/rsat");
  await press(page, "Other face");
  await page.reload();
  await page.waitForFunction(() => !history.state.isDialog);
  await page.goBack();
  await boardOf(page).toBe("snrt/oiel/eqtt/rsat");
  await page.goBack();
  await textOf(page, ".verdict").toBe("zoo 12 points");
});

test("after a stray tap on a square, each tile goes to the square that is tapped for it, and Recall clears the choice", async () => {
  const page = await open("#/play", { prepare: seeded(4) });
  await startGame(page, "equity");
  await tapAt(square(page, "C3"));
  for (const [face, at] of [
    ["F", "H8"],
    ["O", "I8"],
    ["R", "J8"],
  ]) {
    await rackTile(page, face).tap();
    await tapAt(square(page, at));
  }
  await drafted(page).toBe("H8 F,I8 O,J8 R");
  await tapAt(square(page, "K8"));
  await button(page, "Recall").tap();
  await rackTile(page, "A").tap();
  await soon(() => rackTile(page, "A").getAttribute("aria-pressed")).toBe("true");
  await drafted(page).toBe("");
});

test("a drag in a round is a word of its own, whatever was tapped before", async () => {
  const page = await open(ROUND);
  await button(page, "Start").tap();
  await tapAt(die(page, 1, 1));
  await dragThrough(page, dice(page, "12 13 14 24"));
  await textOf(page, ".said").toBe("equal: +2");
});

test("a double tap starts one game", async () => {
  const page = await open("#/play");
  await button(page, "Start a game").evaluate((start) => [start.click(), start.click()].length);
  await page.locator(".scores").waitFor();
  await goTo(page, "Play");
  await doubleTap(button(page, "Start a game"));
  await page.locator(".scores").waitFor();
  await goTo(page, "Play");
  await textOf(page, ".card strong").toBe("You 0, Casual 0|You 0, Casual 0");
});

test("Undo after Play takes the tiles off the board", async () => {
  const page = await open(`${EMPTY_BOARD}&rack=QUIZ`);
  await page.locator(".move").first().tap();
  await button(page, "Play").tap();
  await page.getByLabel("Their rack").waitFor();
  await button(page, "Undo").tap();
  await textOf(page, ".move").toContain("QUIZ");
  await facesOf(page, ".square .tile").toBe("");
});

test("the end of a round shows the way to a meaning", async () => {
  const page = await open(ROUND);
  await button(page, "Start").tap();
  await press(page, "End the round");
  await press(page, "End it");
  await page.getByText("Tap a word for its path and its meaning").waitFor();
  await page
    .getByRole("button", { name: /^tent |^rent |^sent / })
    .first()
    .tap();
  await page.getByText("Meaning", { exact: true }).tap();
  await textOf(page, "dialog .meaning").toMatch(/noun|verb/);
});

test("at 320 pixels the rack is one row, and with Zoom a hint comes into view", async () => {
  const page = await open("#/play", { prepare: seeded(4), viewport: { width: 320, height: 568 } });
  await startGame(page, "equity");
  const tops = await page.locator(".own-rack button").evaluateAll((tiles) => tiles.map(({ offsetTop }) => offsetTop));
  expect(tops).toEqual(Array(7).fill(tops[0]));
  await press(page, "Zoom");
  await page.locator(".board-frame").evaluate((frame) => frame.scrollTo(0, 0));
  await press(page, "Hint");
  await soon(() => isInView(page.locator(".drafted[data-at=D8]"))).toBe(true);
});
