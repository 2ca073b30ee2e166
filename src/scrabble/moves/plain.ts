// The plain twin of the Scrabble kernel: try every word of the list on every square, with the blanks in every place.

import { lookupOf } from "../../tiles/tile-set.js";
import { isSymmetric } from "../rules/layout.js";
import type { Move } from "../rules/move.js";
import { formatRack } from "../rules/notation.js";
import { formatWord, formedWords, joinFault, type LaidTile, layWord, pointsOf, takeTiles } from "../rules/placement.js";
import { isEmptyBoard, type Position, tileOn } from "../rules/position.js";
import { along, formatStart, type Start } from "../rules/square.js";

function* waysToLay(rack: readonly string[], tiles: readonly LaidTile[]): Generator<LaidTile[]> {
  if (tiles.length === 0) yield [];
  for (const isBlank of tiles.length > 0 ? [false, true] : []) {
    const first = { ...tiles[0], isBlank };
    const { leave, lacking } = takeTiles(rack, [first]);
    if (lacking.length === 0) for (const rest of waysToLay(leave, tiles.slice(1))) yield [first, ...rest];
  }
}

/** Every legal move, in no order. */
export function* plainMoves(words: Iterable<string>, position: Position): Generator<Move> {
  const { board, layout, racks, tileSet } = position;
  const spelled = [...words].map((word) => lookupOf(tileSet).byTile.split(word) ?? []);
  const list = new Map(spelled.filter((faces) => faces.length > 1).map((faces) => [faces.join(" "), faces]));
  const directions = isEmptyBoard(board) && isSymmetric(layout) ? [false] : [false, true];
  const starts: Start[] = directions.flatMap((isDown) =>
    board.flatMap((squares, row) => squares.map((_, column) => ({ row, column, isDown }))),
  );
  for (const start of starts) {
    for (const faces of list.values()) {
      if (tileOn(board, along(start, -1)) || tileOn(board, along(start, faces.length))) continue;
      const tiles = layWord(
        position,
        start,
        faces.map((face) => ({ face, isBlank: false })),
      );
      if (typeof tiles === "string" || joinFault(position, tiles)) continue;
      for (const laid of waysToLay(racks[0], tiles)) {
        const formed = formedWords(position, laid, start.isDown);
        if (!formed.every((word) => list.has(word.tiles.map(({ face }) => face).join(" ")))) break;
        if (start.isDown && laid.length === 1 && formed.length === 2) break;
        yield {
          at: formatStart(start),
          word: formatWord(formed[0].tiles, tileSet),
          points: pointsOf(position, laid, formed),
          leave: formatRack(takeTiles(racks[0], laid).leave, tileSet),
        };
      }
    }
  }
}
