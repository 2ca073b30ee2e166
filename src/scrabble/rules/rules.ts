// The rules of a game as one value, and how the options and a text's own names choose them.

import { isRecord, isString, unexpected } from "../../base/given.js";
import { InputError } from "../../base/input-error.js";
import { checkOptions, type OptionsOf, option, text } from "../../base/options.js";
import { quoted } from "../../base/phrases.js";
import { checkLexicon, type Lexicon } from "../../lexicon/lexicon.js";
import { composed, isAscii } from "../../text/letters.js";
import { languageOf, tilesOfList } from "../../tiles/languages.js";
import {
  asTileSet,
  bingoFault,
  findTileSet,
  isBuiltInSet,
  TILES,
  type TileSet,
  tileSet,
  tilesIn,
} from "../../tiles/tile-set.js";
import { tilesOfToken, tilesToken } from "../../tiles/token.js";
import {
  asLayout,
  boardLayout,
  findLayout,
  isBuiltInLayout,
  LAYOUT,
  type Layout,
  layoutIn,
  layoutOfToken,
  layoutToken,
} from "./layout.js";
import { asVariant, isScrabble, RULES_NAMES, VARIANTS, type Variant } from "./variant.js";

export interface Rules {
  readonly layout: Layout;
  readonly tileSet: TileSet;
  /** The bonus for playing seven tiles. */
  readonly bingo: number;
  readonly variant: Variant;
}

export const RULES_OPTIONS = {
  /** By default those that the text names, or that go with the layout or the tiles. */
  rules: option<Rules | string>("rules or their name", (value) => isString(value) || isRecord(value)),
  /** By default the one that the text names, or that of the rules. */
  layout: LAYOUT,
  /** By default the set that the text names, or that of the rules, in the language of the word list. */
  tiles: TILES,
};

export type EditionOptions = OptionsOf<typeof RULES_OPTIONS>;

/** What a caller asks for, with the tiles that its word list brings. */
export type RulesChoice = EditionOptions & { readonly listTiles?: string | undefined };

/** Checked options, for a game that is played with a lexicon. */
export function withTilesOf<Options extends EditionOptions>(lexicon: Lexicon, options: Options): Options & RulesChoice {
  const { tiles } = checkLexicon(lexicon);
  return tiles ? { ...options, listTiles: tiles } : options;
}

/** What a position or a record says of its own game. */
export interface Named {
  readonly rules?: string | undefined;
  readonly layout?: string | undefined;
  readonly tiles?: string | undefined;
  readonly bingo?: string | undefined;
  readonly lexicon?: string | undefined;
  readonly rows?: number | undefined;
}

const USUAL_BINGO = 50;

function findRules(typed: string): string | undefined {
  const name = typed
    .toLowerCase()
    .replace(/^classic_super$/, "super")
    .replace(/^words.?with.?friends$/, "wwf")
    .replace(/^scrabble$/, "classic");
  return RULES_NAMES.includes(name) ? name : undefined;
}

export function checkRulesName(typed: string): string {
  const name = findRules(typed);
  if (name) return name;
  throw new InputError("option", `no rules are named ${quoted(typed)}; there are ${RULES_NAMES.join(", ")}`);
}

/** The rules that a built-in layout or tile set belongs to, by its name. */
export const rulesOwning = (name: string | undefined): string => findRules(name?.split("-")[0] ?? "") ?? "classic";

function checkBingo(bingo: number): number {
  const fault = bingoFault(bingo);
  if (fault) throw new InputError("position", fault);
  return bingo;
}

/** Rules from a program, or those of a position or a game. Without a variant, they have that of their layout or tiles. */
export function asRules(given: Omit<Rules, "variant"> & Partial<Rules>): Rules {
  if (!isRecord(given)) throw unexpected("option", "rules, such as scrabbleRules gives", given);
  const [layout, tiles, bingo] = [asLayout(given.layout), asTileSet(given.tileSet), checkBingo(given.bingo)];
  const variant = given.variant === undefined ? rulesFor({ layout, tiles }).variant : asVariant(given.variant);
  return { layout, tileSet: tiles, bingo, variant };
}

function known<Thing>(
  name: string | undefined,
  find: (name: string) => Thing | undefined,
  option: "layout" | "tiles" | "rules",
): Thing | undefined {
  const found = name === undefined ? undefined : find(name);
  if (name === undefined || found) return found;
  const what = { layout: "board", tiles: "tile set", rules: "variant" }[option];
  const advice = [{ action: option === "rules" ? "to play it by others, name them" : "give one", option }];
  throw new InputError("position", `the ${what} ${quoted(name)} is not built in`, { advice });
}

/** A text that is played by other rules than its own keeps only its language, and a board or tiles that it spells out. */
function under(asked: string | undefined, named: Named): Named & { readonly language?: string | undefined } {
  if (asked === undefined) return named;
  const [layout, tiles] = [findLayout(named.layout ?? ""), findTileSet(named.tiles ?? "")];
  if (asked === findRules(named.rules ?? rulesOwning((layout ?? tiles)?.name))) return named;
  return {
    lexicon: named.lexicon,
    layout: layout ? undefined : named.layout,
    tiles: tiles ? undefined : named.tiles,
    language: tiles && languageOf(tiles),
  };
}

/** The tiles of a word list: the one that the text names, or else the one in use. */
function listTilesOf({ listTiles }: RulesChoice, { lexicon }: Named): string | undefined {
  const language = tilesOfList(lexicon);
  return language === "english" ? undefined : (language ?? listTiles);
}

