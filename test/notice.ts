import { browserPath } from "./browser.js";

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
}
