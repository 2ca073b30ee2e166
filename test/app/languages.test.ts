// The built-in lists that have licences and leave values of their own, and a list of one's own in another language.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { goTo, open, press, runApp, site, soon, textOf } from "../app-pages.js";
import { cgpOf } from "../positions.js";
import { json } from "../run.js";
import { addList, chosen, EMPTY_BOARD, menu, visit } from "./gestures.js";

runApp();

const tilesOf = (page) => soon(() => menu(page, "Tiles").inputValue());

test.each([
  ["Dutch", "IJSTQUU"],
  ["Swedish", "ÅSKAXUU"],
  ["Danish", "ØRNÆCUU"],
])("%s downloads with its leave values, which rank moves as in the command", async (language, rack) => {
  const name = language.toLowerCase();
  expect(existsSync(join(site, "games/words", `${name}.LICENSE.txt`))).toBe(true);
  const page = await open("#/lists");
  await press(page, new RegExp(`^${language}`));
  await chosen(page).toContain("kept for offline use");
  await page.route("**/words/**", (route) => route.abort());
  await page.reload();
  await visit(page, `${EMPTY_BOARD}&rack=${rack}&rules=wordfeud&by=equity`);
  await tilesOf(page).toBe(`wordfeud-${name}`);
  const flags = `--words ${name} --rules wordfeud --by equity`.split(" ");
  const [{ equity }] = json(["scrabble", "moves", cgpOf({}, rack), ...flags]).moves;
  await soon(() => page.locator(".move .figures").first().textContent()).toContain(Math.abs(equity).toFixed(1));
});

test("a list that is added with its language brings those tiles, under any rules that have them", async () => {
  const page = await open("#/lists");
  await menu(page, "Its language").selectOption("german");
  await addList(page, "wörter.txt", "Bär\nBar\nMaß");
  await chosen(page).toContain("3 words, German");
  await page.reload();
  await visit(page, `${EMPTY_BOARD}&rack=BÄR&rules=wordfeud`);
  await tilesOf(page).toBe("wordfeud-german");
  await textOf(page, ".move").toContain("BÄR");
  await visit(page, "#/boggle?board=ma/ss");
  await textOf(page, ".word").toContain("maß");

  await goTo(page, "Lists");
  await menu(page, "Its language").selectOption("polish");
  await addList(page, "słowa.txt", "żółw");
  await visit(page, `${EMPTY_BOARD}&rack=ŻÓŁW&rules=wordfeud`);
  await tilesOf(page).toBe("polish");
  await textOf(page, ".move").toContain("ŻÓŁW");
});
