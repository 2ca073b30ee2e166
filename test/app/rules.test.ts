// The phone games on Board and Play.

import { expect, test } from "vitest";
import { open, press, runApp, soon, textOf } from "../app-pages.js";
import { cgpOf } from "../positions.js";
import { json, output, save } from "../run.js";
import {
  boardOf,
  button,
  drop,
  EMPTY_BOARD,
  facesOf,
  linked,
  menu,
  playOut,
  rowsOf,
  saved,
  seeded,
  square,
  startGame,
  tapAt,
  typedIn,
} from "./gestures.js";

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
  await soon(() => linked(page, "tiles")).toBe("a:50:1,?:2:0");
  await drop(page, "blocked.cgp", "3/3/3 QI/ 0/0 0 bdn @../.../...;");
  await page.getByText("only a square board with no blocks").waitFor();
  await typedIn(page, "Your rack").toBe("A");
});

const TILE_FILE = "tile;count;points\nA;20;1\nE;20;2\nR;20;3\nS;20;1\nT;20;7\nI;10;1\nN;10;1\n?;2;0\nbingo 11\n";
const OWN_TILES = "a:20:1,e:20:2,r:20:3,s:20:1,t:20:7,i:10:1,n:10:1,?:2:0-11";
const PLAIN = Array(9).fill(".".repeat(9));
const LAYOUT_FILE = PLAIN.with(4, "T........").join("\n");
const OWN_LAYOUT = LAYOUT_FILE.replaceAll("\n", "/");
const give = (page, label, name, text) => page.getByLabel(label).setInputFiles(save(name, text));

test("a layout file and a tile file score with their bonus, travel in the link, and can be undone", async () => {
  const page = await open(`${EMPTY_BOARD}&rack=RETAINS`);
  await give(page, "Tile file", "english", TILE_FILE);
  await choices(page).toEqual(["classic", "standard", OWN_TILES]);
  await give(page, "Layout file", "mine.txt", LAYOUT_FILE);
  await textOf(page, BEST).toMatch(/^5A .* 59 points/);
  await textOf(await open(new URL(page.url()).hash), BEST).toMatch(/^5A .* 59 points/);
  await give(page, "Layout file", "bonus.txt", `${LAYOUT_FILE}\nbingo 100`);
  await textOf(page, BEST).toMatch(/^5A .* 148 points/);
  await button(page, "Simulate").click();
  await textOf(page, "h2").toMatch(/games? simulated/);

  await give(page, "Layout file", "even.txt", "....\n....\n....\n....");
  await page.getByText("only a square board").waitFor();
  await give(page, "Tile file", "bad.txt", "A 9 1\nA 9 1");
  await textOf(page, ".message span").toMatch(/^bad.txt.*already on line 1/);
  await press(page, "Undo");
  await press(page, "Undo");
  await choices(page).toEqual(["classic", "standard", OWN_TILES]);
  await textOf(await open(`${EMPTY_BOARD}&tiles=a:1:1,a:1:1,?:2:0`), ".notice").toMatch(/tile set cannot be read/);
});

test("other rules keep what is one's own and the language, and the menus bring them back", async () => {
  const page = await open(`#/board?board=9/9/9/9/3ATE3/9/9/9/9&layout=${OWN_LAYOUT}&tiles=${OWN_TILES}`);
  await menu(page, "Rules").selectOption("wwf");
  await choices(page).toEqual(["wwf", OWN_LAYOUT, OWN_TILES]);
  await press(page, "Use the With Friends board");
  await menu(page, "Tiles").selectOption("wwf");
  await choices(page).toEqual(["wwf", "wwf", "wwf"]);
  await page.reload();
  await menu(page, "Layout").selectOption({ label: "Custom" });
  await menu(page, "Tiles").selectOption({ label: "Custom" });
  await choices(page).toEqual(["wwf", OWN_LAYOUT, OWN_TILES]);
  await boardOf(page).toBe("9/9/9/9/3ATE3/9/9/9/9");

  const swedish = await open(`#/board?board=${rowsOf({ 8: "7ÄR6" })}&rules=wordfeud&tiles=wordfeud-swedish`);
  for (const rules of ["wwf", "crossplay", "wordfeud"]) await menu(swedish, "Rules").selectOption(rules);
  await choices(swedish).toEqual(["wordfeud", "wordfeud", "wordfeud-swedish"]);
  await facesOf(swedish, ".square .tile").toBe("Ä R");
});

test("premiums are set by touch and by keyboard, under the same rules, and each can be undone", async () => {
  const page = await open(`${EMPTY_BOARD}&rack=QUICKLY&layout=wordfeud`);
  const row = (number) => soon(() => linked(page, "layout").split("/")[number - 1]);
  await press(page, "Edit premiums");
  await tapAt(square(page, "B1"));
  await row(1).toBe("td..T..d..T...t");
  await tapAt(square(page, "B1"));
  await row(1).toBe("wordfeud");
  await press(page, "All plain");
  await press(page, "3W");
  await tapAt(square(page, "B8"));
  await page.getByLabel("Type premiums").press("ArrowUp");
  await page.keyboard.type("dxT.qt");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Space");
  await row(7).toBe(".dT.qT.........");
  await press(page, "Undo");
  await row(7).toBe(".dT.q..........");
  await press(page, "Done");
  await textOf(page, BEST).toMatch(/^8B QUICKLY.* 121 points/);
  await soon(() => menu(page, "Rules").inputValue()).toBe("wordfeud");
});

test("a game is played and reviewed with a layout and tiles from files", async () => {
  const page = await open("#/play", { prepare: seeded(4) });
  await give(page, "Tile file", "tiles.csv", TILE_FILE);
  await page.getByText("tiles.csv is in use.").waitFor();
  await press(page, "Start a game");
  await page.getByText("cannot be played with the custom tiles").waitFor();
  await give(
    page,
    "Tile file",
    "few.txt",
    [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((face) => `${face} ${"AEIO".includes(face) ? 3 : 1} 2`).join("\n"),
  );
  await give(page, "Layout file", "mine.txt", LAYOUT_FILE);
  await soon(() => menu(page, "Layout").inputValue()).toBe(OWN_LAYOUT);
  await startGame(page, "expert");
  expect(await page.locator(".square").count()).toBe(81);
  await playOut(page);
  const { problems } = json(["scrabble", "review", save("own.gcg", await saved(page, "Export as GCG"))]);
  expect(problems).toEqual([]);
  await press(page, "Review the game");
  await page.locator(".turn .defined").first().click();
  await page.locator("dialog .meaning").first().waitFor();
  await button(page, "Close").click();
  await press(page, "All moves from here");
  await textOf(page, "h2").toMatch(/\d moves/);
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
