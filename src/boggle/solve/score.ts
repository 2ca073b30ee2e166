import { DEAD, WILD } from "../../../kernels/boggle/cell.boundary.js";
import {
  FIRSTS,
  HAND_OVER,
  MAX_CELLS,
  MAX_TAIL,
  POINTS,
  tailOf,
} from "../../../kernels/boggle/score/score.boundary.js";
import { codeOfLetter } from "../../../kernels/trie/list.boundary.js";
import { MAX_LENGTH } from "../../../kernels/trie/trie.boundary.js";
import { checkSecondOptions } from "../../base/options.js";
import { type BoggleScoreKernel, startBoggleScoreKernel } from "../../generated/kernels/boggle-score.js";
import type { Lexicon, SpelledTrie } from "../../lexicon/lexicon.js";
import { perTrie, type Trie } from "../../lexicon/trie.js";
import type { Casing } from "../../text/letters.js";
import type { Size } from "../board.js";
import type { ParseBoardOptions } from "../formats/board-text.js";
import { asBoard, type GivenBoard } from "../formats/given-board.js";
import { checkQ, faceOfQ, type QMeaning } from "../formats/tile-reader.js";
import { askedCasing, type BoggleOptions, type Rules, rulesFor, spelledFor } from "../rules.js";
import { type CodedFace, codeFace } from "./faces.js";
import { findWords } from "./search.js";

export interface ScoreOptions extends BoggleOptions {
  /** What a q spells in a board that is given as a string. */
  readonly q?: QMeaning | undefined;
  /** How its capital I is read. By default, as the tiles or the list have it. */
  readonly casing?: Casing | undefined;
}

/** The kernel on one trie. It remembers the shape and points last set, which scorers with other rules share. */
class KernelScorer {
  readonly #trie: Trie;
  readonly #kernel: BoggleScoreKernel;
  readonly #board: number;
  readonly #work: number;
  #rows: number = 0;
  #columns: number = 0;
  #points: Uint8Array | undefined;

  constructor(trie: Trie) {
    this.#trie = trie;
    this.#kernel = trie.attach(startBoggleScoreKernel(trie.arena));
    this.#board = this.#kernel.board;
    this.#work = trie.arena.reserve({ work: this.#kernel.workBytes }).work;
  }

  /** The points of a board whose cells are indexes into `faces`, or HAND_OVER. */
  score(
    rows: number,
    columns: number,
    cells: ArrayLike<number>,
    faces: readonly CodedFace[],
    points: Uint8Array,
  ): number {
    const { bytes } = this.#trie.arena;
    const board = this.#board;
    const count = rows * columns;
    if (rows !== this.#rows || columns !== this.#columns) {
      this.#kernel.setShape(rows, columns, this.#work);
      bytes.fill(DEAD, board + FIRSTS, board + FIRSTS + MAX_CELLS);
      [this.#rows, this.#columns] = [rows, columns];
    }
    if (points !== this.#points) {
      bytes.set(points, board + POINTS);
      this.#points = points;
    }

    let longLow = 0;
    let longHigh = 0;
    for (let cell = 0; cell < count; cell++) {
      const { first, tail, isTailOptional } = faces[cells[cell]];
      let at = tailOf(board, cell);
      bytes[board + FIRSTS + cell] = first;
      if (first === WILD) return HAND_OVER;
      if (tail.length > 0) {
        if (isTailOptional || tail.length > MAX_TAIL) return HAND_OVER;
        for (const letter of tail) bytes[at++] = codeOfLetter(letter);
        if (cell < 32) longLow |= 1 << cell;
        else longHigh |= 1 << cell;
      }
      bytes[at] = 0;
    }
    return this.#kernel.score(this.#trie.root, longLow, longHigh);
  }
}

const kernelScorerOf = /* @__PURE__ */ perTrie((trie) => new KernelScorer(trie));

const BYTE = 256;

/** Scores board after board by one set of rules. */
export class Scorer {
  readonly #spelled: SpelledTrie;
  readonly #rules: Rules;
  readonly #reading: ParseBoardOptions;
  /** Where I is the capital of ı, capitals need the parser. */
  readonly #caseBit: number;
  readonly #kernelScorer: KernelScorer;
  /** The kernel has a byte for each length's points. Larger ones take it a second pass, for their high bytes. */
  readonly #points: Uint8Array;
  readonly #highPoints: Uint8Array | undefined;
  /** Whether every word longer than the trie counts to scores the same. */
  readonly #isLevel: boolean;
  readonly #faces: Map<string, CodedFace> = new Map();
  /** The faces of a to z, and room for a typed board as indexes into them. */
  readonly #typedFaces: readonly CodedFace[];
  readonly #typed: Uint8Array = new Uint8Array(MAX_CELLS);

