// The letters and numbers of several fonts, as scripts/letters.ts drew them, and how near some print is to each.

import type { Plane } from "../pixels.js";
import { aspectOf, CAP_HEIGHT, edgesOf, FRAME_HEIGHT, FRAME_WIDTH, framed, type Span, unlikeness } from "./shape.js";

/** For each text in each font: its width for its height, and its frame with a digit a pixel. */
export type PackedGlyphs = readonly (readonly [text: string, aspect: number, frame: string])[];

export const INK_LEVELS = 4;
export const VALUES: readonly string[] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];

/** The blur that all frames get, and that of a picture's own pixels, as variances. */
const [SOFTNESS, PIXEL_BLUR] = [0.5, 0.2];
/** What it costs to be e times as wide as a glyph. */
const ASPECT_COST = 0.1;

interface Glyph {
  readonly aspect: number;
  readonly edges: Float32Array;
}

/** The glyphs of each text, for each blur that has been asked for. */
const prepared = new Map<string, readonly Glyph[]>();

/** The glyphs as they would look at one size. Each is made ready when it is first asked for. */
export class Glyphs {
  readonly #packed: PackedGlyphs;
  readonly #variance: number;

  /** `height` is that of a capital, in the picture's pixels. */
  constructor(packed: PackedGlyphs, height: number) {
    this.#packed = packed;
    // In steps, so that the board and the rack mostly share their glyphs.
    this.#variance = SOFTNESS + Math.round(6 * Math.min(3, PIXEL_BLUR * (CAP_HEIGHT / height) ** 2)) / 6;
  }

  #of(text: string): readonly Glyph[] {
    const key = `${this.#variance} ${text}`;
    let glyphs = prepared.get(key);
    if (!glyphs) {
      glyphs = this.#packed
        .filter(([own]) => own === text)
        .map(([, aspect, digits]) => {
          const values = new Float32Array(digits.length);
          for (let at = 0; at < digits.length; at++) values[at] = (digits.charCodeAt(at) - 48) / (INK_LEVELS - 1);
          return { aspect, edges: edgesOf({ width: FRAME_WIDTH, height: FRAME_HEIGHT, values }, this.#variance) };
        });
      prepared.set(key, glyphs);
    }
    return glyphs;
  }

  /** How unlike some print is to a text, in the font that suits it best: about 0.05 for the same letter, and 1 for a text that was not drawn. */
  compare(ink: Plane, span: Span): (text: string) => number {
    const [edges, aspect] = [edgesOf(framed(ink, span), SOFTNESS), aspectOf(span)];
    const known = new Map<string, number>();
    return (text) => {
      let least = known.get(text);
      if (least !== undefined) return least;
      least = 1;
      for (const glyph of this.#of(text)) {
        least = Math.min(
          least,
          unlikeness(edges, glyph.edges) + ASPECT_COST * Math.log((aspect + 0.3) / (glyph.aspect + 0.3)) ** 2,
        );
      }
      known.set(text, least);
      return least;
    };
  }
}
