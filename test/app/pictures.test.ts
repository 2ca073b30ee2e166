// Pictures on Board and Boggle. Each is a screenshot of the app itself.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { goTo, open, press, runApp, soon, textOf } from "../app-pages.js";
import { save } from "../run.js";
import {
  addList,
  B,
  boardOf,
  button,
  CLIPBOARD,
  die,
  doubleTap,
  EMPTY_BOARD,
  facesOf,
  givePicture,
  holding,
  isInView,
  linked,
  menu,
  pictureOf,
  rowsOf,
  square,
  stored,
  tapAt,
  typedIn,
  visit,
} from "./gestures.js";

runApp();

const ROWS = rowsOf({ 5: "7Q7", 6: "7U7", 7: "7I7", 8: "4WORLD6", 9: "7T7", 10: "7SHaRP3" });
const POSITION = `#/board?board=${ROWS}&rack=AEGLOVS&rules=wordfeud`;
const DICE = "snrt/oiel/eqtt/rsat";
const told = (page) => textOf(page, ".reading [role=status]");
const answer = (page, name) => button(page.locator("dialog"), name).press("Enter");
const marks = (page) =>
  soon(() => page.locator("[data-unsure]").evaluateAll((all) => all.map(({ dataset }) => dataset.unsure).join()));

/** Drops or pastes a file. */
const send = (page, type, path, text = "") =>
  page.evaluate(
    ([type, base64, text]) => {
      const data = new DataTransfer();
      data.items.add(
        new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], "image.png", { type: "image/png" }),
      );
      data.setData("text", text);
      const options = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
      document.activeElement.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, options));
    },
    [type, readFileSync(path, "base64"), text],
  );

test("a picture fills the board under its rules and shows the best move, and one Undo takes it back", async () => {
  const picture = await pictureOf(POSITION, "board.png");
  const page = await open(`${EMPTY_BOARD}&scores=1/2`);
  const asked = [];
  page.context().on("request", (request) => asked.push(request.url()));
  await textOf(page, "h2").toBe("Type a rack to see its moves");
  expect(await isInView(page.getByText("Read a picture"))).toBe(true);
  expect(asked.join()).not.toContain("picture");
  await givePicture(page, picture);
  await boardOf(page).toBe(ROWS);
  expect([await menu(page, "Rules").inputValue(), linked(page, "scores")]).toEqual(["wordfeud", null]);
  await typedIn(page, "Your rack").toBe("AEGLOVS");
  await told(page).toBe("Wordfeud rules. The best move is in yellow.");
  const best = await page.locator(".laid .tile").evaluateAll((all) => all.map(({ dataset }) => dataset.face).join(" "));
  await page.locator(".move").first().tap();
  await told(page).toBe("Wordfeud rules. A tap compares a square.");
  await facesOf(page, ".laid .tile").toBe(best);

  await visit(page, `${EMPTY_BOARD}&rack=AB`);
  await page.locator(".reading").waitFor({ state: "detached" });
  const before = page.url();
  await givePicture(page, picture);
  await boardOf(page).toBe(ROWS);
  await press(page, "Undo");
  await soon(() => page.url()).toBe(before);
});

test("a picture is chosen, dropped or pasted, and goes to the screen of its game", async () => {
  const [board, dice] = [await pictureOf(POSITION, "board.png"), await pictureOf(B, "dice.png")];
  const page = await open("#/board", CLIPBOARD);
  await givePicture(page, await pictureOf(B, "dice.jpg"));
  await textOf(page, "h2").toContain("273 words");
  await goTo(page, "Board");
  await press(page, "Edit premiums");
  await send(page, "drop", board);
  await boardOf(page).toBe(ROWS);
  await page.getByLabel("Your rack").focus();
  await send(page, "paste", dice);
  await boardOf(page).toBe(DICE);
  await press(page, "Clear");
  await page.locator(".reading").waitFor({ state: "detached" });
  // Cells of a spreadsheet come as a text and as a picture.
  await send(page, "paste", board, "ab\ncd");
  await boardOf(page).toBe("ab/cd");
  await page.evaluate(
    async (base64) => {
      const picture = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], { type: "image/png" });
      await navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
    },
    readFileSync(board, "base64"),
  );
  await press(page, "Paste");
  await boardOf(page).toBe(ROWS);
});

