// Boggle as a game: a timed round, the daily board, a challenge, and a real table.

import { expect, test } from "vitest";
import { goTo, open, press, runApp, soon, textOf } from "../app-pages.js";
import { output } from "../run.js";
import {
  button,
  CLIPBOARD,
  DESKTOP,
  die,
  dragThrough,
  enterWords,
  linked,
  menu,
  secondTab,
  tapAt,
  visit,
} from "./gestures.js";

runApp();

const ROUND = "#/round?board=snrt/oiel/eqtt/rsat";
const withClock = { prepare: (context) => context.clock.install() };
const dice = (page, places) => places.split(" ").map(([row, column]) => die(page, row, column));

test("a whole round: dragged, tapped and typed words get a verdict at once, and then what was missed", async () => {
  const page = await open(ROUND, { ...withClock, ...CLIPBOARD });
  await textOf(page, "h2").toBe("Round of 3:00");
  expect(await page.locator(".die:not(.empty)").count()).toBe(0);
  await button(page, "Start").click();

  await dragThrough(page, dice(page, "32 22 23 14"));
  await textOf(page, ".said").toBe("quiet: +2");
  // It goes on to the T, and thinks better of it.
  await dragThrough(page, dice(page, "24 23 34 23 12 11"));
  await textOf(page, ".said").toBe("lens: +1");
  for (const each of dice(page, "12 23 14 14")) await tapAt(each);
  await textOf(page, ".said").toBe("net: +1");
  await dragThrough(page, dice(page, "14 13 22"));
  await textOf(page, ".said").toBe("tri: not in the list");
  for (const [word, verdict] of [
    ["QUESTION", "question: +11"],
    ["quiet", "quiet: already found"],
    ["to", "to: too short"],
    ["set", "set: not on the board"],
  ]) {
    await enterWords(page, word);
    await textOf(page, ".said").toBe(verdict);
  }
  await textOf(page, ".total").toBe("15 points");

  await page.clock.fastForward("03:00");
  await textOf(page, ".outcome h2").toBe("15 points from 4 words");
  await textOf(page, ".missed h3").toMatch(/^Everyday words.*\|Less common.*\|Rare/);
  const [everyday, , rare] = await page.locator(".missed .group").allTextContents();
  expect([everyday, rare]).toEqual([expect.stringContaining("require"), expect.stringContaining("oneriest")]);
  expect(everyday).not.toMatch(/question |quiet /);
  await press(page, /^require /);
  await soon(() => page.locator(".die.on-path").count()).toBe(6);

  await press(page, "Challenge a friend");
  await textOf(page, ".message").toContain("copied");
  const other = await open(new URL(await page.evaluate(() => navigator.clipboard.readText())).hash, DESKTOP);
  await textOf(other, ".controls").toContain("To beat: 15 points");
  await button(other, "Start").click();
  await other.locator("input:focus").waitFor();
  await other.keyboard.type("questions equation ");
  await textOf(other, ".total").toBe("22 points");
  await press(other, "End the round");
  await press(other, "End it");
  await textOf(other, ".outcome").toContain("You beat the challenger's 15.");

  await goTo(page, "Play");
  await textOf(page, ".card").toMatch(/^Round of 3:0015 points from 4 words · English/);
  await page.locator(".card").click();
  await textOf(page, ".outcome h2").toBe("15 points from 4 words");
});

test("a round pauses with its words and its time over a reload, and in another tab", async () => {
  const page = await open(ROUND, withClock);
  await button(page, "Start").click();
  await enterWords(page, "quiet");
  await page.clock.fastForward("01:00");
  await textOf(page, ".clock").toMatch(/^(2:00|1:[345]\d)$/);
  const paused = /Paused with (2:00|1:[345]\d) left, and 2 points/;
  await textOf(await secondTab(page, ROUND), ".controls").toMatch(paused);
  await page.reload();
  await textOf(page, ".controls").toMatch(paused);
  await press(page, "Go on");
  await textOf(page, ".word").toBe("quiet 2");
});

test("the daily board is that of the date in UTC, whatever the place and the list", async () => {
  const board = output("boggle roll --seed 2026-12-25 --clean --min-words 150").trim();
  for (const [timezoneId, list] of [
    ["Pacific/Auckland", /^English/],
    ["America/Los_Angeles", /^Letras/],
  ]) {
    const prepare = (context) => context.clock.setFixedTime(new Date("2026-12-25T20:00:00Z"));
    const page = await open("#/lists", { timezoneId, prepare });
    await press(page, list);
    await textOf(page, ".card[aria-pressed=true]").toMatch(list);
    await goTo(page, "Play");
    await press(page, "Today's board");
    await textOf(page, "h2").toBe("Daily board of 2026-12-25");
    expect([linked(page, "board"), linked(page, "list")]).toEqual([board, "english"]);
  }
});

test("a new round has the dice and the time that were chosen", async () => {
  const page = await open("#/play");
  await menu(page, "Dice").selectOption("5×5");
  await menu(page, "Time").selectOption("1 min");
  await press(page, "New round");
  await textOf(page, "h2").toBe("Round of 1:00");
  await button(page, "Start").click();
  await soon(() => page.locator(".die:not(.empty)").count()).toBe(25);
});

test("offensive words are hidden in play until the setting shows them, and never in the solver", async () => {
  const round = "#/round?board=sh/it";
  const page = await open("#/boggle?board=sh/it");
  await textOf(page, ".word").toContain("shit 1");
  await visit(page, round);
  await button(page, "Start").click();
  await press(page, "End the round");
  await press(page, "End it");
  await textOf(page, ".missed").toContain("this 1");
  await textOf(page, ".word").not.toContain("shit");
  await goTo(page, "Play");
  await page.getByLabel("Hide offensive words in play").uncheck();
  await visit(page, round);
  await page.reload();
  await textOf(page, ".word").toContain("shit 1");
});

test("a real table gets the official scores", async () => {
  const page = await open("#/table");
  await die(page, 1, 1).tap();
  await page.keyboard.type("snrtoielequttrsat");
  await press(page, "Add a player");
  for (const [seat, name, words] of [
    [1, "Ann", "1. QUIET\n2. question\n3. net\n4. net"],
    [2, "<b>Bo</b>", "quiet, lens, set, to"],
    [3, "", "lens attire tri"],
  ]) {
    await page.getByLabel(`Name of player ${seat}`).fill(name);
    await page.getByLabel(`Words of player ${seat}`).fill(words);
  }
  await textOf(page, "tbody :is(th, td)").toBe("Ann|2|12|<b>Bo</b>|0|0|Player 3|1|3");
  await textOf(page, "h2").toBe("Ann wins");
  await textOf(page, ".void").toBe(
    "quiet shared with <b>Bo</b>|net repeated|quiet shared with Ann|lens shared with Player 3|set not on the board|to too short|lens shared with <b>Bo</b>|tri not in the list",
  );
  await press(page, "Show what all missed");
  await textOf(page, ".missed").toContain("require");
  await press(page, "Next round");
  await textOf(page, "h2").toContain("Type the dice");
  await button(page.locator("header"), "Undo").click();
  await page.reload();
  await textOf(page, "h2").toBe("Ann wins");
});
