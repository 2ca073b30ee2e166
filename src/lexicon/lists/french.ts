import { Lexicon } from "../lexicon.js";
import { unpackList } from "../packed.js";

/** The French list. Each call makes a new lexicon, so keep the result. */
export async function frenchLexicon(): Promise<Lexicon> {
  const { list } = await import("../../generated/french-words.js");
  return new Lexicon({ ...unpackList(list), tiles: "french", isEnglish: false }, { name: "french" });
}
