// Takes the regular endings off English words. Irregular forms are listed in the glossary.

import type { PartOfSpeech } from "./sense.js";

/** One short vowel and a consonant, which doubles before an ending: hop gives hopped, so hoped is not from it. */
const DOUBLES = /^(?:qu|[^aeiou])*[aeiou][^aeiouwxy]$/;

function beforeS(word: string): string[] {
  if (!/[^s]s$/.test(word)) return [];
  const bases = [word.slice(0, -1)];
  if (/(?:[sxzo]|[cs]h)es$/.test(word)) bases.push(word.slice(0, -2));
  if (/(?:ss|zz)es$/.test(word)) bases.push(word.slice(0, -3));
  if (word.endsWith("ies")) bases.push(`${word.slice(0, -3)}y`);
  return bases;
}

/** What a word could be without an ending that starts with a vowel. */
function before(ending: string, word: string): string[] {
  if (!word.endsWith(ending)) return [];
  const stem = word.slice(0, -ending.length);
  const bases = DOUBLES.test(stem) ? [] : [stem];
  // Singing is from sing, and singe keeps its e.
  if (!(ending === "ing" && /(?:^s[w]?ing|e|y)$/.test(stem))) bases.push(`${stem}e`);
  if (/([^aeiou])\1$/.test(stem)) bases.push(stem.slice(0, -1));
  if (ending !== "ing" && stem.endsWith("i")) bases.push(`${stem.slice(0, -1)}y`);
  if (ending === "ing" && stem.endsWith("y")) bases.push(`${stem.slice(0, -1)}ie`);
  return bases;
}

/** The bases that a word would have as a regular form of a part of speech, the likeliest first. They may be no words. */
export function regularBases(word: string, part: PartOfSpeech): string[] {
  if (part === "noun") return word.endsWith("men") ? [`${word.slice(0, -3)}man`] : beforeS(word);
  if (part === "verb") return [...beforeS(word), ...before("ed", word), ...before("ing", word)];
  return part === "adjective" ? [...before("er", word), ...before("est", word)] : [];
}
