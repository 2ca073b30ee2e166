import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const onPath = (name) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

/** A browser that TILEWISE_BROWSER names has to be there: the tests fail without it. */
export const browserPath =
  process.env.TILEWISE_BROWSER ?? ["chromium", "chromium-browser", "google-chrome"].map(onPath).find(Boolean);

export const firefoxPath = process.env.TILEWISE_FIREFOX ?? ["firefox-esr", "firefox"].map(onPath).find(Boolean);
export const webkitDriverPath = process.env.TILEWISE_WEBKIT_DRIVER ?? onPath("WebKitWebDriver");
