import type { Word } from "./values.js";

export interface Leader {
  /** The numbers of its letters. */
  readonly word: readonly number[];
  readonly measure: number;
}

/** A character for each letter, in rising order, so that two of these compare as the alphagrams do. */
const alphagramOf = (word: readonly number[]): string => String.fromCharCode(...word.toSorted((a, b) => a - b));

/**
 * Keeps the words of highest measure: so many, and those that tie with the last. Unlike `Ranking`, it finds its floor among
 * bare numbers, and leaves ties until the end, since thousands of words come and go.
 */
export class Leaders {
  /** A word below this is not wanted. */
  floor: number = 0;
  readonly #size: number;
  #leaders: Leader[] = [];
  #room: number;

  constructor(size: number) {
    this.#size = size;
    this.#room = 2 * size;
  }

  add(found: Word, length: number, measure: number): void {
    const word: number[] = new Array(length);
    for (let at = 0; at < length; at++) word[at] = found[at];
    if (this.#leaders.push({ word, measure }) >= this.#room) this.#trim();
  }

  #trim(): void {
    const measures = new Float64Array(this.#leaders.length);
    for (let at = 0; at < measures.length; at++) measures[at] = this.#leaders[at].measure;
    measures.sort();
    this.floor = measures[measures.length - this.#size] ?? this.floor;
    this.#leaders = this.#leaders.filter(({ measure }) => measure >= this.floor);
    this.#room = 2 * this.#leaders.length;
  }

  /** Lets go of the words, for a walk that will find them again. */
  keepOnlyFloor(): void {
    this.#trim();
    this.#leaders = [];
    this.#room = 2 * this.#size;
  }

  /** The highest first. Equals stay in the order in which they came, or go by their alphagrams. */
  inOrder(isByAlphagram: boolean): Leader[] {
    this.#trim();
    return this.#leaders
      .map(({ word, measure }) => ({ word, measure, tie: isByAlphagram ? alphagramOf(word) : "" }))
      .sort((a, b) => b.measure - a.measure || (a.tie < b.tie ? -1 : Number(a.tie > b.tie)));
  }
}
