import { checkLexicon, Lexicon } from "../lexicon.js";
import { unpackList } from "../packed.js";
import { sieved } from "../sieve.js";

/** A lexicon without English slurs and obscenities, and their inflections. No board that is rolled with it holds one. */
export async function cleanLexicon(lexicon: Lexicon): Promise<Lexicon> {
  const { list, extras } = checkLexicon(lexicon);
  const avoided = new Lexicon(unpackList((await import("../../generated/offensive-words.js")).list));
  return new Lexicon(sieved(list, avoided, "others"), { ...extras, avoided });
}
