// An answer belongs to what is on the screen, and says what it rests on.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { goTo, open, press, runApp, soon, textOf } from "../app-pages.js";
import { cgpOf, GAME } from "../positions.js";
import { json, output, save } from "../run.js";
import {
  B,
  boardOf,
  button,
  chosen,
  drop,
  EMPTY_BOARD,
  enterWords,
  facesOf,
  holding,
  isInView,
  linked,
  menu,
  rowsOf,
  saved,
  seeded,
  square,
  startGame,
  tapAt,
  typedIn,
  visit,
} from "./gestures.js";

runApp();

const ENDGAME = readFileSync("examples/endgame.cgp", "utf8");
const WHOLE_GAME = readFileSync("examples/whole-game.gcg", "utf8");

test("Play on Board adds the points and passes the turn, so an endgame keeps its result to the end", async () => {
  const page = await open("#/board");
  await drop(page, "endgame.cgp", ENDGAME);
  await typedIn(page, "Your score").toBe("435");
  let gained = 0;
  for (const [word, sign, rack] of [
    ["WHIO", 1, "Your rack"],
    ["HUrRY", -1, "Their rack"],
    ["LITU", 1, "Your rack"],
  ]) {
    await page.getByLabel(rack).waitFor();
    await page.locator("[aria-label=Moves][aria-busy=false]").waitFor();
    await button(page, "Solve").click();
    await textOf(page, ".results > .hint").toContain("You win by 1.");
    const value = (await page.locator("h2").textContent()).replace("−", "-").match(/[+-]\d+/);
    expect(gained + Number(value)).toBe(21);
    const first = page.locator(".move").first();
    expect(await first.textContent()).toMatch(new RegExp(`${word} .* ${sign > 0 ? "you" : "the other player"}$`));
    gained += sign * Number.parseInt(await first.locator("b").textContent(), 10);
    await first.tap();
    await button(page, "Play").tap();
    await soon(
      async () =>
        (await page.getByLabel("Your score").inputValue()) - (await page.getByLabel("Their score").inputValue()),
    ).toBe(word === "LITU" ? 1 : gained - 20);
  }
  await textOf(page, "h2").toBe("The game is over");
  await textOf(page, ".results > .hint").toBe("You win by 1.");
  expect(await button(page, "My turn").count()).toBe(0);
});

test("after a play, My turn brings back the tiles that were kept, and the turn travels in the link", async () => {
  const page = await open(`${EMPTY_BOARD}&rack=QUIZVV`);
  await press(page, /QUIZ/);
  await button(page, "Play").tap();
  await typedIn(page, "Their rack").toBe("");
  await textOf(await open(new URL(page.url()).hash), ".heading p").toBe("Their turn. You 44, they 0.");
  await press(page, "My turn");
  await typedIn(page, "Your rack").toBe("VV");
  await typedIn(page, "Your score").toBe("44");
  await page.locator("[aria-label=Moves][aria-busy=false]").waitFor();
  await press(page, "Simulate");
  await textOf(page, ".message").toContain("Add the 5 tiles that it lacks");
});

test("the other player's move may be typed on the board, though their rack was filled in", async () => {
  const page = await open("#/board");
  await drop(page, "endgame.cgp", ENDGAME);
  await press(page, /WHIO/);
  await button(page, "Play").tap();
  await typedIn(page, "Their rack").toBe("CEGHRY?");
  await tapAt(square(page, "K1"));
  await page.keyboard.type("hur?ry");
  await press(page, "My turn");
  await button(page, "Solve").click();
  await textOf(page, ".move strong").toBe("LITU");
});

test("a tile that other tiles lack is named, and is still there when its own are chosen again", async () => {
  const page = await open(`#/board?board=${rowsOf({ 8: "7[CH]E6" })}&rack=[LL]A&other=[RR]&tiles=spanish`);
  await menu(page, "Tiles").selectOption("english");
  await textOf(page, ".notice").toBe('square H8: the english tiles have no "CH"');
  await menu(page, "Tiles").selectOption("spanish");
  await textOf(page, "h2").toMatch(/\d moves?/);
});

