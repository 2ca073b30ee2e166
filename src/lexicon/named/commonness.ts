import { checkString } from "../../base/given.js";
import { Lexicon } from "../lexicon.js";
import { unpackList } from "../packed.js";

let byLevel: readonly Lexicon[] | undefined;

/** How common a word of the bundled list is: from 5, which everyone knows, to 0, which few do. The list `common` is 2 and up. */
export async function commonness(word: string): Promise<number> {
  checkString(word, "pattern", "a word");
  if (!byLevel) {
    const { levels } = await import("../../generated/levelled-words.js");
    byLevel ??= levels.map((level) => new Lexicon(unpackList(level)));
  }
  return 1 + byLevel.findIndex((lexicon) => lexicon.has(word));
}
