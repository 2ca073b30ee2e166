// A short run in each of the other two engines: a solver, a picture, a turn of each game, and a restart.

import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { runApp, running, soon } from "../app-pages.js";
import { firefoxPath, webkitDriverPath } from "../browser.js";
import { firefox, webkit } from "./drivers.js";
import { B, pictureOf } from "./gestures.js";

runApp();

describe.each([
  ["Firefox", firefox, firefoxPath],
  ["WebKit", webkit, webkitDriverPath],
])("in %s", (_, start, path) => {
  test.runIf(path !== undefined)(
    "a rack is solved, a picture is read, each game has a turn, and all is there after a restart",
    async () => {
      const browser = await start();
      onTestFinished(() => browser.close());
      const app = `http://127.0.0.1:${running.port}/games/index.html`;
      const textOf = (selector) =>
        soon(() =>
          browser.evaluate(`[...document.querySelectorAll("${selector}")].map((each) => each.textContent).join("|")`),
        );
      const press = async (name) => {
        const xpath = `//*[self::button[not(@disabled)] or self::a][normalize-space() = '${name}' or @aria-label = '${name}'][not(ancestor::nav)]`;
        await soon(() =>
          browser.evaluate(`document.evaluate("count(${xpath})", document).numberValue`),
        ).toBeGreaterThan(0);
        await browser.click(xpath);
      };

      await browser.visit(`${app}#/rack?letters=`);
      await textOf(".verdict").toContain("Type some letters");
      await browser.type("//input[@aria-label='Your letters']", "ziuq");
      await textOf(".verdict").toBe("quiz 22 points");
      await press("quiz");
      await textOf("dialog").toContain("examination");
      await browser.evaluate("history.back()");
      await textOf("dialog").toBe("");

      await browser.visit(`${app}#/boggle`);
      await textOf("h2").toContain("words,");
      await browser.evaluate(`(() => {
        const bytes = Uint8Array.from(atob("${readFileSync(await pictureOf(B, "dice.jpg"), "base64")}"), (byte) => byte.charCodeAt(0));
        const [data, field] = [new DataTransfer(), document.querySelector("[accept]")];
        data.items.add(new File([bytes], "dice.jpg"));
        field.files = data.files;
        field.dispatchEvent(new Event("change"));
      })()`);
      await textOf("h2").toContain("273 words");

      await browser.visit(`${app}#/round?board=qi/te`);
      await press("Start");
      await textOf(".total").toBe("0 points");
      await browser.type("//input[@aria-label='Type a word']", "quiet ");
      await textOf(".total").toBe("2 points");

      await browser.visit(`${app}#/play`);
      await press("Start a game");
      await press("Hint");
      // For a poor rack, the hint is an exchange.
      await textOf("button:enabled").toMatch(/\|Play\||Do that/);
      await press((await browser.evaluate("document.querySelector('.drafted') !== null")) ? "Play" : "Do that");
      await textOf(".status").toMatch(/^Casual: /);
      const log = await browser.evaluate("document.querySelector('.log').textContent");
      expect(log).toMatch(/Casual.*You/);

      await browser.restart();
      await browser.visit(app);
      await textOf(".log").toBe(log);
      await browser.visit(`${app}#/play`);
      await textOf(".card").toMatch(/In play.*\|Round of 3:002 points from 1 word/);
      await browser.visit(`${app}#/rack`);
      await textOf(".verdict").toBe("quiz 22 points");
    },
  );
});
