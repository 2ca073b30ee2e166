// The phone games on Board and Play.

import { expect, test } from "vitest";
import { open, press, runApp, soon, textOf } from "../app-pages.js";
import { cgpOf } from "../positions.js";
import { json, output, save } from "../run.js";
import { button, drop, EMPTY_BOARD, linked, menu, playOut, saved, seeded, startGame, typedIn } from "./gestures.js";

runApp();

const BEST = "li:first-child > .move";
const choices = (page) =>
  soon(() => Promise.all(["Rules", "Layout", "Tiles"].map((name) => menu(page, name).inputValue())));

test("rules bring their board, tiles and bonus, keep the language, and are in the link", async () => {
  const page = await open(`${EMPTY_BOARD}&rack=QUICKLY`);
  await textOf(page, BEST).toMatch(/QUICKLY.* 120 points/);
  await menu(page, "Rules").selectOption("wordfeud");
  await choices(page).toEqual(["wordfeud", "wordfeud", "wordfeud-english"]);
  await textOf(page, BEST).toMatch(/QUICKLY.* 94 points/);
  await menu(page, "Layout").selectOption("standard");
  await choices(await open(new URL(page.url()).hash)).toEqual(["wordfeud", "standard", "wordfeud-english"]);
  await menu(page, "Tiles").selectOption("wordfeud-french");
  await menu(page, "Rules").selectOption("classic");
  await choices(page).toEqual(["classic", "standard", "french"]);
  await choices(await open(`${EMPTY_BOARD}&layout=wwf`)).toEqual(["wwf", "wwf", "wwf"]);
  await textOf(await open(`${EMPTY_BOARD}&rules=chess`), ".notice").toMatch(/choice of rules cannot be read/);
});

test("a random board opens from a CGP, and travels in the link", async () => {
  const rows = Array(15).fill(".".repeat(15)).with(7, ".T.............").join("/");
  const page = await open("#/board");
  await drop(page, "random.cgp", cgpOf({}, "QUICKLY", `bdn ${rows}; var wordfeud;`));
  await soon(() => linked(page, "layout")).toBe(rows);
  await textOf(await open(new URL(page.url()).hash), BEST).toMatch(/^8B QUICKLY.* 121 points/);
  await drop(page, "own.cgp", cgpOf({}, "A", "ld a:50:1,?:2:0;"));
  await page.getByText("This game has tiles of its own").waitFor();
  await typedIn(page, "Your rack").toBe("QUICKLY");
});

test("a game of Crossplay ends after a last round, and its review and endgame know that", async () => {
  const page = await open("#/play", { prepare: seeded(4) });
  await menu(page, "Rules").selectOption("crossplay");
  await startGame(page, "equity");
  await playOut(page);
  await page.getByText("each player has had a last turn").waitFor();
  const record = save("crossplay.gcg", await saved(page, "Export as GCG"));
  const { rules, problems, turns } = json(["scrabble", "review", record]);
  expect([rules, problems, turns.at(-1).kind]).toEqual(["crossplay", [], "move"]);

  await press(page, "Review the game");
  await page.getByRole("slider", { name: "Turn" }).fill(String(turns.length - 1));
  await press(page, "All moves from here");
  await soon(() => menu(page, "Turns left").inputValue()).toBe("2");
  for (const left of ["2", "1"]) {
    await menu(page, "Turns left").selectOption(left);
    await button(page, "Solve").click();
    const { value } = JSON.parse(output(["scrabble", "endgame", turns.at(-2).cgp, "--turns-left", left, "--json"]));
    await textOf(page, "h2").toMatch(new RegExp(`^Solved: .${Math.abs(value)} `));
    await soon(() => page.locator(".move").count()).toBe(Number(left));
  }
});