test("a picture that is refused says why, and changes nothing", async () => {
  const whole = readFileSync(await pictureOf(POSITION, "board.png"));
  const huge = Buffer.from(whole);
  for (const at of [16, 20]) huge.writeUInt32BE(9000, at);
  const page = await open(`${EMPTY_BOARD}&rack=AB`);
  await page.locator(".move").first().waitFor();
  const before = page.url();
  for (const [path, cause] of [
    [await pictureOf("#/rack", "rack.png"), /^rack.png.*board/],
    [save("huge.png", huge), /^huge.png.*50 megapixels/],
    [save("cut.png", whole.subarray(0, 40)), /^cut.png.*damaged/],
    [save("text.png", "no picture"), /^text.png.*PNG/],
  ]) {
    await givePicture(page, path);
    await textOf(page, ".message span").toMatch(cause);
  }
  expect(page.url()).toBe(before);
});

test("the later of two pictures holds, and one that is cancelled or left behind takes no screen", async () => {
  const [board, dice] = [await pictureOf(POSITION, "board.png"), await pictureOf(B, "dice.png")];
  const page = await open(EMPTY_BOARD, { prepare: holding("picture") });
  const give = async (path) => {
    await givePicture(page, path);
    await page.waitForFunction(() => window.letGo);
    await page.evaluate(() => {
      window.waiting = [...(window.waiting ?? []), window.letGo];
      window.letGo = undefined;
    });
  };
  await give(dice);
  await press(page, "Cancel");
  await give(dice);
  await give(board);
  await textOf(page, ".message span").toBe("Reading the picture…");
  await goTo(page, "Rack");
  await page.evaluate(() => window.waiting.map((letGo) => letGo()));
  await press(page, "Show it");
  await boardOf(page).toBe(ROWS);
  await goTo(page, "Boggle");
  await facesOf(page, ".die span").toMatch(/^T I L E/);
});

test("a covered square is a doubt, which a tap shows and corrects, as it does any square until the picture is put away", async () => {
  const picture = await pictureOf(POSITION, "covered.png", "[data-at=F8]");
  const page = await open(EMPTY_BOARD);
  await givePicture(page, picture);
  await marks(page).toContain("F8");
  await told(page).toMatch(/^The moves rest on \d doubts?\.$/);
  await doubleTap(square(page, "F8"));
  const pixel = (x, y) =>
    page
      .getByRole("img", { name: "The picture at F8" })
      .evaluate(
        (canvas, [x, y]) => [...canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1).data],
        [x, y],
      );
  await soon(() => pixel(0.6, 0.5)).toEqual([119, 119, 119, 255]);
  expect(await pixel(0.4, 0.5)).not.toEqual([119, 119, 119, 255]);
  await page.getByLabel("Another letter").fill("7");
  await page.keyboard.press("Enter");
  await textOf(page, "dialog .notice").toBe("7 is no tile here.");
  await page.getByLabel("Another letter").fill("a");
  await page.keyboard.press("Enter");
  await boardOf(page).toContain("4WARLD6");
  await marks(page).not.toContain("F8");

  await tapAt(square(page, "E8"));
  await answer(page, "blank W");
  await boardOf(page).toContain("4wARLD6");
  await tapAt(square(page, "B1"));
  await answer(page, "Its premium…");
  await answer(page, "3W");
  await soon(() => linked(page, "layout")).toMatch(/^tT\.\.T/);
  await press(page, "Put the picture away");
  await tapAt(square(page, "I9"));
  await page.keyboard.type("o");
  await boardOf(page).toContain("7TO6");
  for (let step = 0; step < 4; step++) await press(page, "Undo");
  await marks(page).toContain("F8");
  await page.reload();
  await tapAt(square(page, "F8"));
  await page.getByText("The picture is not kept").waitFor();
});

test("a die is checked against the picture, and a word that the game refuses is struck", async () => {
  const page = await open("#/boggle");
  await givePicture(page, await pictureOf(B, "dice.png"));
  await boardOf(page).toBe(DICE);
  await die(page, 3, 2).tap();
  await page.getByRole("img", { name: "The picture at row 3, column 2" }).waitFor();
  await answer(page, "Q");
  await boardOf(page).toBe("snrt/oiel/e[q]tt/rsat");
  expect(await page.locator("dialog").count()).toBe(0);
  await press(page, "Undo");
  await textOf(page, "h2").toContain("273 words");
  await page.locator(".word").first().tap();
  await press(page, "Strike questioner");
  await textOf(page, "h2").toContain("272 words");
  await press(page, "Roll the dice");
  await page.locator(".reading").waitFor({ state: "detached" });
});

