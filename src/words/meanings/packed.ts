// The built-in meanings as they ship. They stay text, and a word is found by halving, so that loading builds nothing.
//
//   texts    a line for each sense. Synonyms share one.
//   words    sorted lines of a word, its uses, and its senses: "goose 4 a1f b20!". A sense is a letter for its part of
//            speech, its line in `texts` in base 36, and then ! if it is offensive, or * if it is model-written.
//   forms    sorted lines of an irregular form, then a letter and a base for each part of speech: "geese agoose"

import { PARTS_OF_SPEECH, type PartOfSpeech } from "./sense.js";

export interface PackedMeanings {
  readonly texts: string;
  readonly words: string;
  readonly forms: string;
}

export interface PackedSense {
  readonly partOfSpeech: PartOfSpeech;
  readonly text: string;
  readonly isOffensive: boolean;
  readonly isWritten: boolean;
}

export interface PackedEntry {
  /** How often WordNet's tagged texts have the word. */
  readonly uses: number;
  readonly senses: readonly PackedSense[];
}

const letterOf = (part: PartOfSpeech): string => (PARTS_OF_SPEECH.indexOf(part) + 10).toString(36);
const partOf = (field: string): PartOfSpeech => PARTS_OF_SPEECH[Number.parseInt(field[0], 36) - 10];
const sortedLines = (lines: string[]): string => `${lines.sort().join("\n")}\n`;

export function packMeanings(
  entries: ReadonlyMap<string, PackedEntry>,
  irregular: readonly (readonly [form: string, part: PartOfSpeech, base: string])[],
): PackedMeanings {
  const lineOf = new Map<string, number>();
  const words = [...entries.keys()].sort().map((word) => {
    const { uses, senses } = entries.get(word) as PackedEntry;
    const fields = senses.map(({ partOfSpeech, text, isOffensive, isWritten }) => {
      if (!lineOf.has(text)) lineOf.set(text, lineOf.size);
      return `${letterOf(partOfSpeech)}${lineOf.get(text)?.toString(36)}${isOffensive ? "!" : isWritten ? "*" : ""}`;
    });
    return [word, uses, ...fields].join(" ");
  });
  const forms = new Map<string, string>();
  for (const [form, part, base] of irregular) forms.set(form, `${forms.get(form) ?? form} ${letterOf(part)}${base}`);
  return { texts: [...lineOf.keys()].join("\n"), words: sortedLines(words), forms: sortedLines([...forms.values()]) };
}

/** The fields after a word, on its line among sorted ones. */
function fieldsOf(lines: string, word: string): string[] | undefined {
  for (let low = 0, high = lines.length; low < high; ) {
    const start = lines.lastIndexOf("\n", ((low + high) >> 1) - 1) + 1;
    const end = lines.indexOf("\n", start);
    const [own, ...fields] = lines.slice(start, end).split(" ");
    if (own === word) return fields;
    if (own < word) low = end + 1;
    else high = start;
  }
  return undefined;
}

export class Glossary {
  readonly #packed: PackedMeanings;
  readonly #texts: readonly string[];

  constructor(packed: PackedMeanings) {
    this.#packed = packed;
    this.#texts = packed.texts.split("\n");
  }

  entry(word: string): PackedEntry | undefined {
    const [uses, ...fields] = fieldsOf(this.#packed.words, word) ?? [];
    if (uses === undefined) return undefined;
    const senses = fields.map((field) => ({
      partOfSpeech: partOf(field),
      text: this.#texts[Number.parseInt(field.slice(1), 36)],
      isOffensive: field.endsWith("!"),
      isWritten: field.endsWith("*"),
    }));
    return { uses: Number(uses), senses };
  }

  /** The base of an irregular form. It is the word itself where that only looks inflected, as "number" does. */
  irregularBase(word: string, part: PartOfSpeech): string | undefined {
    return fieldsOf(this.#packed.forms, word)
      ?.find((field) => partOf(field) === part)
      ?.slice(1);
  }
}