test("a file decides its own rules, whatever the screen was left on", async () => {
  const cgp = cgpOf({ 8: "3KRONA7" }, "CEIRSTU");
  const [best] = json(["scrabble", "moves", cgp, "--top", "1"]).moves;
  for (const left of ["layout=wwf", "rules=wordfeud", "tiles=french", "layout=super"]) {
    const page = await open(`#/board?${left}`);
    await drop(page, "standard.cgp", cgp);
    await textOf(page, ".message span").toBe("The position is open: Classic rules, Standard board, English tiles.");
    await textOf(page, "li:first-child > .move").toMatch(
      new RegExp(`^${best.at} ${best.word} .*${best.points} points`),
    );
  }
  const page = await open("#/board?layout=wwf");
  await drop(page, "endgame.cgp", ENDGAME);
  await button(page, "Solve").waitFor();
  await visit(page, "#/board?layout=wwf");
  await visit(page, `#/board?board=${rowsOf({ 8: "3KRONA7" })}&rack=CEIRSTU`);
  await textOf(page, "li:first-child > .move").toContain(`${best.points} points`);
});

test("with the French list in use, an English position and an English record are still read as English", async () => {
  const page = await open("#/board?list=french");
  await drop(page, "endgame.cgp", ENDGAME);
  await textOf(page, ".message").toContain("Classic rules, Standard board, English tiles");
  await drop(page, "game.gcg", WHOLE_GAME);
  await textOf(page, ".turn").toContain("Highest: 8D GESTaNT, 68 points");
  await textOf(page, ".in-use").toContain("English");
  await page.getByLabel("Turn", { exact: true }).fill("24");
  await textOf(page, ".turn").toContain("12 points. 7 missed, with the points for going out.");
  await press(page, "All moves from here");
  await soon(() => linked(page, "list")).toBe("english");
});

test("each word on the board that is not in the list is named and marked", async () => {
  const page = await open(`#/board?board=${rowsOf({ 7: "8Z6", 8: "4WOFLD6" })}&rack=A`);
  await textOf(page, "p.unlisted").toBe("Not in the list: WOFLD at 8E and ZD at I7.");
  await facesOf(page, ".doubted .tile").toBe("Z W O F L D");
  await tapAt(square(page, "G8"));
  await page.keyboard.type("r");
  await facesOf(page, ".doubted .tile").toBe("Z D");
});

