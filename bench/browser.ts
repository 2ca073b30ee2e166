import type { AddressInfo } from "node:net";
import { type Browser, chromium } from "playwright-core";
import { serveFolder } from "../src/cli/app-server.js";
import type { Context } from "./measure.js";

/** Serves a folder and starts Chromium for `work`, or says why the group's rows are left out. */
export async function withBrowser(
  context: Context,
  group: string,
  folder: string,
  work: (browser: Browser, origin: string) => Promise<void>,
): Promise<void> {
  const executablePath = process.env.TILEWISE_BROWSER;
  if (context.isComparing) return context.leaveOut(`the ${group} rows`, "--against does not time them");
  if (!executablePath) return context.leaveOut(`the ${group} rows`, "set TILEWISE_BROWSER to Chromium's path");
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
  const server = await serveFolder(folder, 0);
  try {
    await work(browser, `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  } finally {
    await browser.close();
    server.close();
  }
}