test("doubts of every kind are marked and counted until each is answered, and those on the board outlast a move", async () => {
  const area = { x: 0, y: 0, width: 1, height: 1 };
  const doubts = [
    ["square", 7, 4, "W", "M"],
    ["premium", 0, 0, "t", "d"],
    ["rack", 0, 1, "E", "."],
    ["rack", 0, 2, "G", "C"],
  ].map(([part, row, column, read, other]) => ({
    part,
    row,
    column,
    read,
    others: [other],
    reason: "it is faint",
    area,
  }));
  const now = { board: ROWS, rack: "AEGLOVS", rules: "wordfeud", reading: JSON.stringify({ area, doubts }) };
  const page = await open("#/board", { prepare: stored({ "input/board": { past: [], now, future: [], at: 1 } }) });
  await told(page).toBe("The moves rest on 4 doubts.");
  await marks(page).toBe("E8,A1");
  await press(page, "Check rack tile 2");
  await answer(page, "no tile");
  await typedIn(page, "Your rack").toBe("AGLOVS");
  await press(page, "Next doubt");
  await answer(page, "Keep W");
  await press(page, "Next doubt");
  await answer(page, "2L");
  await press(page, "Next doubt");
  await answer(page, "C");
  await typedIn(page, "Your rack").toBe("ACLOVS");
  await page.locator(".reading").waitFor({ state: "detached" });
  expect(linked(page, "layout")).toMatch(/^d\.\.\.T/);

  for (let step = 0; step < 4; step++) await press(page, "Undo");
  await page.locator("[aria-busy=true]").waitFor({ state: "detached" });
  await page.locator(".move").first().tap();
  await page.getByRole("button", { name: /^Play/ }).click();
  await told(page).toBe("The moves rest on 2 doubts.");
  await doubleTap(button(page, "Keep all"));
  await marks(page).toBe("");
  await page.getByText("Their turn").waitFor();
});

test("tiles with other values are refused, until their file is given", async () => {
  const faces = [..."abcdefghijklmnopqrstuvwxyz"];
  const tiles = `${faces.map((face) => `${face}:4:7`)},?:2:0`;
  const picture = await pictureOf(`${POSITION}&tiles=${tiles}`, "own.png");
  const page = await open(EMPTY_BOARD);
  await givePicture(page, picture);
  await textOf(page, ".message span").toMatch(/other values.*with Tile file/);
  await page.getByLabel("Tile file").setInputFiles(save("sevens.txt", `${faces.join(" 4 7\n")} 4 7\n? 2 0`));
  await soon(() => linked(page, "tiles")).toBe(tiles);
  await givePicture(page, picture);
  await boardOf(page).toBe(ROWS);
  expect(linked(page, "tiles")).toBe(tiles);
});

test("a picture's best move leaves out a word that was struck", async () => {
  const picture = await pictureOf(POSITION, "board.png");
  const page = await open(EMPTY_BOARD);
  const read = async () => {
    await givePicture(page, picture);
    await told(page).toContain("yellow");
    return page.locator(".laid .tile").evaluateAll((all) => all.map(({ dataset }) => dataset.face).join(""));
  };
  const before = await read();
  await page.locator(".move").first().tap();
  await press(page, /^Strike/);
  await page.getByText(/^Struck/).waitFor();
  expect(await read()).not.toBe(before);
});

test("a list that fits the board far better is offered", async () => {
  const picture = await pictureOf(POSITION, "board.png");
  const page = await open("#/lists");
  await addList(page, "pets.txt", "cat\ndog");
  await goTo(page, "Board");
  await givePicture(page, picture);
  await told(page).toContain("These words look English, and pets.txt is in use.");
  await press(page, "Use English");
  await textOf(page, ".in-use").toContain("English");
  await told(page).not.toContain("These words");
  expect(await menu(page, "Tiles").inputValue()).toBe("wordfeud-english");
});
