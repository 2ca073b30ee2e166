// Warnings for letters, a list and tiles that are not of one language. Without them, no word would have no reason.

import { foldedLetters, type Lexicon, listForTiles, playableShare } from "tilewise";
import { listed } from "../parts/phrases.js";

const NAMED_LETTERS = 8;
/** The last share, since it takes a pass over the list. */
let known: { readonly lexicon: Lexicon; readonly tiles: string; readonly share: number } | undefined;

const plain = (letter: string): string => letter.normalize("NFD")[0];
const isLatin = (letter: string): boolean => /[a-z]/.test(plain(letter));

function named(letters: readonly string[]): string {
  const some = letters.slice(0, NAMED_LETTERS);
  return listed(letters.length > some.length ? [...some, `${letters.length - some.length} more`] : some);
}

export function unplayable(lexicon: Lexicon, tiles: string): string | undefined {
  if (known?.lexicon !== lexicon || known.tiles !== tiles)
    known = { lexicon, tiles, share: playableShare(lexicon, { tiles }) };
  if (known.share >= 0.5) return undefined;
  const part = `${Math.round(100 - 100 * known.share)}% of the word list`;
  return `${part} cannot be played with the ${tiles} tiles. Choose others under Tiles, or another list under Lists.`;
}

/** English tiles are the usual ones, so they may not have been meant for a list with other letters. */
export function folded(lexicon: Lexicon, tiles: string, typed: readonly string[] = []): string | undefined {
  const letters =
    listForTiles(tiles) === "english" ? [...new Set([...foldedLetters(lexicon, { tiles }), ...typed])] : [];
  return letters.length > 0
    ? `The ${tiles} tiles play ${listed(letters)} as plain letters. Choose those of your language under Tiles.`
    : undefined;
}

export function lackedByTiles(strays: readonly string[], tiles: string): string | undefined {
  const letters = [...new Set(strays.join("").match(/\p{L}/gu))];
  return letters.length > 0 ? `The ${tiles} tiles lack ${named(letters)}. Choose others under Tiles.` : undefined;
}

/** A short English list may well lack a z, which needs no telling. */
export function lackedByList(text: string, { alphabet }: Lexicon): string | undefined {
  const isForeign = (letter: string): boolean =>
    !alphabet.includes(letter) && !(isLatin(letter) && alphabet.some(isLatin));
  const letters = [...new Set(text.match(/\p{L}/gu))].filter(isForeign);
  return letters.length > 0 ? `The word list lacks ${named(letters)}. Choose another under Lists.` : undefined;
}
