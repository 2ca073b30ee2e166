import { checkString } from "../../base/given.js";
import { Lexicon } from "../lexicon.js";
import { unpackList } from "../packed.js";

let byLevel: readonly Lexicon[] | undefined;

/** `commonness`, for many words. */
export async function commonnessRater(): Promise<(word: string) => number> {
  if (!byLevel) {
    const { levels } = await import("../../generated/levelled-words.js");
    byLevel ??= levels.map((level) => new Lexicon(unpackList(level)));
  }
  const lexicons = byLevel;
  return (word) => 1 + lexicons.findIndex((lexicon) => lexicon.has(word));
}

/** How common a word of the bundled list is: from 5, which everyone knows, to 0, which few do. The list `common` is 2 and up. */
export async function commonness(word: string): Promise<number> {
  checkString(word, "pattern", "a word");
  return (await commonnessRater())(word);
}
