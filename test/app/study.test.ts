// The search for words, decks and their cards, and what a review gives to study.

import { test } from "vitest";
import { goTo, open, press, runApp, textOf } from "../app-pages.js";
import { save } from "../run.js";
import {
  addList,
  button,
  DESKTOP,
  doubleTap,
  drafted,
  drop,
  enterWords,
  facesOf,
  menu,
  saved,
  secondTab,
  square,
  stored,
  visit,
} from "./gestures.js";

runApp();

const wordsFound = (page) => textOf(page, ".found .defined");
const said = (page) => textOf(page, ".quiz .verdict");
const standing = (page) => textOf(page, ".quiz .progress");
const deckOf = (cards, list = "english") => ({ name: "Mine", list, tiles: "english", started: 1, cards });
const withDeck = (cards, options) => open("#/deck?id=d", { prepare: stored({ "deck/d": deckOf(cards) }), ...options });

/** A card or a puzzle takes no second tap for a moment. */
async function goOn(page, name) {
  await button(page, name).waitFor();
  await page.waitForTimeout(450);
  await button(page, name).click();
}

test("conditions mix, a link holds them, and a bad one is named", async () => {
  const page = await open("#/words");
  await page.getByLabel("Pattern").fill("[^c]at?");
  await press(page, "More");
  await page.getByLabel("Only").fill("abcehmt");
  await page.getByLabel("Without").fill("e");
  await wordsFound(page).toBe("bath|batt|hath|math|matt|tath|tatt");
  await menu(page, "Order").selectOption("points");
  await page.getByLabel("From rank").fill("2");
  await page.getByLabel("How many").fill("2");
  await textOf(page, ".found tbody th").toBe("2|3");
  await wordsFound(await open(new URL(page.url()).hash)).toBe("bath|math");
  await page.getByLabel("Only").fill("a7");
  await textOf(page, ".notice").toContain('"7" is no letter');
  await press(page, "Clear");
  await textOf(page, ".notice, .found").toBe("");
  await press(page, "Undo");
  await textOf(page, ".notice").toContain('"7" is no letter');
});

test("a search makes one deck, whose cards ask for every anagram and then show meanings and hooks", async () => {
  const page = await open("#/words?pattern=lump*&max=5&list=common");
  await textOf(page, ".found h2").toBe("3 words");
  await doubleTap(button(page, "Make a deck"));
  await facesOf(page, ".quiz .tile").toBe("L M P U");
  await enterWords(page, "LUMP lump lum");
  await said(page).toBe("1 of 2 wordslum: use each tile once");
  for (const name of "PLUM") await button(page, name).tap();
  await said(page).toMatch(/^2 of 2 wordsAll found\. It comes again in \d days\.$/);
  await textOf(page, ".answers li").toMatch(
    /^Front hooks: c p slumpBack hooks: s y a compact mass\|plumBack hooks: b e p s /,
  );

  await goOn(page, "Next card");
  await facesOf(page, ".quiz .tile").toBe("L M P S U");
  await enterWords(page, "mulps slump");
  await goOn(page, "Show the words");
  await textOf(page, ".quiz .unlisted").toBe("Missed|Missed|Not in the list: mulps");
  await standing(page).toBe("1 known · 1 learning · 1 new");
  await page.reload();
  await standing(page).toBe("1 known · 1 learning · 1 new");
  await goTo(page, "Words");
  await textOf(page, ".card").toBe("Pattern lump*, up to 5 letters2 cards due today · 1 of 3 known · Common English");
  await press(page, "Make a deck");
  await standing(page).toBe("1 known · 1 learning · 1 new");
});

test("by keyboard alone, a missed card comes back until it is known, and is due again days later", async () => {
  // Where it is about noon, so that the day does not end meanwhile.
  const behind = new Date().getUTCHours() - 12;
  const page = await withDeck(["iq"], { ...DESKTOP, timezoneId: `Etc/GMT${behind < 0 ? "" : "+"}${behind}` });
  await said(page).toContain("0 of 1 word");
  await page.waitForTimeout(450);
  await page.keyboard.press("Enter");
  await said(page).toContain("Enter again shows the words.");
  await page.keyboard.press("Enter");
  await said(page).toContain("Not all found. It comes again later today.");
  await page.waitForTimeout(450);
  await page.keyboard.press("Enter");
  await said(page).toContain("Type each word");
  await page.keyboard.type("qi ");
  await said(page).toContain("All found.");
  await page.waitForTimeout(450);
  await page.keyboard.press("Enter");
  await said(page).toBe("Done for todayThe next card is due tomorrow.");
  await page.clock.setFixedTime(Date.now() + 2 * 86_400_000);
  await page.reload();
  await textOf(page, ".quiz .heading p").toBe("1 due today");
  await said(page).toContain("0 of 1 word");
});

test("a starter deck is made and studied with no connection, and removing it can be undone", async () => {
  const page = await open("#/words");
  await page.context().route(/words\/(?:defined|common|levelled)-/, (route) => route.abort());
  await press(page, "The likeliest 1,000 sevens");
  await facesOf(page, ".quiz .tile").toBe("A E I N O R T");
  await enterWords(page, "notaire otarine");
  await textOf(page, ".quiz > .hint").toContain("once the dictionary has been downloaded");
  const tab = await secondTab(page, "#/words");
  await press(tab, "Remove The likeliest");
  await textOf(page, ".notice").toBe("That deck is not on this device.");
  await button(tab.locator(".gone"), "Undo").click();
  await standing(page).toMatch(/^1 known · 0 learning · \d{3} new$/);
});

