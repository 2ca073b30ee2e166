// Tells English words in their base form from inflections. It goes by WordNet and the regular endings, so it errs now and then.

import type { Lexicon } from "../../lexicon/lexicon.js";
import { basesOf, englishGlossary, hasPart, INFLECTED } from "../meanings/english.js";
import { regularBases } from "../meanings/inflection.js";
import type { PartOfSpeech } from "../meanings/sense.js";

/** A form of a verb is a word in its own right too if WordNet's texts use it as one so often: evening and ground, but not running. */
const OWN_USES = 20;

export async function baseFormTest(lexicon: Lexicon): Promise<(word: string) => boolean> {
  const glossary = await englishGlossary();

  /** For a word that WordNet lacks. An -er is sooner a doer than a comparative, unless the list has the -est beside it. */
  const isFromListed = (word: string): boolean =>
    (!word.endsWith("er") || lexicon.has(`${word.slice(0, -2)}est`)) &&
    INFLECTED.some((part) => regularBases(word, part).some((base) => base.length > 1 && lexicon.has(base)));

  return (word) => {
    const own = glossary.entry(word);
    const uses = hasPart(own, "noun") || hasPart(own, "verb") ? (own?.uses ?? 0) : -1;
    const standsApart = (base: string, part: PartOfSpeech): boolean =>
      uses > (glossary.entry(base)?.uses ?? 0) ||
      (part === "verb" && !word.endsWith("s") && uses >= OWN_USES) ||
      // An owner is not more own.
      (part === "adjective" && uses >= 0 && word.endsWith("er") && !glossary.irregularBase(word, part));
    return (
      INFLECTED.every((part) => basesOf(glossary, word, part, own).every((base) => standsApart(base, part))) &&
      (own !== undefined || !isFromListed(word))
    );
  };
}
