// A user's own list: its definitions, and the games that need it.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { goTo, open, press, runApp, soon, textOf } from "../app-pages.js";
import { save } from "../run.js";
import {
  addList,
  button,
  chosen,
  drop,
  enterWords,
  isInView,
  menu,
  saved,
  seeded,
  startGame,
  stored,
  visit,
} from "./gestures.js";

runApp();

const WORDS = "foamier\nfoam\nfor\nore\nair\nsip\ndip\nups\nsod\nids\n";
const { records: RELEASED } = JSON.parse(readFileSync("test/release/backup-1.json", "utf8"));
const exported = async (page) => JSON.parse(await saved(page, "Export everything"));

async function playHint(page) {
  await press(page, "Hint");
  await button(page, "Play").click();
  await soon(() => page.locator(".log tbody tr").count()).toBeGreaterThanOrEqual(2);
}

test("a removed list keeps its words while a game needs them, here and in an export, and then goes", async () => {
  const page = await open("#/lists", { prepare: seeded(4) });
  await addList(page, "club.txt", WORDS);
  await goTo(page, "Play");
  await startGame(page, "equity");
  const game = new URL(page.url()).hash;
  await goTo(page, "Lists");
  await press(page, "Remove club.txt");
  await textOf(page, ".hint").toContain("The words of club.txt stay on this device");
  await page.reload();
  await textOf(page, ".card").toMatch(/Letras[^|]*$/);

  const other = await open("#/lists");
  await other.getByLabel("Import").setInputFiles(save("held.json", await saved(page, "Export everything")));
  await textOf(other, ".message").toContain("1 game");
  for (const each of [page, other]) {
    await visit(each, game);
    await playHint(each);
    await textOf(each, ".in-use").toContain("club.txt");
  }
  await addList(other, "renamed.txt", WORDS);
  expect((await exported(other)).lists.map(({ name, isRemoved }) => [name, isRemoved])).toEqual([
    ["renamed.txt", undefined],
  ]);

  await goTo(page, "Play");
  await press(page, /^Remove You/);
  await goTo(page, "Lists");
  await soon(async () => (await exported(page)).lists).toEqual([]);
});

