// One step of the search for the best board: scoring the boards that are one change from a given one.

import type { Lexicon } from "../../lexicon/lexicon.js";
import type { Job, Runner } from "../../work/job.js";
import { BoardBuilder, type Size } from "../board.js";
import { formatBoard } from "../formats/board-text.js";
import { facesOfLetters } from "../letter-faces.js";
import { type BoggleOptions, rulesFor, spelledFor } from "../rules.js";
import { Scorer, wordCounting } from "../solve/score.js";
import { leastSymmetry, type Symmetry, symmetriesKeeping, symmetriesOf } from "../symmetry.js";

export interface ClimbRules extends BoggleOptions, Size {
  readonly goal: "points" | "words";
  /** By default, the list's letters, with Qu for q. */
  readonly faces?: readonly string[] | undefined;
  /** For each cell, the numbers of the faces that it may hold. By default, all. */
  readonly within?: readonly (readonly number[])[] | undefined;
}

/** A board as one character a cell, the number of its face, in the least of its rotations and mirrors. */
export interface Candidate {
  readonly key: string;
  readonly value: number;
}

export interface ClimbTask {
  readonly keys: readonly string[];
  /** Neighbours below this value are of no use. */
  readonly floor: number;
}

export class Climber implements Runner<ClimbTask, Candidate[]> {
  readonly faces: readonly string[];
  readonly #within: ClimbRules["within"];
  readonly #size: Size;
  readonly #symmetries: readonly Symmetry[];
  readonly #value: (cells: Uint8Array) => number;
  readonly #learn: (cells: Uint8Array) => void;

  constructor(lexicon: Lexicon, rules: ClimbRules) {
    const spelled = spelledFor(lexicon, rules);
    this.faces = rules.faces ?? facesOfLetters(spelled.trie.letters);
    this.#within = rules.within;
    this.#size = { rows: rules.rows, columns: rules.columns };
    this.#symmetries = rules.within ? symmetriesKeeping(rules, rules.within) : symmetriesOf(rules);
    const scorer = new Scorer(spelled, rules.goal === "words" ? wordCounting(rulesFor(rules)) : rulesFor(rules));
    this.#value = scorer.forFaces(this.#size, this.faces);
    this.#learn = scorer.learnerFor(this.#size, this.faces);
  }

  #key(cells: Uint8Array): string {
    return String.fromCharCode(...leastSymmetry(cells, this.#symmetries).map((cell) => cells[cell]));
  }

  candidate(cells: Uint8Array): Candidate {
    return { key: this.#key(cells), value: this.#value(cells) };
  }

  format(key: string): string {
    const builder = new BoardBuilder(this.#size.rows, this.#size.columns);
    for (const face of key) builder.add(this.faces[face.charCodeAt(0)]);
    return formatBoard(builder.board);
  }

  /** The boards at or above the floor that one changed letter, or one swap, makes from any of the task's. */
  run({ keys, floor }: ClimbTask): Candidate[] {
    const found: Candidate[] = [];
    for (const key of keys) {
      const cells = Uint8Array.from(key, (face) => face.charCodeAt(0));
      this.#learn(cells);
      const consider = (): void => {
        if (this.#within?.some((faces, cell) => !faces.includes(cells[cell]))) return;
        const value = this.#value(cells);
        if (value >= floor) found.push({ key: this.#key(cells), value });
      };
      for (const [cell, own] of [...cells].entries()) {
        for (let face = 0; face < this.faces.length; face++) {
          cells[cell] = face;
          if (face !== own) consider();
        }
        for (let other = cell + 1; other < cells.length; other++) {
          cells[cell] = cells[other];
          cells[other] = own;
          if (cells[cell] !== own) consider();
          cells[other] = cells[cell];
        }
        cells[cell] = own;
      }
    }
    return found;
  }
}

export const CLIMBS: Job<ClimbRules, ClimbTask, Candidate[]> = {
  name: "climbs",
  start: (lexicon, rules) => new Climber(lexicon, rules),
};
