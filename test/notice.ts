import { browserPath, firefoxPath, webkitDriverPath } from "./browser.js";
import { redisPath } from "./redis-path.js";

/** Says at the end of a run which tests it left out. */
export function teardown() {
  if (!process.env.TILEWISE_DATA) {
    console.log("Left out the tests on reference data. Set TILEWISE_DATA to its folder to run them.");
  }
  if (browserPath === undefined) {
    console.log(
      "Left out the browser tests. Install Chromium (apt-get install chromium), or set TILEWISE_BROWSER to its path.",
    );
  }
  if (firefoxPath === undefined || webkitDriverPath === undefined) {
    console.log(
      "Left out the app's run in Firefox or WebKit. Install them (apt-get install firefox-esr webkit2gtk-driver xvfb xauth).",
    );
  }
  if (redisPath === undefined) {
    console.log(
      "Left out the tests of the queue. Install Redis (apt-get install redis-server), or set TILEWISE_REDIS to its server's path.",
    );
  }
}
