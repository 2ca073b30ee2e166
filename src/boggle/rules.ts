import { isRecord } from "../base/given.js";
import { checkWhole, InputError } from "../base/input-error.js";
import { NUMBER, type OptionsOf, option, text } from "../base/options.js";
import { quoted } from "../base/phrases.js";
import { checkLexicon, type Lexicon, type SpelledTrie } from "../lexicon/lexicon.js";
import type { Casing } from "../text/letters.js";
import type { Spelling } from "../text/spelling.js";
import { lookupOf, TILES, tilesIn } from "../tiles/tile-set.js";

/** The official rules of 4×4 Boggle, 5×5 Big Boggle and 6×6 Super Big Boggle. */
export type RulesName = "classic" | "big" | "super";

/** Points by a word's length in letters, such as {3: 1, 5: 2, 8: 11}. An entry holds up to the next. */
export type PointsTable = Readonly<Record<number, number>>;

export const BOGGLE_OPTIONS = {
  /** "classic" at every size, unless this says otherwise. */
  rules: text<RulesName>(),
  /** In letters. It overrides that of the rules. */
  minLength: NUMBER,
  /** Replaces the points of the rules. Its shortest length is the minimum, unless `minLength` is given. */
  pointsTable: option<PointsTable>("an object", isRecord),
  /** Folds accents as this tile set does. Without it, or a named list that brings one, letters count as they are written. */
  tiles: TILES,
};

export type BoggleOptions = OptionsOf<typeof BOGGLE_OPTIONS>;

export interface Rules {
  readonly minLength: number;
  /** The points of a word of so many letters; 0 if it is too short. */
  pointsFor(length: number): number;
}

const POINTS = [0, 0, 0, 1, 1, 2, 3, 5, 11];

export function checkRulesName(name: string): RulesName {
  if (name === "classic" || name === "big" || name === "super") return name;
  throw new InputError("option", `the rules must be classic, big or super, not ${quoted(name)}`);
}

const TABLE_LENGTH = 60;
const TABLE_POINTS = 65_535;

function rulesOfTable(table: PointsTable, asked: number | undefined): Rules {
  const lengths = Object.keys(table).map((key) =>
    checkWhole("a length in the points table", Number(key), 1, TABLE_LENGTH),
  );
  if (lengths.length === 0) throw new InputError("option", "the points table is empty");
  for (const length of lengths) checkWhole(`the points for ${length} letters`, table[length], 0, TABLE_POINTS);
  const minLength = checkWhole("minLength", asked ?? lengths[0], 1);
  const pointsFor = (length: number): number => table[lengths.findLast((each) => each <= length) ?? 0] ?? 0;
  return { minLength, pointsFor: (length) => (length < minLength ? 0 : pointsFor(length)) };
}

export function rulesFor({ rules = "classic", minLength: asked, pointsTable }: BoggleOptions): Rules {
  const official = checkRulesName(rules) === "classic" ? 3 : 4;
  if (pointsTable) return rulesOfTable(pointsTable, asked);
  const minLength = checkWhole("minLength", asked ?? official, 1);
  return {
    minLength,
    pointsFor: (length) =>
      length < minLength ? 0 : rules === "super" && length > 8 ? 2 * length : POINTS[Math.min(length, 8)],
  };
}

export function spelledFor(lexicon: Lexicon, options: BoggleOptions): SpelledTrie {
  return checkLexicon(lexicon).spelled(spellingFor(lexicon, options));
}

/** The letters that a board is played in, which takes no trie to tell. */
export function spellingFor(lexicon: Lexicon, options: BoggleOptions): Spelling {
  const tiles = tilesIn(options) ?? tilesIn(checkLexicon(lexicon));
  return tiles ? lookupOf(tiles).byLetter : checkLexicon(lexicon).asWritten;
}

/** How a capital I on a board is read, where the tiles or the list say so. Otherwise the board's own letters tell. */
export function askedCasing({ casing }: Spelling): Casing | undefined {
  return casing === "turkish" ? casing : undefined;
}