test("a review has the user's worst turns first, shows no best play before it is known, and keeps the answer in view", async () => {
  const page = await open("#/board", { prepare: holding("judge") });
  await drop(page, "game.gcg", WHOLE_GAME.replace(/^(#player2 \S+) .*/m, "$1 You"));
  await press(page, "Next");
  await textOf(page, ".turn > .hint:first-child").toMatch(/^You hold \w/);
  await press(page, "Show the best");
  await page.getByText("The best play shows once the turns are judged.").waitFor();
  expect(await page.locator(".laid").count()).toBe(0);
  await page.evaluate(() => window.letGo());
  await textOf(page, ".worst h3").toBe("Your worst turns|The worst turns of First player");
  await page.locator(".laid").first().waitFor();
  // The card changes its height when its inference comes, which may be during a tap.
  await soon(async () => {
    await page.locator(".worst button").last().tap();
    return isInView(page.locator(".turn .loss"));
  }).toBe(true);
  expect(await isInView(page.locator(".turn"))).toBe(true);
  await press(page, "All moves from here");
  await textOf(page, ".heading p").toMatch(/^Their turn/);
});

test("while a review is explored, the address has that position", async () => {
  const page = await open(`${EMPTY_BOARD}&rack=MINE`);
  await drop(page, "a.gcg", GAME);
  await press(page, "Next");
  await press(page, "All moves from here");
  await boardOf(page).toBe(rowsOf({ 8: "3KRONA7" }));
  await typedIn(await open(new URL(page.url()).hash), "Your rack").toBe("CEIRSTU");
  await page.reload();
  await press(page, "Back to turn 2");
  await press(page, "Close the review");
  await typedIn(page, "Your rack").toBe("MINE");
});

test.each([
  ["French", "french", "english", false],
  ["Common English", "common", "english", true],
])(
  "a game with the %s list is exported with its name, and judged by it on another device",
  async (name, list, tiles, isClean) => {
    const page = await open("#/lists", { prepare: seeded(4) });
    await press(page, new RegExp(`^${name}`));
    await chosen(page).toContain(name);
    await goTo(page, "Play");
    await menu(page, "Tiles").selectOption(tiles);
    await startGame(page, "equity");
    await press(page, "Hint");
    await button(page, "Play").click();
    await textOf(page, ".status").toMatch(/^Equity: /);
    await press(page, "Resign");
    await press(page, "Yes, resign");
    const record = await saved(page, "Export as GCG");
    expect(record).toContain(`#lexicon ${list}\n`);
    await press(page, "Review the game");
    await page.locator(".turn").waitFor();
    expect(await page.getByText("Offensive words are left out").count()).toBe(Number(isClean));

    const other = await open("#/board");
    await drop(other, "game.gcg", record);
    await other.locator(".worst").first().waitFor();
    await textOf(other, ".in-use").toContain(name);
    await textOf(other, "main .unlisted").toBe("");
    const review = json(["scrabble", "review", save("game.gcg", record), "--tiles", tiles]);
    expect([review.list, review.otherList, review.problems]).toEqual([list, undefined, []]);
  },
);

test("a computer that cannot move is not said to be thinking", async () => {
  const page = await open("#/play", { prepare: (context) => context.route(/common.*js$/, (route) => route.abort()) });
  await menu(page, "First move").selectOption("computer");
  await startGame(page, "casual");
  await button(page, "Try again").waitFor();
  await textOf(page, ".status").toBe("Casual cannot move yet.");
});

test("an empty die is named beside the total and beside a look-up", async () => {
  const page = await open("#/boggle");
  await press(page, "Clear");
  await page.keyboard.type("taqusielnrodemps");
  await textOf(page, "p.unlisted").toBe("The die in row 4, column 4 is empty, so words may be missing.");
  await page.getByLabel("Look up a word").fill("zoo");
  await textOf(page, ".check").toBe("No: zoo is not on the board. The die in row 4, column 4 is empty.");
});

test("Boggle names its rules, forgets a look-up with its board, and shows no words during a search", async () => {
  const page = await open("#/boggle?board=re/ds&rules=big");
  await textOf(page, "h2").toMatch(/^\d+ words?, \d+ points? Big rules$/);
  await page.getByLabel("Look up a word").fill("“red.”");
  await textOf(page, ".check").toBe("No: red is too short for the Big rules.");
  await visit(page, B);
  await typedIn(page, "Look up a word").toBe("");
  await page.getByLabel("Look up a word").fill("zzz");
  await menu(page, "Size").selectOption("6×6");
  await press(page, "Roll the dice");
  await typedIn(page, "Look up a word").toBe("");
  await page.locator(".word").first().waitFor();
  await press(page, "Find the best board");
  await textOf(page, ".progress").toMatch(/Best so far: [1-9]/);
  await textOf(page, "h2, .word").toBe("");
});

test("Rack's filter knows the best word, and the lengths cannot cross", async () => {
  const page = await open("#/rack?letters=landskip");
  await page.getByLabel("Filter words").fill("landskip");
  await textOf(page, ".results .hint").toBe("Only the best word has “landskip” in it.");
  await menu(page, "Shortest").selectOption("6");
  await menu(page, "Longest").selectOption("3");
  await soon(() => menu(page, "Shortest").inputValue()).toBe("3");
  await menu(page, "Shortest").selectOption("6");
  await soon(() => linked(page, "max")).toBe("6");
  await visit(page, "#/rack?letters=landskip&min=6&max=3");
  await textOf(page, ".notice").toContain("longest word is shorter than its shortest");
  await textOf(page, ".verdict").toContain("landskip");
});

test("Line scores a text and a file with the tiles of the list, or with others", async () => {
  const pointsWith = (...flags) => `${output(["line", "--text", "été kiwi", ...flags]).match(/^\d+/)} points line 1`;
  const page = await open("#/lists");
  await press(page, /^French/);
  await chosen(page).toContain("French");
  await goTo(page, "Line");
  await page.getByLabel("Your text").fill("été kiwi");
  await textOf(page, ".verdict").toBe(pointsWith("--tiles", "french"));
  expect(await page.locator(".plot").count()).toBe(0);
  await drop(page, "été.txt", "été kiwi\na");
  await page.locator(".plot").waitFor();
  await menu(page, "Tiles").selectOption("english");
  await textOf(page, ".verdict").toBe(pointsWith());
  await page.reload();
  await menu(page, "Tiles").selectOption("french");
  await textOf(page, ".notice").toBe("été.txt was scored with the English tiles. Open it again for the French ones.");
});

test("in a round every word gets its verdict, as the command gives it, even one left in the field", async () => {
  const page = await open("#/round?board=qals/eine&beat=99", { prepare: (context) => context.clock.install() });
  await button(page, "Start").click();
  await enterWords(page, "lane. “nail” équal quails-3");
  await textOf(page, ".said").toBe("3 of 4 count");
  await textOf(page, ".verdicts").toBe("lane: +1, nail: +1, équal: not in the list, quails: +3");
  await page.getByLabel("Type a word").fill("equal");
  await page.clock.fastForward("03:00");
  await textOf(page, ".outcome h2").toBe("7 points from 4 words");

  await visit(page, "#/round?board=qals/eine&beat=5");
  await textOf(page, ".outcome").toContain("You beat the challenger's 5.");
  await goTo(page, "Play");
  await page.reload();
  await textOf(page, ".card").toContain("You beat the challenger's 5");
});
