// Word lists: choosing, downloading, keeping and removing them, and the meanings of their words.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { goTo, host, open, press, runApp, running, site, soon, textOf } from "../app-pages.js";
import { save } from "../run.js";
import { B, button, chosen, drop, EMPTY_BOARD, inWorker, menu, square, tapAt, visit } from "./gestures.js";

runApp();

const shownTiles = (page) => soon(() => menu(page, "Tiles").evaluate(({ selectedOptions }) => selectedOptions[0].text));

async function choose(page, list, screen) {
  await goTo(page, "Lists");
  await press(page, list);
  await chosen(page).toMatch(list);
  await goTo(page, screen);
}

test("tiles follow the list until they are chosen apart from it, and the menu says which", async () => {
  const page = await open(EMPTY_BOARD);
  await page.getByLabel("Your rack").fill("KIWI");
  await textOf(page, ".move").toContain("KIWI  22 points");
  await goTo(page, "Rack");
  await page.getByLabel("Your letters").fill("kiwi");
  for (const name of ["spanish", "english"]) await menu(page, "Tiles").selectOption(name);
  await shownTiles(page).toBe("English, as the list");

  await choose(page, /^French/, "Board");
  await textOf(page, ".move").toContain("KIWI  44 points");
  await shownTiles(page).toBe("French, as the list");
  await goTo(page, "Rack");
  await textOf(page, ".verdict").toBe("kiwi 22 points");
  await menu(page, "Tiles").selectOption("english");
  await choose(page, /^Spanish/, "Rack");
  await shownTiles(page).toBe("English, your choice");
});

test("a list that the tiles cannot spell gets the command's warning", async () => {
  const page = await open("#/lists");
  await drop(page, "russian.txt", "кот\nдом\nток");
  await chosen(page).toContain("russian.txt");
  const warning = "100% of the word list cannot be played with the english tiles";
  for (const screen of ["Board", "Rack"]) {
    await goTo(page, screen);
    await textOf(page, ".notice").toContain(warning);
  }
  await page.getByLabel("Your letters").fill("кот");
  await menu(page, "Tiles").selectOption("russian");
  await textOf(page, ".verdict").toContain("кот");
  await textOf(page, ".notice").toBe("");
  await goTo(page, "Boggle");
  await textOf(page, ".notice").toContain("The word list lacks");
  await goTo(page, "Play");
  await press(page, "Start a game");
  await textOf(page, ".notice").toContain(warning);
});

test("a double tap on Remove takes one list, and Undo brings it back whole", async () => {
  const page = await open("#/lists");
  for (const name of ["first.txt", "second.txt"]) {
    await drop(page, name, "quart\nart");
    await chosen(page).toContain(name);
  }
  await press(page, /^first/);
  await chosen(page).toContain("first");
  await button(page, "Remove first.txt").dblclick();
  await textOf(page, ".gone span").toBe("first.txt is removed.");
  await chosen(page).toContain("English");
  await textOf(page, ".card").toContain("second.txt");
  await press(page, "Undo");
  await chosen(page).toBe("first.txt2 words");
  await page.reload();
  await textOf(page, ".card").toMatch(/first.txt2 words\|second.txt2 words$/);
  await goTo(page, "Rack");
  await textOf(page, ".verdict").toBe("quart 14 points");
});

test("a download that is the host's index page is refused, and nothing is kept", async () => {
  const page = await open("#/lists");
  await page.context().route(/french.*js$/, (route) => route.fulfill({ path: join(site, "games/index.html") }));
  await press(page, /^French/);
  await textOf(page, ".notice").toContain("does not match its hash");
  await chosen(page).toContain("English");
  await page.context().unrouteAll();
  await press(page, /^French/);
  await chosen(page).toMatch(/^French\d{3},\d{3} words, kept for offline use/);
});

test("such a page that is already stored as a list is fetched again", async () => {
  const page = await open("#/lists");
  await chosen(page).toContain("English");
  await page.evaluate(async () => {
    const words = await (await fetch("index.html")).blob();
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const lists = (await done(indexedDB.open("tilewise"))).transaction("lists", "readwrite").objectStore("lists");
    await done(lists.put({ format: 1, id: "french", name: "French", size: 22, words }, "french"));
    localStorage.setItem("tilewise-list", "french");
  });
  await visit(page, "#/rack?letters=ete");
  await page.reload();
  await textOf(page, ".verdict").toContain("été");
  await goTo(page, "Lists");
  await chosen(page).toMatch(/^French\d{3},\d{3} words/);
});

test("the last choice of list holds, and a download can be cancelled", async () => {
  const page = await open("#/lists");
  const held = [];
  await page.context().route(/french.*js$/, (route) => held.push(route));
  for (const [end, list] of [
    [() => press(page, /^English/), "English"],
    [() => press(page, /^Letras/), "Letras"],
    [() => press(page, "Cancel"), "Letras"],
  ]) {
    await press(page, /^French/);
    await textOf(page, ".message span").toBe("The French list is downloading…");
    await end();
    await textOf(page, ".message").toBe("");
    await held.pop().continue();
    await textOf(page, ".card").toMatch(/French[^|]*Downloads when you choose it/);
    await chosen(page).toMatch(new RegExp(`^${list}`));
  }
  await page.context().unrouteAll();
  await press(page, /^Common/);
  await chosen(page).toMatch(/^Common English\d\d,\d{3} words, kept/);
});

