// A KWG lexicon, as users of Woogles, Macondo and MAGPIE have theirs. It numbers its letters, so a tile set has to give them.

import { InputError } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import { grouped } from "../../base/phrases.js";
import { languageOf, tilesOfFile } from "../../tiles/languages.js";
import { type TileSet, tileSet } from "../../tiles/tile-set.js";
import { pastLimit } from "../codes.js";
import { MANY_ALPHAGRAMS } from "./list-cells.js";
import { startsGraph, WordGraph } from "./word-graph.js";

/** A graph of so many words uses the last letter of its alphabet. */
const WHOLE_ALPHABET = 10_000;

export function isKwg(head: Uint8Array, file: string | undefined): boolean {
  if (/\.(?:kbwg|da?wg|gaddag|wmp)(?:\.gz)?$/i.test(file ?? "")) return false;
  return /\.kwg(?:\.gz)?$/i.test(file ?? "") || (startsGraph(head, 0) && startsGraph(head, 4));
}

/** The tiles that a graph is written in: those asked for, or else those of the list that the file is named after. */
export function tilesOfGraph(graph: WordGraph, file: string | undefined, asked: TileSet | undefined): TileSet {
  const named = tilesOfFile(file);
  // A graph numbers the letters of Scrabble's set, of which Wordfeud's may lack a few.
  const set = asked?.name.startsWith("wordfeud-") ? tileSet(languageOf(asked)) : (asked ?? tileSet(named));
  const alphabetOf = ({ tiles }: TileSet): string => tiles.map(({ face }) => face).join();
  const { highestTile, size } = graph;
  const { length } = set.tiles;
  const cause =
    named && alphabetOf(tileSet(named)) !== alphabetOf(set)
      ? `its name is that of a list for the ${named} tiles, whose letters are not those of the ${set.name} ones`
      : (highestTile > length || (highestTile < length && size >= WHOLE_ALPHABET)) &&
        `it has ${highestTile} letters, but the ${set.name} tiles have ${length}`;
  if (cause) throw new InputError("tiles", cause, { advice: [{ action: "name its tiles", option: "tiles" }] });
  return set;
}

/** Hands over the words, and returns the tiles that they are spelled with. */
export function readKwg(
  bytes: Uint8Array,
  file: string | undefined,
  asked: TileSet | undefined,
  add: (word: string) => void,
): TileSet {
  const graph = new WordGraph(bytes, "word-list", "KWG");
  if (graph.size > LIMITS.listWords) throw pastLimit(`${grouped(LIMITS.listWords)} words`, file);
  if (graph.isSorted && graph.size >= MANY_ALPHAGRAMS)
    throw new InputError(
      "word-list",
      "holds the alphagrams of a list, not its words; give the list's own .kwg, or its text",
    );
  const set = tilesOfGraph(graph, file, asked);
  const extend = (word: string, tile: number): string => {
    if (tile > 0) return word + set.tiles[tile - 1].face;
    throw new InputError("word-list", "this KWG file is damaged: a word has a blank in it");
  };
  graph.walk("", extend, add);
  return set;
}
