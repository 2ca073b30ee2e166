// Most records do not say which tiles and board they were played with. Their letters and points tell.

import { InputError, placing } from "../../base/input-error.js";
import { languageOf, tilesOfList } from "../../tiles/languages.js";
import { findTileSet, lookupOf, TILE_SET_NAMES, type TileSet, tileSet } from "../../tiles/tile-set.js";
import { type Game, type GameEvent, RULES_PRAGMAS } from "../formats/game.js";
import { hasBag } from "../rules/bag.js";
import {
  areTilesKnown,
  checkLettersArePlain,
  type Named,
  type Rules,
  type RulesChoice,
  rulesFor,
  rulesOwning,
} from "../rules/rules.js";
import { isScrabble } from "../rules/variant.js";
import { replay } from "./replay.js";

function namedIn({ pragmas }: Game): Named {
  const value = (...names: string[]): string | undefined =>
    pragmas.find(({ name, value }) => names.includes(name) && value !== "")?.value;
  return {
    layout: value(RULES_PRAGMAS.layout, "game-board"),
    // MAGPIE and Macondo pass over #tile-set, which may say anything, such as "wooden tiles".
    tiles: value(RULES_PRAGMAS.tiles) ?? findTileSet(value("tile-set") ?? "")?.name,
    lexicon: value("lexicon"),
    rules: value(RULES_PRAGMAS.rules),
    bingo: value(RULES_PRAGMAS.bingo),
  };
}

const tilesText = (event: GameEvent): string => event.rack + (event.kind === "move" ? event.word : "");

function checkLetters({ events, file }: Game, options: RulesChoice): void {
  for (const event of events) {
    placing({ file, line: event.line }, () => checkLettersArePlain(tilesText(event), options));
  }
}

/** How many moves score otherwise than the record says. */
function misfits(game: Game, rules: Rules, options: RulesChoice): number {
  try {
    checkLetters(game, options);
    return replay(game, rules).steps.filter(({ event, points }) => event.kind === "move" && points !== event.points)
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

/**
 * The rules that are asked for or named. Else English, unless several moves and over a third of all have the wrong points,
 * and another set mends most. An English word list leaves only the English sets to try, and rules that are
 * named only their own.
 */
export function rulesOfRecord(game: Game, options: RulesChoice): Rules & { isGuessed: boolean } {
  const named = namedIn(game);
  const usual = placing({ file: game.file }, () => rulesFor(options, named));
  if (areTilesKnown(options, named)) return { ...usual, isGuessed: false };
  const wrong = misfits(game, usual, options);
  if (wrong > 1 && 3 * wrong > game.events.filter(({ kind }) => kind === "move").length) {
    const isEnglish = tilesOfList(named.lexicon) === "english";
    const isOpen = !options.rules && (named.rules === undefined || isScrabble(usual.variant.name));
    const sets = TILE_SET_NAMES.filter((name) => isOpen || rulesOwning(name) === usual.variant.name)
      .map((name) => tileSet(name))
      .filter((set) => set !== usual.tileSet && hasBag(set) && (!isEnglish || languageOf(set) === "english"));
    // Of sets that fit alike, the first is taken.
    sets.sort((a, b) => Number(hasLetters(game, b)) - Number(hasLetters(game, a)));
    const fits = sets.map((tiles) => {
      const rules = rulesFor({ ...options, tiles }, named);
      return { rules, count: misfits(game, rules, { tiles }) };
    });
    const best = fits.reduce((one, other) => (other.count < one.count ? other : one), { rules: usual, count: wrong });
    if (4 * best.count < Math.min(wrong, game.events.length)) return { ...best.rules, isGuessed: true };
  }
  checkLetters(game, options);
  return { ...usual, isGuessed: false };
}
