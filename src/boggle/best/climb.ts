// One step of the search for the best board: scoring the boards that are one change from a given one.

import type { Lexicon } from "../../lexicon/lexicon.js";
import { BoardBuilder, type Size } from "../board.js";
import { formatBoard } from "../formats/board-text.js";
import { facesOfLetters } from "../letter-faces.js";
import { type BoggleOptions, rulesFor, spelledFor } from "../rules.js";
import { Scorer, wordCounting } from "../solve/score.js";

export interface ClimbRules extends BoggleOptions, Size {
  readonly goal: "points" | "words";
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

/** For each rotation and mirror that keeps a rectangle's shape, where each cell comes from. */
function symmetriesOf({ rows, columns }: Size): number[][] {
  return Array.from({ length: rows === columns ? 8 : 4 }, (_, kind) =>
    Array.from({ length: rows * columns }, (_, cell) => {
      const row = kind & 1 ? rows - 1 - Math.floor(cell / columns) : Math.floor(cell / columns);
      const column = kind & 2 ? columns - 1 - (cell % columns) : cell % columns;
      return kind & 4 ? column * columns + row : row * columns + column;
    }),
  );
}

export class Climber {
  /** The list's letters, with Qu for q. */
  readonly faces: readonly string[];
  readonly #size: Size;
  readonly #symmetries: readonly number[][];
  readonly #value: (cells: Uint8Array) => number;

  constructor(lexicon: Lexicon, rules: ClimbRules) {
    const spelled = spelledFor(lexicon, rules);
    this.faces = facesOfLetters(spelled.trie.letters);
    this.#size = { rows: rules.rows, columns: rules.columns };
    this.#symmetries = symmetriesOf(rules);
    const scorer = new Scorer(spelled, rules.goal === "words" ? wordCounting(rulesFor(rules)) : rulesFor(rules));
    this.#value = scorer.forFaces(this.#size, this.faces);
  }

  #key(cells: Uint8Array): string {
    let least = this.#symmetries[0];
    for (const from of this.#symmetries) {
      let at = 0;
      while (at < cells.length - 1 && cells[from[at]] === cells[least[at]]) at++;
      if (cells[from[at]] < cells[least[at]]) least = from;
    }
    return String.fromCharCode(...least.map((cell) => cells[cell]));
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
  neighbours({ keys, floor }: ClimbTask): Candidate[] {
    const found: Candidate[] = [];
    for (const key of keys) {
      const cells = Uint8Array.from(key, (face) => face.charCodeAt(0));
      const consider = (): void => {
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
