// The language of a tile set, and of a tournament's word list.

import { isBuiltInSet, type TileSet } from "./tile-set.js";

const ENGLISH_SETS = ["english", "wwf", "crossplay", "super", "letras"];

/** The tournament lists by the start of their names, each with the tiles of its language. */
const LISTS: readonly (readonly [start: string, tiles: string])[] = [
  ["(?:CSW|NWL|NSWL|TWL|OWL|OTCWL|OSPD|OSW|SOWPODS|Collins|ENABLE|ECWL|CEL|WOW)(?![a-z])", "english"],
  ["FRA|ODS", "french"],
  ["RD(?=\\d)|Deutsch", "german"],
  ["FISE|FILE", "spanish"],
  ["DISC", "catalan"],
  ["OSPS", "polish"],
  ["NSF", "norwegian"],
  ["DSW", "dutch"],
  ["SAOL", "swedish"],
];

/** The name of the Scrabble set in a set's language. One from a file counts as English. */
export function languageOf(set: TileSet): string {
  return isBuiltInSet(set) && !ENGLISH_SETS.includes(set.name) ? set.name.replace("wordfeud-", "") : "english";
}

/** The name of the tile set that goes with a tournament list, such as CSW21. */
export function tilesOfList(name: string | undefined): string | undefined {
  return LISTS.find(([start]) => new RegExp(`^(?:${start})`, "i").test(name ?? ""))?.[1];
}

/** The same for a KWG or KLV2 file. Its name must have an edition's number, since "file1" is no Spanish list. */
export function tilesOfFile(path: string | undefined): string | undefined {
  return tilesOfList(
    /(?:^|[\\/])(?!file\d{1,3}\D)([a-z]{2,7}\d)[^\\/]*\.(?:kwg|klv2)(?:\.gz)?$/i.exec(path ?? "")?.[1],
  );
}
