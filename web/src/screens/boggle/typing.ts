// What typing and pasting do to a board of dice.

import { type Grid, isFace, withFace } from "../../base/grid.js";
import type { Locale } from "../../base/locale.js";
import { counted } from "../../base/phrases.js";
import type { Typist } from "../../ui/typing/keys.js";

export interface DiceTyping {
  readonly grid: Grid;
  readonly cell: number;
  /** The die that was typed last, and whether it is a Qu that has not had its U. */
  readonly last?: { readonly cell: number; readonly lacksU: boolean };
  /** The letters since an opening bracket. */
  readonly open?: string;
  /** Why the last key did nothing. */
  readonly refusal?: string;
}

const cellsOf = (grid: Grid): number => grid.length * grid[0].length;

export function withTyped(state: DiceTyping, face: string, lacksU = false): DiceTyping {
  const { grid, cell, last } = state;
  if (last?.cell === cell)
    return { grid, cell, last: { cell, lacksU: false }, refusal: "The last die is filled. Choose a die to type on." };
  return { grid: withFace(grid, cell, face), cell: Math.min(cell + 1, cellsOf(grid) - 1), last: { cell, lacksU } };
}

export const diceTypist = (locale: Locale): Typist<DiceTyping> => ({
  typed(state, pressed): DiceTyping {
    const { refusal, open, ...rest } = state;
    const key = pressed.toLocaleLowerCase(locale);
    if (key === "[") return { ...rest, open: "" };
    if (open !== undefined && key !== "]") return { ...rest, open: open + key };
    if (open !== undefined) return isFace(open) ? withTyped(rest, open) : rest;
    if (key === "u" && rest.last?.lacksU) return { ...rest, last: { ...rest.last, lacksU: false } };
    const face = key === "q" ? "qu" : key === "." ? "#" : key;
    return isFace(face) ? withTyped(rest, face, key === "q") : state;
  },
  erased({ grid, cell, last, open }): DiceTyping {
    if (open !== undefined) return { grid, cell };
    const target = last?.cell ?? (grid.flat()[cell] === "" && cell > 0 ? cell - 1 : cell);
    return { grid: withFace(grid, target, ""), cell: target };
  },
});

/** The faces of a paste that is one run of dice, as "rsat" and "Th e i r" are. */
function facesIn(text: string, locale: Locale, columns: number): string[] | undefined {
  const words = text.toLocaleLowerCase(locale).split(/[ ,\t]+/);
  if (!words.every((word) => /^(?:[\p{L}\p{M}#?.]|\[[\p{L}\p{M}·]+\])+$/u.test(word))) return undefined;
  if (words.length > 1 && words.some((word) => word.length > 2)) return undefined;
  const isOneFace = isFace(text) && (/^\p{Lu}\p{Ll}{1,2}$/u.test(text) || text.length === 2) && text.length !== columns;
  const pieces = words.length > 1 || isOneFace ? words : (words[0].match(/\[[^\]]+\]|qu|.\p{M}*/gu) ?? []);
  const faces = pieces.map((piece) => (piece === "q" ? "qu" : piece.replace(/[[\]]/g, "").replace(".", "#")));
  return faces.every(isFace) ? faces : undefined;
}

/** The board after a paste, or why it is refused. Undefined means that the text is to be read as a whole board. */
export function pasted({ grid, cell }: DiceTyping, text: string, locale: Locale): DiceTyping | string | undefined {
  const columns = grid[0].length;
  const faces = facesIn(text.trim().normalize(), locale, columns);
  if (!faces) return undefined;
  const start = faces.length === cellsOf(grid) ? 0 : faces.length === columns ? cell - (cell % columns) : cell;
  const room = cellsOf(grid) - start;
  const isSquare = faces.length >= 9 && Number.isInteger(Math.sqrt(faces.length));
  if (isSquare && faces.length !== cellsOf(grid) && faces.length !== columns) return undefined;
  if (faces.length > room)
    return `That is ${faces.length} faces, but from here the board has ${counted(room, "cell")}. Nothing was changed.`;
  return faces.reduce<DiceTyping>((state, face) => withTyped(state, face), { grid, cell: start });
}
