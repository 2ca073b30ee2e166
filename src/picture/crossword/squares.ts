// Sorts a board's squares into tiles and empty ones, and tells the game from the premiums.

import { boardLayout, LAYOUT_NAMES, type Layout } from "../../scrabble/rules/layout.js";
import type { Square } from "../../scrabble/rules/square.js";
import { heightOf } from "../blobs.js";
import { type Area, type Colour, cellOf, colourGap, lumaOf, median, medianColour, type Pixels } from "../pixels.js";
import { type Cell, foreignShare, readCell, SIDE } from "../print/cell.js";

/** "unclear" is neither a tile nor like the board's empty squares. */
export type SquareKind = "plain" | "premium" | "tile" | "unclear";

export interface SeenSquare {
  readonly row: number;
  readonly column: number;
  readonly cell: Cell;
  readonly kind: SquareKind;
}

/** The app that drew a board. */
export type Look = "wordfeud" | "crossplay" | "wwf" | "tilewise";

export interface SeenBoard {
  readonly look: Look;
  readonly layout: Layout;
  readonly squares: readonly SeenSquare[];
  /** Those whose premium is a guess. */
  readonly guessed: readonly SeenSquare[];
}

/** Our own app's squares by day and by night, as in its game-board.css. */
const OWN_COLOURS: Readonly<Record<string, readonly number[]>> = {
  ".": [0x35604f, 0x254237],
  d: [0x447888, 0x345d6a],
  t: [0x2a5590, 0x26477a],
  q: [0x54448f, 0x463977],
  D: [0x966254, 0x774f45],
  T: [0xab3d24, 0x8f3622],
  Q: [0x7e2048, 0x6c1f40],
};

/** Wordfeud's premiums are green, blue, orange and red, in any language. These are ranges of hue, in degrees. */
const WORDFEUD_HUES: Readonly<Record<string, readonly [number, number]>> = {
  d: [75, 150],
  t: [190, 245],
  D: [18, 50],
  T: [335, 372],
};

/** A letter is at least this much of its square's height, and a premium's label is less. */
const TALL = 0.41 * SIDE;
const MIDDLE = { left: 0.25 * SIDE, right: 0.75 * SIDE, top: 0.25 * SIDE, bottom: 0.75 * SIDE };
/** A few squares may differ from a layout, for what lies over them. */
const MOST_MISFITS = 4;

const rgb = (hex: number): Colour => [hex >> 16, (hex >> 8) & 255, hex & 255];
const saturationOf = (colour: Colour): number => Math.max(...colour) - Math.min(...colour);

