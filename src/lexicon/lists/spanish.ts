import { Lexicon } from "../lexicon.js";
import { unpackList } from "../packed.js";

/** The Spanish list. Each call makes a new lexicon, so keep the result. */
export async function spanishLexicon(): Promise<Lexicon> {
  const { list } = await import("../../generated/spanish-words.js");
  return new Lexicon({ ...unpackList(list), tiles: "spanish", isEnglish: false }, { name: "spanish" });
}
