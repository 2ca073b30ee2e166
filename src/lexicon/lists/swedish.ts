import { Lexicon } from "../lexicon.js";
import { unpackList } from "../packed.js";

/** The Swedish list. Each call makes a new lexicon, so keep the result. */
export async function swedishLexicon(): Promise<Lexicon> {
  const { list } = await import("../../generated/swedish-words.js");
  return new Lexicon({ ...unpackList(list), tiles: "swedish", isEnglish: false }, { name: "swedish" });
}
