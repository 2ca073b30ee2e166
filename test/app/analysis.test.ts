// Judging a position on Board, and reviewing a game.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { goTo, open, press, runApp, soon, textOf } from "../app-pages.js";
import { GAME } from "../positions.js";
import { boardOf, button, drop, EMPTY_BOARD, menu, rowsOf, square, tapAt, typedIn } from "./gestures.js";

runApp();

test("Board ranks by points or by equity", async () => {
  const page = await open(`${EMPTY_BOARD}&rack=ERSUUVV`);
  await textOf(page, "li:first-child > .move").toMatch(/^8\w [A-Z]+ keeps \w+ \d+ points$/);
  await menu(page, "Rank by").selectOption("equity");
  await textOf(page, "li:first-child > .move").toMatch(/exchange UUVV keeps ERS 0 points equity \+\d/);
});

test("a simulation's figures update, and stay when it is stopped", async () => {
  const page = await open(`${EMPTY_BOARD}&rack=AEINRTV&scores=0/30`);
  await press(page, "Simulate");
  await textOf(page, ".figures").toMatch(/^ wins \d+\.\d% ± \d+\.\d, spread [+−]\d/);
  await textOf(page, "h2").not.toBe(await page.locator("h2").textContent());
  await press(page, "Stop");
  await button(page, "All moves").waitFor();
  await textOf(page, "h2").toMatch(/^[\d,]+ games simulated$/);
  await page.locator(".move").first().click();
  await page.locator(".laid").first().waitFor();
  await page.getByLabel("Your rack").fill("QI");
  await textOf(page, "h2").toBe("2 moves");
});

test("a pre-endgame says with which draws a play wins", async () => {
  const page = await open("#/board");
  await drop(page, "late.cgp", readFileSync("examples/pre-endgame.cgp", "utf8"));
  await typedIn(page, "Their score").toBe("380");
  await press(page, "Simulate");
  await textOf(page, "h2").toMatch(/^\d+ plays judged$/);
  await textOf(page, "li:first-child > .move").toMatch(/CIRQUE .*exactly 62.5%: wins unless you draw L or Y/);
  await textOf(page, ".results > .hint").toContain("the best is proved");
});

test("an endgame is solved, and each of its moves shows on the board", async () => {
  const page = await open("#/board");
  await drop(page, "endgame.cgp", readFileSync("examples/endgame.cgp", "utf8"));
  await typedIn(page, "Their score").toBe("455");
  await button(page, "Solve").click();
  await textOf(page, "h2").toBe("Solved: +21 with best play");
  await textOf(page, ".move strong").toBe("WHIO|HUrRY|LITU");
  await press(page, /HUrRY/);
  await soon(() => page.locator(".laid").count()).toBe(8);
});

test("a review plots the scores and the losses, and jumps to the worst turns", async () => {
  const page = await open("#/board");
  await drop(page, "game.gcg", readFileSync("examples/whole-game.gcg", "utf8"));
  await textOf(page, ".worst button").toMatch(
    /^Turn 23, A4 PAGER: −24.0(\|[^|]+){2}\|Turn 24, O1 ET: −28.0\|Turn 16, 13G ZANDERS: −23.8\|[^|]+$/,
  );
  const marks = (selector, mark) =>
    page
      .locator(selector)
      .evaluateAll((paths, mark) => paths.map((path) => path.getAttribute("d").split(mark).length - 1), mark);
  expect(await marks(".game-plot .score", "L")).toEqual([14, 12]);
  expect(await marks(".game-plot .losses", "M")).toEqual([3, 7]);
  await press(page, /^Turn 24/);
  await textOf(page, ".turn .loss").toBe("Best in the endgame: M8 ETUI. O1 ET, as played, loses 28.0.");
  await press(page, "Show the best");
  await page.locator(".laid[data-at=M8]").waitFor();
  await page.locator(".game-plot svg").tap({ position: { x: 3, y: 20 } });
  await textOf(page, "h2").toBe("8D GESTaNT");
  await page.getByLabel("Turn", { exact: true }).fill("22");
  await textOf(page, ".turn .chances").toMatch(/^Chance of winning: .*inferred from the play before\.$/);
  await textOf(page, ".turn .inference").toMatch(/probably kept EIT \(43%\) or /);
  await textOf(page, ".turn .loss").toMatch(
    /^Best by simulation: M8 TIPI. \w+ \w+, as played, loses 11.5% of the chance of winning.$/,
  );
});

test("a review is explored and returned to, takes another game, and leaves the user's position as it was", async () => {
  const page = await open(`${EMPTY_BOARD}&rack=MINE`);
  await tapAt(square(page, "H8"));
  await page.keyboard.type("own");
  await drop(page, "a.gcg", GAME.replace("all seven", "<b>all</b>").replace("+90 90", "+90 99"));
  await textOf(page, "h2").toBe("8D KRONA");
  await press(page, "Next");
  await textOf(page, ".turn").toMatch(/E5 RECRUITS90 points, total 90Highest: .*<b>all<\/b>/);
  await textOf(page, ".notice").toBe("Line 4: the total is 90, but the record says 99.");
  await press(page, "Next");
  await soon(() => page.locator(".laid").count()).toBe(0);
  await press(page, "Show the highest");
  await page.locator(".laid").first().waitFor();

  await press(page, "All moves from here");
  await typedIn(page, "Your rack").toBe("AEQTXZ?");
  await page.locator(".move").first().click();
  await button(page, "Play").click();
  await goTo(page, "Line");
  await goTo(page, "Board");
  await press(page, "Back to turn 3");
  await textOf(page, "h2").toBe("exchange Q");
  await press(page, "All moves from here");
  await typedIn(page, "Your rack").toBe("AEQTXZ?");
  await page.goBack();
  await textOf(page, "h2").toBe("exchange Q");

  await drop(page, "b.gcg", GAME.replace("AEKNOQR 8D KRONA +28 28", "AEKNOQR 8E RANKE +20 20").split(">bo")[0]);
  await textOf(page, "h2").toBe("8E RANKE");
  await press(page, "Close the review");
  await typedIn(page, "Your rack").toBe("MINE");
  await boardOf(page).toBe(rowsOf({ 8: "7OWN5" }));
});
