import { Lexicon } from "../lexicon.js";
import { unpackList } from "../packed.js";

/** The Danish list. Each call makes a new lexicon, so keep the result. */
export async function danishLexicon(): Promise<Lexicon> {
  const { list } = await import("../../generated/danish-words.js");
  return new Lexicon({ ...unpackList(list), tiles: "danish", isEnglish: false }, { name: "danish" });
}
