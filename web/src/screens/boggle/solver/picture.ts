// A grid of letters from a picture.

import type { Grid } from "../../../base/grid.js";
import { isFace, placeOf, withFace } from "../../../base/grid.js";
import type { Locale } from "../../../base/locale.js";
import { printed } from "../../../base/locale.js";
import type { ReadPicture } from "../../../engine/picture.js";
import { readingOf } from "../../../state/inputs/reading.js";
import type { Checked } from "../../../ui/picture/checking.js";
import { solverInput } from "./input.js";

export function showGrid(board: Grid, read: ReadPicture): void {
  solverInput.change({ board, cursor: 0, reading: readingOf(read, ({ row, column }) => board[row][column]) });
}

export function checkedGrid(grid: Grid, cell: number, locale: Locale): Checked {
  const columns = grid[0].length;
  return {
    rows: grid.length,
    columns,
    cursor: { part: "square", row: Math.floor(cell / columns), column: cell % columns },
    contentAt: ({ row, column }) => grid[row]?.[column],
    nameOf: ({ row, column }) => placeOf(row * columns + column, columns).toLowerCase(),
    labelOf: (_, face) => printed(face, locale) || "empty",
    othersAt: ({ row, column }) => (/^qu?$/.test(grid[row][column]) ? ["qu", "q"] : []),
    typed(_, text): string | undefined {
      const face = text.replace(/[[\]]/g, "").toLocaleLowerCase(locale).normalize();
      return isFace(face) ? face : undefined;
    },
    put: ({ row, column }, face, reading) => ({ board: withFace(grid, row * columns + column, face), reading }),
  };
}
