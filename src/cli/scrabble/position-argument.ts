import { LIMITS } from "../../base/limits.js";
import { quoted } from "../../base/phrases.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { loadLayout } from "../../node/files/load-scrabble.js";
import { formatCgp } from "../../scrabble/formats/cgp.js";
import { formatGrid, readPosition } from "../../scrabble/formats/grid.js";
import { type EditionChoice, editionOf } from "../../scrabble/rules/edition.js";
import { type LaidTile, withTiles } from "../../scrabble/rules/placement.js";
import { type Position, startingPosition } from "../../scrabble/rules/position.js";
import { rulesOf, type TileSet } from "../../tiles/tile-set.js";
import type { Arguments, Flag } from "../arguments/command.js";
import { parseGiven, readArgument } from "../arguments/file-argument.js";
import { LEXICON_FLAGS, readOptionsOf, tilesOf } from "../arguments/inputs.js";
import { checkLanguages } from "../arguments/mismatch.js";
import { lexiconOf, listTilesOf } from "../arguments/word-lists.js";
import { styled, warn } from "../output/output.js";

export const EDITION_FLAGS = {
  layout: { value: "NAME|FILE", help: "the premium squares: standard, super or wwf (default: as the input says)" },
  ...LEXICON_FLAGS,
} as const satisfies Record<string, Flag>;

export const POSITION_FLAGS = {
  rack: { value: "LETTERS", help: "the tiles to play, in place of the position's; ? is a blank" },
  ...EDITION_FLAGS,
} as const satisfies Record<string, Flag>;

export const ABOUT_POSITION = 'POSITION is a CGP, a file with a CGP or a board drawn as a grid, or the word "empty".';

export async function editionOptionsOf(args: Arguments): Promise<EditionChoice> {
  const name = args.text("layout");
  const layout = name === undefined ? undefined : await loadLayout(name, readOptionsOf(args));
  return { layout, tiles: await tilesOf(args), listTiles: listTilesOf(args) };
}

export async function positionOf(args: Arguments, argument: string): Promise<Position> {
  const edition = await editionOptionsOf(args);
  // Rows joined by slashes are no path, whatever dots they start with.
  const isNoPath = argument === "empty" || argument.split("/").length > 14;
  const given = await readArgument(argument, { ...readOptionsOf(args), maxBytes: LIMITS.smallFileBytes, isNoPath });
  return parseGiven(given, "position", (text, file) => {
    const position = file === undefined && text === "empty" ? formatCgp(startingPosition(editionOf(edition))) : text;
    return readPosition(position, { ...edition, rack: args.text("rack"), file, onWarning: warn });
  });
}

/** The word list, with a warning if it is not the game's. `named` is the list that the input names. */
export async function lexiconFor(args: Arguments, tiles: TileSet, named: string | undefined): Promise<Lexicon> {
  const lexicon = await lexiconOf(args, tiles);
  const isEnglish = /^(?:english|super|wwf)$/.test(tiles.name) || args.has("tiles");
  if (!args.has("words") && (named || !isEnglish)) {
    const game = named ? `the game's word list is ${quoted(named)}` : `the game has ${tiles.name} tiles`;
    warn(`${game}, but the built-in English list is in use; give another with --words`);
  }
  checkLanguages(lexicon, tiles, rulesOf(tiles).byTile);
  return lexicon;
}

const STYLES = { label: "dim", empty: "dim", tile: "bold", marked: "inverse" } as const;

/** The board, with some new tiles marked. */
export function drawn(position: Position, tiles: readonly LaidTile[]): string[] {
  const after = { ...position, board: withTiles(position.board, tiles) };
  return formatGrid(after, { marked: tiles, paint: (text, kind) => styled(STYLES[kind], text) }).split("\n");
}
