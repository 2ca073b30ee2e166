import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import { isArrayOf, isRecord, isString, unexpected } from "../../base/given.js";
import { InputError } from "../../base/input-error.js";
import { counted, grouped } from "../../base/phrases.js";
import { lookupOf } from "../../tiles/tile-set.js";
import { BLANK } from "../../tiles/typed-tiles.js";
import { BLOCK, firstSquareOf, type Layout } from "./layout.js";
import { type BoardTile, capitalsOf, formatFaces, formatRackTile, noSuchTile } from "./notation.js";
import { asRules, type Rules } from "./rules.js";
import { type Square, squareName } from "./square.js";

/** Rows of squares, from the top. An empty square is undefined. */
export type Board = readonly (readonly (BoardTile | undefined)[])[];

export interface Position extends Rules {
  readonly board: Board;
  /** Each player's known tiles, the one to move first. "?" is a blank. */
  readonly racks: readonly (readonly string[])[];
  /** In the order of the racks, or none if they are not known. */
  readonly scores: readonly number[];
  /** How many turns in a row have scored nothing. */
  readonly scoreless: number;
  /** How many of the last of those were passes, where the rules count passes apart. Absent if all were. */
  readonly passes?: number;
  /** In a last round, how many turns the game has left, the mover's included. Absent if that is not known. */
  readonly turnsLeft?: number;
  /** The other items of its CGP, such as `lex`. */
  readonly items: Readonly<Record<string, string>>;
}

function emptyBoard({ rows }: Layout): (BoardTile | undefined)[][] {
  return rows.map((row) => Array.from(row, () => undefined));
}

export function startingPosition(rules: Rules): Position {
  return { ...rules, board: emptyBoard(rules.layout), racks: [[], []], scores: [0, 0], scoreless: 0, items: {} };
}

/** A position may list only the mover's rack, but a game has at least two players. */
export const playerCount = (racks: Position["racks"]): number => Math.max(2, racks.length);

export function tileOn(board: Board, { row, column }: Square): BoardTile | undefined {
  return board[row]?.[column];
}

export function isEmptyBoard(board: Board): boolean {
  return board.every((row) => row.every((tile) => !tile));
}

/** The first tile that passes a test, with its square. */
function findTile(
  board: Board,
  passes: (tile: BoardTile, row: number, column: number) => boolean,
): (Square & BoardTile) | undefined {
  for (let row = 0; row < board.length; row++) {
    for (let column = 0; column < board[row].length; column++) {
      const tile = board[row][column];
      if (tile && passes(tile, row, column)) return { ...tile, row, column };
    }
  }
  return undefined;
}

/** How many of each tile the board and some racks hold. */
export function tally({ board }: Position, racks: Position["racks"]): Map<string, number> {
  const counts = new Map<string, number>();
  const add = (face: string): unknown => counts.set(face, (counts.get(face) ?? 0) + 1);
  for (const row of board) for (const tile of row) if (tile) add(tile.isBlank ? BLANK : tile.face);
  for (const rack of racks) for (const face of rack) add(face);
  return counts;
}

/** Which tile the board and the racks have too many of, if any. */
export function surplusFault(position: Position): string | undefined {
  const { name, tiles, blanks } = position.tileSet;
  const seen = tally(position, position.items.oru === undefined ? position.racks : position.racks.slice(0, 1));
  const over = [...tiles, { face: BLANK, count: blanks }].find(
    ({ face, count }) => count !== undefined && (seen.get(face) ?? 0) > count,
  );
  if (!over) return undefined;
  const used = counted(
    seen.get(over.face) ?? 0,
    over.face === BLANK ? "blank" : `${formatRackTile(over.face, position.tileSet)} tile`,
  );
  const advice = over.face === BLANK ? "; lower case on the board is a blank" : "; write a blank in lower case";
  return `the board and racks hold ${used}, but the ${name} set has ${grouped(over.count ?? 0)}${advice}`;
}

function strayFault({ board, layout, tileSet }: Position): string | undefined {
  const centre = firstSquareOf(layout);
  const width = board[0].length;
  const joined: boolean[] = new Array(board.length * width).fill(false);
  const join = (row: number, column: number): void => {
    if (row < 0 || column < 0 || !board[row]?.[column] || joined[row * width + column]) return;
    joined[row * width + column] = true;
    join(row - 1, column);
    join(row + 1, column);
    join(row, column - 1);
    join(row, column + 1);
  };
  join(centre.row, centre.column);
  const stray = findTile(board, (_, row, column) => !joined[row * width + column]);
  if (!stray) return undefined;
  const first = layout.start ? "first" : "centre";
  return tileOn(board, centre)
    ? `the ${formatRackTile(stray.face, tileSet)} on ${squareName(stray)} is not joined to the tiles at ${layout.start ? squareName(centre) : "the centre"}`
    : `the ${first} square ${squareName(centre)} is empty, though the first move must cover it`;
}

