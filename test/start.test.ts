import { cpSync, readdirSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { englishLexicon } from "../src/lexicon/english.js";
import { output, save, scratch, tilewise } from "./run.js";

/** Runs a copy of the command's files for `words check`, after some damage to them. */
function checkAfter(name, damage) {
  const folder = join(scratch, name);
  const isNeeded = (file) => /^(?:tilewise.*cjs|command-words-check|english\.trie|compiled)/.test(file);
  for (const file of readdirSync("dist").filter(isNeeded)) {
    cpSync(join("dist", file), join(folder, file), { recursive: true });
  }
  damage(folder);
  return tilewise("words check qi", { command: join(folder, "tilewise.cjs") });
}

test("the command's ready trie and its codes have the library's words", async () => {
  const words = `${[...(await englishLexicon())].join("\n")}\n`;
  expect(output("words match *") === words).toBe(true);
  // To leave a word out, the list is read again from its codes.
  expect(output(`words match * --exclude ${save("none.txt", "zzzzzz\n")}`) === words).toBe(true);
});

test("V8 takes the caches that the build made with this Node", ({ skip }) => {
  skip(!readdirSync("dist/compiled")[0].startsWith(`${process.version}-`), "another Node made the build");
  const hook = save(
    "rejected.cjs",
    `const vm = require("node:vm");
    vm.Script = class extends vm.Script {
      constructor(...given) { super(...given); console.error(this.cachedDataRejected); }
    };`,
  );
  expect(tilewise("rack quartz?", { nodeArgs: ["--require", hook] }).stderr).toBe("false\nfalse\n");
});

test("the command works without its caches, and with ones that V8 refuses", () => {
  const works = { status: 0, stdout: "qi: yes\n", stderr: "" };
  expect(checkAfter("without", (folder) => rmSync(join(folder, "compiled"), { recursive: true }))).toEqual(works);
  const spoil = (folder) => {
    const [node] = readdirSync(join(folder, "compiled"));
    writeFileSync(join(folder, "compiled", node, "command-words-check.v8"), "not a cache".repeat(100));
  };
  expect(checkAfter("spoiled", spoil)).toEqual(works);
});

test("a trie that is cut short is named, and not misread", () => {
  expect(checkAfter("short", (folder) => truncateSync(join(folder, "english.trie"), 1000))).toEqual({
    status: 3,
    stdout: "",
    stderr: "tilewise: the file english.trie is cut short; install tilewise again\n",
  });
});
