import { LIMITS } from "../../base/limits.js";
import { quoted } from "../../base/phrases.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { commonPartOf } from "../../lexicon/named/common.js";
import { findList } from "../../lexicon/named/lists.js";
import { loadLayout } from "../../node/files/load-scrabble.js";
import { formatCgp } from "../../scrabble/formats/cgp.js";
import type { Game } from "../../scrabble/formats/game.js";
import { formatGrid, readPosition } from "../../scrabble/formats/grid.js";
import { otherList } from "../../scrabble/review/other-list.js";
import type { Review } from "../../scrabble/review/review.js";
import { type LaidTile, withTiles } from "../../scrabble/rules/placement.js";
import { type Position, startingPosition } from "../../scrabble/rules/position.js";
import { type Rules, type RulesChoice, rulesFor } from "../../scrabble/rules/rules.js";
import { findScores } from "../../scrabble/rules/scores.js";
import { isScrabble, RULES_NAMES } from "../../scrabble/rules/variant.js";
import { lookupOf, TILE_SET_NAMES, type TileSet } from "../../tiles/tile-set.js";
import type { Arguments, Flag } from "../arguments/command.js";
import { usageError } from "../arguments/command.js";
import { parseGiven, readArgument } from "../arguments/file-argument.js";
import { LEXICON_FLAGS, readOptionsOf, tilesOf } from "../arguments/inputs.js";
import { checkLanguages, lexiconOf, listTilesOf } from "../arguments/word-lists.js";
import { shown, styled, warn } from "../output/output.js";

export const RULES_FLAGS = {
  rules: { value: "NAME", help: `the game: ${RULES_NAMES.join(", ")} (default: as the input says, or else classic)` },
  layout: { value: "NAME|FILE", help: "the premium squares, in place of those of the rules" },
  ...LEXICON_FLAGS,
} as const satisfies Record<string, Flag>;

export const POSITION_FLAGS = {
  rack: { value: "LETTERS", help: "the tiles to play, in place of the position's; ? is a blank" },
  scores: { value: "N/N", help: "the mover's score and the other's, such as 120/95, in place of the position's" },
  "turns-left": { value: "1|2", help: "in Crossplay with an empty bag: 1 if this turn is the last of the game" },
  ...RULES_FLAGS,
} as const satisfies Record<string, Flag>;

export const ABOUT_POSITION =
  'POSITION is a CGP, a file with a CGP or a board drawn as a grid, a screenshot, or the word "empty".';

export async function rulesChoiceOf(args: Arguments): Promise<RulesChoice> {
  const name = args.text("layout");
  const layout = name === undefined ? undefined : await loadLayout(name, readOptionsOf(args));
  return { rules: args.text("rules"), layout, tiles: await tilesOf(args), listTiles: listTilesOf(args) };
}

function scoresOf(args: Arguments): number[] | undefined {
  const text = args.text("scores");
  const scores = text === undefined ? undefined : findScores(text);
  if (text === undefined || scores) return scores;
  throw usageError(`--scores takes the mover's and the other's, as in 120/95, not ${quoted(text)}`);
}

/** The list that settled a picture's doubts. It may have come through a pipe, so it is read only once. */
const loaded = new WeakMap<Arguments, Lexicon>();

export async function listFor(args: Arguments, tiles: TileSet): Promise<Lexicon> {
  const lexicon = await lexiconOf(args, tiles);
  loaded.set(args, lexicon);
  return lexicon;
}

export async function positionOf(args: Arguments, argument: string): Promise<Position> {
  const [rules, scores] = [await rulesChoiceOf(args), scoresOf(args)];
  // Rows joined by slashes are no path, whatever dots they start with.
  const isNoPath = argument === "empty" || argument.split("/").length > 14;
  const read = await readArgument(argument, { ...readOptionsOf(args), maxBytes: LIMITS.smallFileBytes, isNoPath });
  const given = read.picture
    ? await (await import("../arguments/picture.js")).pictureAsText(args, read, "position", { ...rules, listFor })
    : read;
  return parseGiven(given, "position", (text, file) => {
    const position = file === undefined && text === "empty" ? formatCgp(startingPosition(rulesFor(rules))) : text;
    return readPosition(position, {
      ...rules,
      rack: args.text("rack"),
      scores,
      turnsLeft: args.whole("turns-left", 1),
      file,
      onWarning: warn,
    });
  });
}

/** From this size on, a list with few common English words is surely in another language. */
const TELLING_WORDS = 10_000;

/** The word list, with a warning if it does not go with the tiles. */
export async function lexiconFor(args: Arguments, tiles: TileSet, usual?: string): Promise<Lexicon> {
  const lexicon = loaded.get(args) ?? (await lexiconOf(args, tiles, { usual }));
  const isAssumed = tiles.name === "wordfeud-english" && !args.has("tiles") && lexicon.list.isEnglish !== true;
  if (isAssumed && lexicon.list.entries >= TELLING_WORDS && !(await commonPartOf(lexicon))) {
    const sets = TILE_SET_NAMES.filter((name) => name.startsWith("wordfeud-"));
    throw usageError(
      `the word list is not English, and does not say its language; give --tiles one of ${sets.join(", ")}`,
    );
  }
  // The trie is needed anyway, and shortens the check.
  lexicon.spelled(lookupOf(tiles).byTile);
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

/** `lexiconFor` a position, with a warning if that names another list. `lists` has what JSON says of that, and of any rules but Scrabble's. */
export async function lexiconAt(args: Arguments, position: Position): Promise<{ lexicon: Lexicon; lists: object }> {
  const lexicon = await lexiconFor(args, position.tileSet);
  const lists = { ...listFields(lexicon, position), ...args.assumed };
  if (lists.otherList) warn(otherListNote(lists.otherList, lexicon.name));
  const { variant, tileSet } = position;
  return {
    lexicon,
    lists: isScrabble(variant.name) ? lists : { ...lists, rules: variant.name, tileSet: tileSet.name },
  };
}

/** What an answer rests on, such as "wordfeud rules, wordfeud-dutch tiles". */
export function describeRules({ variant, layout, tileSet }: Rules): string {
  const parts = `${layout.name} board, ${tileSet.name} tiles`;
  return shown(isScrabble(variant.name) ? parts : `${variant.name} rules, ${parts}`);
}

const STYLES = { label: "dim", empty: "dim", tile: "bold", marked: "inverse" } as const;

/** The board, with some new tiles marked. */
export function drawn(position: Position, tiles: readonly LaidTile[]): string[] {
  const after = { ...position, board: withTiles(position.board, tiles) };
  return formatGrid(after, { marked: tiles, paint: (text, kind) => styled(STYLES[kind], text) }).split("\n");
}
