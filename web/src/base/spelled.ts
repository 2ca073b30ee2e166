// A layout or a tile set as a link has it: its name, or else spelled out as in a CGP, with its own bonus after a hyphen.

import type { TileSet } from "tilewise";
import { listForTiles, TILE_SET_NAMES, tileSet } from "tilewise";
import type { Layout } from "tilewise/scrabble";
import { boardLayout, LAYOUT_NAMES } from "tilewise/scrabble";

export const isOwnLayout = (text: string): boolean => !LAYOUT_NAMES.includes(text);
export const isOwnTiles = (text: string): boolean => !TILE_SET_NAMES.includes(text);

function splitBonus(text: string): [spelled: string, bonus: { bingo?: number }] {
  const [, spelled = text, bingo] = /^(.*)-(\d{1,3}|1000)$/s.exec(text) ?? [];
  return [spelled, bingo ? { bingo: Number(bingo) } : {}];
}

/** The page draws a square with a centre, and with no blocks. It throws for any other. */
export function layoutOf(text: string): Layout {
  if (!isOwnLayout(text)) return boardLayout(text);
  const [spelled, bonus] = splitBonus(text);
  const rows = spelled.split("/");
  const isGood = (row: string): boolean => row.length === rows.length && /^[.dtq]{3,25}$/i.test(row);
  if (rows.length % 2 === 1 && rows.every(isGood)) return { name: "custom", rows, ...bonus };
  throw new Error(
    "The app shows only a square board with no blocks and an odd side, whose first move covers its centre. The tilewise command takes others.",
  );
}

/** It throws for one that the page cannot draw. */
export function layoutText({ name, rows, bingo, start }: Layout): string {
  if (!isOwnLayout(name)) return name;
  const isCentred = !start || (start.row === rows.length >> 1 && start.column === start.row);
  const text = rows.join("/") + (bingo === undefined ? "" : `-${bingo}`);
  layoutOf(isCentred ? text : "");
  return text;
}

/** It throws if the text is no tile set. */
export function tilesOfText(text: string): TileSet {
  const [spelled, bonus] = splitBonus(text);
  if (!/^(?:[^:,]+:\d*:\d+,)+\?:\d+:0$/.test(spelled)) return tileSet(text);
  const tiles = spelled
    .split(",")
    .map((tile) => tile.split(":"))
    .map(([face, count, points]) => ({ face, points: Number(points), ...(count && { count: Number(count) }) }));
  const set = { ...tileSet(), name: "custom", tiles: tiles.slice(0, -1), blanks: tiles.at(-1)?.count ?? 0, ...bonus };
  // The library checks any set that it is given.
  listForTiles(set);
  return set;
}

export function tilesText({ name, tiles, blanks, bingo }: TileSet): string {
  if (!isOwnTiles(name)) return name;
  const spelled = tiles.map(({ face, count = "", points }) => `${face}:${count}:${points},`).join("");
  return `${spelled}?:${blanks}:0${bingo === tileSet().bingo ? "" : `-${bingo}`}`;
}

/** The built-in tiles that decide the word list. As in the library, a set of one's own counts as English. */
export const asBuiltIn = (tiles: string): string => (isOwnTiles(tiles) ? "english" : tiles);
