// The bag of a game. A seed gives the same draws here and in kernels/scrabble/play/bag.ts, and stored games rely on them.
//
// The first and third players draw from the end of the bag, and the others from its front. So what a player draws does
// not depend on how many tiles the next has taken, and two games with one seed stay alike for longer.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import { type Random, seededRandom, shuffled } from "../../base/random.js";
import type { TileSet } from "../../tiles/tile-set.js";
import { byPoints, countsOf, oneByOne } from "../rules/bag.js";

export class Bag {
  readonly #set: TileSet;
  readonly #random: Random;
  readonly #tiles: string[];

  constructor(set: TileSet, seed: number, faces: readonly string[] = oneByOne(countsOf(set))) {
    this.#set = set;
    this.#random = seededRandom(seed);
    this.#tiles = shuffled(faces, this.#random);
  }

  get size(): number {
    return this.#tiles.length;
  }

  /** The tiles that fill a rack, as far as they go, in the order that they are drawn. */
  drawFor(rack: readonly string[], seat: number): string[] {
    const count = Math.min(FULL_RACK - rack.length, this.size);
    return seat % 2 ? this.#tiles.splice(0, count) : this.#tiles.splice(this.size - count).reverse();
  }

  /** Each tile goes to the player's end, and then changes places with one at random. */
  putBack(faces: readonly string[], seat: number): void {
    const tiles = this.#tiles;
    for (const face of byPoints(faces, this.#set)) {
      const at = seat % 2 ? 0 : tiles.length;
      tiles.splice(at, 0, face);
      const other = this.#random(tiles.length);
      [tiles[at], tiles[other]] = [tiles[other], tiles[at]];
    }
  }
}
