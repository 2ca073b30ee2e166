// The kinds of field that an input has. The store and a link hold each as text, which is read once, here.

import { TILE_SET_NAMES } from "tilewise";
import type { RulesName } from "tilewise/boggle";
import { LAYOUT_NAMES, RULES_NAMES } from "tilewise/scrabble";
import * as v from "valibot";
import { isBuiltIn } from "../../base/built-in.js";
import { badLink } from "../../base/phrases.js";
import { layoutOf, tilesOfText } from "../../base/spelled.js";
import { SENDERS_OWN } from "../lists/choice.js";

export interface Field<Value> {
  /** Undefined if the text cannot be read. */
  parse(text: string): Value | undefined;
  format(value: Value): string;
  /** What to say if it cannot. */
  readonly fault?: string | undefined;
}

export type Fields = Readonly<Record<string, Field<unknown>>>;

export type ValuesOf<Of extends Fields> = {
  readonly [Name in keyof Of]?: Of[Name] extends Field<infer Value> ? Value : never;
};

export const textIf = (isGood: (text: string) => boolean, fault?: string): Field<string> => ({
  parse: (text) => (isGood(text) ? text : undefined),
  format: String,
  fault,
});

export const oneOf = <Name extends string>(names: readonly Name[], fault?: string): Field<Name> => ({
  parse: (text) => names.find((name) => name === text),
  format: String,
  fault,
});

export const whole = (least: number, most: number, fault?: string): Field<number> => ({
  parse: (text) => (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined),
  format: String,
  fault,
});

export const json = <Value>(schema: v.GenericSchema<unknown, Value>): Field<Value> => ({
  parse(text): Value | undefined {
    const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
    return result.success ? result.output : undefined;
  },
  format: (value) => JSON.stringify(value),
});

export const TEXT: Field<string> = textIf(() => true);
export const COUNT: Field<number> = whole(0, Number.MAX_SAFE_INTEGER);
/** One that is off is left out. */
export const FLAG: Field<true> = { parse: (text) => text === "1" || undefined, format: () => "1" };

/** A broken escape in a link is read as the replacement character. */
export const rackOf = (most: number, instead: string): Field<string> =>
  textIf((text) => text.length <= most && !text.includes("\ufffd"), badLink("rack", instead));

export const LIST: Field<string> = textIf(
  (id) => id === SENDERS_OWN || isBuiltIn(id),
  badLink("word list", "your own choice is used"),
);
export const TILES: Field<string> = oneOf(TILE_SET_NAMES, badLink("tile set", "the usual one is used"));

/** A name, or else a text that is spelled out, as `mark` shows, and that `read` does not refuse. */
const namedOrSpelled = (
  names: readonly string[],
  mark: string,
  read: (text: string) => object,
  fault?: string,
): Field<string> =>
  textIf((text) => {
    try {
      return names.includes(text) || (text.includes(mark) && Boolean(read(text)));
    } catch {
      return false;
    }
  }, fault);

export const SCRABBLE_RULES = {
  rules: oneOf(RULES_NAMES, badLink("choice of rules", "the usual ones are used")),
  layout: namedOrSpelled(LAYOUT_NAMES, "/", layoutOf, badLink("layout", "the standard one is used")),
  tiles: namedOrSpelled(TILE_SET_NAMES, ":", tilesOfText, TILES.fault),
};
/** What other choices have displaced: a layout and tiles of one's own, and the tiles of a language that the rules lack. */
export const SET_ASIDE = { ownLayout: SCRABBLE_RULES.layout, ownTiles: SCRABBLE_RULES.tiles, language: TILES };
export const DICE_RULES: Field<RulesName> = oneOf(
  ["classic", "big", "super"],
  badLink("choice of rules", "the classic ones are used"),
);
/** The search in a list of words, and its grouping. */
export const WORD_SEARCH = { find: TEXT, group: oneOf(["length", "points"]) };

type Lengths = { readonly min?: number; readonly max?: number };

/** A shortest or a longest word that passes the other takes it along. */
export function uncrossed({ min, max }: Lengths, coming: Lengths): Lengths | undefined {
  if (coming.min && max && coming.min > max) return { max: coming.min };
  return coming.max && min && coming.max < min ? { min: coming.max } : undefined;
}
