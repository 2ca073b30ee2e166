// Nothing is lost: the store, the history, other tabs, and the exported file.

import { join } from "node:path";
import { expect, test } from "vitest";
import { goTo, open, press, runApp, soon, textOf } from "../app-pages.js";
import { GAME } from "../positions.js";
import { save, scratch } from "../run.js";
import {
  B,
  boardOf,
  button,
  CLIPBOARD,
  die,
  drop,
  EMPTY_BOARD,
  enterWords,
  menu,
  paste,
  rowsOf,
  saved,
  secondTab,
  seeded,
  square,
  startGame,
  tapAt,
  typedIn,
  visit,
} from "./gestures.js";

runApp();

/** Leaves work on every screen, and ends in a review. */
async function work(page) {
  await drop(page, "pets.txt", "cat\nzyx");
  await textOf(page, ".card[aria-pressed=true]").toContain("pets.txt");
  await press(page, /^English/);
  await textOf(page, ".card[aria-pressed=true]").toContain("English");
  await press(page, "Theme");
  await goTo(page, "Rack");
  await page.getByLabel("Your letters").fill("zyxcat");
  await goTo(page, "Line");
  await page.getByLabel("Your text").fill("now is the time");
  await visit(page, B);
  await die(page, 1, 1).tap();
  await page.keyboard.type("x");
  await visit(page, "#/round?board=qi/te");
  await button(page, "Start").click();
  await enterWords(page, "quiet");
  await textOf(page, ".total").toBe("2 points");
  await goTo(page, "Play");
  await startGame(page, "equity");
  await press(page, "Hint");
  await button(page, "Play").click();
  await textOf(page, ".status").toMatch(/^Equity: /);
  await visit(page, `${EMPTY_BOARD}&rack=MINE`);
  await tapAt(square(page, "H8"));
  await page.keyboard.type("own");
  await drop(page, "a.gcg", GAME);
  await press(page, "Next");
  await textOf(page, "h2").toBe("E5 RECRUITS");
}

async function expectWork(page) {
  await textOf(page, "h2").toBe("E5 RECRUITS");
  await button(page, "Undo").click();
  await boardOf(page).toBe(rowsOf({ 8: "7OWN5" }));
  await typedIn(page, "Your rack").toBe("MINE");
  await goTo(page, "Boggle");
  await boardOf(page).toBe("xnrt/oiel/eqtt/rsat");
  await button(page, "Undo").click();
  await boardOf(page).toBe("snrt/oiel/eqtt/rsat");
  await goTo(page, "Line");
  await textOf(page, ".verdict").toBe("29 points line 1");
  await goTo(page, "Play");
  await textOf(page, ".card").toMatch(/^You [1-9]\d*, Equity \d+In play[^|]*\|Round of 3:002 points from 1 word[^|]*$/);
  await page.getByRole("link", { name: /^You/ }).click();
  await soon(() => page.locator(".log tbody tr").count()).toBe(2);
  await goTo(page, "Lists");
  await press(page, /^pets/);
  await textOf(page, ".card[aria-pressed=true]").toBe("pets.txt2 words");
  await goTo(page, "Rack");
  await textOf(page, ".verdict").toBe("zyx 22 points");
  await button(page, "Theme: Night").waitFor();
}

test("all work, and its history, outlives a restart of the browser", async () => {
  const profile = { ownWindow: true, profile: join(scratch, "profile"), prepare: seeded(4) };
  const first = await open("#/lists", profile);
  await work(first);
  await first.context().close();
  await expectWork(await open("", profile));
});

test("all work moves to another device as a file, and a second import adds nothing", async () => {
  const page = await open("#/lists", { prepare: seeded(4) });
  await work(page);
  await goTo(page, "Lists");
  const file = save("backup.json", await saved(page, "Export everything"));
  const other = await open("#/lists");
  await other.getByLabel("Import").setInputFiles(file);
  await textOf(other, ".message span").toBe("Imported 1 game, 1 round, 1 list and the input of 5 screens.");
  await press(other, "Use its settings");
  await other.getByLabel("Add your own list").setInputFiles(file);
  await textOf(other, ".message span").toBe("All the work in backup.json is here already.");
  await goTo(other, "Board");
  await other.reload();
  await expectWork(other);
});

