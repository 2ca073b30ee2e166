// Warnings for an input, a word list and tiles that are not of one language. Without them, no word would have no reason.

import { listed } from "../../base/phrases.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { isAscii } from "../../text/letters.js";
import type { Spelling } from "../../text/spelling.js";
import { isForeign } from "../../tiles/languages.js";
import type { TileSet } from "../../tiles/tile-set.js";
import { rulesOf } from "../../tiles/tile-set.js";
import { warn } from "../output/output.js";
import type { Arguments } from "./command.js";

export type ExplainNoWord = (typed: string) => void;

const NAMED_LETTERS = 8;
/** With less of a list than this share playable, the tiles are of another language. */
const PLAYABLE = 0.5;

function named(letters: readonly string[]): string {
  const some = letters.slice(0, NAMED_LETTERS);
  return listed(letters.length > some.length ? [...some, `${letters.length - some.length} more`] : some);
}

/** The distinct letters of some text that a spelling lacks. */
function lacking(text: string, spelling: Spelling): string[] {
  return [...new Set(spelling.lower(text).match(/\p{L}/gu))].filter(
    (letter) => spelling.foldLetter(letter) === undefined,
  );
}

/** Returns whether it warned. */
function warnIfUnplayable(lexicon: Lexicon, tiles: TileSet, spelling: Spelling): boolean {
  const share = lexicon.playableShare(spelling);
  if (share >= PLAYABLE) return false;
  const part = `${Math.round(100 - 100 * share)}% of the word list`;
  warn(
    `${part} cannot be played with the ${tiles.name} tiles; choose others with --tiles, or another list with --words`,
  );
  return true;
}

/** Returns whether it warned. */
function warnIfNoTiles(typed: string, tiles: TileSet, spelling: Spelling): boolean {
  const letters = lacking(typed, spelling);
  if (letters.length > 0) warn(`the ${tiles.name} tiles lack ${named(letters)}; choose others with --tiles`);
  return letters.length > 0;
}

function warnIfNotListed(typed: string, lexicon: Lexicon, spelling: Spelling): void {
  const known = new Set(lexicon.alphabet.flatMap((letter) => [...(spelling.foldLetter(letter) ?? "")]));
  // A short English list may well lack a z, which needs no telling.
  const isLatin = lexicon.alphabet.some(isAscii);
  const isForeign = (letter: string): boolean =>
    [...(spelling.foldLetter(letter) ?? letter)].some((part) => !known.has(part) && !(isLatin && isAscii(part)));
  const letters = [...new Set(spelling.lower(typed).match(/\p{L}/gu))].filter(isForeign);
  if (letters.length === 0) return;
  const mayFold =
    spelling === lexicon.asWritten && letters.some((letter) => isAscii(letter.normalize("NFD")[0]) && !isAscii(letter));
  const advice = `give another with --words${mayFold ? ", or let --tiles fold the accents" : ""}`;
  warn(`the word list lacks ${named(letters)}; ${advice}`);
}

/**
 * Warns if the list and the tiles do not go together. If they do, the result is for letters that gave no word: it warns of
 * those among them that the tiles or the list lack. `spelling` is that of the tiles, if there are any.
 */
export function checkLanguages(lexicon: Lexicon, tiles: TileSet | undefined, spelling: Spelling): ExplainNoWord {
  if (tiles && warnIfUnplayable(lexicon, tiles, spelling)) return () => undefined;
  return (typed) => {
    if (!(tiles && warnIfNoTiles(typed, tiles, spelling))) warnIfNotListed(typed, lexicon, spelling);
  };
}

/** Says which letters of the list, or of some typed ones, count as others because no tiles were named. */
export function warnIfFolded(args: Arguments, lexicon: Lexicon, tiles: TileSet, typed: string = ""): void {
  const { byTile } = rulesOf(tiles);
  if (args.has("tiles") || lexicon.tiles || isForeign(tiles)) return;
  const letters = byTile.foldedAmong([...lexicon.alphabet, ...byTile.lower(typed)]);
  if (letters.length === 0 || lexicon.playableShare(byTile) < PLAYABLE) return;
  const folds = letters.map((letter) => `${letter} as ${byTile.foldLetter(letter)}`);
  warn(`the ${tiles.name} tiles play ${listed(folds)}; name the tiles of your language with --tiles`);
}
