// The word list that a command's flags ask for, and the tiles that it brings.

import { InputError } from "../../base/input-error.js";
import type { Notice } from "../../base/notice.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { cleanLexicon } from "../../lexicon/named/clean.js";
import { listForTiles, namedLexicon } from "../../lexicon/named/lists.js";
import { joinLists, listNamed, loadLists } from "../../node/files/load-lexicon.js";
import { tilesOfFile } from "../../tiles/languages.js";
import { type TileSet, tileSet } from "../../tiles/tile-set.js";
import { mismatches } from "../../words/mismatch.js";
import { warn } from "../output/output.js";
import type { Arguments } from "./command.js";
import { readOptionsOf, tilesOf } from "./inputs.js";
import { readyEnglish } from "./ready-english.js";

export interface ListArguments {
  /** Lists that the command takes as arguments, before those of --words. */
  readonly more?: readonly string[];
  /** Whether to keep the lists' own definitions. By default, with --define. */
  readonly definitions?: boolean;
  /** The built-in list to use without --words, in place of that of the tiles. */
  readonly usual?: string | undefined;
}

const warnIf = (notice: Notice | undefined): void => notice && warn(notice.reason, notice);

const loadNamed = (name: string): Promise<Lexicon> | Lexicon =>
  name === "english" ? readyEnglish() : namedLexicon(name);

/** The tiles that the lists bring by their names, unless those are the usual ones. */
export function listTilesOf(args: Arguments, more: readonly string[] = []): string | undefined {
  const brought = new Set(
    [...more, ...args.all("words")].flatMap((path) => listNamed(path)?.tiles ?? tilesOfFile(path) ?? []),
  );
  const tiles = [...brought].find((name) => name !== "english");
  if (brought.size > 1 && !args.has("tiles")) {
    warn(`the word lists have different tiles, so the ${tiles} ones are used; choose others with --tiles`);
  }
  return tiles;
}

/** The tiles of --tiles, or else those that a named list brings. */
export async function playedTilesOf(args: Arguments, more?: readonly string[]): Promise<TileSet | undefined> {
  const [asked, brought] = [await tilesOf(args), listTilesOf(args, more)];
  return asked ?? (brought === undefined ? undefined : tileSet(brought));
}

/** Whether there is a list to play some tiles with. */
export const hasListFor = (args: Arguments, tiles: TileSet): boolean =>
  args.has("words") || listForTiles(tiles) !== undefined;

function usualList(tiles: TileSet = tileSet()): Promise<Lexicon> | Lexicon {
  const name = listForTiles(tiles);
  if (name) return loadNamed(name);
  throw new InputError("word-list", `no word list is built in for the ${tiles.name} tiles; give one with --words`);
}

/** The words of --words, or else those that are built in for the tiles, less those of --exclude and --clean. */
export async function lexiconOf(
  args: Arguments,
  tiles: TileSet | undefined,
  { more = [], definitions = args.has("define"), usual }: ListArguments = {},
): Promise<Lexicon> {
  const paths = [...more, ...args.all("words")];
  const column = args.text("word-column") === "all" ? "all" : args.whole("word-column", 1);
  const lists =
    paths.length > 0 ? await loadLists(paths, loadNamed) : [await (usual ? loadNamed(usual) : usualList(tiles))];
  const exclude = await loadLists(args.all("exclude"), loadNamed);
  const lexicon = await joinLists(lists, {
    exclude,
    column,
    tiles,
    definitions,
    keepNames: args.has("keep-names"),
    ...readOptionsOf(args),
  });
  if (!args.has("clean")) return lexicon;
  if (lexicon.list.isEnglish === false) warn("--clean knows English words only, and this list is not English");
  return cleanLexicon(lexicon);
}

/**
 * Warns if the list and the tiles do not go together, or if English tiles that nobody chose fold some letters of the list or of
 * `played`. The result is for letters that gave no word: it warns of those among them that the tiles or the list lack.
 */
export function checkLanguages(
  args: Arguments,
  lexicon: Lexicon,
  tiles: TileSet | undefined,
  played?: string,
): (letters: string) => void {
  const { unplayable, folded } = mismatches(lexicon, { tiles, letters: played });
  const areTilesMeant = args.has("tiles") || (lexicon.tiles && !args.has("rules"));
  warnIf(unplayable ?? (played === undefined || areTilesMeant ? undefined : folded));
  return (letters) => warnIf(mismatches(lexicon, { tiles, letters }).lacking);
}
