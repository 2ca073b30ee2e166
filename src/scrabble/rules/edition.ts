// Which board and tiles a position or a game is played with.

import { InputError } from "../../base/input-error.js";
import type { OptionsOf } from "../../base/options.js";
import { quoted } from "../../base/phrases.js";
import { checkLexicon, type Lexicon } from "../../lexicon/lexicon.js";
import { composed, isAscii } from "../../text/letters.js";
import { tilesOfList } from "../../tiles/languages.js";
import { findTileSet, TILES, type TileSet, tileSet, tilesIn } from "../../tiles/tile-set.js";
import { boardLayout, findLayout, LAYOUT, layoutIn } from "./layout.js";
import type { Edition } from "./position.js";

export const EDITION_OPTIONS = {
  /** By default the one that the text names, or that fits its size and tiles. */
  layout: LAYOUT,
  /** By default the set that the text names, or that a named word list brings, or that goes with the layout. */
  tiles: TILES,
};

export type EditionOptions = OptionsOf<typeof EDITION_OPTIONS>;

/** What a caller asks for, with the tiles that its word list brings. */
export type EditionChoice = EditionOptions & { readonly listTiles?: string | undefined };

/** Checked options, for a game that is played with a lexicon. */
export function withTilesOf<Options extends EditionOptions>(
  lexicon: Lexicon,
  options: Options,
): Options & EditionChoice {
  const { tiles } = checkLexicon(lexicon);
  return tiles ? { ...options, listTiles: tiles } : options;
}

/** What a position or a record says of its own game. */
export interface Named {
  readonly layout?: string | undefined;
  readonly tiles?: string | undefined;
  readonly lexicon?: string | undefined;
  readonly variant?: string | undefined;
  readonly rows?: number | undefined;
}

function known<Thing>(
  name: string | undefined,
  find: (name: string) => Thing | undefined,
  [what, flag]: readonly string[],
): Thing | undefined {
  const found = name === undefined ? undefined : find(name);
  if (name === undefined || found) return found;
  throw new InputError("position", `the ${what} ${quoted(name)} is not built in; give one with ${flag}`);
}

/** The tile set that the options or the text ask for, if they do. */
export function askedTiles(options: EditionChoice, named: Named): TileSet | undefined {
  const language = tilesOfList(named.lexicon);
  const name =
    named.tiles?.replace(/^english.super$/i, "super") ??
    (language === "english" ? undefined : (language ?? options.listTiles));
  return tilesIn(options) ?? known(name, findTileSet, ["tile set", "--tiles"]);
}

export function editionOf(options: EditionChoice, named: Named = {}): Edition {
  if (!/^(?:classic(?:_super)?)?$/i.test(named.variant ?? "")) {
    throw new InputError("position", `the variant ${quoted(named.variant ?? "")} has other rules than Scrabble's`);
  }
  const tiles = askedTiles(options, named);
  const isSuper =
    named.rows === undefined
      ? tiles === tileSet("super") || /super/i.test(named.variant ?? "")
      : named.rows === boardLayout("super").rows.length;
  const layout =
    layoutIn(options) ??
    known(named.layout, findLayout, ["board", "--layout"]) ??
    boardLayout(isSuper ? "super" : tiles === tileSet("wwf") ? "wwf" : "standard");
  const set = tiles ?? (layout === findLayout(layout.name) ? findTileSet(layout.name) : undefined) ?? tileSet();
  return { layout, tileSet: set, bingo: layout.bingo ?? set.bingo };
}

/** English tiles would fold Ż to Z, and score a Polish game wrongly without a word. So they must be asked for. */
export function checkLettersArePlain(text: string, options: EditionChoice, named: Named = {}): void {
  if (isAscii(text)) return;
  const letter = /[^\P{L}a-zA-Z]/u.exec(composed(text))?.[0];
  if (letter === undefined || askedTiles(options, named)) return;
  throw new InputError("position", `${quoted(letter)} is no English tile`, {
    advice: [{ action: "name the tile set", option: "tiles" }],
  });
}
