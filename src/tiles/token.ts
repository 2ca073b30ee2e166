import { asTileSet, findTileSet, isBuiltInSet, type TileSet, tileSet } from "./tile-set.js";
import { BLANK } from "./typed-tiles.js";

/** What stands for a set in a CGP or a record: its name, or else its tiles in order, as "a:9:1,b:2:3,…,?:2:0". */
export function tilesToken(set: TileSet): string {
  if (isBuiltInSet(set)) return set.name;
  return [...set.tiles, { face: BLANK, count: set.blanks, points: 0 }]
    .map(({ face, count = "", points }) => `${face}:${count}:${points}`)
    .join();
}

export function tilesOfToken(token: string): TileSet | undefined {
  if (!/^(?:[^\s:,]+:\d*:\d+,)+\?:\d+:0$/.test(token)) return findTileSet(token);
  const tiles = token
    .split(",")
    .map((tile) => tile.split(":"))
    .map(([face, count, points]) => ({ face, points: Number(points), ...(count && { count: Number(count) }) }));
  return asTileSet({
    name: "custom",
    tiles: tiles.slice(0, -1),
    blanks: tiles.at(-1)?.count ?? 0,
    bingo: tileSet().bingo,
  });
}
