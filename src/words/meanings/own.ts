// Reads what a user's list says beside a word, such as Zyzzyva's "a yak hybrid [n -S]".

import type { PartOfSpeech, Sense } from "./sense.js";

const ABBREVIATIONS: readonly (readonly [RegExp, PartOfSpeech])[] = [
  [/^n(?:oun)?$/, "noun"],
  [/^v(?:erb|b|t|i)?$/, "verb"],
  [/^adj(?:ective)?$/, "adjective"],
  [/^adv(?:erb)?$/, "adverb"],
  [/^pron(?:oun)?$/, "pronoun"],
  [/^prep(?:osition)?$/, "preposition"],
  [/^conj(?:unction)?$/, "conjunction"],
  [/^(?:article|det(?:erminer)?)$/, "determiner"],
  [/^interj(?:ection)?$/, "interjection"],
];

/** "[n -S]" or "(verb)" anywhere, or "n." at the start. */
const LABEL = /\[([a-z]+)\b[^[\]]*\]|\(([a-z]+)\.?\)|^([a-z]+)\.(?=\s)/gi;
/** "<zo=n>" is a form of another word, and "{zo=n}" a word that means the same. */
const LINK = /[<{](\p{L}+)=[a-z]+[>}]/gu;

function senseOf(base: string, written: string): Sense {
  let partOfSpeech: PartOfSpeech | undefined;
  const unlabelled = written.replace(LABEL, (whole, ...names: (string | undefined)[]) => {
    const name = (names[0] ?? names[1] ?? names[2] ?? "").toLowerCase();
    const part = ABBREVIATIONS.find(([form]) => form.test(name))?.[1];
    partOfSpeech ??= part;
    return part ? "" : whole;
  });
  const text = unlabelled.replace(LINK, "$1").replace(/\s+/g, " ").trim();
  return { base, ...(partOfSpeech && { partOfSpeech }), text, source: "list" };
}

/** A slash between spaces starts another sense. An entry that only links to another word has that word's senses. */
export function ownSenses(definitions: ReadonlyMap<string, readonly string[]>, word: string): Sense[] {
  const partsOf = (base: string): string[] => (definitions.get(base) ?? []).flatMap((entry) => entry.split(" / "));
  const senses = partsOf(word).flatMap((written) => {
    const base = /^<(\p{L}+)=[a-z]+>/u.exec(written)?.[1].toLowerCase() ?? word;
    const sense = senseOf(word, written);
    const linked = base === word ? [] : partsOf(base).map((each) => senseOf(base, each));
    const alike = linked.filter(({ partOfSpeech }) => !sense.partOfSpeech || partOfSpeech === sense.partOfSpeech);
    return alike.length > 0 ? alike : sense;
  });
  return senses.filter(({ text }) => text !== "");
}