test("a word opens its meaning on every solver's screen", async () => {
  const page = await open("#/rack?letters=quartz");
  const meaning = async (act, pattern) => {
    await act();
    await textOf(page, "dialog .meaning").toMatch(pattern);
    await page.keyboard.press("Escape");
    await textOf(page, "dialog").toBe("");
  };
  await meaning(() => button(page, "quartz").tap(), /^quartznoun .*(silica|glass)/);
  await meaning(() => press(page, /^rat /), /rodent/);
  await visit(page, B);
  await page.getByLabel("Look up a word").fill("stein");
  await meaning(() => button(page, "stein").tap(), /mug/);
  await press(page, /^stein \d/);
  await meaning(() => press(page, "Meaning of stein"), /mug/);
  await visit(page, `${EMPTY_BOARD}&rack=OXEN`);
  await press(page, /^8. OXEN/);
  await meaning(() => press(page, "Meaning of OXEN"), /bull|cattle|bovine/);
  await button(page, "Play").click();
  await tapAt(square(page, "H8"));
  await meaning(() => button(page, "Meaning").click(), /^oxen/);
  await goTo(page, "Line");
  await page.getByLabel("Your text").fill("Zebras, xqz!");
  await meaning(() => button(page, "Zebras,").tap(), /equine/);
  await meaning(() => button(page, "xqz!").tap(), /not in the list/);
});

test("a stored list outlives a bad file, a reload, a new version and going offline", async () => {
  const page = await open("#/lists", { ownWindow: true });
  await page.getByLabel("Add your own list").setInputFiles(save("pets.txt", "cat\nzyx\ndon't"));
  await textOf(page, ".notice").toContain("skipped 1 entry");
  await drop(page, "bad.pdf", "%PDF-1.7");
  await textOf(page, ".notice").toContain("bad.pdf: is a PDF");
  await press(page, /^French/);
  await textOf(page, ".card[aria-pressed=true]").toContain("kept for offline use");
  await visit(page, "#/rack?letters=quartz&list=english");
  await button(page, "quartz").tap();
  await textOf(page, "dialog .meaning").toContain("noun");
  await visit(page, "#/lists");
  await soon(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");

  const edit = (name, from, to) => {
    const text = readFileSync(join(site, "games", name), "utf8");
    expect(from.test(text), `${name} has ${from}`).toBe(true);
    writeFileSync(join(site, "games", name), text.replace(from, to));
  };
  const version = `v${Date.now()}`;
  edit("index.html", /<body[^>]*>/, `<body data-version="${version}">`);
  edit("sw.js", /(","url":"index\.html")/, `${version}$1`);
  await host(running.port);
  await page.evaluate(async () => {
    const { serviceWorker } = navigator;
    const replaced = new Promise((resolve) => serviceWorker.addEventListener("controllerchange", resolve));
    await (await serviceWorker.ready).update();
    await replaced;
  });
  await page.reload();
  expect(await page.locator("body").getAttribute("data-version")).toBe(version);

  // The server is stopped, since a service worker's own requests pass an emulated outage.
  running.server.closeAllConnections();
  running.server.close();
  try {
    await page.reload();
    expect(await page.locator("body").getAttribute("data-version")).toBe(version);
    for (const [list, letters, word] of [
      [/^French/, "ete", "été"],
      [/^pets/, "xyz", "zyx"],
      [/^Letras/, "pddasimnkdl", "pain 6 points"],
      [/^English/, "ziuq", "quiz"],
    ]) {
      await choose(page, list, "Rack");
      await page.getByLabel("Your letters").fill(letters);
      await textOf(page, ".verdict").toContain(word);
    }
    await button(page, "quiz").tap();
    await textOf(page, "dialog .meaning").toContain("examination");
    await button(page, "Close").tap();
    await goTo(page, "Play");
    await menu(page, "Against").selectOption("equity");
    await menu(page, "First move").selectOption("computer");
    await press(page, "Start a game");
    await textOf(page, ".status").toMatch(/^Equity: /);
    await goTo(page, "Board");
    await textOf(page, "h2").toMatch(/\d moves/);
    await goTo(page, "Lists");
    await press(page, /^Spanish/);
    await textOf(page, ".notice").toContain("has not been downloaded yet");
  } finally {
    await host(running.port);
  }
});

test("full storage loses nothing, and a list of a later format is left alone", async () => {
  const fill = `const put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function (list, key) {
        if (list.name === "full.txt") throw new DOMException("", "QuotaExceededError");
        return put.call(this, list.name === "later.txt" ? { ...list, format: 3 } : list, key);
      }`;
  const page = await open("#/lists", { prepare: inWorker(fill) });
  for (const name of ["first.txt", "later.txt", "full.txt"]) {
    await drop(page, name, "cat");
    await textOf(page, ".card[aria-pressed=true]").toContain(name);
  }
  await textOf(page, ".notice").toContain("storage is full");
  await page.reload();
  await textOf(page, ".card").toMatch(/\|first.txt1 word\|later.txtSaved by a newer Tilewise[^|]*$/);
  await press(page, "Remove first.txt");
  await textOf(page, ".card").not.toContain("first.txt");
});

test("blocked storage gets a message, and a list still works", async () => {
  const page = await open("#/lists", {
    prepare: inWorker('indexedDB.open = () => { throw new DOMException("", "SecurityError"); }'),
  });
  await textOf(page, ".notice").toContain("blocks storage");
  await drop(page, "mine.txt", "quart");
  await textOf(page, ".card[aria-pressed=true]").toContain("not saved");
  await goTo(page, "Rack");
  await textOf(page, ".verdict").toBe("quart 14 points");
});
