import { listForTiles, TILE_SET_NAMES } from "tilewise";
import { LAYOUT_NAMES, RULES_NAMES, scrabbleRules } from "tilewise/scrabble";
import { splitId } from "./struck.js";

/** `about` describes a list that is at hand from the first visit. */
export const BUILT_IN: Readonly<Record<string, { name: string; tiles: string; about?: string }>> = {
  english: { name: "English", tiles: "english", about: "Built in. Not a tournament list." },
  common: { name: "Common English", tiles: "english" },
  french: { name: "French", tiles: "french" },
  spanish: { name: "Spanish", tiles: "spanish" },
  dutch: { name: "Dutch", tiles: "dutch" },
  swedish: { name: "Swedish", tiles: "swedish" },
  danish: { name: "Danish", tiles: "danish" },
  letras: { name: "Letras", tiles: "letras", about: "Built in. The 70 words of the Letras puzzle, with its tiles." },
};

export const isBuiltIn = (id: string): boolean => Object.hasOwn(BUILT_IN, id);

/** The id of one's own list ends in its language, if that is known. So the id alone says which tiles any list brings. */
export const idWithTiles = (id: string, tiles: string | undefined): string => (tiles ? `${id}.${tiles}` : id);

/** The tile set that a list brings. */
export const tilesOfList = (id: string): string | undefined =>
  isBuiltIn(id) ? BUILT_IN[id].tiles : TILE_SET_NAMES.find((name) => id.endsWith(`.${name}`));

/** The tiles that go with a list, under the rules that an input names, or else those of its layout. */
export function usualTiles(list: string, { rules, layout }: Choices): string {
  const language = tilesOfList(list);
  try {
    return scrabbleRules(
      RULES_NAMES.find((name) => name === rules),
      { layout: LAYOUT_NAMES.find((name) => name === layout), language: language === "english" ? undefined : language },
    ).tileSet.name;
  } catch {
    // Wordfeud lacks some languages.
    return language ?? "english";
  }
}

/** Before the name of some tiles, it stands for the list that is not built in for them. */
export const NO_LIST = "none for ";

/** The list to play some tiles with. A built-in one gives way to that of their language, and one's own stays. */
export function listWith(list: string, tiles: string): string {
  const own = isBuiltIn(list) ? listForTiles(tiles) : "english";
  return own === "english" ? list : (own ?? NO_LIST + tiles);
}

/** What an input may say of its list, tiles, rules and layout. */
export type Choices = Readonly<Partial<Record<"list" | "tiles" | "rules" | "layout", string>>>;

/** Whether what is known of English words, such as how common they are, is used for a list. One's own may well be English. */
export const mayBeEnglish = (id: string): boolean => (tilesOfList(splitId(id).list) ?? "english") === "english";
