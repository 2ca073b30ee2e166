// A real table over several rounds.

import { test } from "vitest";
import { goTo, open, press, runApp, soon, textOf } from "../app-pages.js";
import { button, die, doubleTap, drop, isInView, menu, secondTab, startGame, typedIn, visit } from "./gestures.js";

runApp();

const TABLE = "#/table?board=qi/te";
const cells = (page) => textOf(page, "tbody :is(th, td)");
const undoInView = async (page) => {
  const undo = button(page.locator(".message"), "Undo");
  await soon(() => isInView(undo)).toBe(true);
  // A tap that came sooner could be the second of a double tap.
  await page.waitForTimeout(400);
  await undo.tap();
};

async function seat(page, ...players) {
  for (const [at, [name, words]] of players.entries()) {
    await page.getByLabel(`Name of player ${at + 1}`).fill(name);
    await page.getByLabel(`Words of player ${at + 1}`).fill(words);
  }
}

test("Next round keeps running totals, and each step that clears words offers Undo in view", async () => {
  const page = await open(TABLE);
  await seat(page, ["Ann", "quiet quite"], ["Bo", "tie"]);
  // The scores move the buttons when they come, and a double tap aims at a place.
  await cells(page).toBe("Ann|2|4|Bo|1|1");
  await doubleTap(button(page, "Next round"));
  await cells(page).toBe("Ann|0|0|4|Bo|0|0|1");
  await undoInView(page);
  await cells(page).toBe("Ann|2|4|Bo|1|1");
  await press(page, "Next round");
  await die(page, 1, 1).tap();
  await page.keyboard.type("cats");
  await seat(page, ["Ann", ""], ["Bo", "cats"]);
  await textOf(page, "h2").toBe("Bo wins round 2");
  await page.reload();
  await cells(page).toBe("Ann|0|0|4|Bo|1|1|2");

  await press(page, "Add a player");
  await cells(page).toBe("Ann|0|0|4|Bo|1|1|2|Player 3|0|0|0");
  await doubleTap(button(page, "Remove Ann"));
  await cells(page).toBe("Bo|1|1|2|Player 2|0|0|0");
  await undoInView(page);
  await press(page, "New game");
  await cells(page).toBe("");
  await undoInView(page);
  await cells(page).toBe("Ann|0|0|4|Bo|1|1|2|Player 3|0|0|0");
});

test("a link or a file with other dice does not score the old words, and Back brings those back", async () => {
  const page = await open(TABLE);
  await seat(page, ["Ann", "quiet tie"], ["Bo", ""]);
  await textOf(page, "h2").toBe("Ann wins");
  await visit(page, "#/table?board=ti/es");
  await textOf(page, "h2").toBe("Enter each player's words");
  await textOf(page, ".message").toContain("words are cleared");
  await typedIn(page, "Name of player 1").toBe("Ann");
  await page.goBack();
  await cells(page).toBe("Ann|2|3|Bo|0|0");
  await drop(page, "dice.txt", "ts\nei");
  await textOf(page, "h2").toBe("Enter each player's words");
  await undoInView(page);
  await visit(page, `${TABLE}&rules=big`);
  await textOf(page, ".void").toBe("tie too short for the Big rules");
});

test("a step in another tab takes the offer of Undo away", async () => {
  const page = await open(TABLE);
  await seat(page, ["Ann", "quiet"]);
  const tab = await secondTab(page, "#/table");
  await typedIn(tab, "Words of player 1").toBe("quiet");
  await press(page, "Next round");
  await textOf(page, ".message").toContain("Undo");
  await typedIn(tab, "Words of player 1").toBe("");
  await tab.getByLabel("Name of player 1").fill("Bo");
  await textOf(page, ".message").toBe("");
});

test("while a die is empty nobody wins, and no round is added up", async () => {
  const page = await open("#/table");
  await die(page, 1, 1).tap();
  await page.keyboard.type("taqusielnrodemps");
  await seat(page, ["Ann", "tail"], ["Bo", ""]);
  await textOf(page, "p.unlisted").toContain("The die in row 4, column 4 is empty");
  await cells(page).toMatch(/^Ann/);
  await textOf(page, "h2").toBe("Type the dice");
  await press(page, "Next round");
  await textOf(page, ".message").toContain("this round cannot be added up");
  await typedIn(page, "Words of player 1").toBe("tail");
});

test("two players of one name are told apart, and marks around a word do not count", async () => {
  const page = await open(TABLE);
  await seat(page, ["Ann", "“quiet”, tie-1"], ["ann", "‘quite’ (2)"]);
  await cells(page).toBe("Ann|2|3|ann 2|1|2");
  await goTo(page, "Play");
  await menu(page, "Against").selectOption("friend");
  for (const at of [1, 2]) await page.getByLabel(`Name of player ${at}`).fill("Ann");
  await startGame(page, "friend");
  await textOf(page, ".scores span").toBe("Ann|Ann 2|Bag");
});
