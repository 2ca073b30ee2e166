// A position from a picture.

import type { Position } from "tilewise/scrabble";
import { tileAt } from "../../base/board.js";
import type { ReadPicture } from "../../engine/picture.js";
import type { Spot } from "../../state/inputs/reading.js";
import { readingOf } from "../../state/inputs/reading.js";
import { capitalsOf, writtenAs } from "./faces.js";
import { boardInput, NO_REVIEW } from "./input.js";
import { fieldsOf } from "./position-fields.js";

export const NOTHING = ".";

/** What is at a spot, as the reader writes it. */
export function contentAt({ board, layout, racks, tileSet }: Position, spot: Spot): string {
  if (spot.part === "premium") return layout.rows[spot.row]?.[spot.column];
  if (spot.part === "rack") return capitalsOf(racks[0][spot.column] ?? NOTHING, tileSet);
  const tile = tileAt(board, spot);
  return tile ? writtenAs(tile, tileSet) : NOTHING;
}

export function showPosition(position: Position, read: ReadPicture): void {
  const fields = fieldsOf(position);
  boardInput.change({ ...NO_REVIEW, ...fields, reading: readingOf(read, (spot) => contentAt(position, spot)) });
}
