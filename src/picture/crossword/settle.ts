// Settles what each tile is, with what the game knows: the set's counts, and the word list. What stays open is a doubt.

import type { Lexicon } from "../../lexicon/lexicon.js";
import type { BoardTile } from "../../scrabble/rules/notation.js";
import type { Square } from "../../scrabble/rules/square.js";
import { lookupOf, type TileSet } from "../../tiles/tile-set.js";
import { isNearCover, isUnclear, SURE } from "../print/cost.js";
import {
  type BlankMark,
  type Choice,
  choicesOf,
  hasOtherValue,
  nearestLetter,
  type SeenTile,
  supplyOf,
  takenBy,
} from "./choices.js";

export interface Settled extends Square {
  readonly tile: SeenTile;
  /** Those that are still open, the likeliest first. */
  choices: readonly Choice[];
  /** Why it is a doubt, if that is more than having several choices. */
  reason?: string | undefined;
}

const baseOf = ({ face }: Choice): string => face.normalize("NFD")[0];

/** The choices that cost little more than the first. */
function near(choices: readonly Choice[], { printed, isTiny }: SeenTile, isFlawed: boolean): Choice[] {
  const [first] = choices;
  const within = isFlawed || printed.corner === "small" ? 2 * SURE : SURE;
  const isAccented = (choice: Choice): boolean => baseOf(choice) === baseOf(first) && choice.isBlank === first.isBlank;
  return choices.filter((choice) => choice.cost < first.cost + within || (isTiny && isAccented(choice)));
}

const isOpen = ({ choices, reason }: Settled): boolean => choices.length > 1 || reason !== undefined;

/** What the game knows can confirm the likeliest choice. If it points to another, that comes first, but stays a doubt. */
function narrow(tile: Settled, fits: (choice: Choice) => boolean): void {
  const fitting = tile.choices.filter(fits);
  tile.choices =
    fitting[0] === tile.choices[0]
      ? fitting
      : [...fitting, ...tile.choices.filter((choice) => !fitting.includes(choice))];
}

/** An open tile is none of which the sure ones take all. */
function byCounts(all: readonly Settled[], set: TileSet): void {
  const supply = supplyOf(
    set,
    all.filter((each) => !isOpen(each)).map(({ choices }) => choices[0]),
  );
  for (const each of all.filter(isOpen)) narrow(each, (choice) => (supply.get(takenBy(choice)) ?? 0) > 0);
}

/** A word that is not in our list may be in the game's, so the list has no say on a tile that is sure. */
function byWords(laid: readonly Settled[], set: TileSet, lexicon: Lexicon): void {
  const at = (row: number, column: number): Settled | undefined =>
    laid.find((each) => each.row === row && each.column === column);
  const { trie } = lexicon.spelled(lookupOf(set).byTile);
  for (const each of laid.filter(isOpen)) {
    const side = (down: number, across: number): string[] => {
      const faces: string[] = [];
      for (let next = at(each.row + down, each.column + across); next; next = at(next.row + down, next.column + across))
        faces.push(next.choices[0].face);
      return faces;
    };
    const lines = [
      [side(0, -1), side(0, 1)],
      [side(-1, 0), side(1, 0)],
    ].filter(([before, after]) => before.length + after.length > 0);
    const spells = ({ face }: BoardTile): boolean =>
      lines.every(([before, after]) => trie.isWord(trie.follow([...before.toReversed(), face, ...after])));
    narrow(each, spells);
  }
}

/** What speaks against a tile's likeliest choice, other than the next. */
function flawOf(tile: SeenTile, best: Choice, set: TileSet, nearCover: boolean): string | undefined {
  const { printed, isOnRack } = tile;
  if (printed.isCovered) return "something covers part of it";
  if ((printed.letter || !isOnRack) && isUnclear(nearestLetter(printed, set), nearCover))
    return "its letter is not clear";
  if (best.isBlank && nearCover) return "something may cover its value";
  return hasOtherValue(tile, best, set) ? "its value does not fit its letter" : undefined;
}

export function settle(
  tiles: readonly (Square & { readonly tile: SeenTile })[],
  hidden: readonly Square[],
  set: TileSet,
  mark: BlankMark,
  lexicon: Lexicon | undefined,
): Settled[] {
  const covered = [...hidden, ...tiles.filter(({ tile }) => tile.printed.isCovered && !tile.isOnRack)];
  const all = tiles.map((seen): Settled => {
    const choices = choicesOf(seen.tile, set, mark);
    const reason = flawOf(seen.tile, choices[0], set, !seen.tile.isOnRack && isNearCover(seen, covered));
    return { ...seen, choices: near(choices, seen.tile, reason !== undefined), reason };
  });
  byCounts(all, set);
  if (lexicon)
    byWords(
      all.filter(({ tile }) => !tile.isOnRack),
      set,
      lexicon,
    );
  for (const [taken, left] of supplyOf(
    set,
    all.map(({ choices }) => choices[0]),
  )) {
    if (left >= 0) continue;
    const alike = all.filter(({ choices }) => takenBy(choices[0]) === taken);
    for (const each of alike.some(isOpen) ? alike.filter(isOpen) : alike)
      each.reason ??= "the set has fewer of these than the picture";
  }
  return all;
}
