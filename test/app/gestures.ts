// What a user does to the app, and what they then see, beyond a plain press.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { goTo, open, site, soon, textOf } from "../app-pages.js";
import { cgpOf } from "../positions.js";
import { save } from "../run.js";

export const B = "#/boggle?board=snrt/oiel/eqtt/rsat";
export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
export const DESKTOP = { viewport: { width: 1200, height: 760 }, hasTouch: false, isMobile: false };

/** A standard board's rows, from some of them by number. */
export const rowsOf = (rows) => cgpOf(rows).split(" ")[0];
export const EMPTY_BOARD = `#/board?board=${rowsOf({})}`;

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const menu = (page, name) => page.getByRole("combobox", { name });
export const chosen = (page) => textOf(page, ".card[aria-pressed=true]");
export const linked = (page, name) => new URLSearchParams(page.url().split("?")[1]).get(name);
export const boardOf = (page) => soon(() => linked(page, "board"));
export const typedIn = (page, label) => soon(() => page.getByLabel(label, { exact: true }).inputValue());
export const visit = (page, hash) => page.evaluate((to) => location.assign(to), hash);
export const die = (page, row, column) => page.getByLabel(`Row ${row}, column ${column}:`);
export const facesOf = (page, selector) =>
  soon(() => page.locator(selector).evaluateAll((tiles) => tiles.map(({ dataset }) => dataset.face).join(" ")));

export async function secondTab(page, hash) {
  const tab = await page.context().newPage();
  await tab.goto(page.url().split("#")[0] + hash);
  return tab;
}

export async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const square = (page, name) => page.locator(`.square[data-at=${name}]`);

export async function tapAt(locator) {
  const { x, y } = await centreOf(locator);
  await locator.page().touchscreen.tap(x, y);
}

