// The plain twin of the rack kernel: try every word of the list, then sort.

import { lookupOf } from "../tiles/tile-set.js";
import { play, type RackOptions, type RackWord, rackRules } from "./play.js";
import type { Rack } from "./rack.js";

/** Every word of a rack: most points first, then fewest tiles, then the tile set's alphabet. */
export function plainRackWords(words: Iterable<string>, rack: Rack, options: RackOptions = {}): RackWord[] {
  const rules = rackRules(rack, options);
  const { byTile } = lookupOf(rack.tileSet);
  const found: RackWord[] = [];
  for (const word of new Set(words)) {
    const faces = byTile.split(word);
    const played =
      faces && faces.length >= rules.minLength && faces.length <= rules.maxLength && play(rack, faces, rules);
    if (played) found.push({ word, ...played });
  }
  const key = ({ tiles }: RackWord): string =>
    String.fromCharCode(...tiles.map(({ face }) => byTile.units.indexOf(face)));
  return found.sort((a, b) => b.points - a.points || a.tiles.length - b.tiles.length || (key(a) < key(b) ? -1 : 1));
}
