// Scrabble as a game, against the computer and between two people.

import { expect, test } from "vitest";
import { goTo, open, press, runApp, soon, textOf } from "../app-pages.js";
import { json, save } from "../run.js";
import {
  button,
  centreOf,
  DESKTOP,
  drafted,
  dragThrough,
  facesOf,
  holding,
  menu,
  playOut,
  rackTile,
  saved,
  secondTab,
  seeded,
  square,
  startGame,
  tapAt,
  turnsOf,
} from "./gestures.js";

runApp();

/** The first player holds I E A O F R and a blank, and the second U O S I P I D. */
const DEAL = { prepare: seeded(4) };
/** The exported record, as the command reviews it, must have no fault and the scores on the screen. */
async function expectRecord(page) {
  const record = await saved(page, "Export as GCG");
  const { players, problems } = json(["scrabble", "review", save("played.gcg", record)]);
  expect(problems).toEqual([]);
  await textOf(page, ".scores li:not(:last-child)").toBe(
    players.map(({ name, total }) => `${name} ${total}`).join("|"),
  );
  return record;
}

test("a whole game against the computer ends in a review and a record", async () => {
  const page = await open("#/play", DEAL);
  await startGame(page, "casual");
  await playOut(page);
  await textOf(page, ".outcome").toMatch(/^You win by \d+$/);
  await textOf(page, ".scores").toMatch(/Bag 0$/);
  expect(await expectRecord(page)).toMatch(/^>You: AEFIOR\? 8\w FOAmIER \+76 76$/m);
  await press(page, "Review the game");
  await textOf(page, ".turn h2").toMatch(/FOAmIER/);
  await textOf(page, ".worst").toMatch(/^Your worst turns.*\|The worst turns of CasualTurn \d*[02468], /);
  await goTo(page, "Play");
  await textOf(page, ".card").toMatch(/^You \d+, Casual \d+You win by/);
});

test("two people play a whole game on one device, and neither sees the other's rack", async () => {
  const page = await open("#/play", DEAL);
  await menu(page, "Against").selectOption("friend");
  await page.getByLabel("Name of player 1").fill("Ann <b>");
  await page.getByLabel("Name of player 2").fill("Bö");
  await startGame(page, "friend");
  expect(await page.locator(".own-rack").count()).toBe(0);
  await press(page, "Show the rack of Ann <b>");
  await facesOf(page, ".own-rack .tile").toBe("I E A O F R ");
  await press(page, "Exchange");
  for (const name of ["F", "R"]) await button(page.locator("dialog"), name).click();
  await press(page, "Exchange 2 tiles");
  await textOf(page, ".status").toBe("Ann <b>: exchanged 2 tiles");
  expect(await page.locator(".own-rack").count()).toBe(0);
  await press(page, "Show the rack of Bö");
  await facesOf(page, ".own-rack .tile").toBe("U O S I P I D");
  await press(page, "Pass");
  await press(page, "Yes, pass");
  await textOf(page, ".status").toBe("Bö: passed");
  await textOf(page, ".log").toContain("exchanged 2 tiles");
  await playOut(page);
  expect(await expectRecord(page)).toMatch(/^>\S+ AEFIOR\? -FR \+0 0\n>\S+ DIIOPSU - \+0 0$/m);
});

test("tiles are dragged or tapped, with the points shown before they are played", async () => {
  const page = await open("#/play", DEAL);
  await startGame(page, "beginner");
  await dragThrough(page, [rackTile(page, "F"), square(page, "G9"), square(page, "G8")]);
  await drafted(page).toBe("G8 F");
  await textOf(page, ".status .unlisted").not.toBe("");
  expect(await button(page, "Play").isDisabled()).toBe(true);
  await dragThrough(page, [square(page, "G8"), square(page, "H9"), square(page, "H8")]);
  await drafted(page).toBe("H8 F");
  await rackTile(page, "O").tap();
  await tapAt(square(page, "I8"));
  await textOf(page, ".status").toMatch(/FO.*not in the/i);
  await tapAt(square(page, "J8"));
  await rackTile(page, "Blank").tap();
  await button(page.locator("dialog"), "X").tap();
  await textOf(page, ".status").toBe("fox for 10 points");
  await rackTile(page, "E").tap();
  await drafted(page).toBe("H8 F,I8 O,J8 X,K8 E");
  await tapAt(square(page, "K8"));
  await drafted(page).toBe("H8 F,I8 O,J8 X");

  await page.reload();
  await textOf(page, ".status").toBe("fox for 10 points");
  await button(page, "Play").tap();
  await textOf(page, ".status").toMatch(/^Beginner: \w+ for \d+$/);
  await textOf(page, ".scores").toMatch(/^You 10Beginner [1-9]/);
  await facesOf(page, ".own-rack .tile").toMatch(/^I E A R \w? \w? \w?$/);
  await button(page, "fox").tap();
  await textOf(page, "dialog .meaning").toContain("mammal");
});

