// The item `lm` of a CGP: the play before the position, as far as the player to move saw it.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import { InputError } from "../../base/input-error.js";
import { formatTile, readRack } from "../rules/notation.js";
import { type FormedWord, type LaidTile, layWord, readWord } from "../rules/placement.js";
import { facesOf, type Play } from "../rules/play.js";
import { checkPosition, type Position, tileOn } from "../rules/position.js";
import { along, findStart, formatStart } from "../rules/square.js";
import { takeTurn } from "../rules/turn.js";

export type LastPlay =
  | { readonly kind: "move"; readonly before: Position; readonly faces: readonly string[]; readonly points: number }
  | { readonly kind: "withdrawal"; readonly faces: readonly string[] }
  | { readonly kind: "exchange"; readonly count: number }
  | { readonly kind: "pass" };

/** A record writes the tiles that were on the board already as dots. */
export function wordInRecord({ start, tiles }: FormedWord, { board, tileSet }: Position): string {
  return tiles.map((tile, steps) => (tileOn(board, along(start, steps)) ? "." : formatTile(tile, tileSet))).join("");
}

/** `position` is the one before the play. It does not say which tiles an exchange gave back. */
export function formatLastPlay(position: Position, play: Play, isWithdrawn: boolean = false): string {
  if (play.kind !== "move") return play.kind === "pass" ? "pass" : `exchange ${play.tiles.length}`;
  const { words, points } = takeTurn(position, play);
  const move = `${formatStart(words[0].start)} ${wordInRecord(words[0], position)}`;
  return isWithdrawn ? `challenge ${move} ${points}` : move;
}

/** A move of which nothing but these tiles is known. */
export function lastMoveOf(position: Position, tiles: readonly LaidTile[], points: number): LastPlay {
  const isLaid = (row: number, column: number): boolean =>
    tiles.some((tile) => tile.row === row && tile.column === column);
  const board = position.board.map((squares, row) =>
    squares.map((tile, column) => (isLaid(row, column) ? undefined : tile)),
  );
  return { kind: "move", before: { ...position, board }, faces: facesOf({ kind: "move", tiles }), points };
}

function readMove(position: Position, at: string, word: string, isWithdrawn: boolean): LastPlay | undefined {
  const start = findStart(at);
  if (!start) return undefined;
  // Brackets hold tiles that were there already.
  const spelled = word
    .split(/[()]/)
    .flatMap((part, index) =>
      (part ? readWord(part, position.tileSet) : []).map((tile) => (index % 2 ? undefined : tile)),
    );
  if (isWithdrawn) {
    const tiles = layWord(position, start, spelled);
    return typeof tiles === "string" ? undefined : { kind: "withdrawal", faces: facesOf({ kind: "move", tiles }) };
  }
  const there = spelled.map((_, steps) => tileOn(position.board, along(start, steps)));
  if (!spelled.every((tile, steps) => there[steps] && (!tile || tile.face === there[steps].face))) return undefined;
  const tiles = there.flatMap((tile, steps) => (tile && spelled[steps] ? { ...along(start, steps), ...tile } : []));
  const move = lastMoveOf(position, tiles, 0);
  if (move.kind !== "move" || tiles.length === 0 || tiles.length > FULL_RACK) return undefined;
  const { points, misplaced } = takeTurn(checkPosition(move.before), { kind: "move", tiles, isDown: start.isDown });
  return misplaced ? undefined : { ...move, points };
}

/** Undefined if the text is no play that could have led to the position. */
export function readLastPlay(text: string, position: Position): LastPlay | undefined {
  if (/^(?:pass|-)$/i.test(text)) return { kind: "pass" };
  const exchanged = /^(?:exchange\s+|-)(\S+)$/i.exec(text)?.[1];
  const [, withdrawn, at = "", word = ""] = /^(challenge\s+)?(\S+)\s+(\S+)(?:\s+\+?\d+)?$/i.exec(text) ?? [];
  try {
    if (exchanged === undefined) return readMove(position, at, word, withdrawn !== undefined);
    const count = /^\d+$/.test(exchanged) ? Number(exchanged) : readRack(exchanged, position.tileSet).length;
    return count >= 1 && count <= FULL_RACK ? { kind: "exchange", count } : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
