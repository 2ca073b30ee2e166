// What the app asks of its device: a new version, the store, the background, and Android's plugins.

import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { goTo, host, open, press, runApp, running, site, soon, textOf } from "../app-pages.js";
import { firstVisit } from "../app-visit.js";
import {
  B,
  boardOf,
  button,
  CLIPBOARD,
  drop,
  givePicture,
  paste,
  pictureOf,
  saved,
  startGame,
  stored,
  visit,
} from "./gestures.js";

runApp();

/** Puts a build in place of the hosted one in which every script and style has another name. */
function release() {
  const folder = join(site, "games");
  const names = readdirSync(join(folder, "assets")).filter((name) => /\.(js|css)$/.test(name));
  const renamed = (name) => name.replace(/\.\w+$/, "-next$&");
  for (const path of ["index.html", "sw.js", ...names.map((name) => `assets/${name}`)]) {
    const text = readFileSync(join(folder, path), "utf8");
    writeFileSync(
      join(folder, path),
      names
        .reduce((next, name) => next.replaceAll(name, renamed(name)), text)
        .replace('","url":"index.html"', "-next$&"),
    );
  }
  for (const name of names) renameSync(join(folder, "assets", name), join(folder, "assets", renamed(name)));
}

const update = (page) =>
  page.evaluate(async () => {
    const { serviceWorker } = navigator;
    const replaced = new Promise((resolve) => serviceWorker.addEventListener("controllerchange", resolve));
    await (await serviceWorker.ready).update();
    await replaced;
  });

