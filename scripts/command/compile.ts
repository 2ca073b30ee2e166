// Makes the caches that src/cli/launch.ts reads. V8 compiles a function when it is first called, so each quick command is run as
// it is usually used. A run starts from the cache of the run before, and adds to it.

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";

const WORDS = "scripts/command/words.txt";
const POSITION = "15/15/15/15/15/15/15/3KRONA7/15/15/15/15/15/15/15 CEIRST?/ 0/28 0";
const RUNS: readonly (readonly string[])[] = [
  ["boggle", "pers/latg/sine/terq", "--points"],
  ["boggle", WORDS, "scripts/command/board.txt"],
  ["boggle", "strings", "abc/def/ghi"],
  ["rack", "quartz?"],
  ["rack", "folgauv", "--words", "scripts/words/letras.txt", "--tiles", "letras-pt", "--top", "3"],
  ["line", WORDS],
  ["scrabble", "moves", POSITION],
  ["words", "check", "qi"],
  ["words", "match", "q?a*z"],
  ["words", "anagram", "retains"],
  ["words", "hooks", "cat"],
];

export function compileCommands(): void {
  const folder = `dist/compiled/${process.version}-${process.platform}-${process.arch}`;
  mkdirSync(folder, { recursive: true });
  // V8 refuses a cache that was made under other flags.
  const env = { ...process.env, NODE_OPTIONS: "", TILEWISE_COMPILED: folder };
  for (const args of RUNS) {
    const command = ["--require", "./scripts/command/keep-compiled.cjs", "dist/tilewise.cjs", ...args];
    execFileSync(process.execPath, command, { env });
  }
}
