// Sharing a screen, and opening what was shared.

import { expect, test } from "vitest";
import { goTo, open, press, runApp, soon, textOf } from "../app-pages.js";
import { B, button, CLIPBOARD, drop, EMPTY_BOARD, linked, visit } from "./gestures.js";

runApp();

async function copied(page) {
  await button(page, "Share").click();
  await textOf(page, ".message").toContain("The link is copied.");
  return new URL(await page.evaluate(() => navigator.clipboard.readText())).hash;
}

test("each screen with a link copies it, and it shows the same on another device", async () => {
  const [page, other] = [await open("", CLIPBOARD), await open("#/lists")];
  for (const [hash, selector, answer] of [
    ["#/rack?letters=zoo&bonus=1", ".verdict", /zoo 22 points/],
    [`${EMPTY_BOARD}&rack=QUIZ&by=equity`, ".move", /QUIZ.*equity/],
    ["#/boggle?board=qi/te&rules=big", ".word", /^quiet 2.quite 2.quit 1$/],
    ["#/table?board=qi/te", "h2", /Enter each player's words/],
    ["#/round?board=qi/te&seconds=90", "h2", /Round of 1:30/],
  ]) {
    await visit(page, hash);
    await textOf(page, selector).toMatch(answer);
    await visit(other, await copied(page));
    await textOf(other, selector).toMatch(answer);
  }
});

test("the system's sheet comes first, and with neither it nor a clipboard the link is shown", async () => {
  const page = await open(B);
  await page.evaluate(() => {
    navigator.share = async ({ url }) => sessionStorage.setItem("shared", url);
  });
  await button(page, "Share").click();
  await soon(() => page.evaluate(() => sessionStorage.shared)).toMatch(
    /\/games\/index.html#\/boggle\?board=snrt\/oiel\/eqtt\/rsat&list=english$/,
  );
  await textOf(page, ".message").toBe("");
  await page.evaluate(() => {
    navigator.share = undefined;
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
  });
  await button(page, "Share").click();
  await textOf(page, ".message").toContain(`Copy this link: ${page.url()}`);
});

test("a link names its list, and leaves the receiver's choice as it is", async () => {
  const page = await open("#/lists", CLIPBOARD);
  await press(page, /^French/);
  await textOf(page, ".card[aria-pressed=true]").toContain("French");
  await visit(page, "#/rack?letters=kiwi");
  const link = await copied(page);
  expect(link).toBe("#/rack?letters=kiwi&list=french");

  const other = await open(link);
  await textOf(other, ".verdict").toBe("kiwi 22 points");
  await textOf(other, ".list-note").toContain("French, from the link.");
  await other.reload();
  await textOf(other, ".verdict").toBe("kiwi 22 points");
  await goTo(other, "Boggle");
  await textOf(other, ".in-use").toContain("English");
  await goTo(other, "Lists");
  await textOf(other, ".card[aria-pressed=true]").toContain("English");
  await goTo(other, "Rack");
  await press(other, "Use English");
  await textOf(other, ".verdict").toBe("kiwi 11 points");
  expect(linked(other, "list")).toBe("english");
});

test("where the list is the sender's own, both are told", async () => {
  const page = await open("#/lists", CLIPBOARD);
  await drop(page, "secret plans.txt", "zo");
  await textOf(page, ".card[aria-pressed=true]").toContain("secret");
  await visit(page, "#/rack?letters=zoo");
  const link = await copied(page);
  await textOf(page, ".message").toContain("Your own word list does not go with the link");
  expect(link).toBe("#/rack?letters=zoo&tiles=english&list=own");
  const other = await open(link);
  await textOf(other, ".message").toContain("The sender used a word list of their own");
  await textOf(other, ".verdict").toBe("zoo 12 points");
});

test("a link that cannot be read gets a message, and an answer", async () => {
  const page = await open("#/nowhere");
  for (const [hash, part] of [
    ["#/nowhere", "screen"],
    ["#/boggle?board=ab/c", "board"],
    ["#/boggle?rules=x", "choice of rules"],
    ["#/boggle?list=constructor", "word list"],
    ["#/rack?tiles=x", "tile set"],
    ["#/rack?bonus=-1", "bonus position"],
    ["#/rack?min=x", "word length"],
    ["#/rack?letters=%ff", "rack"],
    ["#/board?board=AB/C", "board"],
    ["#/board?layout=x", "layout"],
    ["#/board?tiles=x", "tile set"],
    ["#/board?scores=x", "score"],
    ["#/board?by=x", "ranking"],
  ]) {
    await visit(page, hash);
    await textOf(page, ".notice").toMatch(new RegExp(`^This link's ${part} cannot be read[^|]*$`));
    await textOf(page, "h2").toMatch(/\d (other )?(words|moves)/);
  }
});

test("a challenge that cannot be read is refused whole, and a game is on one device only", async () => {
  const page = await open("#/play");
  for (const [hash, cause] of [
    ["#/round", "board cannot be read"],
    ["#/round?board=ab/cd&seconds=1", "time cannot be read"],
    ["#/round?board=ab/cd&beat=<b>", "score cannot be read"],
    ["#/round?board=ab/cd&list=x", "word list cannot be read"],
    ["#/round?id=x", "That round is not on this device"],
    ["#/game?id=x", "That game is not on this device"],
  ]) {
    await visit(page, hash);
    await textOf(page, ".notice").toContain(cause);
  }
});
