// Most records do not say which tiles and board they were played with. Their letters and points tell.

import { InputError, placing } from "../../base/input-error.js";
import { tilesOfList } from "../../tiles/languages.js";
import { findTileSet, lookupOf, TILE_SET_NAMES, type TileSet, tileSet } from "../../tiles/tile-set.js";
import type { Game, GameEvent } from "../formats/game.js";
import { askedTiles, checkLettersArePlain, type EditionChoice, editionOf, type Named } from "../rules/edition.js";
import type { Edition } from "../rules/position.js";
import { replay } from "./replay.js";

function namedIn({ pragmas }: Game): Named {
  const value = (...names: string[]): string | undefined =>
    pragmas.find(({ name, value }) => names.includes(name) && value !== "")?.value;
  return {
    layout: value("board-layout", "game-board"),
    // MAGPIE and Macondo pass over #tile-set, which may say anything, such as "wooden tiles".
    tiles: value("tile-distribution") ?? findTileSet(value("tile-set") ?? "")?.name,
    lexicon: value("lexicon"),
    variant: value("game-type"),
  };
}

const tilesText = (event: GameEvent): string => event.rack + (event.kind === "move" ? event.word : "");

function checkLetters({ events, file }: Game, options: EditionChoice): void {
  for (const event of events) {
    placing({ file, line: event.line }, () => checkLettersArePlain(tilesText(event), options));
  }
}

/** How many moves score otherwise than the record says. */
function misfits(game: Game, edition: Edition, options: EditionChoice): number {
  try {
    checkLetters(game, options);
    return replay(game, edition).steps.filter(({ event, points }) => event.kind === "move" && points !== event.points)
      .length;
  } catch (error) {
    if (error instanceof InputError) return Number.POSITIVE_INFINITY;
    throw error;
  }
}

/** Whether each letter of a record is a tile of a set as it is written there, with no accent folded away. */
function hasLetters({ events }: Game, set: TileSet): boolean {
  const { byLetter } = lookupOf(set);
  const letters = new Set(byLetter.units.flatMap((unit) => [unit, byLetter.upper(unit)]));
  return events.every((event) => (tilesText(event).match(/\p{L}/gu) ?? []).every((letter) => letters.has(letter)));
}

const ENGLISH_SETS = ["english", "wwf", "super"];

/**
 * The edition that is asked for or named. Else English, unless several moves and over a third of all have the wrong points,
 * and another set mends most. An English word list leaves only the English sets to try.
 */
export function editionOfGame(game: Game, options: EditionChoice): Edition & { isGuessed: boolean } {
  const named = namedIn(game);
  const usual = placing({ file: game.file }, () => editionOf(options, named));
  if (askedTiles(options, named)) return { ...usual, isGuessed: false };
  const wrong = misfits(game, usual, options);
  if (wrong > 1 && 3 * wrong > game.events.filter(({ kind }) => kind === "move").length) {
    const sets = (tilesOfList(named.lexicon) === "english" ? ENGLISH_SETS : TILE_SET_NAMES)
      .map((name) => tileSet(name))
      .filter((set) => set !== usual.tileSet && set.tiles[0].count !== undefined);
    // Of sets that fit alike, the first is taken.
    sets.sort((a, b) => Number(hasLetters(game, b)) - Number(hasLetters(game, a)));
    const fits = sets.map((tiles) => {
      const edition = editionOf({ ...options, tiles }, named);
      return { edition, count: misfits(game, edition, { tiles }) };
    });
    const best = fits.reduce((one, other) => (other.count < one.count ? other : one));
    if (4 * best.count < Math.min(wrong, game.events.length)) return { ...best.edition, isGuessed: true };
  }
  checkLetters(game, options);
  return { ...usual, isGuessed: false };
}
