import { cpSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { serveFolder } from "../src/cli/app-server.js";
import { browserPath } from "./browser.js";
import { scratch } from "./run.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const PATIENCE_MS = Number(process.env.TILEWISE_PATIENCE_MS ?? 60_000);
export const site = join(scratch, "site");
export const running = {};

/** The app under a sub-path, as a static host would have it. */
export async function host(port) {
  running.server?.closeAllConnections();
  await new Promise((resolve) => running.server?.close(resolve) ?? resolve());
  running.server = await serveFolder(site, port);
  running.port = running.server.address().port;
}

const launch = { executablePath: browserPath, args: ["--disable-quic", "--disable-gpu"] };

/**
 * A page in a new profile. The test fails if it has a script error, breaks its policy or asks another host for anything.
 * `ownWindow` starts a browser with a window. One without counts as still starting for three minutes, and until then
 * never checks a service worker for a new version. `profile` is its folder, for a test that starts it again.
 */
export async function open(hash, options = {}) {
  const context = options.ownWindow
    ? await chromium.launchPersistentContext(options.profile ?? "", { ...launch, ...PHONE })
    : await running.browser.newContext({ ...PHONE, serviceWorkers: "block", ...options });
  const page = context.pages()[0] ?? (await context.newPage());
  const origin = `http://127.0.0.1:${running.port}`;
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  const isOwn = (request) =>
    request
      .url()
      .replace(/^blob:/, "")
      .startsWith(origin) &&
    (request.method() === "GET" || request.url() === `${origin}/games/share`);
  context.on("request", (request) => isOwn(request) || faults.push(request.url()));
  context.setDefaultTimeout(PATIENCE_MS);
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await options.prepare?.(context, origin);
  await page.goto(`${origin}/games/index.html${hash}`);
  return page;
}

export const soon = (read) => expect.poll(read, { timeout: PATIENCE_MS });
export const textOf = (page, selector) => soon(async () => (await page.locator(selector).allTextContents()).join("|"));
export const press = (page, name) => page.getByRole("button", { name }).first().click();

/** Waits until the screen before has gone, which would else take a file or a tap that is meant for this one. */
export async function goTo(page, name) {
  await page.getByRole("navigation").getByRole("link", { name }).click();
  await soon(() => page.title()).toBe(`${name} · Tilewise`);
}

/** Hosts the built app and starts a browser, for the tests of one suite. */
export function runApp() {
  beforeAll(async () => {
    cpSync("dist/web", join(site, "games"), { recursive: true });
    await host(0);
    running.browser = await chromium.launch(launch);
  });
  afterAll(async () => {
    await running.browser?.close();
    running.server?.close();
  });
}