test("a card asks for no hidden or struck word, and takes all the spellings of its tiles as one", async () => {
  const french = { ...deckOf(["ceot"], "french"), tiles: "french" };
  const records = { "deck/d": deckOf(["iq", "hist"]), "deck/f": french, "struck/english": ["qi"] };
  const page = await open("#/deck?id=d", { prepare: stored(records) });
  await press(page, "Take the card out");
  await enterWords(page, "shit");
  await said(page).toBe("0 of 4 wordsshit: a word, but not one that is asked for");
  await visit(page, "#/deck?id=f");
  await facesOf(page, ".quiz .tile").toBe("C E O T");
  await enterWords(page, "cote côté");
  await said(page).toMatch(/^1 of 3 wordscôté: already found$/);
});

test("decks are exported, and an import keeps the later state of each card", async () => {
  async function studied(...answers) {
    const page = await open("#/lists");
    await addList(page, "pets.txt", "cat\ndog");
    await visit(page, "#/words?min=3");
    await press(page, "Make a deck");
    for (const [tiles, word] of answers) {
      await facesOf(page, ".quiz .tile").toBe(tiles);
      await (word ? enterWords(page, word) : goOn(page, "Show the words"));
      await goOn(page, "Next card");
    }
    await goTo(page, "Lists");
    return page;
  }
  const first = await studied(["A C T"], ["D G O", "dog"]);
  const file = save("decks.json", await saved(first, "Export everything"));
  const second = await studied(["A C T", "cat"]);
  await second.getByLabel("Import").setInputFiles(file);
  await textOf(second, ".message span").toContain("Imported 1 deck");
  await press(second, "Remove pets.txt");
  await textOf(second, "main").toContain("stay on this device for the games and decks");
  await goTo(second, "Words");
  await textOf(second, ".card").toBe("3 letters or moreDone for today · 2 of 2 known · pets.txt");
});

test("a deck with tiles of its own, whose list is gone, goes on with another", async () => {
  const tiles = `${[..."abcdefghijklmnopqrstuvwxyz"].map((face) => `${face}:4:2,`).join("")}?:2:0`;
  const page = await open("#/deck?id=d", { prepare: stored({ "deck/d": { ...deckOf(["iq"], "own-gone"), tiles } }) });
  await press(page, "Go on with this list");
  await facesOf(page, ".quiz .tile").toBe("I Q");
});

test("a deck of 30,000 cards opens, and keeps an answer", async () => {
  const asked = `${Date.now() + 1e10} 1 1 2 90.5 2.1 4 0`;
  const lettersOf = (number) => [...String(number)].map((digit) => "abcdefghij"[digit]).join("");
  const page = await withDeck([...Array.from({ length: 29_999 }, (_, at) => `${lettersOf(at)} ${asked}`), "iq"]);
  await enterWords(page, "qi");
  await standing(page).toBe("30,000 known · 0 learning · 0 new");
});

const GAME = `#player1 ann Ann
#player2 bob Bob
>ann: AEINRTQ 8H TRAIN +12 12
>bob: ACEHMSV -V +0 0
>ann: EGQSTUW I8 .E +3 15
>bob: ACEHMST J7 M. +4 4
`;

async function reviewed() {
  const page = await open("#/board", DESKTOP);
  await page.locator(".move").first().waitFor();
  await drop(page, "a.gcg", GAME);
  return [page, (name) => page.locator(".group", { hasText: `The worst turns of ${name}` })];
}

test("one tap adds a player's missed bingos to a deck", async () => {
  const [page, turnsOf] = await reviewed();
  const add = turnsOf("Bob").getByRole("button", { name: "Add 5 missed bingos to a deck" });
  await add.click();
  await textOf(page, ".message span").toBe("Added 5 cards to the deck Missed bingos.");
  await page.waitForTimeout(450);
  await add.click();
  await textOf(page, ".message span").toBe("They are all in the deck Missed bingos.");
  await page.waitForTimeout(450);
  await press(page, "Study it");
  await facesOf(page, ".quiz .tile").toMatch(/^A.* C E H.* M.* S T/);
});

test("a worst turn is a puzzle, in which the same move loses the same as in the review", async () => {
  const [page, turnsOf] = await reviewed();
  const worst = turnsOf("Ann").locator(".worst button").first();
  const [, loss] = /^Turn 3, I8 RE: −([\d.]+)$/.exec(await worst.textContent());
  await button(turnsOf("Ann"), "Replay as puzzles").click();
  await textOf(page, "h2").toBe("Puzzle 1 of 2");
  await page.waitForTimeout(450);
  await square(page, "I9").click({ force: true });
  await page.keyboard.type("q");
  await textOf(page, ".status").toBe("RQ at I8 is not in the list.");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("e");
  await textOf(page, ".status").toBe("re for 3 points");
  await page.keyboard.press("Enter");
  await textOf(page, ".status").toBe(`I8 RE loses ${loss} by equity.`);

  await press(page, "Answer");
  await drafted(page).not.toBe("I9 E");
  await button(page, "Check").click();
  await textOf(page, ".status").toMatch(/ loses nothing by equity\.$/);
  await press(page, "Exchange");
  await button(page.locator("dialog"), "Q").click();
  await press(page, "Exchange 1 tile");
  await textOf(page, ".status").toMatch(/^Exchange Q loses [\d.]+ by equity\.$/);
  await button(page, "Next").dblclick();
  await page.reload();
  await textOf(page, "h2").toBe("Puzzle 2 of 2");
  await goOn(page, "Finish");
  await page.locator(".stepper").waitFor();
});