test("with a mouse and a keyboard, the rack is arranged and a move is typed", async () => {
  const page = await open("#/play", { ...DEAL, ...DESKTOP });
  await startGame(page, "equity");
  const [from, to] = [await centreOf(rackTile(page, "F")), await centreOf(rackTile(page, "I"))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
  await facesOf(page, ".own-rack .tile").toBe("F I E A O R ");
  await page.evaluate(() => {
    const keys = [7, 6, 5, 4, 3, 2, 1];
    Math.random = () => (keys.shift() ?? 0) / 10;
  });
  await press(page, "Shuffle");
  await facesOf(page, ".own-rack .tile").toBe(" R O A E I F");

  await page.getByLabel("Type your move on the board").focus();
  for (const key of ["ArrowUp", "Space"]) await page.keyboard.press(key);
  await page.keyboard.type("fomz");
  await textOf(page, ".notice").toBe("Your rack has no Z.");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("amier");
  await textOf(page, ".status").toBe("foamier for 70 points");
  await page.keyboard.press("Enter");
  await textOf(page, ".status").toMatch(/^Equity: /);
  await facesOf(page, ".square[data-at^=H] .tile").toContain("F O A M I E R");
});

test("several games are kept, and one that is resigned still has its record", async () => {
  const page = await open("#/play", DEAL);
  await menu(page, "First move").selectOption("computer");
  await startGame(page, "expert");
  await textOf(page, ".status").toMatch(/^Expert: \w{7} for/);
  await goTo(page, "Play");
  await startGame(page, "equity");
  await textOf(page, ".status").toBe("Equity: foamier for 76");
  await press(page, "Resign");
  await press(page, "Play on");
  await press(page, "Resign");
  await press(page, "Yes, resign");
  await textOf(page, ".outcome").toBe("You resigned");
  expect(await expectRecord(page)).toContain("#note You resigned.");
  await goTo(page, "Play");
  await textOf(page, ".card").toMatch(/^Equity 76, You 0You resigned[^|]*\|Expert \d+, You 0In play/);
  await press(page, /^Remove Expert/);
  await press(page, "Undo");
  await page.getByRole("link", { name: /^Expert/ }).click();
  await facesOf(page, ".own-rack .tile").toBe("U O S I P I D");
});

test("the computer's move leaves the focus, and the question whether to resign, where they were", async () => {
  const prepare = (context) => Promise.all([DEAL.prepare(context), holding("computerTurn")(context)]);
  const page = await open("#/play", { prepare });
  const passAnd = async (act) => {
    const turns = await turnsOf(page);
    await press(page, "Pass");
    await press(page, "Yes, pass");
    await textOf(page, ".status").toBe("Casual is thinking…");
    await act();
    await page.waitForFunction(() => window.letGo);
    await page.evaluate(() => {
      window.letGo();
      window.letGo = undefined;
    });
    await soon(() => turnsOf(page)).toBe(turns + 2);
  };
  await startGame(page, "casual");
  await passAnd(() => button(page, "Shuffle").focus());
  expect.soft(await page.locator("button:focus").allTextContents()).toEqual(["Shuffle"]);
  await passAnd(() => press(page, "Resign"));
  expect(await button(page, "Yes, resign").count()).toBe(1);
  await press(page, "Yes, resign");
  await textOf(page, ".outcome").toBe("You resigned");
});

test("a move in another tab closes the questions that were asked of that turn", async () => {
  const page = await open("#/play", DEAL);
  await startGame(page, "casual");
  await press(page, "Exchange");
  const tab = await secondTab(page, new URL(page.url()).hash);
  await press(tab, "Pass");
  await press(tab, "Yes, pass");
  await textOf(page, ".status").toMatch(/^Casual: /);
  expect(await page.locator("dialog").count()).toBe(0);
});

test("a game keeps its list and its tiles when another list is chosen", async () => {
  const page = await open("#/lists", DEAL);
  await press(page, /^Spanish/);
  await textOf(page, ".card[aria-pressed=true]").toContain("Spanish");
  await goTo(page, "Play");
  await startGame(page, "casual");
  await goTo(page, "Lists");
  await press(page, /^English/);
  await textOf(page, ".card[aria-pressed=true]").toContain("English");
  await page.goBack();
  await textOf(page, ".in-use").toContain("Spanish");
  await press(page, "Hint");
  await button(page, "Play").click();
  await textOf(page, ".status").toMatch(/^Casual: /);
  await press(page, "Resign");
  await press(page, "Yes, resign");
  await press(page, "Review the game");
  await textOf(page, ".results").toContain("Spanish tiles");
  await textOf(page, ".unlisted, .notice").toBe("");
});
