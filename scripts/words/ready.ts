// Writes the file that src/cli/arguments/ready-english.ts reads, and the facts that it needs.

import { readFileSync, writeFileSync } from "node:fs";
import { nodeAt } from "../../kernels/trie/trie.boundary.js";
import { englishLexicon } from "../../src/lexicon/lists/english.js";
import { Trie } from "../../src/lexicon/trie.js";

export async function buildReadyEnglish(generated: string): Promise<void> {
  const { list } = await englishLexicon();
  const { arena, root, size, slotEnd } = new Trie(list);
  writeFileSync("dist/english.trie", arena.bytes.subarray(root, nodeAt(slotEnd)));
  const module = readFileSync("dist/english-words.js");
  const lines = [module.indexOf("`") + 1, module.lastIndexOf("`")];
  const ready = { letters: list.letters, entries: list.entries, lines, root, size, slotEnd };
  writeFileSync(`${generated}/ready-english.ts`, `export const ready = ${JSON.stringify(ready)};\n`);
}