  constructor(
    spelled: SpelledTrie,
    rules: Rules,
    { q, casing = askedCasing(spelled.spelling) }: ParseBoardOptions = {},
  ) {
    this.#spelled = spelled;
    this.#rules = rules;
    this.#reading = { q: checkQ(q), casing };
    this.#caseBit = casing === "turkish" ? 0 : 0x20;
    this.#kernelScorer = kernelScorerOf(spelled.trie);
    const points = Array.from({ length: MAX_LENGTH + 1 }, (_, length) => length && rules.pointsFor(length));
    this.#points = Uint8Array.from(points);
    this.#highPoints = Math.max(...points) < BYTE ? undefined : Uint8Array.from(points, (each) => each / BYTE);
    this.#isLevel = rules.pointsFor(MAX_LENGTH) === rules.pointsFor(Number.MAX_SAFE_INTEGER);
    this.#typedFaces = [..."abcdefghijklmnopqrstuvwxyz"].map((letter) =>
      this.#coded(letter === "q" ? faceOfQ(q ?? "qu") : letter),
    );
  }

  #coded(face: string): CodedFace {
    let coded = this.#faces.get(face);
    if (!coded) {
      coded = codeFace(face, this.#spelled);
      this.#faces.set(face, coded);
    }
    return coded;
  }

  #quickly(rows: number, columns: number, cells: ArrayLike<number>, faces: readonly CodedFace[]): number {
    if (!this.#isLevel) {
      let letters = 0;
      for (let cell = 0; cell < rows * columns; cell++) letters += 1 + faces[cells[cell]].tail.length;
      if (letters > MAX_LENGTH) return HAND_OVER;
    }
    const low = this.#kernelScorer.score(rows, columns, cells, faces, this.#points);
    if (!this.#highPoints || low === HAND_OVER) return low;
    return low + BYTE * this.#kernelScorer.score(rows, columns, cells, faces, this.#highPoints);
  }

  /** The usual line of a batch, a square of a-z with or without slashes, skips the parser. */
  #typedQuickly(text: string): number {
    const caseBit = this.#caseBit;
    const slash = text.indexOf("/");
    const side = slash < 0 ? Math.sqrt(text.length) : slash;
    if (!Number.isInteger(side) || side < 1 || side > 8 || (slash >= 0 && text.length !== side * side + side - 1))
      return HAND_OVER;
    for (let cell = 0, at = 0; at < text.length; at++) {
      if (slash >= 0 && at % (side + 1) === side) {
        if (text[at] !== "/") return HAND_OVER;
        continue;
      }
      const letter = (text.charCodeAt(at) | caseBit) - 0x61;
      if (letter < 0 || letter > 25) return HAND_OVER;
      this.#typed[cell++] = letter;
    }
    return this.#quickly(side, side, this.#typed, this.#typedFaces);
  }

  /** Scores boards of one size, of up to 64 cells, that are given as indexes into the same faces. */
  forFaces({ rows, columns }: Size, faces: readonly string[]): (cells: Uint8Array) => number {
    const coded = faces.map((face) => this.#coded(face));
    return (cells) => {
      const points = this.#quickly(rows, columns, cells, coded);
      return points === HAND_OVER ? this.score({ rows, columns, faces, cells: Uint16Array.from(cells) }) : points;
    };
  }

  score(given: GivenBoard): number {
    const typed = typeof given === "string" ? this.#typedQuickly(given) : HAND_OVER;
    if (typed !== HAND_OVER) return typed;
    const board = asBoard(given, this.#reading);
    if (board.rows * board.columns <= MAX_CELLS) {
      const points = this.#quickly(
        board.rows,
        board.columns,
        board.cells,
        board.faces.map((face) => this.#coded(face)),
      );
      if (points !== HAND_OVER) return points;
    }
    const finds = findWords(this.#spelled, board, { minLength: this.#rules.minLength });
    return finds.reduce((sum, { key }) => sum + this.#rules.pointsFor(key.length), 0);
  }
}

/** The same rules with one point for every word, so that a score is a count. */
export function wordCounting({ minLength }: Rules): Rules {
  return { minLength, pointsFor: (length) => Number(length >= minLength) };
}

/** A function that gives a board's points and nothing else: the fast way to score many. */
export function boardScorer(lexicon: Lexicon, asked?: ScoreOptions): (board: GivenBoard) => number {
  const options = checkSecondOptions(asked);
  const scorer = new Scorer(spelledFor(lexicon, options), rulesFor(options), options);
  return (board) => scorer.score(board);
}
