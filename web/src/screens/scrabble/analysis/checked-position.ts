// What can be put right on a position that was read from a picture.

import type { Position, Square } from "tilewise/scrabble";
import { nameOf, withPremium, withTile } from "../../../base/board.js";
import type { Checked } from "../../../ui/picture/checking.js";
import { capitalsOf, facesOf, lowerCaseOf } from "../faces.js";
import { PREMIUMS } from "../game-board.js";
import type { PositionValues } from "../input.js";
import { contentAt, NOTHING } from "../picture.js";
import { formatRows, rackText, withPremiums } from "../position-fields.js";

const BLANK = "?";

export function checkedPosition(position: Position, { row, column }: Square): Checked {
  const { board, layout, racks, tileSet } = position;
  const isBlank = (content: string): boolean => content !== capitalsOf(content, tileSet);
  return {
    rows: board.length,
    columns: board.length,
    cursor: { part: "square", row, column },
    contentAt: (spot) => contentAt(position, spot),
    nameOf: (spot) =>
      spot.part === "rack"
        ? `rack tile ${spot.column + 1}`
        : `${spot.part === "premium" ? "the premium at " : ""}${nameOf(spot)}`,
    labelOf({ part }, content): string {
      if (part === "premium") return PREMIUMS[content];
      if (content === NOTHING || content === BLANK) return content === BLANK ? "blank" : "no tile";
      return `${isBlank(content) ? "blank " : ""}${capitalsOf(content, tileSet)}`;
    },
    othersAt(spot): string[] {
      if (spot.part !== "square") return spot.part === "rack" ? [BLANK, NOTHING] : Object.keys(PREMIUMS);
      const content = contentAt(position, spot);
      return [capitalsOf(content, tileSet), lowerCaseOf(content, tileSet), NOTHING];
    },
    typed({ part }, text): string | undefined {
      const content = text.replace(/[[\]]/g, "").normalize();
      const others = part === "premium" ? Object.keys(PREMIUMS) : part === "rack" ? [BLANK, NOTHING] : [NOTHING];
      const isTile = part !== "premium" && facesOf(tileSet).includes(lowerCaseOf(content, tileSet));
      return isTile || others.includes(content) ? content : undefined;
    },
    put(spot, content, reading): PositionValues {
      if (spot.part === "premium")
        return { ...withPremiums(position, withPremium(layout.rows, spot, content)), reading };
      const faces = content === NOTHING ? [] : [lowerCaseOf(content, tileSet)];
      if (spot.part === "square") {
        const tile = faces.length > 0 ? { face: faces[0], isBlank: isBlank(content) } : undefined;
        return { board: formatRows(withTile(board, spot, tile), tileSet), reading };
      }
      // The tiles after one that is taken out move up, with their doubts.
      const doubts = reading.doubts.map((doubt) =>
        doubt.part === "rack" && doubt.column > spot.column
          ? { ...doubt, column: doubt.column + faces.length - 1 }
          : doubt,
      );
      return { rack: rackText(racks[0].toSpliced(spot.column, 1, ...faces), tileSet), reading: { ...reading, doubts } };
    },
    under: (spot) =>
      spot.part === "square" && !board[spot.row]?.[spot.column] ? { ...spot, part: "premium" } : undefined,
  };
}
