import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { request } from "node:http";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { firstVisit } from "./app-visit.js";
import { COMMAND, refusal, scratch } from "./run.js";

const wordFile = (name) => `words/${readdirSync("dist/web/words").find((file) => file.startsWith(`${name}-`))}`;

test("a first visit takes under 650 KB with gzip, and none of the large word files", () => {
  const kept = firstVisit();
  const scripts = readdirSync("dist/web/assets").flatMap((name) =>
    /^(?:jschardet|native|picture)-/.test(name) ? [] : `assets/${name}`,
  );
  expect(kept).toEqual(expect.arrayContaining(["index.html", ...scripts]));
  expect(kept.filter((path) => path.startsWith("words/")).sort()).toEqual(["letras", "offensive"].map(wordFile));
  const sizes = [...new Set([...kept, "sw.js"])].map((path) => gzipSync(readFileSync(join("dist/web", path))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(650_000);
});

test("web serves the app's own files on loopback, and no others", async () => {
  const server = spawn(process.execPath, [COMMAND, "web", "--port", "0"]);
  onTestFinished(() => server.kill());
  const [, port] = /http:\/\/127\.0\.0\.1:(\d+)/.exec(String((await once(server.stdout, "data"))[0]));
  const status = async (path, method, headers) =>
    (
      await once(request({ host: "127.0.0.1", port, path, method, headers, agent: false }).end(), "response")
    )[0].resume().statusCode;
  const paths = ["/", "/sw.js?v=1", "/../tilewise.cjs", "/%2e%2e/index.js", "/assets", "/%", "/..%2fnode.js", "/%00"];
  expect(await Promise.all(paths.map((path) => status(path, "GET")))).toEqual([200, 200, 404, 404, 404, 404, 404, 404]);
  expect(await status("/", "GET", { range: "bytes=9-1" })).toBe(200);
  expect(await status("/", "POST")).toBe(405);
  expect(refusal(`web --port ${port}`)).toContain("is in use");
});

test("the Android project generates, with the app, its name, icon and themes", () => {
  for (const path of ["package.json", "capacitor.config.json", "dist/web"])
    cpSync(path, join(scratch, path), { recursive: true });
  symlinkSync(resolve("node_modules"), join(scratch, "node_modules"), "junction");
  execFileSync(process.execPath, ["--import", "tsx", resolve("scripts/android.ts")], { cwd: scratch });
  const main = join(scratch, "android/app/src/main");
  const text = (path) => readFileSync(join(main, path), "utf8");
  for (const path of ["index.html", wordFile("french")])
    expect(text(`assets/public/${path}`)).toBe(readFileSync(`dist/web/${path}`, "utf8"));
  expect(JSON.parse(text("assets/capacitor.plugins.json")).map(({ pkg }) => pkg)).toEqual(
    ["app", "filesystem", "share"].map((name) => `@capacitor/${name}`),
  );
  expect(text("res/values/strings.xml")).toContain('"app_name">Tilewise<');
  expect(text("res/values/styles.xml")).toContain("DayNight");
  expect(text("res/values-night/tilewise.xml")).toContain("#151A18");
  expect(text("res/mipmap-anydpi-v26/ic_launcher.xml")).toContain("@drawable/tile");
  expect(existsSync(join(main, "res/mipmap-hdpi/ic_launcher.png"))).toBe(false);
});
