// The rules, layout and tiles of an input, as a link and a menu name them.

import type { Rules } from "tilewise/scrabble";
import { scrabbleRules } from "tilewise/scrabble";
import type { Choices } from "./built-in.js";
import { editionLabel } from "./phrases.js";
import { isOwnLayout, isOwnTiles, layoutOf, layoutText, tilesOfText, tilesText } from "./spelled.js";

export type Edition = Record<"rules" | "layout" | "tiles", string>;

export const layoutLabel = (layout: string): string => editionLabel(isOwnLayout(layout) ? "custom" : layout);
export const tilesLabel = (tiles: string): string => editionLabel(isOwnTiles(tiles) ? "custom" : tiles);

/** Where an input names only the rules or the layout, the other goes with that one. */
export function rulesOf({ rules, layout }: Choices): Omit<Edition, "tiles"> {
  const found = scrabbleRules(rules, { layout: layout && layoutOf(layout) });
  return { rules: found.variant.name, layout: layout ?? found.layout.name };
}

/** The whole rules of an input, with these tiles. */
export const rulesWith = (choices: Choices, tiles: string): Rules =>
  scrabbleRules(rulesOf(choices).rules, {
    layout: choices.layout && layoutOf(choices.layout),
    tiles: tilesOfText(tiles),
  });

/** Some rules as a link has them. A layout or tiles of their own carry the bonus. It refuses what the page cannot show. */
export function editionIn({ variant, layout, tileSet, bingo }: Rules): Edition {
  const edition = (bonus?: { bingo: number }): Edition => ({
    rules: variant.name,
    layout: layoutText({ ...layout, ...bonus }),
    tiles: tilesText({ ...tileSet, ...bonus }),
  });
  const plain = edition();
  return rulesWith(plain, plain.tiles).bingo === bingo ? plain : edition({ bingo });
}

export const editionOf = ({ variant, layout, tileSet }: Rules): string =>
  `${editionLabel(variant.name)} rules, ${layoutLabel(layout.name)} board, ${tilesLabel(tileSet.name)} tiles`;