function hueOf([red, green, blue]: Colour): number {
  return (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
}

function wordfeudPremium({ colour }: Cell): string | undefined {
  if (saturationOf(colour) < 30) return undefined;
  return Object.keys(WORDFEUD_HUES).find((premium) => {
    const [from, to] = WORDFEUD_HUES[premium];
    return (hueOf(colour) - from + 720) % 360 < to - from;
  });
}

function ownPremium({ colour }: Cell, theme: number): string | undefined {
  const gap = (premium: string): number => colourGap(colour, rgb(OWN_COLOURS[premium][theme]));
  const [nearest] = Object.keys(OWN_COLOURS).sort((one, other) => gap(one) - gap(other));
  return gap(nearest) < 30 ? nearest : undefined;
}

function kindsOf(cells: readonly Cell[], plain: Colour): SquareKind[] {
  const labels = cells.flatMap(({ print }) => (print && heightOf(print.main) < TALL ? Math.sign(print.contrast) : []));
  const labelSign = median(labels);
  return cells.map(({ print, colour, isBare }) => {
    // JPEG keeps brightness better than hue.
    if (!print)
      return isBare && Math.abs(lumaOf(...colour) - lumaOf(...plain)) < 11 && colourGap(colour, plain) < 36
        ? "plain"
        : "unclear";
    const height = heightOf(print.main);
    if (height >= TALL) return "tile";
    if (height < 0.15 * SIDE || foreignShare(print, MIDDLE) > 0.15) return "unclear";
    // A face of two letters is small, but is printed as the other tiles are.
    return Math.sign(print.contrast) === labelSign ? "premium" : "tile";
  });
}

/** The first square shows a star or a logo, and one tile alone is no move. */
function withBareCentre(squares: readonly SeenSquare[]): SeenSquare[] {
  const centre = (squares.length - 1) / 2;
  const isPlayed = squares.some(({ kind }, at) => kind === "tile" && at !== centre);
  return squares.map((square, at) => (at === centre && !isPlayed ? { ...square, kind: "plain" } : square));
}

export const isCentre = ({ row, column }: Square, size: number): boolean => row === column && 2 * row + 1 === size;

/** The empty squares that are not as a layout has them. `premiumOf` knows the premiums' colours. Without it, those of a kind must look alike. */
function misfits(
  squares: readonly SeenSquare[],
  { rows }: Layout,
  premiumOf?: (cell: Cell) => string | undefined,
): SeenSquare[] {
  return squares.filter((square) => {
    const { row, column, kind, cell } = square;
    const own = rows[row][column];
    if (kind === "tile" || kind === "unclear" || (kind === "plain" && isCentre(square, rows.length))) return false;
    if (kind === "plain" || own === ".") return kind !== "plain" || own !== ".";
    if (premiumOf) return premiumOf(cell) !== own;
    const alike = squares.filter((other) => other.kind === kind && rows[other.row][other.column] === own);
    return colourGap(cell.colour, medianColour(alike.map((other) => other.cell.colour))) > 45;
  });
}

/** A board that is not built in, with the premiums that its colours give. */
function byColour(
  look: Look,
  squares: readonly SeenSquare[],
  size: number,
  premiumOf: (cell: Cell) => string | undefined,
): SeenBoard {
  const signs = squares.map((square) =>
    square.kind === "premium" || (square.kind === "plain" && look === "tilewise") ? premiumOf(square.cell) : ".",
  );
  const rows = Array.from({ length: size }, (_, row) =>
    signs
      .slice(row * size, (row + 1) * size)
      .map((sign) => sign ?? ".")
      .join(""),
  );
  return { look, layout: { name: "custom", rows }, squares, guessed: squares.filter((_, at) => !signs[at]) };
}

function onLayout(look: Look, layout: Layout, squares: readonly SeenSquare[], wrong: readonly SeenSquare[]): SeenBoard {
  return {
    look,
    layout,
    squares: squares.map((square) => (wrong.includes(square) ? { ...square, kind: "unclear" } : square)),
    guessed: [],
  };
}

/** Our own app draws in gold the tiles of a move that is only shown, or not yet played. */
const isGold = ({ colour }: Cell): boolean => colour[0] > 235 && colour[1] > 190 && colour[0] - colour[2] > 105;

function ownBoard(seen: readonly SeenSquare[], size: number, theme: number): SeenBoard {
  const premiumOf = (cell: Cell): string | undefined => ownPremium(cell, theme);
  const isLaid = ({ kind, cell }: SeenSquare): boolean => kind === "tile" && isGold(cell);
  // The cursor lies over an empty square, and leaves most of its colour to be seen.
  const sorted = seen.map((square): SeenSquare => {
    const premium = premiumOf(square.cell);
    if (premium) return { ...square, kind: premium === "." ? "plain" : "premium" };
    return square.kind === "tile" ? square : { ...square, kind: "unclear" };
  });
  const layout = LAYOUT_NAMES.map((name) => boardLayout(name)).find(
    (each) => each.rows.length === size && misfits(sorted, each, premiumOf).length === 0,
  );
  const board = layout ? onLayout("tilewise", layout, sorted, []) : byColour("tilewise", sorted, size, premiumOf);
  return {
    ...board,
    squares: sorted.map((square) => (isLaid(square) ? { ...square, kind: "plain" } : square)),
    guessed: layout ? [] : [...board.guessed, ...sorted.filter(isLaid)],
  };
}

/** Wordfeud has pale tiles, and scatters white labels on its four colours with no symmetry. */
function isRandomWordfeud(squares: readonly SeenSquare[], size: number): boolean {
  const [premiums, tiles] = ["premium", "tile"].map((wanted) => squares.filter(({ kind }) => kind === wanted));
  const fitting = premiums.filter(({ cell }) => (cell.print?.contrast ?? 0) > 0 && wordfeudPremium(cell));
  const lone = premiums.filter(({ row, column }) => squares[row * size + size - 1 - column].kind === "plain");
  const pale = tiles.filter(({ cell }) => saturationOf(cell.colour) < 45 && (cell.print?.contrast ?? 0) < 0);
  return (
    size === 15 &&
    fitting.length >= Math.max(12, 0.9 * premiums.length) &&
    lone.length > 3 &&
    pale.length >= tiles.length / 3
  );
}

/** The board in an area, or undefined if it is of no game that is known. */
export function seeBoard(pixels: Pixels, area: Area, size: number): SeenBoard | undefined {
  const places = Array.from({ length: size * size }, (_, at) => ({ row: Math.floor(at / size), column: at % size }));
  const cells = places.map(({ row, column }) => readCell(pixels, cellOf(area, size, size, row, column)));
  const bare = cells.filter(({ isBare }) => isBare);
  if (bare.length < cells.length / 5) return undefined;
  const plain = medianColour(bare.map(({ colour }) => colour));
  const kinds = kindsOf(cells, plain);
  const seen = places.map((place, at) => ({ ...place, cell: cells[at], kind: kinds[at] }));
  if (kinds.filter((kind) => kind === "unclear").length > cells.length / 3) return undefined;
  const theme = OWN_COLOURS["."].findIndex((hex) => colourGap(plain, rgb(hex)) < 13);
  if (theme >= 0) return ownBoard(seen, size, theme);
  const squares = withBareCentre(seen);
  for (const look of size === 15 ? (["wordfeud", "crossplay", "wwf"] as const) : []) {
    const layout = boardLayout(look);
    const wrong = misfits(squares, layout, look === "wordfeud" ? wordfeudPremium : undefined);
    if (wrong.length <= MOST_MISFITS) return onLayout(look, layout, squares, wrong);
  }
  return isRandomWordfeud(squares, size) ? byColour("wordfeud", squares, size, wordfeudPremium) : undefined;
}
