// Firefox and WebKit behind the same few calls. Each takes the XPath of an element.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { soon } from "../app-pages.js";
import { firefoxPath, webkitDriverPath } from "../browser.js";
import { scratch } from "../run.js";

export async function firefox() {
  const launch = () =>
    puppeteer.launch({ browser: "firefox", executablePath: firefoxPath, userDataDir: join(scratch, "firefox") });
  let browser = await launch();
  let page = await browser.newPage();
  return {
    visit: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (xpath) => page.click(`xpath/${xpath}`),
    type: (xpath, text) => page.type(`xpath/${xpath}`, text),
    async restart() {
      await browser.close();
      browser = await launch();
      page = await browser.newPage();
    },
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function webkit() {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", webkitDriverPath, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  let session = "";
  const end = () => process.kill(-driver.pid);
  try {
    await soon(() => call("/status")).toMatchObject({ ready: true });
    session = `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    end();
    throw error;
  }
  const element = async (value) =>
    `${session}/element/${Object.values(await call(`${session}/element`, { using: "xpath", value }))}`;
  const visit = (url) => call(`${session}/url`, { url });
  return {
    visit,
    evaluate: (expression) => call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click: async (xpath) => call(`${await element(xpath)}/click`, {}),
    type: async (xpath, text) => call(`${await element(xpath)}/value`, { text }),
    // Its driver forgets all storage when the browser ends, so only the page and its worker start afresh.
    restart: () => visit("about:blank"),
    close: () => call(session, undefined, "DELETE").finally(end),
  };
}
