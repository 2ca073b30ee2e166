// Learns what racks are worth: a least-squares fit of each sample's equity, a step at a time.
//
// A sample's rack counts each tile and each pair of tiles. Its leave counts them once more, with weights of their own,
// and its shape. Samples of one group share a board, so only their differences are fitted: what the board is worth cancels.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import {
  GROUP_SAMPLES,
  SAMPLE_BYTES,
  SAMPLE_DRAWN,
  SAMPLE_EQUITY,
  SAMPLE_KEPT,
} from "../../../kernels/scrabble/play/play.boundary.js";
import { BLANK } from "../../tiles/typed-tiles.js";
import { type LeaveModel, MOST_BLANKS, pairsOf, shapesOf, tenths } from "../leaves/model.js";
import { Sums } from "../strategy/sums.js";

type Fitted = Pick<LeaveModel, "kept" | "drawn" | "keptPairs" | "drawnPairs" | "shapes" | "repeats" | "floor">;

/** A weight's step is this over the root of how often it has been seen. The head start keeps the first steps stable. */
const RATE = 0.3;
const HEAD_START = 400;
/** What only leaves count moves more slowly, so that what racks and leaves have in common is learnt from both. */
const LEAVE_RATE = 0.3;
const MOST_TERMS = 2 * FULL_RACK * FULL_RACK;

export class RackLearner {
  /** For each of the kernel's tiles, its place in the model. */
  readonly #places: readonly number[];
  readonly #isVowel: readonly boolean[];
  readonly #size: number;
  /** The weights of a rack's tiles and pairs come first, then those of a leave's, and then the shapes and the repeats. */
  readonly #leaveStart: number;
  readonly #weights: Float64Array;
  readonly #seen: Float64Array;
  readonly #sums: Float64Array;
  #summed: number = 0;
  /** The equities of racks of fresh tiles. A leave that is thrown back whole loses that much, and none loses more. */
  readonly #fresh: Sums = new Sums();
  /** For each sample of the group in hand, the weights that it counts. */
  readonly #terms: Int32Array = new Int32Array(GROUP_SAMPLES * MOST_TERMS);
  readonly #tiles: Int32Array = new Int32Array(FULL_RACK);

  constructor({ faces, vowels }: LeaveModel, kernelTiles: readonly string[]) {
    this.#places = kernelTiles.map((face) => faces.indexOf(face));
    this.#isVowel = faces.map((face) => face !== BLANK && vowels.includes(face));
    this.#size = faces.length;
    this.#leaveStart = this.#pair(faces.length, 0);
    const count = this.#repeat(faces.length);
    this.#weights = new Float64Array(count);
    this.#seen = new Float64Array(count).fill(HEAD_START);
    this.#sums = new Float64Array(count);
  }

  #pair(one: number, other: number): number {
    const later = Math.max(one, other);
    return this.#size + (later * (later + 1)) / 2 + Math.min(one, other);
  }

  #shape(blanks: number, vowels: number, consonants: number): number {
    return 2 * this.#leaveStart + (blanks * FULL_RACK + vowels) * FULL_RACK + consonants;
  }

  #repeat(tile: number): number {
    return this.#shape(MOST_BLANKS + 1, 0, 0) + tile;
  }

  /** Writes a sample's terms from `first` on. Returns their end. */
  #listTerms(bytes: Uint8Array, sample: number, first: number): number {
    const [terms, tiles] = [this.#terms, this.#tiles];
    let [end, kept, blanks, vowels] = [first, 0, 0, 0];
    while (bytes[sample + SAMPLE_KEPT + kept]) kept++;
    for (let at = 0; at < FULL_RACK; at++) {
      const tile = this.#places[bytes[sample + (at < kept ? SAMPLE_KEPT + at : SAMPLE_DRAWN + at - kept)] - 1];
      tiles[at] = tile;
      for (let other = 0, copies = 0; other <= at; other++) {
        const term = other === at ? tile : this.#pair(tile, tiles[other]);
        terms[end++] = term;
        if (at < kept) terms[end++] = this.#leaveStart + term;
        if (at < kept && other < at && tiles[other] === tile && copies++ > 0) terms[end++] = this.#repeat(tile);
      }
      if (at < kept && tile === this.#size - 1) blanks++;
      if (at < kept && this.#isVowel[tile]) vowels++;
    }
    terms[end++] = this.#shape(Math.min(blanks, MOST_BLANKS), vowels, kept - blanks - vowels);
    return end;
  }

  #learnGroup(bytes: Uint8Array, view: DataView, group: number): void {
    const [terms, weights, seen] = [this.#terms, this.#weights, this.#seen];
    const ends = [0];
    const errors: number[] = [];
    for (let at = 0; at < GROUP_SAMPLES; at++) {
      const sample = group + at * SAMPLE_BYTES;
      ends.push(this.#listTerms(bytes, sample, ends[at]));
      let error = view.getFloat64(sample + SAMPLE_EQUITY, true);
      if (!bytes[sample + SAMPLE_KEPT]) this.#fresh.add(error);
      for (let term = ends[at]; term < ends[at + 1]; term++) error -= weights[terms[term]];
      errors.push(error);
    }
    const ofBoard = errors.reduce((sum, error) => sum + error) / GROUP_SAMPLES;
    for (let at = 0; at < GROUP_SAMPLES; at++) {
      const step = RATE * (errors[at] - ofBoard);
      for (let term = ends[at]; term < ends[at + 1]; term++) {
        const weight = terms[term];
        weights[weight] += (weight < this.#leaveStart ? step : LEAVE_RATE * step) / Math.sqrt(++seen[weight]);
      }
    }
  }

  learn(samples: Uint8Array): void {
    const view = new DataView(samples.buffer, samples.byteOffset);
    for (let group = 0; group < samples.length; group += GROUP_SAMPLES * SAMPLE_BYTES)
      this.#learnGroup(samples, view, group);
  }

  /** Steps keep the weights jittering round their best values. The mean of many such moments is much nearer. */
  addToMean(): void {
    for (const [at, weight] of this.#weights.entries()) this.#sums[at] += weight;
    this.#summed++;
  }

  fitted(): Fitted {
    const weights = this.#summed > 0 ? this.#sums.map((sum) => sum / this.#summed) : this.#weights;
    const ofKept = (term: number): number => tenths(weights[term] + weights[this.#leaveStart + term]);
    const tiles = [...this.#isVowel.keys()];
    return {
      kept: tiles.map(ofKept),
      drawn: tiles.map((tile) => tenths(weights[tile])),
      keptPairs: pairsOf(this.#size, (one, other) => ofKept(this.#pair(one, other))),
      drawnPairs: pairsOf(this.#size, (one, other) => tenths(weights[this.#pair(one, other)])),
      shapes: shapesOf((...counts) => tenths(weights[this.#shape(...counts)] - weights[this.#shape(0, 0, 0)])),
      repeats: tiles.map((tile) => tenths(weights[this.#repeat(tile)])),
      floor: Math.max(0, tenths(this.#fresh.mean)),
    };
  }
}
