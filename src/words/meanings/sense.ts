export type PartOfSpeech =
  "noun" | "verb" | "adjective" | "adverb" | "pronoun" | "preposition" | "conjunction" | "determiner" | "interjection";

export const PARTS_OF_SPEECH: readonly PartOfSpeech[] = [
  "noun",
  "verb",
  "adjective",
  "adverb",
  "pronoun",
  "preposition",
  "conjunction",
  "determiner",
  "interjection",
];

export interface Sense {
  /** The word that is defined: "goose" for geese, and else the word itself. */
  readonly base: string;
  /** Absent where a user's list does not say. */
  readonly partOfSpeech?: PartOfSpeech;
  readonly text: string;
  readonly source: "list" | "wordnet" | "model-written";
}
