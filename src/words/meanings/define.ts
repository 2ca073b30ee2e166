import { checkOptions } from "../../base/options.js";
import { checkLexicon, type Lexicon } from "../../lexicon/lexicon.js";
import { commonPartOf } from "../../lexicon/named/common.js";
import { isAscii } from "../../text/letters.js";
import { languageOf } from "../../tiles/languages.js";
import { tilesIn } from "../../tiles/tile-set.js";
import { findWord, QUERY_OPTIONS, type QueryOptions } from "../queries.js";
import { englishGlossary, englishSenses } from "./english.js";
import { ownSenses } from "./own.js";
import type { Sense } from "./sense.js";

/** A list this short may hold nothing but rare words, which would not show that it is English. */
const TOO_FEW_TO_TELL = 200;

/** English meanings would mislead with any other list: the French "chat" is no conversation. */
export async function hasEnglishMeanings(lexicon: Lexicon, options: QueryOptions): Promise<boolean> {
  const { isEnglish, entries, letters } = lexicon.list;
  if (isEnglish !== undefined) return isEnglish;
  const tiles = tilesIn(options) ?? tilesIn(lexicon);
  if (tiles && languageOf(tiles) !== "english") return false;
  return (entries < TOO_FEW_TO_TELL && letters.every(isAscii)) || (await commonPartOf(lexicon)) !== undefined;
}

/** `defineWord`, for many words. */
export async function definer(lexicon: Lexicon, options: QueryOptions): Promise<(word: string) => Sense[]> {
  const { definitions, avoided } = checkLexicon(lexicon).extras;
  const glossary = (await hasEnglishMeanings(lexicon, options)) ? await englishGlossary() : undefined;
  const isShown = ({ base, text }: Sense): boolean =>
    !avoided || ![base, ...text.split(/\P{L}+/u)].some((each) => avoided.has(each));
  return (typed) => {
    const word = lexicon.asWritten.typed(typed);
    if (avoided?.has(word)) return [];
    // Where tiles fold accents, "ete" stands for "été".
    const spellings = definitions?.size ? new Set([word, ...findWord(lexicon, word, options)]) : [];
    const own = [...spellings].flatMap((spelling) => (definitions ? ownSenses(definitions, spelling) : []));
    const builtIn = (glossary ? englishSenses(glossary, word) : []).flatMap(({ isOffensive, ...sense }) =>
      avoided && isOffensive ? [] : sense,
    );
    return [...own, ...builtIn].filter(isShown);
  };
}

/**
 * What a word means, the likeliest sense first: as its list says, if that was read with `definitions`, and then as WordNet
 * does, if the list is English. A clean lexicon gives no offensive sense.
 */
export async function defineWord(lexicon: Lexicon, word: string, options?: QueryOptions): Promise<Sense[]> {
  return (await definer(lexicon, checkOptions(QUERY_OPTIONS, options)))(word);
}