/** What is wrong with a position's form, if anything. The solvers need no more than this. */
function formFault({ board, layout, racks, tileSet }: Position): string | undefined {
  const { points } = lookupOf(tileSet);
  const [rows, columns] = [layout.rows.length, layout.rows[0].length];
  if (board.length !== rows || board.some((row) => row.length !== columns)) {
    return `the board is ${board.length}×${board[0]?.length ?? 0}, but the ${layout.name} layout is ${rows}×${columns}`;
  }
  const alien = findTile(board, ({ face }) => !points.has(face));
  if (alien) return `square ${squareName(alien)}: ${noSuchTile(tileSet, capitalsOf(alien.face, tileSet))}`;
  const blocked = findTile(board, (_, row, column) => layout.rows[row][column] === BLOCK);
  if (blocked) return `square ${squareName(blocked)} is blocked, but has a tile`;
  if (racks.length === 0) return "there is no rack";
  const held = racks.flat().find((face) => face !== BLANK && !points.has(face));
  if (held !== undefined) return `rack: ${noSuchTile(tileSet, capitalsOf(held, tileSet))}`;
  const long = racks.find((rack) => rack.length > FULL_RACK);
  if (!long) return undefined;
  return `the rack ${formatFaces(long.slice(0, 20), tileSet)} has ${long.length} tiles, but a rack holds ${FULL_RACK}`;
}

const isSquare = (square: unknown): boolean => !square || (isRecord(square) && isString(square.face));

export const isBoard = (board: unknown): boolean => isArrayOf(board, (row) => isArrayOf(row, isSquare));

/** A position with the types that its fields should have. After JSON, an empty square is null and the tile set a copy. */
function restored(given: Position): Position {
  if (!isRecord(given) || !("board" in given && "racks" in given))
    throw unexpected("position", "a position or its CGP", given);
  const { board, racks, scoreless = 0, items = {} } = given;
  const refuse = (field: string, wanted: string): never => {
    throw new InputError("position", `a position's ${field} must be ${wanted}`);
  };
  if (!isBoard(board)) refuse("board", "rows of {face, isBlank} or undefined");
  if (!isArrayOf(racks, (rack) => isArrayOf(rack, isString) || isString(rack))) refuse("racks", "arrays of faces");
  const { scores = isEmptyBoard(board) ? racks.map(() => 0) : [] } = given;
  if (!isArrayOf(scores, Number.isFinite) || !Number.isFinite(scoreless))
    refuse("scores and scoreless turns", "numbers");
  if (!isRecord(items) || !Object.values(items).every(isString)) refuse("items", "an object of strings");
  const { passes = 0, turnsLeft = 0 } = given;
  if (![passes, turnsLeft].every((count) => Number.isInteger(count) && count >= 0) || turnsLeft > playerCount(racks))
    refuse("passes and turns left", "whole numbers, with at most one turn for each player");
  const hasNulls = board.some((row) => row.some((tile) => tile === null));
  return {
    ...given,
    ...asRules(given),
    board: hasNulls ? board.map((row) => row.map((tile) => tile ?? undefined)) : board,
    racks: racks.some(isString) ? racks.map((rack) => [...rack]) : racks,
    scores,
    scoreless,
    items,
  };
}

/** The positions that were found well formed as they stand. */
const wellFormed = new WeakSet<Position>();

/** A position that the solvers can rely on. It refuses one that a program has put together wrongly. */
export function checkForm(given: Position): Position {
  if (wellFormed.has(given) && given.racks[0].length <= FULL_RACK) return given;
  const mended = restored(given);
  const fault = formFault(mended);
  if (fault) throw new InputError("position", fault);
  const isSame = (Object.keys(mended) as (keyof Position)[]).every((field) => mended[field] === given[field]);
  const position = isSame ? given : mended;
  wellFormed.add(position);
  return position;
}

/** Refuses a position that no game could reach. Its words need not be in any list: a false word may stand. */
export function checkPosition(given: Position): Position {
  const position = checkForm(given);
  const fault = strayFault(position) ?? surplusFault(position);
  if (fault) throw new InputError("position", fault);
  return position;
}

/** Refuses a position with more of a tile than its set has. */
export function checkTiles(position: Position): Position {
  const fault = surplusFault(position);
  if (fault) throw new InputError("position", fault);
  return position;
}
