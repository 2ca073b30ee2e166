// Reads a grid of letters, for Boggle.

import { BLOCKED, createBoard } from "../../boggle/board.js";
import { glyphs } from "../../generated/glyphs.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { lowerCase } from "../../text/letters.js";
import { formatFace } from "../../tiles/typed-tiles.js";
import { type Area, type Colour, cellOf, colourAt, colourGap, medianColour, type Pixels } from "../pixels.js";
import { readCell } from "../print/cell.js";
import { costOf, isNearCover, isUnclear, SURE } from "../print/cost.js";
import { readPrint } from "../print/tiles.js";
import { type Doubt, type GridReading, refusal } from "../reading.js";
import type { LetterGrid } from "./find-grid.js";

const [LEAST_SIDE, MOST_SIDE] = [3, 6];

/** Each text that a cell may show, with what it costs. Where a Cyrillic letter looks like a Latin one, the word list decides. */
function textsFor(lexicon: Lexicon | undefined): (readonly [text: string, cost: number])[] {
  const isCyrillic = (text: string): boolean => /\p{sc=Cyrillic}/u.test(text);
  const inCyrillic = lexicon?.alphabet.some(isCyrillic) && !lexicon.alphabet.includes("e");
  const texts = [...new Set(glyphs.map(([text]) => text))].filter(
    (text) => /[\p{L}#?]/u.test(text) && !text.includes("·"),
  );
  return texts.flatMap((text) =>
    isCyrillic(text) === Boolean(inCyrillic) || !/\p{L}/u.test(text)
      ? [[text, /^(?:[A-Z]|QU)$/.test(text) || inCyrillic ? 0 : 0.1] as const]
      : [],
  );
}

/** Whether the picture cuts a tile, shows part of another, or ends too near to tell that the grid is not square. */
function isCutOff(pixels: Pixels, { area, rows, columns }: LetterGrid, tile: Colour): boolean {
  const isTileAt = (across: number, down: number): boolean | undefined => {
    const [x, y] = [area.x + (across * area.width) / columns, area.y + (down * area.height) / rows];
    if (x < 0 || y < 0 || x >= pixels.width || y >= pixels.height) return undefined;
    return colourGap(colourAt(pixels, area, across / columns, down / rows), tile) < 40;
  };
  return [0, 1, 2, 3].some((side) => {
    const [length, breadth] = side < 2 ? [rows, columns] : [columns, rows];
    /** At so many cells beyond this side: beside each of its tiles, or beside the gaps between them. */
    const line = (beyond: number, first: number = 0.5): (boolean | undefined)[] => {
      const place = side % 2 ? length + beyond : -beyond;
      const alongs = Array.from({ length: Math.ceil(breadth - first) }, (_, at) => at + first);
      return alongs.map((along) => (side < 2 ? isTileAt(along, place) : isTileAt(place, along)));
    };
    const isMostly = (seen: (boolean | undefined)[]): boolean => seen.filter(Boolean).length > seen.length / 2;
    const isOutside = (beyond: number): boolean => line(beyond)[0] === undefined;
    const isRowAt = (beyond: number): boolean => isMostly(line(beyond)) && !line(beyond, 1).some(Boolean);
    const hasMore = isRowAt(0.21) && (isRowAt(0.14) || isRowAt(0.28));
    // A row that something covers in part shows some tile, but less than a page of the same colour would.
    const patches = [0.25, 0.5, 0.75].flatMap((beyond) => [0.25, 0.5, 0.75].flatMap((first) => line(beyond, first)));
    const isHidden = length < breadth && patches.filter(Boolean).length > 2 && !isMostly(line(0.5, 1));
    return isHidden || isOutside(-0.22) || (length < breadth && isOutside(0.5)) || (hasMore && !isMostly(line(0)));
  });
}

/** A cell's middle, in which its letter is about half as tall. That leaves out the badges and values in the corners. */
function aroundLetter({ x, y, width, height }: Area, letter: number): Area {
  const side = Math.min(0.9 * width, 2.3 * letter);
  return { x: x + (width - side) / 2, y: y + (height - side) / 2, width: side, height: side };
}

/** Undefined if the cells do not hold letters. */
export function readGrid(pixels: Pixels, grid: LetterGrid, lexicon: Lexicon | undefined): GridReading | undefined {
  const { area, rows, columns } = grid;
  if (grid.letters < 0.7 * rows * columns || Math.min(rows, columns) < 2 || rows * columns > 100) return undefined;
  const places = Array.from({ length: rows * columns }, (_, at) => {
    const [row, column] = [Math.floor(at / columns), at % columns];
    return { row, column, area: cellOf(area, rows, columns, row, column) };
  });
  const cells = places.map((place) => readCell(pixels, aroundLetter(place.area, grid.height)));
  const texts = textsFor(lexicon);
  const casing = lexicon?.casing;
  const printed = readPrint(cells, "none");
  const hidden = places.filter((_, at) => !printed[at].letter);
  const read = printed.map(({ letter, isCovered }, at) => {
    if (!letter) return { faces: [BLOCKED], reason: "it has no letter" };
    const costs = texts
      .map(([text, cost]) => ({ text, cost: cost + costOf(letter(text)) }))
      .sort((one, other) => one.cost - other.cost);
    const isDigit = [..."23456789"].some((digit) => costOf(letter(digit)) < costs[0].cost - SURE);
    const isFlawed = isDigit || isCovered || isUnclear(letter(costs[0].text), isNearCover(places[at], hidden));
    const near = costs.filter(({ cost }) => cost < costs[0].cost + (isFlawed ? 2 : 1) * SURE);
    const faces = [
      ...new Set(
        near.map(({ text }) => lowerCase(text, text === "İ" ? "turkish" : text.length > 1 ? "plain" : casing)),
      ),
    ].slice(0, 4);
    return { faces, reason: isFlawed ? "its letter is not clear" : faces[1] && `it may be ${formatFace(faces[1])}` };
  });
  const doubts = read.flatMap(({ faces, reason }, at): Doubt | [] =>
    reason
      ? { part: "square", ...places[at], read: formatFace(faces[0]), others: faces.slice(1).map(formatFace), reason }
      : [],
  );
  if (doubts.length > places.length / 3) return undefined;
  if (isCutOff(pixels, grid, medianColour(cells.map(({ colour }) => colour))))
    throw refusal("the grid of letters is cut off or covered; the picture must show all of it");
  if (Math.min(rows, columns) < LEAST_SIDE || Math.max(rows, columns) > MOST_SIDE) {
    throw refusal(
      `the grid has ${rows}×${columns} letters, but one of ${LEAST_SIDE}×${LEAST_SIDE} to ${MOST_SIDE}×${MOST_SIDE} is read`,
    );
  }
  const faces = Array.from({ length: rows }, (_, row) =>
    read.slice(row * columns, (row + 1) * columns).map((cell) => cell.faces[0]),
  );
  return {
    kind: "grid",
    rules: "boggle",
    rows: faces.map((row) => row.map(formatFace).join("")),
    rack: "",
    layout: null,
    doubts,
    area,
    board: createBoard(faces),
  };
}
