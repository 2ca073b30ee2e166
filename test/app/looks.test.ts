// Every screen on a small phone, in both themes, and for assistive tools.

import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "vitest";
import { goTo, open, press, runApp, soon, textOf } from "../app-pages.js";
import {
  B,
  button,
  drop,
  enterWords,
  givePicture,
  isInView,
  pictureOf,
  rackTile,
  seeded,
  square,
  startGame,
  tapAt,
  visit,
} from "./gestures.js";

runApp();

const DAY = "rgb(246, 241, 231)";
const NIGHT = "rgb(21, 26, 24)";
const UPRIGHT = { width: 360, height: 640 };
const ON_ITS_SIDE = { width: 640, height: 360 };
const PHONES = [UPRIGHT, ON_ITS_SIDE];

const background = (page) =>
  soon(() => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor));

/** An act is a link, a button's name, or a function. */
const inTurn =
  (...acts) =>
  async (page) => {
    for (const act of acts) await (typeof act === "function" ? act : /^#/.test(act) ? visit : press)(page, act);
  };

/** Each view: its name, the way to it from the one before, and what must then be on the first screen. */
const VIEWS = [
  ["Rack", inTurn("#/rack?letters=quartz?e7&bonus=2"), [".verdict strong"]],
  ["a meaning", inTurn((page) => page.locator(".defined").click()), ["dialog .meaning p"]],
  ["Board", inTurn("Close", "#/board"), [".board-frame", ".entry", ".move"]],
  [
    "a picture",
    async (page) => {
      await givePicture(page, await pictureOf("#/board", "covered.png", "[data-at=A1]"));
      await page.locator(".unsure").first().waitFor();
    },
    [".board-frame", ".unsure", ".reading", ".entry", ".move"],
  ],
  ["a doubt", inTurn(/^Check$/), [".cutting", "dialog button", "dialog input"]],
  [
    "the premiums",
    inTurn("Close", "Undo", "Edit premiums"),
    [".board-frame", "button:text-is('3W')", "button:text-is('Done')"],
  ],
  ["Boggle", inTurn(B), [".dice", "h2", ".word"]],
  ["a face", inTurn("Other face"), ["dialog button"]],
  ["Line", inTurn("Close", "#/line"), [".verdict strong"]],
  ["Lists", inTurn("#/lists"), [".card"]],
  ["Words", inTurn("#/words?anagram=satine?"), [".conditions input", ".found h2", ".found .defined"]],
  ["a card", inTurn("Make a deck"), [".quiz .tile", ".entry", ".quiz .controls button"]],
  [
    "a card's words",
    inTurn((page) => enterWords(page, "acetins caniest cineast")),
    [".quiz .tile", ".answers .defined"],
  ],
  [
    "decks",
    inTurn("#/words?within=retains&base=1", (page) => page.locator(".found table").waitFor()),
    [".conditions input"],
  ],
  ["a round's start", inTurn("#/round?board=snrt/oiel/eqtt/rsat&beat=3"), ["button:enabled:text-is('Start')"]],
  [
    "a round",
    inTurn("Start", (page) => enterWords(page, "quiet set")),
    [".dice", ".clock", ".said", ".entry", ".word"],
  ],
  ["a round's end", inTurn("End the round", "End it"), [".dice", ".outcome h2", ".word"]],
  [
    "a table",
    inTurn("#/table?board=qi/te", (page) => page.getByLabel("Words of player 1").fill("quiet set")),
    [".dice", "h2:has-text('wins')"],
  ],
  [
    "a game",
    inTurn("#/play", (page) => startGame(page, "casual"), "Hint"),
    [".board-frame", ".drafted", ".scores", ".own-rack", "button:enabled:text-is('Play')"],
  ],
  [
    "a blank",
    inTurn(
      "Recall",
      (page) => rackTile(page, "Blank").tap(),
      (page) => tapAt(square(page, "H8")),
    ),
    ["dialog button"],
  ],
  ["an exchange", inTurn("Close", "Exchange"), ["dialog button"]],
  ["a game's end", inTurn("Close", "Hint", /^Play$/, "Resign", "Yes, resign"), [".board-frame", ".outcome"]],
  ["Play", inTurn("#/play"), ["button:has-text('Today')", "button:has-text('Start a game')"]],
  [
    "a review",
    inTurn(
      "#/board",
      (page) => page.locator(".move").first().waitFor(),
      (page) => drop(page, "a.gcg", readFileSync("examples/whole-game.gcg", "utf8").replace("+26 26", "+26 27")),
      (page) => page.locator(".worst button").first().waitFor(),
    ),
    [".board-frame", ".stepper", ".turn .defined"],
  ],
  [
    "a puzzle",
    inTurn(
      "Replay as puzzles",
      (page) =>
        button(page, "Answer")
          .waitFor()
          .then(() => page.waitForTimeout(450)),
      "Answer",
    ),
    [".board-frame", ".own-rack", "button:enabled:text-is('Check')"],
  ],
];

/** The controls that are smaller than a fingertip. The squares of the board zoom instead. */
const smallControls = (page) =>
  page.locator(":is(a, button, input, select, textarea, summary):not(.cursor *)").evaluateAll((controls) =>
    controls.flatMap((control) => {
      const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
      return width > 0 && Math.min(width, height) < 43.9 ? `${width}×${height} ${control.outerHTML}` : [];
    }),
  );

test.each([
  ["light", UPRIGHT],
  ["dark", ON_ITS_SIDE],
])(
  "in the %s theme at %j, each view has its answer in sight, large controls, and nothing for axe",
  async (colorScheme, viewport) => {
    const page = await open("#/lists", { colorScheme, viewport, reducedMotion: "reduce", prepare: seeded(4) });
    const faults = [];
    for (const [name, reach, answers] of VIEWS) {
      await reach(page);
      for (const selector of answers) await page.locator(selector).first().waitFor();
      await page.locator("[aria-busy=true]").first().waitFor({ state: "detached" });
      await page.evaluate(() => scrollTo(0, 0));
      const found = await smallControls(page);
      for (const selector of answers)
        if (!(await isInView(page.locator(selector)))) found.push(`${selector} is out of sight`);
      if ((await page.evaluate(() => document.documentElement.scrollWidth)) > viewport.width) found.push("too wide");
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      found.push(...violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`));
      faults.push(...found.map((fault) => `${name}: ${fault}`));
    }
    expect(faults).toEqual([]);
  },
);

test.each(PHONES)("at %j, a word or a move that is chosen far down shows on a board in view", async (viewport) => {
  const page = await open(B, { viewport });
  for (const [hash, choices, board, marks] of [
    [B, ".word", ".dice", ".on-path"],
    ["#/board", ".move", ".board-frame", ".laid"],
  ]) {
    await visit(page, hash);
    const choice = page.locator(choices).last();
    await choice.tap();
    await page.locator(marks).first().waitFor();
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(100);
    for (const shown of [page.locator(board), page.locator(marks), choice])
      await soon(() => isInView(shown)).toBe(true);
  }
});

test("the board zooms to squares of 44 px, and follows the cursor and the chosen move", async () => {
  const page = await open("#/board");
  await press(page, "Zoom");
  await soon(async () => (await square(page, "H8").boundingBox()).width).toBeGreaterThanOrEqual(43);
  await tapAt(square(page, "H8"));
  for (let step = 0; step < 7; step++) await page.keyboard.press("ArrowLeft");
  await soon(() => isInView(square(page, "A8"))).toBe(true);
  expect(await isInView(square(page, "J2"))).toBe(false);
  await press(page, /^J2 LOVAGEs/);
  await soon(() => isInView(square(page, "J2"))).toBe(true);
});

test.each([320, 832, 1120])("at %i pixels, the header and every tab fit", async (width) => {
  const page = await open("#/words?min=15", { viewport: { width, height: 640 } });
  await page.locator(".found table").waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  for (const control of await page.locator("header :is(a, button)").all()) {
    expect((await control.boundingBox()).width).toBeGreaterThanOrEqual(44);
    expect([await isInView(control), await control.evaluate((each) => each.scrollWidth <= each.clientWidth)]).toEqual([
      true,
      true,
    ]);
  }
});

test("the header and the tabs keep clear of the status bar and the home bar", async () => {
  const page = await open("#/rack");
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 40, bottom: 20 } });
  await soon(async () => (await button(page, "Share").boundingBox()).y).toBeGreaterThanOrEqual(40);
  const { y, height } = await page.getByRole("link", { name: "Play" }).boundingBox();
  expect(y + height).toBeLessThanOrEqual(UPRIGHT.height - 20);
  await goTo(page, "Boggle");
  await page.locator(".word").last().tap();
  await textOf(page, ".word[aria-pressed=true]").not.toBe("");
  expect((await page.locator(".tray").boundingBox()).y).toBeGreaterThanOrEqual(40);
});

test("the theme follows the system live, and an override is there before the app's script", async () => {
  const page = await open("#/lists", { colorScheme: "light" });
  await background(page).toBe(DAY);
  await page.emulateMedia({ colorScheme: "dark" });
  await background(page).toBe(NIGHT);
  await press(page, "Theme: Auto");
  await press(page, "Theme: Night");
  await page.route(/assets\/.*\.js$/, (route) => route.abort());
  await page.reload();
  await background(page).toBe(DAY);
});