const activated = (page) =>
  soon(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");

/** The files that the latest version keeps. */
const keptBy = (page) =>
  soon(() =>
    page.evaluate(async () => {
      const requests = await (await caches.open((await caches.keys()).at(-1))).keys();
      return requests.map(({ url }) => url.split("/games/")[1]).sort();
    }),
  );

test("a first visit keeps only the app, and a part that was once needed is kept by the next version too", async () => {
  const page = await open("#/lists", { ownWindow: true });
  await activated(page);
  await keptBy(page).toEqual([...new Set(firstVisit())].sort());
  await page.getByRole("link", { name: "Licences" }).click();
  await page.getByText("Permission is hereby granted").waitFor();
  await page.goBack();
  release();
  await update(page);
  await keptBy(page).toContain("licences.txt");
  await keptBy(page).not.toContainEqual(expect.stringContaining("jschardet"));
});

test("an installed app fetches the picture reader ahead, and reads offline after a release", async () => {
  const picture = await pictureOf(B, "dice.png");
  const page = await open("#/board", { ownWindow: true });
  await activated(page);
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  await keptBy(page).toContainEqual(expect.stringContaining("picture-"));
  release();
  await update(page);
  await page.reload();
  // The server is stopped, since a service worker's own requests pass an emulated outage.
  running.server.closeAllConnections();
  running.server.close();
  try {
    await givePicture(page, picture);
    await boardOf(page).toBe("snrt/oiel/eqtt/rsat");
  } finally {
    await host(running.port);
  }
});

test("a picture that is shared reaches the page, and neither the host nor any store", async () => {
  const picture = await pictureOf(B, "dice.png");
  const page = await open("#/rack", { ownWindow: true });
  await activated(page);
  const methods = new Set();
  running.server.on("request", ({ method }) => methods.add(method));
  const { action, method, enctype, params } = JSON.parse(
    readFileSync("dist/web/manifest.webmanifest", "utf8"),
  ).share_target;
  const licences = new URL("licences.txt", page.url()).href;
  /** As Android does, from a page that may send forms. */
  const share = async (files) => {
    await page.goto(licences);
    await page.evaluate(
      (html) => document.body.insertAdjacentHTML("afterbegin", html),
      `<form action="${action}" method="${method}" enctype="${enctype}"><input type="file" name="${params.files[0].name}"><button>Send</button></form>`,
    );
    await page.locator("input").setInputFiles(files);
    await page.locator("button").click();
  };
  await share(picture);
  await boardOf(page).toBe("snrt/oiel/eqtt/rsat");
  expect(new URL(page.url()).search).toBe("");
  expect([...methods]).toEqual(["GET"]);
  await keptBy(page).toContainEqual(expect.stringContaining("picture-"));
  await keptBy(page).not.toContainEqual(expect.stringContaining("share"));
  await goTo(page, "Lists");
  expect((await saved(page, "Export everything")).length).toBeLessThan(2000);

  await page.goto(new URL("./?shared#/board", licences).href);
  await page.getByText("No picture came").waitFor();
});

test("an open page goes on after a release, and the old files go once no page needs them", async () => {
  const page = await open("#/rack", { ownWindow: true });
  const versions = (of) => soon(() => of.evaluate(async () => (await caches.keys()).length));
  await activated(page);
  release();
  await update(page);
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await textOf(tab, ".verdict").toContain("25 points");
  expect(await tab.locator("script[type=module]").getAttribute("src")).toContain("-next.js");

  await goTo(page, "Board");
  await textOf(page, "h2").toMatch(/\d moves/);
  await goTo(page, "Play");
  await startGame(page, "equity");
  await versions(page).toBe(2);
  await page.close();
  await tab.reload();
  await versions(tab).toBe(1);
  await textOf(tab, ".verdict").toContain("25 points");
});

test("of 2,000 stored games none is read at the start, and only the latest on Play", async () => {
  const { records } = JSON.parse(readFileSync("test/release/backup-1.json", "utf8"));
  const [, game] = Object.entries(records).find(([key]) => key.startsWith("game/"));
  const games = Array.from({ length: 2000 }, (_, at) => [
    `game/${(game.started + at).toString(36)}-0`,
    { ...game, started: game.started + at, scores: [at, 0] },
  ]);
  const countReads = () => {
    window.read = new Set();
    for (const name of ["get", "getAll", "openCursor"]) {
      const call = IDBObjectStore.prototype[name];
      IDBObjectStore.prototype[name] = function (key) {
        if (!/^(input|setting)\//.test(key)) window.read.add(key);
        return call.call(this, key);
      };
    }
  };
  const prepare = (context, origin) =>
    stored(Object.fromEntries(games))(context, origin).then(() => context.addInitScript(countReads));
  const page = await open("#/rack", { prepare });
  await textOf(page, ".verdict").toContain("25 points");
  expect(await page.evaluate(() => window.read.size)).toBe(0);
  await goTo(page, "Play");
  await textOf(page, ".card strong").toMatch(/^You 1999, .*You 1995, Equity 0$/);
  expect(await page.evaluate(() => [...window.read])).toEqual(games.slice(-5).map(([key]) => key));
  await press(page, "Show earlier ones");
  await textOf(page, ".card strong").toMatch(/You 1980, Equity 0$/);
  await goTo(page, "Lists");
  const exported = JSON.parse(await saved(page, "Export everything")).records;
  expect(Object.keys(exported).filter((key) => key.startsWith("game/")).length).toBe(2000);
});

test("a round's clock stops when the page goes into the background", async () => {
  const page = await open("#/round?board=qi/te", { prepare: (context) => context.clock.install() });
  await button(page, "Start").click();
  await page.getByLabel("Type a word").fill("quiet");
  await page.evaluate(() => {
    Object.defineProperty(document, "visibilityState", { value: "hidden" });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await page.clock.fastForward("10:00");
  await textOf(page, ".controls").toMatch(/Paused with (3:00|2:[345]\d) left, and 2 points/);
});

test("Line goes on reading a file while another screen is shown", async () => {
  const page = await open("#/line");
  await drop(page, "big.txt", `${"a plain line of prose".padEnd(49)}\n`.repeat(20_000), 100, "quiz quiz quiz");
  await page.locator(".progress").waitFor();
  await goTo(page, "Rack");
  await textOf(page, ".message span").toBe("big.txt has been read.");
  await press(page, "Show it");
  await textOf(page, ".verdict").toContain("line 2,000,001");
});

/** Stands in for the bridge that Capacitor puts in Android's WebView. */
function bridge() {
  const plugin = (name, method, rtype = "promise") => ({ name, methods: [{ name: method, rtype }] });
  window.androidBridge = {};
  window.calls = [];
  window.Capacitor = {
    PluginHeaders: [
      plugin("Filesystem", "writeFile"),
      plugin("Share", "share"),
      plugin("App", "addListener", "callback"),
    ],
    async nativePromise(name, _, options) {
      window.calls.push(options);
      if (name === "Share" && window.refusal) throw new Error(window.refusal);
      return { uri: `file:///cache/${options.path}` };
    },
    nativeCallback(_, __, { eventName }, listener) {
      window[eventName] = listener;
    },
  };
}

test("in the Android project, files and links go to the system's sheet, and Back closes a dialog", async () => {
  const page = await open("#/lists", { prepare: (context) => context.addInitScript(bridge) });
  const calls = async (count) => {
    await page.waitForFunction((count) => window.calls.length === count, count);
    return page.evaluate(() => window.calls.splice(0));
  };
  await press(page, "Export everything");
  const [file, sheet] = await calls(2);
  expect([JSON.parse(file.data).format, file.directory, file.encoding]).toEqual(["tilewise-backup", "CACHE", "utf8"]);
  expect(sheet.files).toEqual([`file:///cache/${file.path}`]);

  await visit(page, "#/rack?letters=zoo");
  await page.evaluate(() => Object.assign(window, { refusal: "Share canceled" }) && 0);
  await button(page, "Share").click();
  const [{ text }] = await calls(1);
  await textOf(page, ".message").toBe("");
  const other = await open("#/rack", CLIPBOARD);
  await other.getByLabel("Your letters").tap();
  await paste(other, text);
  await textOf(other, ".verdict").toBe("zoo 12 points");
  await page.evaluate(() => Object.assign(window, { refusal: "No app can take it" }) && 0);
  await button(page, "Share").click();
  await textOf(page, ".message span").toBe("No app can take it");

  await button(page, "zoo").tap();
  await page.locator("dialog").waitFor();
  await page.evaluate(() => window.backButton({ canGoBack: true }));
  await page.locator("dialog").waitFor({ state: "detached" });
  await textOf(page, ".verdict").toBe("zoo 12 points");
});
