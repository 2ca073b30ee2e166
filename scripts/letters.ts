// Draws the letters and numbers that pictures are read by, from open fonts. No screenshot has any part in them.

import { readFileSync, writeFileSync } from "node:fs";
import { createCanvas, GlobalFonts } from "@napi-rs/canvas";
import type { Plane } from "../src/picture/pixels.js";
import { INK_LEVELS, type PackedGlyphs, VALUES } from "../src/picture/print/glyphs.js";
import { aspectOf, columnPeaks, extentOf, framed, rowPeaks } from "../src/picture/print/shape.js";
import { SET_LISTINGS } from "../src/tiles/listings.js";

/** Each is a package of @fontsource, with a weight. Those that have `all` draw every face, and the others A to Z and the numbers. */
const FONTS: readonly { readonly name: string; readonly weight: number; readonly all?: true }[] = [
  { name: "noto-sans-mono", weight: 400, all: true },
  { name: "arimo", weight: 700, all: true },
  { name: "fraunces", weight: 600, all: true },
  { name: "noto-serif", weight: 600, all: true },
  { name: "libre-franklin", weight: 700 },
  { name: "inter", weight: 700 },
  { name: "roboto", weight: 400 },
  { name: "nunito-sans", weight: 700 },
];
const [WIDTH, HEIGHT, SIZE] = [200, 140, 80];

/** Loads a font's subsets, and returns their names as a CSS list. */
export function loadFont(name: string, weight: number): string {
  const folder = `node_modules/@fontsource/${name}`;
  const subsets = Object.keys(JSON.parse(readFileSync(`${folder}/unicode.json`, "utf8")));
  const families = ["latin", "latin-ext", "cyrillic"]
    .filter((subset) => subsets.includes(subset))
    .map((subset) => {
      const family = `${name}-${subset}-${weight}`;
      if (!GlobalFonts.registerFromPath(`${folder}/files/${family}-normal.woff2`, family))
        throw new Error(`${family} cannot be loaded`);
      return family;
    });
  return families.join(", ");
}

const context = createCanvas(WIDTH, HEIGHT).getContext("2d");

function drawn(text: string): Plane {
  context.clearRect(0, 0, WIDTH, HEIGHT);
  context.fillText(text, 30, 100);
  const { data } = context.getImageData(0, 0, WIDTH, HEIGHT);
  return {
    width: WIDTH,
    height: HEIGHT,
    values: Float32Array.from({ length: WIDTH * HEIGHT }, (_, at) => data[4 * at + 3] / 255),
  };
}

function extent(profile: Float32Array): [number, number] {
  const found = extentOf(profile, 0.5);
  if (!found) throw new Error(`${context.font} drew nothing`);
  return found;
}

/** The capitals of every built-in tile, and the dice of two letters. */
function allTexts(): string[] {
  const faces = Object.values(SET_LISTINGS).flatMap(({ points }) => points.match(/[\p{L}·]+/gu) ?? []);
  return [...new Set([...faces.map((face) => face.toUpperCase()), "İ", "AN", "ER", "HE", "IN", "TH"])];
}

function fontLicences(): string {
  return FONTS.map(({ name }) => `${name}\n\n${readFileSync(`node_modules/@fontsource/${name}/LICENSE`, "utf8")}`).join(
    "\n\n",
  );
}

export function drawLetters(generated: string): void {
  const glyphs: PackedGlyphs[number][] = [];
  for (const { name, weight, all } of FONTS) {
    const families = loadFont(name, weight);
    context.font = `${SIZE}px ${families}`;
    const [top, bottom] = extent(rowPeaks(drawn("H"), 0, WIDTH));
    const letters = allTexts().filter(
      (text) => /^([A-Z]|QU)$/.test(text) || (all && (families.includes("cyrillic") || !/\p{sc=Cyrillic}/u.test(text))),
    );
    // A face of several letters may have only its first in capitals.
    const titled = letters.map((text) => text[0] + text.slice(1).toLowerCase());
    for (const text of new Set([...letters, ...titled, "?", "#", ...VALUES].sort())) {
      const ink = drawn(text);
      const [left, right] = extent(columnPeaks(ink, top, bottom));
      const span = { left, right, top, bottom };
      const levels = Array.from(framed(ink, span).values, (value) => Math.round(value * (INK_LEVELS - 1)));
      glyphs.push([text.toUpperCase(), Number(aspectOf(span).toFixed(2)), levels.join("")]);
    }
  }
  const type = 'import("../picture/print/glyphs.js").PackedGlyphs';
  writeFileSync(`${generated}/glyphs.ts`, `export const glyphs: ${type} = ${JSON.stringify(glyphs)};\n`);
  writeFileSync("dist/fonts.LICENSE", fontLicences());
}