test("an import takes nothing away, and a bad one changes nothing", async () => {
  const page = await open("#/play", { prepare: seeded(4) });
  await startGame(page, "equity");
  const game = new URL(page.url()).hash;
  await visit(page, "#/rack?letters=old");
  await goTo(page, "Lists");
  const text = await saved(page, "Export everything");
  await visit(page, game);
  await press(page, "Hint");
  await button(page, "Play").click();
  await textOf(page, ".status").toMatch(/^Equity: /);
  await visit(page, "#/rack?letters=new");
  await goTo(page, "Lists");

  for (const [bad, cause] of [
    [text.slice(0, -40), "it is cut short or damaged"],
    [text.replace('"version":4', '"version":5'), "it has format 5, and this Tilewise reads up to 4"],
    [text.replace('"isOver":false', '"isOver":0'), "its record game/"],
    ["cat\ndog", "it is not a file that Tilewise exported"],
  ]) {
    await page.getByLabel("Import").setInputFiles(save("bad.json", bad));
    await textOf(page, ".notice").toMatch(new RegExp(`^bad.json: ${cause}.*Nothing was imported.$`));
  }
  const resaved = `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}`;
  await drop(page, "resaved.json", resaved);
  await textOf(page, ".message span").toBe("All the work in resaved.json is here already.");
  await drop(page, "other.json", text.replace('"letters":"old"', '"letters":"other"'));
  await textOf(page, ".message span").toBe("Imported the input of 1 screen.");
  await goTo(page, "Play");
  await textOf(page, ".card").toMatch(/^You 76, [^|]*$/);
  await goTo(page, "Rack");
  await typedIn(page, "Your letters").toBe("other");
  await button(page, "Undo").click();
  await typedIn(page, "Your letters").toBe("new");
});

test("a bare link shows the example at first, and later the last position", async () => {
  const page = await open("#/board");
  await typedIn(page, "Your rack").toBe("AEGLOV?");
  await press(page, "Clear");
  await page.getByLabel("Your rack").fill("ZA");
  await textOf(page, "h2").toBe("2 moves");
  const tab = await secondTab(page, "#/board");
  await typedIn(tab, "Your rack").toBe("ZA");
  await boardOf(tab).toBe(rowsOf({}));
});

test("whatever replaces the input is one step, for Undo and for Redo", async () => {
  const page = await open(B, CLIPBOARD);
  const pasteOn = async (locator, text) => {
    await tapAt(locator);
    await paste(page, text);
  };
  const eachIsOneStep = async (read, acts) => {
    const states = [await read()];
    for (const act of acts) {
      await act();
      await soon(read).not.toBe(states.at(-1));
      states.push(await read());
    }
    for (const [name, order] of [
      ["Undo", states.toReversed()],
      ["Redo", states],
    ]) {
      for (const state of order.slice(1)) {
        await button(page.locator("header"), name).click();
        await soon(read).toBe(state);
      }
    }
  };
  await boardOf(page).toBe("snrt/oiel/eqtt/rsat");
  await textOf(page, "h2").toMatch(/words,/);
  await eachIsOneStep(
    () => page.url(),
    [
      () => pasteOn(die(page, 2, 1), "abcd"),
      () => press(page, "Roll the dice"),
      () => menu(page, "Size").selectOption("5×5"),
      () => press(page, "Clear"),
      () => drop(page, "board.txt", "ab\ncd"),
      () => visit(page, "#/boggle?board=qi/te&rules=big&list=english"),
    ],
  );
  await visit(page, `${EMPTY_BOARD}&rack=AB`);
  await textOf(page, "h2").toBe("4 moves");
  await eachIsOneStep(
    () => page.url(),
    [
      () => pasteOn(square(page, "H8"), "QUIZ"),
      () => menu(page, "Layout").selectOption("Super"),
      () => press(page, "Clear"),
      () => drop(page, "a.cgp", `${rowsOf({ 8: "3KRONA7" })} AT/ 3/4 0`),
      () => drop(page, "a.gcg", GAME),
      () => visit(page, `${EMPTY_BOARD}&rack=XU&list=english`),
    ],
  );
  await goTo(page, "Line");
  await textOf(page, ".verdict").toContain("105 points");
  await eachIsOneStep(
    () => page.locator(".verdict").textContent(),
    [
      () => pasteOn(page.getByLabel("Your text"), "quiz"),
      () => drop(page, "a.txt", "a\nzoo"),
      () => press(page, "Clear"),
    ],
  );
});

