import { formatTileSet } from "../tiles/formats/tile-file.js";
import { SET_LISTINGS } from "../tiles/listings.js";
import { TILE_SET_NAMES, type TileSet, tileSet } from "../tiles/tile-set.js";
import type { Command } from "./arguments/command.js";
import { FLAGS, tilesOf } from "./arguments/inputs.js";
import { printJson, printLines, table, write } from "./output/output.js";

function bagSize({ tiles, blanks }: TileSet): string {
  return tiles.some(({ count }) => count === undefined)
    ? "-"
    : String(tiles.reduce((sum, { count = 0 }) => sum + count, blanks));
}

export const command: Command = {
  usage: ["[NAME|FILE]"],
  about: "Lists the tile sets, or prints one in the form that --tiles reads from a file.",
  flags: { json: FLAGS.json, "tile-columns": FLAGS["tile-columns"], encoding: FLAGS.encoding },
  examples: ["polish", "english > my-tiles.txt"],
  async run(args) {
    const [name] = args.expect("one tile set", 0, 1);
    const set = await tilesOf(args, name);
    if (set) {
      if (args.has("json")) printJson(set);
      else write(formatTileSet(set));
      return 0;
    }
    const sets = TILE_SET_NAMES.map((each) => tileSet(each));
    if (args.has("json")) printJson({ sets });
    else
      printLines(
        table(
          ["name", "tiles", "edition"],
          sets.map((each) => [each.name, bagSize(each), SET_LISTINGS[each.name].title]),
          "lrl",
        ),
      );
    return 0;
  },
};
