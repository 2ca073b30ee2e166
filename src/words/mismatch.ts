// Letters, a word list and tiles that are not of one language. Without a word on that, an empty answer would have no reason.

import type { Advice, Notice } from "../base/notice.js";
import { checkOptions, type OptionsOf, text } from "../base/options.js";
import { listed } from "../base/phrases.js";
import { checkLexicon, type Lexicon } from "../lexicon/lexicon.js";
import { isAscii } from "../text/letters.js";
import type { Spelling } from "../text/spelling.js";
import { languageOf } from "../tiles/languages.js";
import { lookupOf, TILES, tilesIn } from "../tiles/tile-set.js";

export interface Mismatches {
  /** The tiles cannot play most of the list. Then there is no other. */
  readonly unplayable?: Notice;
  /** English tiles play some letters as others. That is worth saying if nobody chose them. */
  readonly folded?: Notice;
  /** The tiles or the list lack some of the letters. That is worth saying if they gave no word. */
  readonly lacking?: Notice;
}

const MISMATCH_OPTIONS = { tiles: TILES, letters: text() };

const OTHER_TILES: Advice = { action: "choose others", option: "tiles" };
const OTHER_LIST: Advice = { action: "choose another list", call: "readLexicon" };

const NAMED_LETTERS = 8;
/** With less of a list than this share playable, the tiles are of another language. */
const PLAYABLE = 0.5;

function named(letters: readonly string[]): string {
  const some = letters.slice(0, NAMED_LETTERS);
  return listed(letters.length > some.length ? [...some, `${letters.length - some.length} more`] : some);
}

function lackedByList(letters: readonly string[], lexicon: Lexicon, spelling: Spelling): Notice | undefined {
  const known = new Set(lexicon.alphabet.flatMap((letter) => [...(spelling.foldLetter(letter) ?? "")]));
  // A short English list may well lack a z, which needs no telling.
  const isLatin = lexicon.alphabet.some(isAscii);
  const lacked = letters.filter((letter) =>
    [...(spelling.foldLetter(letter) ?? letter)].some((part) => !known.has(part) && !(isLatin && isAscii(part))),
  );
  if (lacked.length === 0) return undefined;
  const mayFold =
    spelling === lexicon.asWritten && lacked.some((letter) => isAscii(letter.normalize("NFD")[0]) && !isAscii(letter));
  const folding: Advice[] = mayFold ? [{ action: "fold the accents", option: "tiles" }] : [];
  return { reason: `the word list lacks ${named(lacked)}`, advice: [OTHER_LIST, ...folding] };
}

/** How a list, some tiles and some typed letters fail to go together. */
export function mismatches(lexicon: Lexicon, asked?: OptionsOf<typeof MISMATCH_OPTIONS>): Mismatches {
  const options = checkOptions(MISMATCH_OPTIONS, asked);
  const tiles = tilesIn(options) ?? tilesIn(checkLexicon(lexicon));
  const spelling = tiles ? lookupOf(tiles).byTile : lexicon.asWritten;
  const theTiles = `the ${tiles?.name} tiles`;
  if (!checkLexicon(lexicon).isPlayableBy(spelling, PLAYABLE)) {
    const share = lexicon.playableShare(spelling);
    const reason = `${Math.round(100 - 100 * share)}% of the word list cannot be played with ${theTiles}`;
    return { unplayable: { reason, advice: [OTHER_TILES, OTHER_LIST] } };
  }
  const letters = [...new Set(spelling.lower(options.letters ?? "").match(/\p{L}/gu))];
  const strays = tiles ? letters.filter((letter) => spelling.foldLetter(letter) === undefined) : [];
  const lacking =
    strays.length > 0
      ? { reason: `${theTiles} lack ${named(strays)}`, advice: [OTHER_TILES] }
      : lackedByList(letters, lexicon, spelling);
  const folds = tiles && languageOf(tiles) === "english" ? spelling.foldedAmong([...lexicon.alphabet, ...letters]) : [];
  const folded: Notice = {
    reason: `${theTiles} play ${listed(folds.map((letter) => `${letter} as ${spelling.foldLetter(letter)}`))}`,
    advice: [{ action: "name the tiles of your language", option: "tiles" }],
  };
  return { ...(folds.length > 0 && { folded }), ...(lacking && { lacking }) };
}
