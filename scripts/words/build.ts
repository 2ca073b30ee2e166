// Makes the word data from its packages. Each piece is a module of its own, which is loaded only when it is asked for.

import { readFileSync, writeFileSync } from "node:fs";
import { packList } from "../../src/lexicon/packed.js";
import { MORE_MODELS } from "../../src/scrabble/leaves/more-models.js";
import { type PackedEntry, packMeanings } from "../../src/words/meanings/packed.js";
import { PARTS_OF_SPEECH } from "../../src/words/meanings/sense.js";
import { withCrudeSenses } from "./crude.js";
import { linesIn, PACKED_LIST, writeModule } from "./files.js";
import { namedWords, wordLicences } from "./lists.js";
import { offensiveWords } from "./offensive.js";
import { irregularForms, wordnetEntries } from "./wordnet.js";

/** WordNet's entries, with the senses of meanings.txt before its own. */
function withWrittenSenses(wordnet: ReadonlyMap<string, PackedEntry>): Map<string, PackedEntry> {
  const entries = new Map(wordnet);
  for (const line of linesIn("meanings.txt").reverse()) {
    const [word, part, text] = line.split(" | ");
    const partOfSpeech = PARTS_OF_SPEECH.find((name) => name === part);
    if (!partOfSpeech || !text) throw new Error(`meanings.txt: "${line}" is not: word | part of speech | sense`);
    const { uses = 0, senses = [] } = entries.get(word) ?? {};
    // Its nouns of two letters are mostly abbreviations, such as in for inch.
    const later = senses.filter((sense) => sense.isWritten || word.length > 2 || sense.partOfSpeech !== "noun");
    entries.set(word, { uses, senses: [{ partOfSpeech, text, isOffensive: false, isWritten: true }, ...later] });
  }
  return entries;
}

export function buildWords(generated: string): void {
  const { lists, levels, added } = namedWords();
  const { english, ...others } = lists;
  const wordnet = wordnetEntries();
  const offensive = offensiveWords(english, wordnet);
  // The default list stays plain lines, which a kernel codes faster than packed ones are unpacked.
  const lines = [...english, ""].join("\n");
  writeFileSync(`${generated}/english-words.ts`, `export const words: string = \`${lines}\`;\n`);
  writeFileSync("dist/english-words.js", `export const words = \`${lines}\`;\n`);
  for (const [name, words] of Object.entries({ ...others, added, offensive })) {
    writeModule(generated, name, "list", PACKED_LIST, packList(words));
  }
  writeModule(generated, "levelled", "levels", `${PACKED_LIST}[]`, levels.map(packList));
  const meanings = packMeanings(withWrittenSenses(withCrudeSenses(wordnet, offensive)), irregularForms());
  writeModule(generated, "defined", "meanings", 'import("../words/meanings/packed.js").PackedMeanings', meanings);
  // Only the app loads this one.
  writeModule(generated, "leaves", "models", "object", MORE_MODELS);

  const sizes = Object.fromEntries(Object.entries(lists).map(([name, words]) => [name, new Set(words).size]));
  writeFileSync(`${generated}/list-sizes.ts`, `export const sizes = ${JSON.stringify(sizes)} as const;\n`);
  writeFileSync("dist/english-words.LICENSE", readFileSync("node_modules/an-array-of-english-words/license"));
  writeFileSync("dist/word-data.LICENSE", wordLicences());
}
