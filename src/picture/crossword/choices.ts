// What each tile may be in a tile set, by its letter and its value, and which set fits best.

import type { BoardTile } from "../../scrabble/rules/notation.js";
import { capitalsOf } from "../../scrabble/rules/notation.js";
import type { TileSet } from "../../tiles/tile-set.js";
import { BLANK } from "../../tiles/typed-tiles.js";
import { clamp } from "../pixels.js";
import { costOf, SURE, UNCLEAR } from "../print/cost.js";
import { VALUES } from "../print/glyphs.js";
import type { Printed } from "../print/tiles.js";

export interface Choice extends BoardTile {
  readonly cost: number;
}

export interface SeenTile {
  readonly printed: Printed;
  /** A tile of the rack that has a letter is no blank. */
  readonly isOnRack: boolean;
  /** Whether its print is too faint for a small value to show. */
  readonly isFaint: boolean;
  /** Whether it is so small that an accent may not show. */
  readonly isTiny: boolean;
}

/** A blank shows the value 0, or none. */
export type BlankMark = "zero" | "bare";

/** A value is smaller than its letter and may touch it, so it has only so much say. */
const MOST_VALUE_COST = 0.7;
/** What a tile costs that the set has no more of. */
const SURPLUS_COST = 1;
/** A set that is this far behind another has some ten tiles against it. */
const HOPELESS = 7;

/** The cost of each value, above that of the likeliest. */
function valueCosts({ value, valueInk, corner }: Printed): (points: number) => number {
  if (!value || corner !== "clear" || valueInk < 0.4) return () => 0;
  const least = Math.min(...VALUES.map(value));
  // The 1 of a 10 may be lost in the letter beside it.
  const unlikeness = (points: number): number =>
    points === 10 ? Math.min(value("10"), value("0")) : value(String(points));
  return (points) =>
    least > UNCLEAR || points > 10 ? 0 : Math.min(MOST_VALUE_COST, costOf(unlikeness(points)) - costOf(least));
}

/** How much more it costs that a tile is a blank than that it is not. */
function blankCost({ printed, isFaint }: SeenTile, mark: BlankMark, points: number): number {
  const { value, valueInk, corner } = printed;
  if (corner === "hidden") return SURE / 2;
  if (mark === "zero") {
    const cost = value ? costOf(value("0")) - costOf(value(String(points))) : SURE / 2;
    return points === 10 ? Math.max(cost, -SURE / 2) : cost;
  }
  const cost = clamp(4 * (valueInk - 0.28), -2, 2);
  if (cost >= 2 * SURE || (corner === "clear" && !isFaint)) return cost;
  return isFaint && (corner === "small" || valueInk > 0.05) ? SURE / 2 : Math.max(cost, -SURE / 2);
}

const prints = new WeakMap<TileSet, readonly string[]>();

/** How each tile of a set is printed. */
function printsOf(set: TileSet): readonly string[] {
  const texts = prints.get(set) ?? set.tiles.map(({ face }) => capitalsOf(face, set));
  prints.set(set, texts);
  return texts;
}

export const nearestLetter = ({ letter }: Printed, set: TileSet): number =>
  letter ? Math.min(...printsOf(set).map(letter)) : 1;

/** The likeliest first. */
export function choicesOf(tile: SeenTile, set: TileSet, mark: BlankMark): Choice[] {
  const { letter } = tile.printed;
  if (!letter) return [{ face: tile.isOnRack ? BLANK : set.tiles[0].face, isBlank: false, cost: 0 }];
  const valueCost = valueCosts(tile.printed);
  const costs = printsOf(set).map((text) => costOf(letter(text)));
  const far = Math.min(...costs) + 1.5;
  const choices = set.tiles.flatMap(({ face, points }, at): Choice[] => {
    const cost = costs[at];
    if (cost > far) return [];
    const blank = tile.isOnRack ? Number.POSITIVE_INFINITY : blankCost(tile, mark, points);
    const own = {
      face,
      isBlank: false,
      cost: cost + Math.max(0, -blank) + (mark === "zero" && blank < 0 ? 0 : valueCost(points)),
    };
    const asBlank = cost + Math.max(0, blank) + (mark === "zero" ? valueCost(0) : blank > 0 ? valueCost(points) : 0);
    return tile.isOnRack ? [own] : [own, { face, isBlank: true, cost: asBlank }];
  });
  return choices.sort((one, other) => one.cost - other.cost);
}

/** Whether a tile clearly shows another value than its set gives it. */
export function hasOtherValue({ printed }: SeenTile, { face, isBlank }: BoardTile, set: TileSet): boolean {
  const points = set.tiles.find((tile) => tile.face === face)?.points;
  return !isBlank && points !== undefined && valueCosts(printed)(points) >= MOST_VALUE_COST;
}

/** What a tile takes from the bag. */
export const takenBy = ({ face, isBlank }: BoardTile): string => (isBlank ? BLANK : face);

/** How many of each tile a set has beside some. */
export function supplyOf(set: TileSet, taken: readonly BoardTile[]): Map<string, number> {
  const supply = new Map(set.tiles.map(({ face, count = Number.POSITIVE_INFINITY }) => [face, count])).set(
    BLANK,
    set.blanks,
  );
  for (const tile of taken) supply.set(takenBy(tile), (supply.get(takenBy(tile)) ?? 0) - 1);
  return supply;
}

/** Of some sets, each with a cost of its own, the one that the tiles fit best. */
export function likeliestSet(tiles: readonly SeenTile[], sets: ReadonlyMap<TileSet, number>, mark: BlankMark): TileSet {
  let rivals = [...sets].map(([set, total]) => ({ set, total, supply: supplyOf(set, []) }));
  for (const tile of tiles) {
    if (rivals.length === 1) break;
    for (const rival of rivals) {
      const [best] = choicesOf(tile, rival.set, mark);
      const left = (rival.supply.get(takenBy(best)) ?? 0) - 1;
      rival.supply.set(takenBy(best), left);
      rival.total += best.cost + (left < 0 ? SURPLUS_COST : 0);
    }
    const least = Math.min(...rivals.map(({ total }) => total));
    rivals = rivals.filter(({ total }) => total < least + HOPELESS);
  }
  return rivals.sort((one, other) => one.total - other.total)[0].set;
}
