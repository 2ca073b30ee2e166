// What a player does on a turn.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import { isArrayOf, isRecord, isString, unexpected } from "../../base/given.js";
import { InputError } from "../../base/input-error.js";
import { lookupOf } from "../../tiles/tile-set.js";
import { BLANK } from "../../tiles/typed-tiles.js";
import { capitalsOf, noSuchTile } from "./notation.js";
import { type LaidTile, layWord } from "./placement.js";
import { type Position, tileOn } from "./position.js";
import { along, squareName } from "./square.js";

export interface Placement {
  readonly kind: "move";
  /** The new tiles, in one row or one column. */
  readonly tiles: readonly LaidTile[];
  /** Which way the main word runs. It may be left out, and tells something only of a single tile. */
  readonly isDown?: boolean | undefined;
}

export interface Exchange {
  readonly kind: "exchange";
  /** The faces that go back into the bag. "?" is a blank. */
  readonly tiles: readonly string[];
}

export interface Pass {
  readonly kind: "pass";
}

export type Play = Placement | Exchange | Pass;

export const PASS: Pass = Object.freeze({ kind: "pass" });

/** The tiles that a play takes from the rack. */
export function facesOf(play: Play): readonly string[] {
  if (play.kind === "move") return play.tiles.map(({ face, isBlank }) => (isBlank ? BLANK : face));
  return play.kind === "exchange" ? play.tiles : [];
}

/** One tile runs across, unless it makes a word only downwards. */
export function runsDown({ tiles, isDown }: Placement, { board }: Position): boolean {
  if (tiles.length > 1) return tiles[0].column === tiles[1].column;
  return isDown ?? [-1, 1].every((step) => !board[tiles[0].row][tiles[0].column + step]);
}

const refusal = (reason: string): InputError => new InputError("move", reason);

const isLaidTile = (tile: unknown): boolean =>
  isRecord(tile) &&
  isString(tile.face) &&
  [tile.row, tile.column].every((at) => Number.isInteger(at) && Number(at) >= 0);

/** The tiles in the order of their word, if they can lie where they are. */
function checkPlacement(position: Position, given: Placement): Placement {
  const tiles = given.tiles.toSorted((a, b) => a.row - b.row || a.column - b.column);
  const [first, last] = [tiles[0], tiles[tiles.length - 1]];
  const start = { row: first.row, column: first.column, isDown: first.row !== last.row };
  const steps = (tile: LaidTile): number => tile.row - first.row + tile.column - first.column;
  if (tiles.some(({ row, column }) => (start.isDown ? column !== first.column : row !== first.row))) {
    throw refusal("the tiles are not in one row or one column");
  }
  if (last.row >= position.board.length || last.column >= position.board[0].length) {
    throw refusal(`the board has no square in row ${last.row + 1}, column ${last.column + 1}`);
  }
  const taken = tiles.find(
    (tile, at) => tileOn(position.board, tile) || (at > 0 && steps(tile) === steps(tiles[at - 1])),
  );
  if (taken) throw refusal(`${squareName(taken)} has a tile already`);
  const word = Array.from({ length: steps(last) + 1 }, (_, step) => {
    const tile = tiles.find((each) => steps(each) === step);
    if (tile) return { face: tile.face, isBlank: Boolean(tile.isBlank) };
    if (tileOn(position.board, along(start, step))) return undefined;
    throw refusal(`the tiles leave a gap at ${squareName(along(start, step))}`);
  });
  const laid = layWord(position, start, word);
  if (typeof laid === "string") throw refusal(laid);
  const asked = typeof given.isDown === "boolean" ? given.isDown : undefined;
  return { kind: "move", tiles: laid, isDown: runsDown({ kind: "move", tiles: laid, isDown: asked }, position) };
}

/** A play from a program, with no fields but its own. Whether the rules allow it is for `takeTurn` to say. */
export function checkPlay(position: Position, given: Play): Play {
  const kind: unknown = isRecord(given) ? given.kind : undefined;
  if (kind !== "move" && kind !== "exchange" && kind !== "pass") {
    throw unexpected("move", 'a play, whose kind is "move", "exchange" or "pass"', given);
  }
  if (given.kind === "pass") return PASS;
  if (!isArrayOf(given.tiles, given.kind === "move" ? isLaidTile : isString)) {
    throw refusal(
      given.kind === "move" ? "a move's tiles are {row, column, face, isBlank}" : "an exchange's tiles are faces",
    );
  }
  if (given.tiles.length === 0 || given.tiles.length > FULL_RACK) {
    throw refusal(`a play takes 1 to ${FULL_RACK} tiles, not ${given.tiles.length}`);
  }
  const faces =
    given.kind === "move" ? given.tiles.map(({ face }) => face) : given.tiles.filter((face) => face !== BLANK);
  const alien = faces.find((face) => !lookupOf(position.tileSet).points.has(face));
  if (alien !== undefined) {
    const isCapital = alien === capitalsOf(alien, position.tileSet);
    throw refusal(`${noSuchTile(position.tileSet, alien)}${isCapital ? "; a face is a letter in lower case" : ""}`);
  }
  return given.kind === "move" ? checkPlacement(position, given) : { kind: "exchange", tiles: [...given.tiles] };
}
