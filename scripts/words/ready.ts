// Writes the files of src/cli/arguments/ready-english.ts.

import { writeFileSync } from "node:fs";
import { nodeAt } from "../../kernels/trie/trie.boundary.js";
import { englishLexicon } from "../../src/lexicon/english.js";
import { Trie } from "../../src/lexicon/trie.js";

export async function buildReadyEnglish(generated: string): Promise<void> {
  const { list } = await englishLexicon();
  const { arena, root, size, slotEnd } = new Trie(list);
  writeFileSync("dist/english.trie", arena.bytes.subarray(root, nodeAt(slotEnd)));
  writeFileSync("dist/english.codes", list.codes);
  const ready = { letters: list.letters, entries: list.entries, root, size, slotEnd };
  writeFileSync(`${generated}/ready-english.ts`, `export const ready = ${JSON.stringify(ready)};\n`);
}
