// What release 44094f3 left in users' browsers and bookmarks. Nothing here is written through the app's own code.

import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { goTo, open, press, runApp, textOf } from "../app-pages.js";
import { browserPath } from "../browser.js";

const OWN = "own-1766000000000-42";
const FORMAT_1 = [
  { format: 1, id: OWN, name: "pets.txt", size: 3, words: [...Buffer.from("cat\nword\nzyx\n")] },
  // A built-in list is kept as it was downloaded. This one has a word that a new download would lack.
  { format: 1, id: "french", name: "French", size: 2, words: [...gzipSync("été\nzzé")] },
];

/** Opens a link in a profile whose storage is as that release left it. */
function openWithLists(hash, chosen) {
  const prepare = async (context, origin) => {
    const page = await context.newPage();
    await page.goto(`${origin}/games/licences.txt`);
    await page.evaluate(
      async ([lists, chosen]) => {
        const request = indexedDB.open("tilewise", 1);
        request.onupgradeneeded = () => request.result.createObjectStore("lists");
        await new Promise((resolve) => request.addEventListener("success", resolve));
        const transaction = request.result.transaction("lists", "readwrite");
        for (const list of lists) {
          transaction.objectStore("lists").put({ ...list, words: new Blob([Uint8Array.from(list.words)]) }, list.id);
        }
        await new Promise((resolve) => transaction.addEventListener("complete", resolve));
        localStorage.setItem("tilewise-list", chosen);
        localStorage.setItem("tilewise-theme", "night");
      },
      [FORMAT_1, chosen],
    );
    await page.close();
  };
  return open(hash, { prepare });
}

describe.runIf(browserPath !== undefined)("the released app's", () => {
  runApp();

  test("own list opens whole, and is still the one in use", async () => {
    const page = await openWithLists("#/boggle?board=catw/zyxo/..dr", OWN);
    await textOf(page, ".word").toBe("word 1|cat 1|zyx 1");
    expect(await page.locator("html").getAttribute("data-theme")).toBe("night");
    await goTo(page, "Lists");
    await textOf(page, ".card[aria-pressed=true]").toBe("pets.txt3 words");
  });

  test("downloaded list opens as it was kept, with its tiles", async () => {
    const page = await openWithLists("#/lists", OWN);
    await press(page, /^French/);
    await textOf(page, ".card[aria-pressed=true]").toContain("2 words");
    await goTo(page, "Rack");
    await page.getByLabel("Your letters").fill("ez?");
    await textOf(page, ".verdict").toContain("zzé 11 points");
  });

  const KRONA = "15/15/15/15/15/15/15/3KRONa7/15/15/15/15/15/15/15";
  const SEVENS = `${[..."abcdefghijklmnopqrstuvwxyz"].map((face) => `${face}:4:7`)},?:2:0`;
  test.each([
    ["", ".verdict", "25 points"],
    ["#/rack?letters=qu%3Fz7&bonus=1", ".verdict", "quiz 31 points"],
    ["#/rack?letters=kepi&tiles=french", ".verdict", "képi 15 points"],
    ["#/rack?letters=retains&bingo=1", ".verdict", "57 points"],
    ["#/rack?letters=uit&pattern=q*&max=2", ".verdict", "qi 11 points"],
    ["#/rack?letters=zaoen&min=5", ".verdict", "zonae 14 points"],
    [`#/board?board=${KRONA}&rack=CEIRSTU&layout=standard&tiles=english`, ".move", "E5 RECRUITS"],
    [`#/board?board=${"21/".repeat(20)}21&rack=ZA&layout=super&tiles=super&turn=3`, ".move", "11J ZA"],
    [`#/board?board=${"15/".repeat(14)}15&rack=%5BCH%5DA&layout=wwf&tiles=spanish`, ".move", "8G"],
    [`#/board?board=3/3/3&rack=AT&layout=.../.T./...-35&tiles=${SEVENS}`, ".move", "42 points"],
    ["#/boggle?board=pers/latg/sine/ters", "h2", "1,317 words"],
    ["#/boggle?board=qi/te&rules=big", ".word", "quiet 2|quite 2|quit 1"],
    ["#/boggle?board=%5Bth%5De./%23%3F.", ".word", "them 1"],
    ["#/line", ".verdict", "105 points"],
    ["#/lists", ".card", "English"],
  ])("link %j still shows its answer", async (hash, selector, text) => {
    const page = await open(hash);
    await textOf(page, selector).toContain(text);
    expect((await page.locator(".notice").allTextContents()).join("")).toBe("");
  });
});
