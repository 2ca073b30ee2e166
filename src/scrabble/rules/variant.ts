// When one may exchange, how a game ends and what leftover tiles count. docs/rules.md says what each fact rests on.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import { STALEMATE } from "../../../kernels/scrabble/position.boundary.js";
import { isRecord, isString, unexpected } from "../../base/given.js";
import { checkWhole, InputError } from "../../base/input-error.js";

export interface Variant {
  readonly name: string;
  /** The tiles that the bag must hold for an exchange. None gives back more than the bag holds. */
  readonly leastBag: number;
  /** The game ends after so many turns in a row that score nothing, or so many passes in a row. */
  readonly mostScoreless: number;
  readonly mostPasses: number;
  /** Whether those two count only once a tile is on the board. */
  readonly sparesOpening: boolean;
  /** Whether each player has one more turn once the bag is empty. If not, the game ends when one goes out. */
  readonly hasLastRound: boolean;
  /**
   * At the end, each player loses the points of their own rack, and one who went out gains them all: they are "transferred". Where
   * they are "doubled", of two players the one who went out takes both parts. A game with a last round has them "ignored".
   */
  readonly leftovers: "ignored" | "transferred" | "doubled";
}

/** Each one's place is how often the player who goes out gains the other's rack. */
export const LEFTOVERS: readonly Variant["leftovers"][] = ["ignored", "transferred", "doubled"];

const CLASSIC: Omit<Variant, "name"> = {
  leastBag: FULL_RACK,
  mostScoreless: 6,
  mostPasses: 6,
  sparesOpening: false,
  hasLastRound: false,
  leftovers: "doubled",
};

const DIFFERENCES = {
  classic: {},
  super: {},
  wwf: { leastBag: 1, mostScoreless: 3, mostPasses: 3, sparesOpening: true, leftovers: "transferred" },
  wordfeud: { mostScoreless: STALEMATE, mostPasses: 3, leftovers: "transferred" },
  crossplay: { mostScoreless: STALEMATE, mostPasses: 4, hasLastRound: true, leftovers: "ignored" },
} satisfies Record<string, Partial<Variant>>;

export const RULES_NAMES: readonly string[] = Object.keys(DIFFERENCES);

export const VARIANTS: Readonly<Record<string, Variant>> = Object.fromEntries(
  Object.entries(DIFFERENCES).map(([name, own]) => [name, Object.freeze({ name, ...CLASSIC, ...own })]),
);

/** Whether it is played as Scrabble is, on whatever board. */
export const isScrabble = (name: string | undefined): boolean => name === "classic" || name === "super";

export function isSameVariant(one: Variant, other: Variant): boolean {
  return (["name", ...Object.keys(CLASSIC)] as (keyof Variant)[]).every((field) => one[field] === other[field]);
}

/** A variant from a program. A copy of a built-in one, as JSON makes, is that one again. */
export function asVariant(given: Variant): Variant {
  if (!isRecord(given) || !isString(given.name) || !/^[\w-]+$/.test(given.name) || !LEFTOVERS.includes(given.leftovers))
    throw unexpected("option", "a variant, such as that of scrabbleRules", given);
  const namesake = Object.hasOwn(VARIANTS, given.name) ? VARIANTS[given.name] : undefined;
  if (namesake && (namesake === given || isSameVariant(namesake, given))) return namesake;
  checkWhole("leastBag", given.leastBag, 1, 1000);
  checkWhole("mostPasses", given.mostPasses, 2, checkWhole("mostScoreless", given.mostScoreless, 2, STALEMATE));
  if (given.hasLastRound && given.leftovers !== "ignored")
    throw new InputError("option", 'in a game with a last round, the leftovers must be "ignored"');
  return given;
}
