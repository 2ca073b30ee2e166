import { LIMITS } from "../../base/limits.js";
import { quoted } from "../../base/phrases.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { findList } from "../../lexicon/named/lists.js";
import { loadLayout } from "../../node/files/load-scrabble.js";
import { formatCgp } from "../../scrabble/formats/cgp.js";
import type { Game } from "../../scrabble/formats/game.js";
import { formatGrid, readPosition } from "../../scrabble/formats/grid.js";
import { otherList } from "../../scrabble/review/other-list.js";
import type { Review } from "../../scrabble/review/review.js";
import { type EditionChoice, editionOf } from "../../scrabble/rules/edition.js";
import { type LaidTile, withTiles } from "../../scrabble/rules/placement.js";
import { type Position, startingPosition } from "../../scrabble/rules/position.js";
import { findScores } from "../../scrabble/rules/scores.js";
import type { TileSet } from "../../tiles/tile-set.js";
import type { Arguments, Flag } from "../arguments/command.js";
import { usageError } from "../arguments/command.js";
import { parseGiven, readArgument } from "../arguments/file-argument.js";
import { LEXICON_FLAGS, readOptionsOf, tilesOf } from "../arguments/inputs.js";
import { checkLanguages, lexiconOf, listTilesOf } from "../arguments/word-lists.js";
import { styled, warn } from "../output/output.js";

export const EDITION_FLAGS = {
  layout: { value: "NAME|FILE", help: "the premium squares: standard, super or wwf (default: as the input says)" },
  ...LEXICON_FLAGS,
} as const satisfies Record<string, Flag>;

export const POSITION_FLAGS = {
  rack: { value: "LETTERS", help: "the tiles to play, in place of the position's; ? is a blank" },
  scores: { value: "N/N", help: "the mover's score and the other's, such as 120/95, in place of the position's" },
  ...EDITION_FLAGS,
} as const satisfies Record<string, Flag>;

export const ABOUT_POSITION = 'POSITION is a CGP, a file with a CGP or a board drawn as a grid, or the word "empty".';

export async function editionOptionsOf(args: Arguments): Promise<EditionChoice> {
  const name = args.text("layout");
  const layout = name === undefined ? undefined : await loadLayout(name, readOptionsOf(args));
  return { layout, tiles: await tilesOf(args), listTiles: listTilesOf(args) };
}

function scoresOf(args: Arguments): number[] | undefined {
  const text = args.text("scores");
  const scores = text === undefined ? undefined : findScores(text);
  if (text === undefined || scores) return scores;
  throw usageError(`--scores takes the mover's and the other's, as in 120/95, not ${quoted(text)}`);
}

export async function positionOf(args: Arguments, argument: string): Promise<Position> {
  const [edition, scores] = [await editionOptionsOf(args), scoresOf(args)];
  // Rows joined by slashes are no path, whatever dots they start with.
  const isNoPath = argument === "empty" || argument.split("/").length > 14;
  const given = await readArgument(argument, { ...readOptionsOf(args), maxBytes: LIMITS.smallFileBytes, isNoPath });
  return parseGiven(given, "position", (text, file) => {
    const position = file === undefined && text === "empty" ? formatCgp(startingPosition(editionOf(edition))) : text;
    return readPosition(position, { ...edition, rack: args.text("rack"), scores, file, onWarning: warn });
  });
}

/** The word list, with a warning if it does not go with the tiles. */
export async function lexiconFor(args: Arguments, tiles: TileSet): Promise<Lexicon> {
  const lexicon = await lexiconOf(args, tiles);
  checkLanguages(args, lexicon, tiles, "");
  return lexicon;
}

export function otherListNote(named: string, used: string): string {
  const list = findList(used) ? `the built-in ${used[0].toUpperCase()}${used.slice(1)} list` : used;
  return `the game's word list is ${quoted(named)}, but ${list} is in use; give another with --words`;
}

/** The fields of JSON which say that an input names another list, if it does. */
export function listFields(lexicon: Lexicon, given: Position | Game): Partial<Pick<Review, "list" | "otherList">> {
  const other = otherList(lexicon, given);
  return other ? { list: lexicon.name, otherList: other } : {};
}

/** `lexiconFor` a position, with a warning if that names another list. */
export async function lexiconAt(args: Arguments, position: Position): Promise<{ lexicon: Lexicon; lists: object }> {
  const lexicon = await lexiconFor(args, position.tileSet);
  const lists = listFields(lexicon, position);
  if (lists.otherList) warn(otherListNote(lists.otherList, lexicon.name));
  return { lexicon, lists };
}

const STYLES = { label: "dim", empty: "dim", tile: "bold", marked: "inverse" } as const;

/** The board, with some new tiles marked. */
export function drawn(position: Position, tiles: readonly LaidTile[]): string[] {
  const after = { ...position, board: withTiles(position.board, tiles) };
  return formatGrid(after, { marked: tiles, paint: (text, kind) => styled(STYLES[kind], text) }).split("\n");
}
