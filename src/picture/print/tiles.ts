// What is printed on some tiles of one kind. All have their letter and their value in the same places, which are found from them all.

import { glyphs as packed } from "../../generated/glyphs.js";
import { clamp, median, type Plane, quantile } from "../pixels.js";
import { type Cell, foreignShare, type Print, SIDE } from "./cell.js";
import { Glyphs } from "./glyphs.js";
import { columnPeaks, extentOf, rowPeaks } from "./shape.js";
import { type Corner, isHidden, parted, strengthOf, valueSpan } from "./value.js";

export interface Printed {
  /** How unlike the letter is to a text, and the value to a number. Absent where there is none, or it is too small to read. */
  readonly letter: ((text: string) => number) | undefined;
  readonly value: ((text: string) => number) | undefined;
  /** How much ink lies where the value belongs: about 1 for a value, and 0 for none. */
  readonly valueInk: number;
  /** "small" if a value would be too small to read, and "hidden" if something else lies in its place. */
  readonly corner: "clear" | "small" | "hidden";
  /** Whether something lies over part of the letter's place. */
  readonly isCovered: boolean;
}

export const UNPRINTED: Printed = {
  letter: undefined,
  value: undefined,
  valueInk: 0,
  corner: "clear",
  isCovered: false,
};

/** Digits of fewer pixels cannot be told apart. */
const LEGIBLE = 4.5;

/** The top and the baseline of some letters. */
interface Band {
  readonly top: number;
  readonly bottom: number;
}

function ownBand({ ink, main }: Print): Band {
  const peaks = rowPeaks(ink, main.left, main.right).map((peak, y) => (y < main.top - 1 || y > main.bottom ? 0 : peak));
  const [top, bottom] = extentOf(peaks, 0.45) ?? [main.top, main.bottom];
  return { top, bottom };
}

/** The share of a letter's height that a tail or an accent takes. */
const APPENDAGE = 0.19;

/** A letter in whichever of some bands suits each text best. */
function letterIn(ink: Plane, bands: readonly Band[], glyphs: Glyphs): Printed["letter"] {
  const ways = bands.flatMap((band) => {
    const across = extentOf(columnPeaks(ink, band.top, band.bottom), 0.4);
    return across ? glyphs.compare(ink, { left: across[0], right: across[1], ...band }) : [];
  });
  return ways.length > 1 ? (text) => Math.min(...ways.map((way) => way(text))) : ways[0];
}

/** The bands of a letter that has no others to be measured by. */
function bandsWithin({ top, bottom }: Band): Band[] {
  const cut = APPENDAGE * (bottom - top);
  return [0, 0.5, 1].flatMap((above) =>
    [0, 1].map((below) => ({ top: top + above * cut, bottom: bottom - below * cut })),
  );
}

/** `usual` is the band of most tiles. A face of several letters is printed smaller, and with `mayShrink` any may be. */
function letterAmong(ink: Plane, own: Band, usual: Band, glyphs: Glyphs, mayShrink: boolean): Printed["letter"] {
  // A tile lies a little off its place. An accent or a tail may join the letter, so only the nearer end tells how far.
  const [above, below] = [own.top - usual.top, own.bottom - usual.bottom];
  const nearer = Math.abs(above) < Math.abs(below) ? above : below;
  const shift = clamp(Math.abs(above - below) < 2 ? (above + below) / 2 : nearer, -3, 3);
  const asUsual = letterIn(ink, [{ top: usual.top + shift, bottom: usual.bottom + shift }], glyphs);
  if (!asUsual || Math.max(Math.abs(above), Math.abs(below)) < 1.5) return asUsual;
  const height = usual.bottom - usual.top;
  const bands = bandsWithin(own).filter(
    ({ top, bottom }) => top === own.top && bottom - top < height - 1 && bottom - top > height / 2,
  );
  const smaller = letterIn(ink, bands, glyphs);
  return smaller
    ? (text) => (mayShrink || text.length > 1 ? Math.min(asUsual(text), smaller(text)) : asUsual(text))
    : asUsual;
}

export function readPrint(cells: readonly Cell[], corner: Corner): Printed[] {
  const prints = cells.flatMap(({ print }) => print ?? []);
  if (prints.length === 0) return cells.map(() => UNPRINTED);
  const bands = new Map(prints.map((print) => [print, ownBand(print)]));
  const all = (end: keyof Band): number[] => Array.from(bands.values(), (band) => band[end]);
  const usual = { top: quantile(all("top"), 0.55), bottom: quantile(all("bottom"), 0.45) };
  const span = valueSpan(prints, corner);
  const pixelsIn = ({ top, bottom }: Band): number => ((bottom - top) * cells[0].area.height) / SIDE;
  const letters = new Glyphs(packed, pixelsIn(usual));
  const digits = span && pixelsIn(span) > LEGIBLE ? new Glyphs(packed, pixelsIn(span)) : undefined;
  const middle = { ...usual, left: 0.2 * SIDE, right: 0.8 * SIDE };
  const usualMiddle = median(prints.map(({ main }) => (main.left + main.right) / 2));
  const read = cells.map((cell): Printed => {
    const { print } = cell;
    if (!print) return { ...UNPRINTED, isCovered: !cell.isBare };
    const [[letter, value], own] = [parted(print, span), bands.get(print) as Band];
    const peaks = span && columnPeaks(value, span.top + 1, span.bottom - 1);
    const number = peaks && extentOf(peaks, Math.max(0.1, 0.5 * Math.max(...peaks)));
    const [left, right] = extentOf(columnPeaks(letter, usual.top, usual.bottom), 0.4) ?? [0, 0];
    const isAside = Math.abs((left + right) / 2 - usualMiddle) > (corner === "foot" ? 0.2 : 0.12) * SIDE;
    const [top, bottom] = extentOf(rowPeaks(letter, left, right), 0.4) ?? [0, 0];
    // An E without its foot is an F. Only a wide face, which has two letters, is shorter by right.
    const isCut =
      corner !== "foot" &&
      prints.length > 2 &&
      bottom - top < usual.bottom - usual.top - 2.2 &&
      right - left < 1.1 * (bottom - top);
    return {
      letter:
        prints.length < 3
          ? letterIn(letter, bandsWithin(own), letters)
          : letterAmong(letter, own, usual, letters, corner === "foot"),
      value: span && number && digits?.compare(value, { ...span, left: number[0], right: number[1] }),
      valueInk: span ? strengthOf(value, span) : 0,
      corner: span && isHidden(cell, print, span) ? "hidden" : digits ? "clear" : "small",
      isCovered: isAside || isCut || foreignShare(print, middle) > 0.06,
    };
  });
  const inks = read.map(({ valueInk }) => valueInk);
  const usualInk = quantile(inks, 0.7) || 1;
  return read.map((printed) => ({ ...printed, valueInk: printed.valueInk / usualInk }));
}
