import { cpSync, mkdirSync, readdirSync, truncateSync } from "node:fs";
import module from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { englishLexicon } from "../src/lexicon/lists/english.js";
import { ENV, output, save, scratch, tilewise } from "./run.js";

/** Runs a copy of the command's files for `words check`, after some damage to them. */
function checkAfter(name, damage) {
  const folder = join(scratch, name);
  const isNeeded = (file) => /^(?:tilewise.*cjs|command-words-check|english\.trie)/.test(file);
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

test("a Node that has a compile cache keeps the command's code in it", ({ skip }) => {
  skip(!module.enableCompileCache, "this Node has none");
  const folder = join(scratch, "cache");
  mkdirSync(folder);
  const env = { ...ENV, TMPDIR: folder, NODE_COMPILE_CACHE: undefined, NODE_DISABLE_COMPILE_CACHE: undefined };
  for (const _ of ["first", "cached"]) expect(output("words check qi", { env })).toBe("qi: yes\n");
  expect(readdirSync(folder, { recursive: true, withFileTypes: true }).filter((each) => each.isFile())).toHaveLength(2);
});

test("a trie that is cut short is named, and not misread", () => {
  expect(checkAfter("short", (folder) => truncateSync(join(folder, "english.trie"), 1000))).toEqual({
    status: 3,
    stdout: "",
    stderr: "tilewise: the file english.trie is cut short; install tilewise again\n",
  });
});
