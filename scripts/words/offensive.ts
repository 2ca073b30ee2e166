// The words that --clean leaves out: those of three published lists, those that WordNet marks, and some more, with their forms.

import { createRequire } from "node:module";
import { cuss } from "cuss";
import type { PackedEntry } from "../../src/words/meanings/packed.js";
import { DERIVED, HARMLESS, LOOKALIKES, MILD, MORE, VERBS } from "./offensive-labels.js";

const require = createRequire(import.meta.url);

/** The rating in `cuss` of a word that is likely to be profane. */
const LIKELY = 2;
/** Endings that make a plain derivative, such as goyish or horniness. */
const SUFFIXES = ["dom", "hood", "ish", "ism", "ness"];

/** Every word of the list with one of these in it is out, unless the letters are there by chance. */
const ROOTS = /fuck|cunt|shit|nigger|whore|slut|bitch|wank|faggot|piss|porn/;
const BY_CHANCE =
  /[st]wank|wankle|snigger|spiss|pissasphalt|pissoir|slutch|mishit|shit(?:ake|tah|tim|zu)|pornogra|pornocra/;

function inflected(word: string): string[] {
  const stem = word.replace(/(?<=[^aeiou])y$/, "i");
  const plurals = stem !== word || /(?:[sxz]|[cs]h)$/.test(word) ? [`${stem}es`] : [`${word}s`];
  if (word.endsWith("o")) plurals.push(`${word}es`);
  const degrees = stem === word ? [] : [`${stem}er`, `${stem}est`];
  const root = /[^aeiou][aeiou][gmptvz]$/.test(word) ? word + word.at(-1) : word.replace(/e$/, "");
  const tenses = VERBS.includes(word) ? [`${root}ed`, `${root}ing`, `${root}ings`] : [];
  return [word, ...plurals, ...degrees, ...tenses];
}

/** What a word would be with each suffix. Most of these are no words. */
function derived(word: string): string[] {
  const stems = [word, word.replace(/y$/, "i"), word + word.at(-1)];
  return stems.flatMap((stem) => SUFFIXES.map((suffix) => stem + suffix));
}

function publishedWords(): string[] {
  const rated = Object.keys(cuss).filter((word) => cuss[word] === LIKELY);
  const entries: string[] = [...rated, ...require("badwords-list").array, ...require("naughty-words/en.json")];
  return entries.filter((entry) => /^[a-z]+$/.test(entry));
}

export function offensiveWords(english: readonly string[], wordnet: ReadonlyMap<string, PackedEntry>): string[] {
  const kept = new Set([...HARMLESS.flatMap(inflected), ...MILD, ...LOOKALIKES]);
  const isOut = (word: string): boolean => !kept.has(word);
  const marked = [...wordnet].flatMap(([word, { senses }]) => (senses.every((sense) => sense.isOffensive) ? word : []));
  const bases = [...publishedWords(), ...marked, ...MORE, ...DERIVED].filter(isOut);
  const possible = new Set(bases.flatMap(derived));
  const derivatives = english.filter((word) => possible.has(word) && isOut(word));
  const built = english.filter((word) => ROOTS.test(word) && !BY_CHANCE.test(word));
  return [...[...bases, ...derivatives].flatMap(inflected), ...built].filter(isOut);
}