test("two tabs stay in step", async () => {
  const page = await open(B, { prepare: seeded(4) });
  const tab = await secondTab(page, "#/boggle");
  await die(tab, 1, 1).tap();
  await tab.keyboard.type("x");
  await boardOf(page).toBe("xnrt/oiel/eqtt/rsat");
  await button(page, "Undo").click();
  await boardOf(tab).toBe("snrt/oiel/eqtt/rsat");

  await goTo(tab, "Play");
  await goTo(page, "Play");
  await startGame(page, "equity");
  await tab.getByRole("link", { name: /^You 0/ }).click();
  await press(page, "Hint");
  await textOf(tab, ".status").toBe("foamier for 76 points");
  await button(tab, "Play").click();
  for (const each of [page, tab]) await textOf(each, ".status").toMatch(/^Equity: /);
  await textOf(tab, ".log").toBe(await page.locator(".log").textContent());
  expect(await page.locator(".log tbody tr").count()).toBe(2);

  await goTo(tab, "Lists");
  await goTo(page, "Lists");
  await textOf(page, ".card[aria-pressed=true]").toContain("English");
  await drop(page, "pets.txt", "cat");
  await textOf(tab, ".card[aria-pressed=true]").toContain("pets.txt");
  await press(page, "Theme");
  await button(tab, "Theme: Night").waitFor();
});

test("full storage is said, and the work is saved once there is room", async () => {
  const page = await open("#/line");
  await textOf(page, ".verdict").toContain("105 points");
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
      if (!sessionStorage.hasRoom) throw new DOMException("", "QuotaExceededError");
      return put.apply(this, given);
    };
  });
  await page.getByLabel("Your text").fill("now is the time");
  await textOf(page, "[role=alert] .notice").toContain("This browser's storage is full.");
  await textOf(page, ".verdict").toBe("29 points line 1");
  await page.evaluate(() => sessionStorage.setItem("hasRoom", "1"));
  await goTo(page, "Rack");
  await textOf(page, ".notice").toBe("");
  await textOf(await secondTab(page, "#/line"), ".verdict").toBe("29 points line 1");
});

test("blocked storage is said, and the work can still be done and exported", async () => {
  const block = () => {
    const refuse = () => {
      throw new DOMException("", "SecurityError");
    };
    indexedDB.open = refuse;
    Object.defineProperty(window, "localStorage", { get: refuse });
  };
  const page = await open("#/rack?letters=zoo", { prepare: (context) => context.addInitScript(block) });
  await textOf(page, "[role=alert] .notice").toContain("This browser blocks storage for Tilewise.");
  await textOf(page, ".verdict").toBe("zoo 12 points");
  await button(page, "Close the message").click();
  await goTo(page, "Lists");
  expect(JSON.parse(await saved(page, "Export everything")).records["input/rack"].now).toEqual({ letters: "zoo" });
});

test("work of a later format is neither read nor written over", async () => {
  const page = await open("#/line");
  const LATER = { format: 5, value: "new" };
  const record = (value) =>
    page.evaluate(async (value) => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const records = (await done(indexedDB.open("tilewise-work")))
        .transaction("records", "readwrite")
        .objectStore("records");
      if (value) records.put(value, "input/line");
      return done(records.get("input/line"));
    }, value);
  await textOf(page, ".verdict").toContain("105 points");
  await record(LATER);
  await page.reload();
  await textOf(page, ".notice").toContain("saved by a newer Tilewise");
  await page.getByLabel("Your text").fill("zoo");
  await textOf(page, ".verdict").toContain("line 1");
  expect(await record()).toEqual(LATER);
});