/** A finger that goes down on the first element, through the others, and up. */
export async function dragThrough(page, locators) {
  const session = await page.context().newCDPSession(page);
  const points = [];
  for (const locator of locators) points.push(await centreOf(locator));
  for (const [at, point] of points.entries()) {
    await session.send("Input.dispatchTouchEvent", { type: at ? "touchMove" : "touchStart", touchPoints: [point] });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** A phone's keyboard, which sends no keys. It shows each of `drafts` in turn, and then commits `word`, if there is one. */
export async function compose(page, drafts, word) {
  const session = await page.context().newCDPSession(page);
  for (const text of drafts) {
    await session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  }
  if (word !== undefined) await session.send("Input.insertText", { text: word });
}

/** Needs CLIPBOARD. */
export async function paste(page, text) {
  await page.evaluate((given) => navigator.clipboard.writeText(given), text);
  await page.keyboard.press("Control+v");
}

export async function drop(page, name, text, times = 1, last = "") {
  await page.locator("main :is(.controls, .entry)").first().waitFor();
  await page.evaluate(
    ([name, text, times, last]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([...Array(times).fill(new Blob([text])), last], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, text, times, last],
  );
}

/** A screenshot of the app, as a file. A blot lies over the right half of each element that `covered` selects. */
export async function pictureOf(hash, name, covered) {
  const page = await open(hash, { viewport: { width: 400, height: 800 }, deviceScaleFactor: 2.5 });
  await page.locator(".move, .word").first().waitFor();
  await page.evaluate(async (selector) => {
    await document.fonts.ready;
    for (const element of selector ? document.querySelectorAll(selector) : []) {
      const { left, top, width, height } = element.getBoundingClientRect();
      const blot = document.body.appendChild(document.createElement("div"));
      blot.style.cssText = `position: fixed; z-index: 9; background: #777; left: ${left + width / 2}px; top: ${top}px; width: ${width / 2}px; height: ${height}px`;
    }
  }, covered);
  const path = save(name, await page.screenshot({ type: name.endsWith(".jpg") ? "jpeg" : "png" }));
  await page.close();
  return path;
}

export const givePicture = (page, path) => page.getByLabel("Read a picture").setInputFiles(path);

/** The text of the file that a button saves. */
export async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

/** Whether all of an element is on the screen, with nothing over its middle or either end. */
export const isInView = (locator) =>
  locator.first().evaluate((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const isOwn = (x, y) => {
      const found = document.elementFromPoint(x, y);
      return element.contains(found) || (element.closest(".field, .dice")?.contains(found) ?? false);
    };
    const [x, y] = [left + width / 2, top + height / 2];
    return isOwn(x, y) && isOwn(x, top + 3) && isOwn(x, top + height - 3) && left >= 0 && left + width <= innerWidth;
  });

/** For `prepare`: runs some code at the start of the solver's worker. */
export const inWorker = (code) => (context) =>
  context.route(/worker-.*\.js$/, (route) => {
    const script = readFileSync(join(site, new URL(route.request().url()).pathname), "utf8");
    return route.fulfill({ contentType: "text/javascript", body: `${code};\n${script}` });
  });

/** For `prepare`: each new game has this seed. */
export const seeded = (seed) => inWorker(`Math.random = () => ${seed} / 2 ** 32`);

/** From the Play screen. */
export async function startGame(page, against) {
  await menu(page, "Against").selectOption(against);
  await button(page, "Start a game").click();
  await page.locator(".scores").waitFor();
}

export const rackTile = (page, name) => button(page.getByRole("group", { name: "Your rack" }), name).first();

export async function enterWords(page, words) {
  await page.getByLabel("Type a word").fill(words);
  await page.keyboard.press("Enter");
}

export const turnsOf = (page) => page.locator(".log tbody tr").count();

/** Takes the hint on each turn, until the game is over. */
export async function playOut(page) {
  const ready = page.locator(".outcome, button:enabled:text-is('Hint'), button:has-text('Show the rack')");
  for (;;) {
    await ready.waitFor();
    const [label, turns] = [await ready.textContent(), await turnsOf(page)];
    if (!/^(Hint|Show the rack)/.test(label)) return;
    if (label !== "Hint") await ready.click();
    await button(page, "Hint").click();
    await page.locator("button:enabled:text-is('Play'), button:text-is('Do that')").click();
    await soon(() => turnsOf(page)).toBeGreaterThan(turns);
  }
}

/** For `prepare`: the store holds these records, in format 1. */
export const stored = (records) => async (context, origin) => {
  const page = await context.newPage();
  await page.goto(`${origin}/games/licences.txt`);
  await page.evaluate(async (text) => {
    const request = indexedDB.open("tilewise-work", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("records");
    await new Promise((resolve) => request.addEventListener("success", resolve));
    const transaction = request.result.transaction("records", "readwrite");
    for (const [key, value] of Object.entries(JSON.parse(text)))
      transaction.objectStore("records").put({ format: 1, value }, key);
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  }, JSON.stringify(records));
  await page.close();
};

/** The tiles that are laid and not yet played, as "H8 F,I8 O". */
export const drafted = (page) =>
  soon(() =>
    page.locator(".drafted").evaluateAll((all) =>
      all
        .map((each) => `${each.dataset.at} ${each.firstChild.dataset.face}`)
        .sort()
        .join(),
    ),
  );

export async function addList(page, name, text) {
  await goTo(page, "Lists");
  await page.getByLabel("Add your own list").setInputFiles(save(name, text));
  await chosen(page).toContain(name);
}

export async function doubleTap(locator) {
  const { x, y } = await centreOf(locator);
  await locator.page().touchscreen.tap(x, y);
  // As long as a finger takes, so that what the first tap brings is there for the second.
  await locator.page().waitForTimeout(150);
  await locator.page().touchscreen.tap(x, y);
}

/** For `prepare`: a call is not passed to the worker until the page calls `letGo`. */
export const holding = (call) => (context) =>
  context.addInitScript((name) => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
      const send = () => post.call(this, message, ...rest);
      if (message.path?.includes(name)) window.letGo = send;
      else send();
    };
  }, call);
