import { BareEncoder, encodeWords } from "../codes.js";
import { Lexicon } from "../lexicon.js";

/** The bundled English list. Each call makes a new lexicon, so keep the result. NOTICE.md gives its origin. */
export async function englishLexicon(): Promise<Lexicon> {
  const { words } = await import("../../generated/english-words.js");
  const list = encodeWords([new BareEncoder().encode(new TextEncoder().encode(words)) ?? words], "plain");
  return new Lexicon({ ...list, isEnglish: true }, { name: "english" });
}
