import { Lexicon } from "../lexicon.js";
import { unpackList } from "../packed.js";

/** The English words that most people know. Each call makes a new lexicon, so keep the result. */
export async function commonLexicon(): Promise<Lexicon> {
  const { list } = await import("../../generated/common-words.js");
  return new Lexicon({ ...unpackList(list), isEnglish: true }, { name: "common" });
}
