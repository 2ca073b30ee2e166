import { Lexicon } from "../lexicon.js";
import { unpackList } from "../packed.js";

/** The words of the Letras puzzle. Each call makes a new lexicon, so keep the result. */
export async function letrasLexicon(): Promise<Lexicon> {
  const { list } = await import("../../generated/letras-words.js");
  return new Lexicon({ ...unpackList(list), tiles: "letras", isEnglish: true }, { name: "letras" });
}
