// Striking a word that a game has refused: on each solver, under Lists, and in the exported file.

import { expect, test } from "vitest";
import { goTo, open, press, runApp, soon, textOf } from "../app-pages.js";
import { save } from "../run.js";
import { addList, button, rowsOf, saved, secondTab, visit } from "./gestures.js";

runApp();

const BOARD = `#/board?board=${rowsOf({ 8: "7CAT5" })}&rack=SO`;
const movesOf = (page) => soon(async () => (await page.locator(".move strong").allTextContents()).join(" "));

async function strikeBest(page, word) {
  await page.locator(".verdict").getByRole("button").click();
  await button(page, `Strike ${word}`).click();
}

test("on Board, a move's main word or a cross word is struck, and the moves are found again", async () => {
  const page = await open("#/lists");
  await addList(page, "few.txt", "cat\ncats\nso");
  await visit(page, BOARD);
  await movesOf(page).toBe("SO CATS");
  await page.locator(".move").first().click();
  await textOf(page, ".strikes button").toBe("Strike so|Strike cats");
  await button(page, "Strike so").click();
  await textOf(page, ".message span").toBe("Struck so from few.txt.");
  await movesOf(page).toBe("CATS");
  await button(page.locator(".message"), "Undo").click();
  await movesOf(page).toBe("SO CATS");
  await button(page, "Strike cats").click();
  await textOf(page, "h2").toContain("No tile can be played");
});

test("a strike takes the spelling with accents, and holds after a reload and in another tab", async () => {
  const page = await open(`#/board?board=${rowsOf({})}&rack=CLIENT&rules=wordfeud&list=dutch`);
  const tab = await secondTab(page, "#/rack?letters=client&list=dutch");
  await textOf(tab, ".verdict").toContain("cliënt");
  await page.locator(".move", { hasText: "CLIENT" }).first().click();
  await button(page, "Strike client").click();
  await textOf(page, ".message span").toMatch(/^Struck .*cliënt from Dutch\.$/);
  await textOf(tab, ".verdict").toMatch(/^(?!.*cli[eë]nt).* points/);
  await page.reload();
  await movesOf(page).toMatch(/^(?!.*CLIENT)\w+/);
});

test("on Rack, a word is struck from its meaning, and Lists restores it", async () => {
  const page = await open("#/rack?letters=quiz");
  await strikeBest(page, "quiz");
  await textOf(page, ".verdict").toMatch(/^(?!quiz).* points/);
  await textOf(page, ".message span").toBe("Struck quiz from English.");
  await textOf(page, ".in-use").toContain("English");
  await visit(page, "#/rack?letters=quiz&list=common");
  await textOf(page, ".verdict").toBe("quiz 22 points");
  await goTo(page, "Lists");
  await button(page.getByRole("region", { name: "Struck from English" }), "Restore quiz").click();
  await textOf(page, ".void").toBe("");
  await visit(page, "#/rack?letters=quiz");
  await textOf(page, ".verdict").toBe("quiz 22 points");
});

test("a table still counts a struck word", async () => {
  const page = await open("#/rack?letters=quiz");
  await strikeBest(page, "quiz");
  await textOf(page, ".message span").toContain("Struck");
  await visit(page, "#/table?board=qi/ze");
  await page.getByRole("textbox", { name: /words/i }).first().fill("quiz");
  await textOf(page, ".word").toContain("quiz 1");
});

test("struck words are exported, and an import adds them to those that are here", async () => {
  const page = await open("#/lists");
  await addList(page, "pets.txt", "cat\nact\nat");
  await visit(page, "#/rack?letters=cat");
  await strikeBest(page, "act");
  await textOf(page, ".verdict").toBe("cat 5 points");
  await goTo(page, "Lists");
  const file = save("struck.json", await saved(page, "Export everything"));

  const other = await open("#/lists");
  await addList(other, "pets.txt", "cat\nact\nat");
  await visit(other, "#/rack?letters=at");
  await strikeBest(other, "at");
  await textOf(other, ".message span").toContain("Struck");
  await goTo(other, "Lists");
  await other.getByLabel("Import").setInputFiles(file);
  await textOf(other, ".message span").toContain("Imported 1 struck word");
  await other.reload();
  await textOf(other, ".void").toBe("act|at");
  await press(other, "Restore at");
  expect(Object.entries(JSON.parse(await saved(other, "Export everything")).records)).toContainEqual([
    expect.stringMatching(/^struck\/own-/),
    ["act"],
  ]);
});
