import { InputError, placing } from "../base/input-error.js";
import { linesOf } from "../text/lines.js";
import type { TileSet } from "../tiles/tile-set.js";
import { parseRack, type Rack } from "./rack.js";

export interface ListedRack {
  /** As the file has it, without the spaces around it. */
  readonly text: string;
  /** Counted from 1. */
  readonly line: number;
  readonly rack: Rack;
}

/** The racks of a file, one a line. Students' programs read the same file, so it has no header and no comments. */
export function parseRacks(text: string, tiles: TileSet, file: string): ListedRack[] {
  const racks = [...linesOf(text)].flatMap((row, at) => {
    const rack = placing({ file, line: at + 1 }, () => parseRack(row, tiles));
    return rack.tiles.length > 0 ? { text: row.trim(), line: at + 1, rack } : [];
  });
  if (racks.length === 0) throw new InputError("rack", "has no racks; write one on each line", { file });
  return racks;
}
