import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { describe, expect, test } from "vitest";
import { goTo, host, open, press, runApp, running, site, soon, textOf } from "./app-pages.js";
import { browserPath } from "./browser.js";
import { cgpOf, GAME } from "./positions.js";
import { save } from "./run.js";

const DAY = "rgb(246, 241, 231)";
const NIGHT = "rgb(21, 26, 24)";

const boardOf = (page) => new URLSearchParams(page.url().split("?")[1]).get("board");
const background = (page) =>
  soon(() => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor));

function drop(page, name, text, times = 1, last = "") {
  return page.evaluate(
    ([name, text, times, last]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([...Array(times).fill(new Blob([text])), last], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, text, times, last],
  );
}

/** Runs some code at the start of the solver's worker. */
const inWorker = (code) => (context) =>
  context.route(/worker-.*\.js$/, (route) => {
    const script = readFileSync(join(site, new URL(route.request().url()).pathname), "utf8");
    return route.fulfill({ contentType: "text/javascript", body: `${code};\n${script}` });
  });

describe.runIf(browserPath !== undefined)("the app", () => {
  runApp();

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

  test("Board: tiles are typed, and a move is previewed, played, undone and shared", async () => {
    const page = await open("#/board", { permissions: ["clipboard-read", "clipboard-write"] });
    const rows = (rows) => cgpOf(rows).split(" ")[0];
    await textOf(page, "h2").toMatch(/\d moves/);
    await press(page, "Clear");
    await page.locator(".touch").tap(); // Its middle is H8.
    await page.keyboard.type("qx");
    await page.keyboard.press("Backspace");
    await page.keyboard.type("i?");
    for (const key of ["ArrowLeft", "ArrowDown", "Enter", "c", "e"]) await page.keyboard.press(key);
    const typed = rows({ 8: "7Qi6", 9: "8C6", 10: "8E6" });
    expect(boardOf(page)).toBe(typed);
    expect(await page.getByRole("img").getAttribute("aria-label")).toBe("Board with 8H Qi, I8 iCE");

    await page.getByLabel("Your rack").fill("sv");
    await textOf(page, ".bag summary").toBe("94 unseen tiles");
    await page.getByRole("button", { name: /^8H QiS/ }).tap();
    expect(await page.locator(".laid").getAttribute("data-at")).toBe("J8");
    await press(page, "Play");
    expect([boardOf(page), await page.getByLabel("Your rack").inputValue()]).toEqual([
      typed.replace("Qi6", "QiS5"),
      "V",
    ]);
    await press(page, "Undo");
    await press(page, "Copy link");
    await textOf(page, ".setup .hint").toContain("copied");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    const other = await open(new URL(link).hash);
    await textOf(other, ".move").toContain("8H QiS keeps V 11 points");
    await other.getByLabel("Your rack").fill("q");
    await textOf(other, ".notice").toContain("2 Q tiles, but the english set has 1");
  });

  test("Board opens a position or a game, and a bad file loses nothing", async () => {
    const page = await open("#/board");
    await textOf(page, "h2").toMatch(/\d moves/);
    await drop(page, "a.cgp", cgpOf({ 8: "7[CH]E6" }, "SO", "ld spanish;"));
    await soon(() => page.getByRole("combobox", { name: "Tiles" }).inputValue()).toBe("spanish");
    const opened = boardOf(page);
    await drop(page, "bad.gcg", GAME.replace("REC.UITS", "RECAUITS"));
    await textOf(page, ".notice").toContain("bad.gcg:4:");
    expect([opened, boardOf(page)]).toEqual([expect.stringContaining("7[CH]E6"), opened]);

    await drop(page, "a.gcg", GAME.replace("all seven", "<b>all</b>").replace("+90 90", "+90 99"));
    await textOf(page, "h2").toBe("8D KRONA");
    await press(page, "Next");
    await textOf(page, ".turn").toMatch(/E5 RECRUITS90 points, total 90Highest: .*<b>all<\/b>/);
    await textOf(page, ".notice").toBe("Line 4: the total is 90, but the record says 99.");
    await textOf(page, ".results").toContain("by points, not by strategy");
    await press(page, "Next");
    await soon(() => page.locator(".laid").count()).toBe(0);
    await press(page, "Show the highest");
    await page.locator(".laid").first().waitFor();
    await press(page, "All moves from here");
    expect(await page.getByLabel("Your rack").inputValue()).toBe("AEQTXZ?");
    await page.goBack();
    await textOf(page, "h2").toBe("exchange Q");
  });

  test("Turkish tiles keep I and İ apart, on the board and on the rack", async () => {
    const page = await open("#/board?tiles=turkish");
    await page.getByRole("button", { name: "Clear" }).waitFor();
    await textOf(page, ".bag summary").toContain("unseen tiles");
    await page.locator(".touch").tap();
    await page.keyboard.type("iI");
    expect(boardOf(page)).toBe(cgpOf({ 8: "7İI6" }).split(" ")[0]);
    const faces = (tiles) => tiles.map(({ dataset }) => dataset.face + dataset.points).join();
    await soon(() => page.locator(".square .tile").evaluateAll(faces)).toBe("İ1,I2");
    const rack = await open("#/rack?tiles=turkish&letters=İTI");
    await soon(() => rack.locator(".stage .tile").evaluateAll(faces)).toBe("İ1,T1,I2");
    expect(await rack.locator(".entry input").getAttribute("lang")).toBe("tr");
  });

  test("a board is copied by keyboard alone, and explored by touch", async () => {
    const page = await open("#/boggle?board=../..");
    await page.getByLabel("Row 1, column 1").focus();
    await page.keyboard.type("qix");
    for (const key of ["Backspace", "t", "e", "ArrowUp", "ArrowLeft"]) await page.keyboard.press(key);
    expect([boardOf(page), await page.locator(":focus").inputValue()]).toEqual(["qi/te", "Qu"]);
    await page.keyboard.press("Enter");
    await textOf(page, ".results[aria-busy=false] .word").toBe("quiet 2|quite 2|quit 1");
    await page.getByRole("button", { name: /^quiet/ }).tap();
    await soon(() => page.locator(".die").evaluateAll((dice) => dice.map((die) => die.dataset.step).join())).toBe(
      "1,2,4,3",
    );
    expect(await page.locator(".path polyline").getAttribute("points")).toBe("0.5,0.5 1.5,0.5 1.5,1.5 0.5,1.5");
    await press(page, "Heat map");
    await soon(() => page.locator(".die").first().getAttribute("data-heat")).toBe("5");
    await page.getByLabel("Filter the words").fill("ie");
    await textOf(page, ".word").toBe("quiet 2");
  });

  test("a board is pasted, dropped, rolled or searched for", async () => {
    const page = await open("#/boggle");
    await page.getByLabel("Row 1, column 1").evaluate((field) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", "ques\niat\ntex");
      field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    });
    await soon(() => boardOf(page)).toBe("qes/iat/tex");
    await drop(page, "bad.txt", "2\na b\nc");
    await textOf(page, ".notice").toBe("bad.txt:3: row 2 has 1 tile, but the header says 2");
    await drop(page, "good.txt", "2\na b\nq d");
    await soon(() => boardOf(page)).toBe("ab/[q]d");
    await page.getByLabel("Size").selectOption("5×5");
    await press(page, "Roll the dice");
    await soon(() => boardOf(page)).toMatch(/^[^./]+(\/[^./]+){4}$/);
    await press(page, "Find the best board");
    await textOf(page, ".progress").toMatch(/Best so far: [1-9]/);
    await press(page, "Stop");
    await textOf(page, ".stage .hint").toContain("not a proof");
    await textOf(page, "h2").toMatch(/\d,\d{3} points/);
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
    await background(page).toBe(NIGHT);
    await textOf(page, ".verdict").toContain("line 2,000,001");
  });

  test("each screen that opens a file says when it was read as Windows-1252", async () => {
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
      await textOf(page, ".notice").toContain(`${name}:2: is not UTF-8`);
    }
  });

  test("a stored list outlives a bad file, a reload, a new version and going offline", async () => {
    const page = await open("#/lists", { ownWindow: true });
    await page.getByLabel("Add your own list").setInputFiles(save("pets.txt", "cat\nzyx\ndon't"));
    await textOf(page, ".notice").toContain("skipped 1 entry");
    await drop(page, "bad.pdf", "%PDF-1.7");
    await textOf(page, ".notice").toContain("bad.pdf: is a PDF");
    await press(page, /^French/);
    await textOf(page, ".card[aria-pressed=true]").toContain("kept for offline use");
    await soon(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");

    const edit = (name, from, to) => {
      const text = readFileSync(join(site, "games", name), "utf8");
      expect(from.test(text), `${name} has ${from}`).toBe(true);
      writeFileSync(join(site, "games", name), text.replace(from, to));
    };
    const version = `v${Date.now()}`;
    edit("index.html", /<body[^>]*>/, `<body data-version="${version}">`);
    edit("sw.js", /(url:"index\.html",revision:")/, `$1${version}`);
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
        await goTo(page, "Lists");
        await press(page, list);
        await textOf(page, ".card[aria-pressed=true]").toMatch(list);
        await goTo(page, "Rack");
        await page.getByLabel("Your letters").fill(letters);
        await textOf(page, ".verdict").toContain(word);
      }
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
        return put.call(this, list.name === "later.txt" ? { ...list, format: 2 } : list, key);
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
    await press(page, "Really remove first.txt");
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

  test.each([
    "#/nowhere",
    "#/boggle?board=ab/c",
    "#/boggle?rules=x",
    "#/rack?tiles=x",
    "#/rack?bonus=-1",
    "#/rack?min=x",
    "#/board?board=AB/C",
    "#/board?layout=x",
    "#/board?tiles=x",
    "#/rack?letters=%ff",
  ])("the link %s gets a message, and an answer", async (hash) => {
    const page = await open(hash);
    await textOf(page, ".notice").toMatch(/^This link's .* cannot be read[^|]*$/);
    await textOf(page, "h2").toMatch(/\d (other )?(words|moves)/);
  });

  test("the theme follows the system live, and an override is there before the app's script", async () => {
    const page = await open("#/lists", { colorScheme: "light" });
    await background(page).toBe(DAY);
    await page.emulateMedia({ colorScheme: "dark" });
    await background(page).toBe(NIGHT);
    await press(page, "Theme: Auto");
    await press(page, "Theme: Night");
    await page.route(/assets\/index-.*\.js$/, (route) => route.abort());
    await page.reload();
    await background(page).toBe(DAY);
  });

  test.each(["light", "dark"])(
    "axe finds nothing in the %s theme, and nothing is wider than a phone",
    async (colorScheme) => {
      const page = await open("#/rack?letters=quartz?e7&bonus=2&tiles=x", { colorScheme });
      for (const name of ["Rack", "Board", "Review", "Boggle", "Line", "Lists"]) {
        await (name === "Review" ? drop(page, "a.gcg", GAME.replace("+90 90", "+90 99")) : goTo(page, name));
        await page
          .locator({ Board: ".move", Review: ".turn", Line: "tbody", Lists: ".card" }[name] ?? ".word")
          .first()
          .waitFor();
        const clicks = { Board: ["summary", ".move"], Boggle: ["text=Heat map", "button.word"] };
        for (const selector of clicks[name] ?? []) await page.locator(selector).first().click();
        const { violations } = await new AxeBuilder({ page }).analyze();
        expect(violations.map(({ id, nodes }) => `${name}: ${id} ${nodes[0].html}`)).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      }
    },
  );
});
