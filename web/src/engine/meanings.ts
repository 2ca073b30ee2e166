import { defineWord, findWord, type Sense } from "tilewise";
import { tilesOfList } from "../base/built-in.js";
import { tilesOfText } from "../base/spelled.js";
import type { Words } from "../base/words.js";
import { definedLexicon, lexiconFor } from "./lists/lexicons.js";

export interface Meaning {
  /** As the list spells it, in each way. */
  readonly spellings: readonly string[];
  readonly isListed: boolean;
  readonly senses: readonly Sense[];
}

export async function meanings(
  words: Words,
  asked: readonly string[],
  named = tilesOfList(words.list),
): Promise<Meaning[]> {
  const tiles = named === undefined ? named : tilesOfText(named);
  const [whole, shown] = [await lexiconFor(words.list), await definedLexicon(words)];
  return Promise.all(
    asked.map(async (word) => {
      const found = whole.has(word) && tiles === undefined ? [word] : findWord(whole, word, { tiles });
      const senses = await defineWord(shown, found[0] ?? word, { tiles });
      return { spellings: found.length > 0 ? found : [word], isListed: found.length > 0, senses };
    }),
  );
}
