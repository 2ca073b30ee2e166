import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { COMMANDS } from "../src/cli/commands.js";
import { tilewise } from "./run.js";

const require = createRequire(import.meta.url);

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  "CONTRIBUTING.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

function blocks(language) {
  const fence = new RegExp(`^\`\`\`${language}\\n([\\s\\S]*?)^\`\`\``, "gm");
  return PAGES.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(fence)].map(([, code], at) => [page, at + 1, code]),
  );
}

test.each(blocks("js"))("%s, example %i, prints what its comments say", (_page, _number, code) => {
  const expected = [...code.matchAll(/\); \/\/ (.*)/g)].map(([, line]) => `${line}\n`).join("");
  expect(expected).not.toBe("");
  const env = { ...process.env, FORCE_COLOR: "0" };
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", code], { encoding: "utf8", env })).toBe(expected);
});

test.each(blocks("console"))("%s, transcript %i, is what the command prints", (_page, _number, text) => {
  const [command, ...lines] = text.split("\n");
  const args = [...command.matchAll(/'([^']*)'|"([^"]*)"|\S+/g)].map(
    ([bare, single, double]) => single ?? double ?? bare,
  );
  const { stdout, stderr } = tilewise(args.slice(2), { cwd: "." });
  expect({ stdout, stderr }).toEqual({ stdout: lines.join("\n"), stderr: "" });
});

test("every file that a page links to is there", () => {
  const links = PAGES.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, path]) => join(dirname(page), path)),
  );
  expect(links.length).toBeGreaterThan(20);
  expect(links.filter((path) => !existsSync(path))).toEqual([]);
});

test("the docs name every export, command and flag", async () => {
  const library = readFileSync("docs/library.md", "utf8").match(/\w+/g);
  for (const subpath of Object.keys(JSON.parse(readFileSync("package.json", "utf8")).exports)) {
    if (/json$|\*$/.test(subpath)) continue;
    expect(Object.keys(require(`tilewise${subpath.slice(1)}`)).filter((name) => !library.includes(name))).toEqual([]);
  }
  const commands = readFileSync("docs/commands.md", "utf8");
  const flags = commands.match(/--[a-z][a-z-]*/g);
  for (const [name, { load }] of Object.entries(COMMANDS)) {
    expect(commands).toContain(`\`${name}`);
    for (const flag of Object.keys((await load()).command.flags)) expect(flags).toContain(`--${flag}`);
  }
});
