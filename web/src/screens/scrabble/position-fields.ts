// Between the library's position and the fields of a link.

import type { TileSet } from "tilewise";
import { formatRack, parseRack } from "tilewise/rack";
import type { Board, BoardTile, Position } from "tilewise/scrabble";
import { boardLayout } from "tilewise/scrabble";
import { editionIn, rulesOf } from "../../base/layouts.js";
import { isOwnLayout } from "../../base/spelled.js";
import { capitalsOf, lowerCaseOf, writtenAs } from "./faces.js";
import type { PositionValues } from "./input.js";

const PIECE = /\d{1,2}|\[[\p{L}·]{1,8}\]|\p{L}/gu;

/** What is no tile of the set stays as it is typed, for the library to name, and so that other tiles can be chosen. */
export function facesIn(typed: string, set: TileSet): string[] {
  return (typed.match(/\[[^[\]]+\]|[^[]+|\[/g) ?? []).flatMap((part) => {
    try {
      return parseRack(part.replaceAll(",", ""), set).tiles.map(({ face, text }) => face ?? text);
    } catch {
      return lowerCaseOf(part.slice(1, -1), set);
    }
  });
}

function tileOf(piece: string, set: TileSet): BoardTile {
  const [face, second] = facesIn(piece, set);
  return { face: second ? lowerCaseOf(piece, set) : face, isBlank: piece !== piece.toUpperCase() };
}

/** The rows of a CGP, or undefined if they are not a square of this side. Unlike `parseCgp`, it takes a half-typed board. */
export function parseRows(text: string, side: number, set: TileSet): Board | undefined {
  if (text.length > 5000 || text.replace(PIECE, "") !== "/".repeat(side - 1)) return undefined;
  const squaresOf = (piece: string): Board[number] =>
    /\d/.test(piece) ? Array(Number(piece)).fill(undefined) : [tileOf(piece, set)];
  const rows = text.split("/").map((row) => (row.match(PIECE) ?? []).flatMap(squaresOf));
  return rows.every((row) => row.length === side) ? rows : undefined;
}

export function formatRows(board: Board, set: TileSet): string {
  const textOf = (tile: BoardTile | undefined): string =>
    !tile ? " " : tile.face.length > 1 ? `[${writtenAs(tile, set)}]` : writtenAs(tile, set);
  return board
    .map((row) =>
      row
        .map(textOf)
        .join("")
        .replace(/ +/g, (run) => String(run.length)),
    )
    .join("/");
}

export const rackText = (faces: readonly string[], tileSet: TileSet): string =>
  capitalsOf(formatRack({ tileSet, tiles: faces.map((face) => ({ face, text: face })) }), tileSet);

/** The fields for a position's rules with other premiums. Those of the rules' own board give that board again. */
export function withPremiums(position: Position, rows: readonly string[]): PositionValues {
  const usual = boardLayout(rulesOf({ rules: position.variant.name }).layout);
  const { name, bingo } = position.layout;
  const own = { name: "custom", rows, bingo: isOwnLayout(name) ? bingo : undefined };
  const isUsual = String(rows) === String(usual.rows) && position.bingo === (usual.bingo ?? position.tileSet.bingo);
  return editionIn({ ...position, layout: isUsual ? usual : own });
}

export function fieldsOf(position: Position): PositionValues {
  const { board, racks, scores, tileSet, variant, turnsLeft, items } = position;
  const { layout, tiles } = editionIn(position);
  return {
    board: formatRows(board, tileSet),
    rack: rackText(racks[0], tileSet),
    other: items.oru === undefined ? rackText(racks[1] ?? [], tileSet) || undefined : undefined,
    theirs: undefined,
    scores: scores.length > 0 ? [scores[0], scores[1]] : undefined,
    rules: rulesOf({ layout }).rules === variant.name ? undefined : variant.name,
    layout,
    tiles,
    language: undefined,
    reading: undefined,
    left: turnsLeft,
  };
}
