// The layouts that the app can show, as a link and a menu name them.

import { TILE_SET_NAMES } from "tilewise";
import type { Rules } from "tilewise/scrabble";
import { LAYOUT_NAMES, scrabbleRules } from "tilewise/scrabble";
import type { Choices } from "./built-in.js";
import { editionLabel } from "./phrases.js";

/** A layout's name or its rows, if the page can draw it: a square with a centre, and with no blocks. */
export function shownLayout(layout: string | undefined): string | undefined {
  const rows = layout?.split("/") ?? [];
  const isSquare = rows.length > 2 && rows.length % 2 === 1 && rows.every(({ length }) => length === rows.length);
  return LAYOUT_NAMES.includes(rows.join("/")) || (isSquare && rows.every((row) => /^[.dtq]{1,25}$/i.test(row)))
    ? layout
    : undefined;
}

export const layoutLabel = (layout: string): string => editionLabel(LAYOUT_NAMES.includes(layout) ? layout : "custom");

/** The layout of some rules as a link has it. It refuses what the page cannot show. */
export function layoutOnPage({ layout: { name, rows, start }, tileSet }: Rules): string {
  const shown = start ? undefined : shownLayout(LAYOUT_NAMES.includes(name) ? name : rows.join("/"));
  if (shown && TILE_SET_NAMES.includes(tileSet.name)) return shown;
  throw new Error(`This game has ${shown ? "tiles" : "a board"} of its own, which only the command line can take.`);
}

/** Where an input names only the rules or the layout, the other goes with that one. */
export function rulesOf({ rules, layout }: Choices): {
  rules: string;
  layout: string;
} {
  const found = scrabbleRules(rules, { layout });
  return { rules: found.variant.name, layout: layout ?? found.layout.name };
}

/** The whole rules of an input, with these tiles. */
export const rulesWith = (choices: Choices, tiles: string): Rules =>
  scrabbleRules(rulesOf(choices).rules, { layout: choices.layout, tiles });

export const editionOf = ({ variant, layout, tileSet }: Rules): string =>
  `${editionLabel(variant.name)} rules, ${layoutLabel(layout.name)} board, ${editionLabel(tileSet.name)} tiles`;
