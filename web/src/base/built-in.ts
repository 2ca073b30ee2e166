import { listForTiles } from "tilewise";
import { LAYOUT_NAMES, RULES_NAMES, scrabbleRules } from "tilewise/scrabble";

/** `about` describes a list that is at hand from the first visit. */
export const BUILT_IN: Readonly<Record<string, { name: string; tiles: string; about?: string }>> = {
  english: { name: "English", tiles: "english", about: "Built in. Not a tournament list." },
  common: { name: "Common English", tiles: "english" },
  french: { name: "French", tiles: "french" },
  spanish: { name: "Spanish", tiles: "spanish" },
  letras: { name: "Letras", tiles: "letras", about: "Built in. The 70 words of the Letras puzzle, with its tiles." },
};

export const isBuiltIn = (id: string): boolean => Object.hasOwn(BUILT_IN, id);

/** The tile set that a built-in list brings. */
export const tilesOfList = (id: string): string | undefined => (isBuiltIn(id) ? BUILT_IN[id].tiles : undefined);

/** The tiles that go with a list, under the rules that an input names, or else those of its layout. */
export function usualTiles(list: string, { rules, layout }: Choices): string {
  const language = tilesOfList(list);
  return scrabbleRules(
    RULES_NAMES.find((name) => name === rules),
    { layout: LAYOUT_NAMES.find((name) => name === layout), language: language === "english" ? undefined : language },
  ).tileSet.name;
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
export const mayBeEnglish = (list: string): boolean => (tilesOfList(list) ?? "english") === "english";