test("a game and a round whose list is gone go on with another", async () => {
  const played = Object.entries(RELEASED).filter(([key]) => /^(game|round)\//.test(key));
  const records = Object.fromEntries(played.map(([key, value]) => [key, { ...value, list: "own-gone" }]));
  const page = await open("#/lists", { prepare: stored(records) });
  await addList(page, "russian.txt", "кот\nдом");
  await goTo(page, "Play");
  await page.getByRole("link", { name: /^You/ }).click();
  await textOf(page, "main .notice").toContain("The word list of this game is no longer on this device");
  await press(page, "Go on with this list");
  await textOf(page, ".message").toContain("cannot be played with the english tiles");
  await menu(page, "List").selectOption("english");
  await press(page, "Go on with this list");
  await press(page, "Hint");
  await button(page, "Play").click();
  await soon(() => page.locator(".log tbody tr").count()).toBe(4);

  await goTo(page, "Play");
  await page.getByRole("link", { name: /^Round/ }).click();
  await menu(page, "List").selectOption("english");
  await press(page, "Go on with this list");
  await button(page, "Go on").click();
  await enterWords(page, "tie");
  await textOf(page, ".total").toBe("3 points");
});

test("definitions are kept, shown and exported", async () => {
  const meaningOn = async (page) => {
    await visit(page, "#/rack?letters=zo");
    await button(page, "zo").tap();
    await textOf(page, "dialog .meaning").toContain('noun a "yak" hybrid, #1 <b>');
  };
  const page = await open("#/lists");
  await addList(page, "club.csv", 'word,definition\nZO,"a ""yak"" hybrid, #1 <b> [n -S]"\nQI,life force\nXU,\n');
  await chosen(page).toBe("club.csv3 words, with definitions");
  const file = save("defined.json", await saved(page, "Export everything"));
  await page.reload();
  await meaningOn(page);
  const other = await open("#/lists");
  await other.getByLabel("Import").setInputFiles(file);
  await press(other, "Use its settings");
  await meaningOn(other);
  await press(other, "Close");
  await addList(other, "club.csv", "word,definition\nZO,a mended meaning\nQI,life force\nXU,\n");
  await soon(async () => (await exported(other)).lists.map(({ definitions }) => definitions[0].definitions)).toEqual([
    ["a mended meaning"],
  ]);
});

test("the same list makes one card, added twice or added on two devices", async () => {
  const [page, other] = [await open("#/lists", { prepare: seeded(4) }), await open("#/lists")];
  for (const each of [page, other, other]) await addList(each, "club.txt", WORDS);
  await textOf(other, ".message span").toBe("club.txt is here already.");
  await goTo(page, "Play");
  await startGame(page, "equity");
  const game = new URL(page.url()).hash;
  await goTo(page, "Lists");
  await other.getByLabel("Import").setInputFiles(save("twin.json", await saved(page, "Export everything")));
  await textOf(other, ".message span").toMatch(/^Imported 1 game and the input/);
  await textOf(other, ".card").toMatch(/Letras[^|]*\|club.txt10 words$/);
  await visit(other, game);
  await playHint(other);
});

test("an import leaves the list in use, the theme and the offensive words as they are", async () => {
  const page = await open("#/lists");
  await press(page, /^Letras/);
  await chosen(page).toContain("Letras");
  await page.getByLabel("Import").setInputFiles("test/release/backup-1.json");
  await textOf(page, ".message").toMatch(/^Imported 1 game, 1 round, 1 list.*Use its settings$/);
  await page.reload();
  await chosen(page).toContain("Letras");
  await button(page, "Theme: Auto").waitFor();
  await goTo(page, "Play");
  expect(await page.getByLabel("Hide offensive words").isChecked()).toBe(true);
});

test("an imported round on the same dice takes no found word away", async () => {
  const [key, round] = Object.entries(RELEASED).find(([key]) => key.startsWith("round/"));
  const own = { ...round, started: round.started + 1, msLeft: round.msLeft + 1, found: [{ word: "tie", points: 1 }] };
  const page = await open("#/lists", { prepare: stored({ [key]: own }) });
  await page.getByLabel("Import").setInputFiles("test/release/backup-1.json");
  await textOf(page, ".message").toContain("1 round");
  await goTo(page, "Play");
  await textOf(page, ".card").toMatch(/1 point from 1 word.*\|.*2 points from 1 word/);
});

test("an empty file, two files at once and a download that is cut short are each called that", async () => {
  const page = await open("#/lists");
  for (const screen of ["Board", "Boggle", "Line", "Lists"]) {
    await goTo(page, screen);
    await page.getByLabel(/^(Open a|Add your)/).setInputFiles(save(`${screen}.txt`, ""));
    await textOf(page, ".message span").toBe(`${screen}.txt is empty.`);
  }
  await page
    .context()
    .route(/french.*js$/, async (route) =>
      route.fulfill({ body: (await (await route.fetch()).text()).slice(0, 9999) }),
    );
  await press(page, /^French/);
  await textOf(page, ".message").toContain("The French list did not arrive whole");
  await goTo(page, "Line");
  await page.getByLabel("Your text").waitFor();
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    for (const name of ["a.txt", "b.txt"]) dataTransfer.items.add(new File(["zoo"], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await textOf(page, ".message").toContain("one file at a time, and 2 came");
});

test("a warning does not cover Export", async () => {
  const page = await open("#/lists");
  await chosen(page).toContain("English");
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await drop(page, "scan.pdf", "%PDF-1.7");
  await textOf(page, ".message").toContain("is a PDF");
  await soon(() => isInView(button(page, "Export everything"))).toBe(true);
});
