// The rules of a move, apart from the lexicon: where its tiles may go, and what they score.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import { checkString, unexpected } from "../../base/given.js";
import { InputError } from "../../base/input-error.js";
import { listed, quoted } from "../../base/phrases.js";
import { lookupOf, type TileSet } from "../../tiles/tile-set.js";
import { BLANK } from "../../tiles/typed-tiles.js";
import { BLOCK, firstSquareOf, PREMIUMS } from "./layout.js";
import {
  type BoardTile,
  capitalsOf,
  formatFaces,
  formatRackTile,
  formatTile,
  noSuchTile,
  readTiles,
} from "./notation.js";
import { type Board, isBoard, isEmptyBoard, type Position, tileOn } from "./position.js";
import { along, formatStart, type Square, type Start, squareName } from "./square.js";

export type LaidTile = Square & BoardTile;

/** A word's tiles. Undefined stands for whatever is on the board. */
export type Spelled = readonly (BoardTile | undefined)[];

export interface FormedWord {
  readonly start: Start;
  readonly tiles: readonly BoardTile[];
  readonly points: number;
}

/** A tile already on the board is "." or its own letter, in round brackets or not. */
export function readWord(word: string, set: TileSet): Spelled {
  const pieces = readTiles(checkString(word, "move", "a word").replace(/[()\s]/g, ""), set, !word.includes("["));
  if (pieces.length === 0) throw new InputError("move", "the word is empty");
  return pieces.map((piece) => {
    if (typeof piece !== "string") return piece;
    if (piece === ".") return undefined;
    const advice = piece === BLANK ? "; write a blank as its letter, in lower case" : "";
    throw new InputError("move", `word ${quoted(word)}: ${noSuchTile(set, capitalsOf(piece, set))}${advice}`);
  });
}

/** The new tiles of a word, or why it cannot lie there. */
export function layWord({ board, layout, tileSet }: Position, start: Start, word: Spelled): LaidTile[] | string {
  const isOn = ({ row, column }: Square): boolean => row < board.length && column < board[0].length;
  if (!isOn(start)) return `the board has no square ${squareName(start)}`;
  if (!isOn(along(start, word.length - 1))) return "the word runs off the board";
  const laid: LaidTile[] = [];
  for (const [steps, tile] of word.entries()) {
    const { row, column } = along(start, steps);
    const there = board[row][column];
    const name = squareName({ row, column });
    if (layout.rows[row][column] === BLOCK) return `${name} is blocked`;
    if (!there && !tile) return `${name} is empty, but the word has a dot there`;
    if (there && tile && there.face !== tile.face) {
      return `${name} holds ${capitalsOf(there.face, tileSet)}, not ${capitalsOf(tile.face, tileSet)}`;
    }
    if (!there && tile) laid.push({ row, column, ...tile });
  }
  if (laid.length > FULL_RACK) return `the word takes ${laid.length} tiles, but a rack holds ${FULL_RACK}`;
  return laid.length > 0 ? laid : "the word is on the board already";
}

/** Why tiles are not joined to the game, if they are not. */
export function joinFault({ board, layout }: Position, laid: readonly Square[]): string | undefined {
  if (isEmptyBoard(board)) {
    const centre = firstSquareOf(layout);
    if (!laid.some(({ row, column }) => row === centre.row && column === centre.column)) {
      return `the first move must cover ${squareName(centre)}`;
    }
    return laid.length > 1 ? undefined : "the first move needs two tiles or more";
  }
  const touches = ({ row, column }: Square): boolean =>
    [-1, 1].some((step) => board[row + step]?.[column] ?? board[row][column + step]);
  return laid.some(touches) ? undefined : "the word touches no tile on the board";
}

export function withTiles(board: Board, laid: readonly LaidTile[]): Board {
  const after = board.map((row) => [...row]);
  for (const { row, column, face, isBlank } of laid) after[row][column] = { face, isBlank };
  return after;
}

/** The unbroken run of tiles through a square, one way. */
function runThrough(board: Board, square: Start): LaidTile[] {
  let at = square;
  while (tileOn(board, along(at, -1))) at = along(at, -1);
  const run: LaidTile[] = [];
  for (let tile = tileOn(board, at); tile; at = along(at, 1), tile = tileOn(board, at))
    run.push({ row: at.row, column: at.column, face: tile.face, isBlank: tile.isBlank });
  return run;
}

export interface LaidWord {
  /** Where it starts: "8D" runs across, and "D8" down. */
  readonly at: string;
  readonly tiles: readonly LaidTile[];
}

/** Each run of two tiles or more: those across, and then those down. The board need not be one that a game could reach. */
export function boardWords(board: Board): LaidWord[] {
  if (!isBoard(board)) throw unexpected("position", "a position's board", board);
  const wordFrom = (start: Start): LaidWord | [] => {
    const tiles = tileOn(board, along(start, -1)) ? [] : runThrough(board, start);
    return tiles.length > 1 ? { at: formatStart(start), tiles } : [];
  };
  return [false, true].flatMap((isDown) =>
    board.flatMap((squares, row) => squares.flatMap((_, column) => wordFrom({ row, column, isDown }))),
  );
}

/** The words that new tiles make, the main one first. A premium counts only under a new tile. */
export function formedWords(position: Position, laid: readonly LaidTile[], isDown: boolean): FormedWord[] {
  const values = lookupOf(position.tileSet).points;
  const after = withTiles(position.board, laid);
  const wordThrough = (square: Start): FormedWord => {
    const tiles = runThrough(after, square);
    let [sum, times] = [0, 1];
    for (const tile of tiles) {
      const premium = PREMIUMS[tileOn(position.board, tile) ? "." : position.layout.rows[tile.row][tile.column]];
      sum += tile.isBlank ? 0 : (values.get(tile.face) as number) * premium.letter;
      times *= premium.word;
    }
    return { start: { row: tiles[0].row, column: tiles[0].column, isDown: square.isDown }, tiles, points: sum * times };
  };
  const { row, column } = laid[0];
  const lines = [{ row, column, isDown }, ...laid.map(({ row, column }) => ({ row, column, isDown: !isDown }))];
  return lines.map(wordThrough).filter(({ tiles }) => tiles.length > 1);
}

export function bonusFor({ bingo }: Position, laid: readonly LaidTile[]): number {
  return laid.length === FULL_RACK ? bingo : 0;
}

/** A move's points: those of its words, and the bonus. */
export function pointsOf(position: Position, laid: readonly LaidTile[], words: readonly FormedWord[]): number {
  return words.reduce((sum, { points }) => sum + points, bonusFor(position, laid));
}

export function formatWord(tiles: readonly BoardTile[], set: TileSet): string {
  return tiles.map((tile) => formatTile(tile, set)).join("");
}

/** What a rack has left once some tiles are laid, and which of them it lacks. */
export function takeTiles(rack: readonly string[], laid: readonly BoardTile[]): { leave: string[]; lacking: string[] } {
  const leave = [...rack];
  const lacking: string[] = [];
  for (const { face, isBlank } of laid) {
    const wanted = isBlank ? BLANK : face;
    if (leave.includes(wanted)) leave.splice(leave.indexOf(wanted), 1);
    else lacking.push(wanted);
  }
  return { leave, lacking };
}

export function lackOf(rack: readonly string[], lacking: readonly string[], set: TileSet): string {
  const names = lacking.map((face) => (face === BLANK ? "a blank" : formatRackTile(face, set)));
  return `the rack ${formatFaces(rack, set)} lacks ${listed(names)}`;
}
