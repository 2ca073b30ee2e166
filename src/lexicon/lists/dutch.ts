import { Lexicon } from "../lexicon.js";
import { unpackList } from "../packed.js";

/** The Dutch list. Each call makes a new lexicon, so keep the result. */
export async function dutchLexicon(): Promise<Lexicon> {
  const { list } = await import("../../generated/dutch-words.js");
  return new Lexicon({ ...unpackList(list), tiles: "dutch", isEnglish: false }, { name: "dutch" });
}
