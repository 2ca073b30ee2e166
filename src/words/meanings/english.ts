// The senses of an English word: its own, and those of the words that it is a form of.

import { regularBases } from "./inflection.js";
import { Glossary, type PackedEntry } from "./packed.js";
import type { PartOfSpeech, Sense } from "./sense.js";

export interface EnglishSense extends Sense {
  readonly isOffensive: boolean;
}

export const INFLECTED: readonly PartOfSpeech[] = ["noun", "verb", "adjective"];

let loaded: Glossary | undefined;

export async function englishGlossary(): Promise<Glossary> {
  loaded ??= new Glossary((await import("../../generated/defined-words.js")).meanings);
  return loaded;
}

export const hasPart = (entry: PackedEntry | undefined, part: PartOfSpeech): boolean =>
  entry?.senses.some(({ partOfSpeech }) => partOfSpeech === part) ?? false;

export function basesOf(glossary: Glossary, word: string, part: PartOfSpeech, own: PackedEntry | undefined): string[] {
  const irregular = glossary.irregularBase(word, part);
  // A verb in its own right is no regular form of another: seed is not from see. Nor is a written word: his is not from hi.
  const isBare = own?.senses[0].isWritten || (part === "verb" && hasPart(own, "verb"));
  const regular = isBare || irregular === word ? [] : regularBases(word, part);
  const bases = [...new Set([irregular ?? word, ...regular])];
  return bases.filter((base) => base !== word && hasPart(glossary.entry(base), part));
}

/** The likeliest first. A word's own senses lead, unless texts use it only as a form: "bats" is first from bat. */
export function englishSenses(glossary: Glossary, word: string): EnglishSense[] {
  const sensesOf = (base: string): EnglishSense[] =>
    (glossary.entry(base)?.senses ?? []).map(({ isWritten, ...sense }) => ({
      base,
      ...sense,
      source: isWritten ? "model-written" : "wordnet",
    }));
  const own = glossary.entry(word);
  const forms = INFLECTED.flatMap((part) => basesOf(glossary, word, part, own).map((base) => ({ base, part })));
  const uses = (base: string): number => glossary.entry(base)?.uses ?? 0;
  const inherited = [...new Set(forms.map(({ base }) => base))]
    .sort((a, b) => uses(b) - uses(a))
    .flatMap(sensesOf)
    .filter(({ base, partOfSpeech }) => forms.some((form) => form.base === base && form.part === partOfSpeech));
  const isOwnFirst = own !== undefined && (own.senses[0].isWritten || own.uses > 0);
  const senses = isOwnFirst ? [...sensesOf(word), ...inherited] : [...inherited, ...sensesOf(word)];
  return senses.sort((a, b) => Number(a.isOffensive) - Number(b.isOffensive));
}
