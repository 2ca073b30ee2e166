// Which English words people know, by the sizes of SCOWL.

import { Lexicon } from "../lexicon.js";
import { commonLexicon } from "../lists/common.js";
import { sieved } from "../sieve.js";

/** A list is English if it shares this much with the common words: of itself, or of them if they are fewer. French shares an eighth. */
const ENGLISH_SHARE = 1 / 3;

const commonParts = new WeakMap<Lexicon, Promise<Lexicon | undefined>>();

async function findCommonPart({ list }: Lexicon): Promise<Lexicon | undefined> {
  if (list.isEnglish === false) return undefined;
  const common = await commonLexicon();
  const part = sieved(list, common, "shared");
  const isEnglish = list.isEnglish || part.entries >= ENGLISH_SHARE * Math.min(list.entries, common.size);
  return isEnglish ? new Lexicon(part) : undefined;
}

/** The common words of a list, or undefined if it is not English. */
export function commonPartOf(lexicon: Lexicon): Promise<Lexicon | undefined> {
  const part = commonParts.get(lexicon) ?? findCommonPart(lexicon);
  commonParts.set(lexicon, part);
  // In a page, the common words may fail to load while it is offline, and load later.
  part.catch(() => commonParts.delete(lexicon));
  return part;
}
