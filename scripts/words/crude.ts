// Marks the crude senses of harmless words, so that --clean hides them. A word with no other use keeps its plain sense.

import type { PackedEntry } from "../../src/words/meanings/packed.js";
import { linesIn } from "./files.js";
import { PLAIN } from "./offensive-labels.js";

/** The words of a gloss that speaks of sexual acts or desire. */
const SEXUAL =
  /\b(?:sexual(?:ly)? (?:intercourse|activit|arous|attractive|desire|excit|favor|gratif|pleasure|partner|practice|passion)|ha(?:s|ve|ving) sex\b|copulat|erotic|ejaculat|genitals|orgasm|penis|promiscu|prostitut|semen|testicles)/;
/** A gloss that calls its word rude, where WordNet has no usage mark. */
const RUDE = /\b(?:coarse|derogatory|pejorative) (?:term|reference)/;
const PERSON = /\b(?:person|man|woman|someone)\b/;

/** The texts of the synsets that name people, and are all that some offensive word means: cracker shares one with redneck. */
function slursIn(entries: ReadonlyMap<string, PackedEntry>, offensive: readonly string[]): Set<string> {
  const sole = offensive.map((word) => entries.get(word)?.senses ?? []).filter((senses) => senses.length === 1);
  return new Set(sole.map(([{ text }]) => text).filter((text) => PERSON.test(text)));
}

/** Each labelled sense, as its word and its whole text. */
function labelledIn(entries: ReadonlyMap<string, PackedEntry>): Set<string> {
  return new Set(
    linesIn("crude-senses.txt").map((line) => {
      const [word, start] = line.split(" | ");
      const sense = entries.get(word)?.senses.find(({ text }) => text.startsWith(start));
      if (!sense) throw new Error(`crude-senses.txt: "${line}" is no sense of WordNet`);
      return `${word} ${sense.text}`;
    }),
  );
}

export function withCrudeSenses(
  entries: ReadonlyMap<string, PackedEntry>,
  offensive: readonly string[],
): Map<string, PackedEntry> {
  const [slurs, labelled] = [slursIn(entries, offensive), labelledIn(entries)];
  const isSuspect = (text: string): boolean => SEXUAL.test(text) || slurs.has(text);
  return new Map(
    [...entries].map(([word, entry]) => {
      const hasOtherUse = !PLAIN.includes(word) && entry.senses.some(({ text }) => !isSuspect(text));
      const isCrude = (text: string): boolean =>
        (hasOtherUse && isSuspect(text)) || RUDE.test(text) || labelled.has(`${word} ${text}`);
      const senses = entry.senses.map((sense) => (isCrude(sense.text) ? { ...sense, isOffensive: true } : sense));
      return [word, { ...entry, senses }];
    }),
  );
}