/** Whether the options or the text settle the tiles, or at least their language. */
export function areTilesKnown(options: RulesChoice, named: Named): boolean {
  return isRecord(options.rules) || Boolean(options.tiles ?? named.tiles ?? listTilesOf(options, named));
}

/** `brought` is a word list's. Rules that were chosen by name take only its language, and only if they have tiles for several. */
function tilesOf(name: string, brought: TileSet | undefined, isChosen: boolean): TileSet {
  const language = brought ? languageOf(brought) : "english";
  if (name === "wordfeud") {
    const advice = [{ action: "choose others", option: "tiles" }] as const;
    const set = findTileSet(`wordfeud-${language}`);
    if (set) return set;
    throw new InputError("tiles", `Wordfeud has no ${language} tiles`, { advice });
  }
  if (brought && !isChosen) return brought;
  return tileSet(name === "classic" || (name === "super" && language !== "english") ? language : name);
}

/** The rules that go with a built-in layout, or else with built-in tiles. */
function rulesImplied(layout: Layout | undefined, set: TileSet | undefined): string {
  if (layout && isBuiltInLayout(layout)) return rulesOwning(layout.name);
  return rulesOwning(set && isBuiltInSet(set) ? set.name : undefined);
}

/** Scrabble's two boards are told apart by their size, whatever a text calls its variant. Undefined if nothing tells. */
function scrabbleOn(layout: Layout | undefined, rows: number | undefined): string | undefined {
  if (!layout && rows === undefined) return undefined;
  const large = findLayout("super") as Layout;
  return (layout ? layout === large : rows === large.rows.length) ? "super" : "classic";
}

/** The options come first, then what the text names, and then what goes with those. */
export function rulesFor(options: RulesChoice, all: Named = {}): Rules {
  const { rules } = options;
  if (rules !== undefined && !isString(rules)) {
    const [whole, layout] = [asRules(rules), layoutIn(options)];
    const own = layout && !isBuiltInLayout(layout) ? layout.bingo : undefined;
    return {
      ...whole,
      layout: layout ?? whole.layout,
      tileSet: tilesIn(options) ?? whole.tileSet,
      bingo: own ?? whole.bingo,
    };
  }
  const asked = rules === undefined ? undefined : checkRulesName(rules);
  const named = under(asked, all);
  const chosen = asked ?? known(named.rules || undefined, findRules, "rules");
  const given = layoutIn(options) ?? known(named.layout, layoutOfToken, "layout");
  const tiles = tilesIn(options) ?? known(named.tiles, tilesOfToken, "tiles");
  const brought = known(named.language ?? listTilesOf(options, named), findTileSet, "tiles");

  const bySize = scrabbleOn(given, named.rows);
  let name = chosen ?? (bySize === "super" ? bySize : rulesImplied(given, tiles ?? brought));
  if (!asked && isScrabble(name)) name = bySize ?? name;

  const usual = boardLayout(name === "classic" ? "standard" : name);
  const layout = given ?? usual;
  const played = tiles ?? tilesOf(name, brought, asked !== undefined || (chosen !== undefined && !isScrabble(chosen)));
  const bingo =
    named.bingo === undefined
      ? ((isBuiltInLayout(layout) ? undefined : layout.bingo) ?? usual.bingo ?? layout.bingo ?? played.bingo)
      : Number(/^\d+$/.exec(named.bingo)?.[0]);
  return { layout, tileSet: played, bingo: checkBingo(bingo), variant: VARIANTS[name] };
}

/** What a text must say, for `rulesFor` to give these rules. Of English Scrabble it says nothing. */
export function namesOf({ layout, tileSet: tiles, bingo, variant }: Rules): Named {
  const usual = rulesFor({ layout, tiles });
  const isUsual = isScrabble(variant.name) && layout === boardLayout() && tiles === tileSet();
  return {
    rules: isScrabble(variant.name) && isScrabble(usual.variant.name) ? undefined : variant.name,
    ...(!isUsual && { layout: layoutToken(layout), tiles: tilesToken(tiles) }),
    bingo: bingo === USUAL_BINGO && bingo === usual.bingo && isScrabble(variant.name) ? undefined : String(bingo),
  };
}

const SCRABBLE_RULES_OPTIONS = {
  layout: LAYOUT,
  tiles: TILES,
  /** The name of a language's tile set, such as a lexicon's `tiles`. */
  language: text(),
};

/** The rules of one of RULES_NAMES. Without a name, those that go with the layout or the tiles. */
export function scrabbleRules(name?: string, asked?: OptionsOf<typeof SCRABBLE_RULES_OPTIONS>): Rules {
  const { language, ...parts } = checkOptions(SCRABBLE_RULES_OPTIONS, asked);
  if (name !== undefined && !isString(name)) throw unexpected("option", "the name of some rules", name);
  return rulesFor({ ...parts, rules: name, listTiles: language });
}

/** English tiles would fold Ż to Z, and score a Polish game wrongly without a word. So they must be asked for. */
export function checkLettersArePlain(typed: string, options: RulesChoice, named: Named = {}): void {
  if (isAscii(typed)) return;
  const letter = /[^\P{L}a-zA-Z]/u.exec(composed(typed))?.[0];
  if (letter === undefined || areTilesKnown(options, named)) return;
  throw new InputError("position", `${quoted(letter)} is no English tile`, {
    advice: [{ action: "name the tile set", option: "tiles" }],
  });
}
