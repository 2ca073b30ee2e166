// The word data that the library itself helps to make, so that it must wait for the kernels.

import { readFileSync, writeFileSync } from "node:fs";
import { nodeAt } from "../../kernels/trie/trie.boundary.js";
import { englishLexicon } from "../../src/lexicon/lists/english.js";
import { Trie } from "../../src/lexicon/trie.js";
import { buildSpellerLists } from "./spellers.js";

/** Writes the file that src/cli/arguments/ready-english.ts reads, and the facts that it needs. */
async function buildEnglishTrie(generated: string): Promise<void> {
  const { list } = await englishLexicon();
  const { arena, root, size, slotEnd } = new Trie(list);
  writeFileSync("dist/english.trie", arena.bytes.subarray(root, nodeAt(slotEnd)));
  const module = readFileSync("dist/english-words.js");
  const lines = [module.indexOf("`") + 1, module.lastIndexOf("`")];
  const ready = { letters: list.letters, entries: list.entries, lines, root, size, slotEnd };
  writeFileSync(`${generated}/ready-english.ts`, `export const ready = ${JSON.stringify(ready)};\n`);
}

export async function buildReadyLists(generated: string): Promise<void> {
  await buildEnglishTrie(generated);
  await buildSpellerLists(generated);
}
