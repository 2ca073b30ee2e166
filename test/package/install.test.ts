// Installs the package as a user would. It needs the network, and the git URL holds only what is committed.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { save, scratch } from "../run.js";

const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });
const bin = (name) => resolve("node_modules/.bin", name);
const program = readFileSync("test/package/program.mts", "utf8");

async function expectWorking(name, source) {
  const folder = join(scratch, name);
  save(`${name}/package.json`, '{ "private": true }');
  save(`${name}/program.mts`, program);
  save(`${name}/boards.txt`, "catxxxxxx\n".repeat(20_000));
  run(folder, "npm", "install", "--no-audit", "--no-fund", source);
  expect(run(folder, "npx", "--no", "tilewise", "rack", "quiz")).toBe("quiz  22 points\nunused: (none)\n");
  expect(run(folder, "npx", "--no", "tilewise", "rack", "geese", "--words", "common", "--clean", "--define")).toContain(
    "goose",
  );
  const old = resolve("test/faults/cp1251.txt");
  expect(run(folder, "npx", "--no", "tilewise", "words", "match", "*", "--words", old)).toBe("кот\nкрот\nток\n");
  run(folder, bin("tsc"), "--strict", "--module", "nodenext", "--target", "es2023", "program.mts");
  expect(JSON.parse(run(folder, process.execPath, "program.mjs"))).toEqual({
    list: "common",
    boggle: 1,
    rack: "quiz",
    line: 29,
    scrabble: [10, 3],
    node: 20_000,
  });
  const server = spawn(join(folder, "node_modules/.bin/tilewise"), ["web", "--port", "0"]);
  try {
    const [url] = /http:\S+/.exec(String((await once(server.stdout, "data"))[0]));
    expect(await (await fetch(url)).text()).toContain("<title>Tilewise</title>");
  } finally {
    server.kill();
  }
}

test("from npm pack", () => {
  const tarball = join(scratch, run(".", "npm", "pack", "--silent", "--pack-destination", scratch).trim());
  expect(statSync(tarball).size).toBeLessThan(11_000_000);
  run(".", bin("publint"), "run", tarball, "--strict");
  run(".", bin("attw"), tarball, "--profile", "esm-only");
  return expectWorking("packed", tarball);
});

test("from a git URL", () => {
  return expectWorking("cloned", `git+${pathToFileURL(resolve("."))}`);
});
