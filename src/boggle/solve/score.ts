import { HAND_OVER, MAX_CELLS, POINTS_BYTES } from "../../../kernels/boggle/score/score.boundary.js";
import { lengthAt, MAX_LENGTH } from "../../../kernels/trie/trie.boundary.js";
import { checkSecondOptions, type OptionsOf } from "../../base/options.js";
import type { Lexicon, SpelledTrie } from "../../lexicon/lexicon.js";
import type { Size } from "../board.js";
import type { ParseBoardOptions } from "../formats/board-text.js";
import { PARSE_BOARD_OPTIONS } from "../formats/board-text.js";
import { asBoard, type GivenBoard } from "../formats/given-board.js";
import { checkQ } from "../formats/tile-reader.js";
import { askedCasing, BOGGLE_OPTIONS, type Rules, rulesFor, spelledFor } from "../rules.js";
import { type CodedFace, codeFace } from "./faces.js";
import { eachFind, lengthOfFind } from "./finds.js";
import { type FaceTable, faceTable, type KernelScorer, kernelScorerOf } from "./score-kernel.js";
import { findWords } from "./search.js";
import { TypedBoards } from "./typed-boards.js";

export const SCORE_OPTIONS = {
  ...BOGGLE_OPTIONS,
  ...PARSE_BOARD_OPTIONS,
};

export type ScoreOptions = OptionsOf<typeof SCORE_OPTIONS>;

const BYTE = 256;

/** Scores board after board by one set of rules. */
export class Scorer {
  readonly #spelled: SpelledTrie;
  readonly #rules: Rules;
  readonly #reading: ParseBoardOptions;
  readonly #kernelScorer: KernelScorer;
  /** The kernel has a byte for each length's points. Larger ones take it a second pass, for their high bytes. */
  readonly #points: Uint8Array;
  readonly #highPoints: Uint8Array | undefined;
  /** Whether every word longer than the trie counts to scores the same. */
  readonly #isLevel: boolean;
  readonly #faces: Map<string, CodedFace> = new Map();
  readonly #typed: TypedBoards;
  #typedFaces: FaceTable = faceTable([]);

  constructor(
    spelled: SpelledTrie,
    rules: Rules,
    { q, casing = askedCasing(spelled.spelling), file, onWarning }: ParseBoardOptions = {},
  ) {
    this.#spelled = spelled;
    this.#rules = rules;
    this.#reading = { q: checkQ(q), casing, file, onWarning };
    this.#kernelScorer = kernelScorerOf(spelled.trie);
    const points = Array.from({ length: POINTS_BYTES }, (_, byte) => lengthAt(byte) && rules.pointsFor(lengthAt(byte)));
    this.#points = Uint8Array.from(points);
    this.#highPoints = Math.max(...points) < BYTE ? undefined : Uint8Array.from(points, (each) => each / BYTE);
    this.#isLevel = rules.pointsFor(MAX_LENGTH) === rules.pointsFor(Number.MAX_SAFE_INTEGER);
    this.#typed = new TypedBoards(this.#reading);
  }

  #tableOf(faces: readonly string[]): FaceTable {
    return faceTable(faces.map((face) => this.#coded(face)));
  }

  #coded(face: string): CodedFace {
    let coded = this.#faces.get(face);
    if (!coded) {
      coded = codeFace(face, this.#spelled);
      this.#faces.set(face, coded);
    }
    return coded;
  }

  #quickly(size: Size, cells: ArrayLike<number>, faces: FaceTable): number {
    if (!this.#isLevel) {
      let letters = 0;
      for (let cell = 0; cell < size.rows * size.columns; cell++) letters += faces.tails[cells[cell]]?.length ?? 1;
      if (letters > MAX_LENGTH) return HAND_OVER;
    }
    return this.#kernelScorer.write(size, cells, faces) ? this.#scoreWritten() : HAND_OVER;
  }

  #scoreWritten(): number {
    const low = this.#kernelScorer.score(this.#points);
    if (!this.#highPoints || low === HAND_OVER) return low;
    const high = this.#kernelScorer.score(this.#highPoints);
    return high === HAND_OVER ? high : low + BYTE * high;
  }

  #typedQuickly(text: string): number {
    const typed = this.#typed;
    const isCounted = this.#isLevel || text.length <= MAX_LENGTH;
    if (isCounted && this.#kernelScorer.writeSquare(text, typed.numbers, this.#typedFaces)) return this.#scoreWritten();
    if (!typed.read(text)) return HAND_OVER;
    if (this.#typedFaces.firsts.length < typed.faces.length) this.#typedFaces = this.#tableOf(typed.faces);
    return this.#quickly(typed, typed.cells, this.#typedFaces);
  }

  /** Scores boards of one size, of up to 64 cells, that are given as indexes into the same faces. */
  forFaces(size: Size, faces: readonly string[]): (cells: Uint8Array) => number {
    const coded = this.#tableOf(faces);
    return (cells) => {
      const points = this.#quickly(size, cells, coded);
      return points === HAND_OVER ? this.score({ ...size, faces, cells: Uint16Array.from(cells) }) : points;
    };
  }

  /** Takes boards in the same way, and makes it quicker to score those that differ from the last in few cells. */
  learnerFor(size: Size, faces: readonly string[]): (cells: Uint8Array) => void {
    const coded = this.#tableOf(faces);
    return (cells) => {
      if (this.#kernelScorer.write(size, cells, coded)) this.#kernelScorer.learn();
    };
  }

  score(given: GivenBoard): number {
    const typed = typeof given === "string" ? this.#typedQuickly(given) : HAND_OVER;
    if (typed !== HAND_OVER) return typed;
    const board = asBoard(given, this.#reading);
    if (board.rows * board.columns <= MAX_CELLS) {
      const points = this.#quickly(board, board.cells, this.#tableOf(board.faces));
      if (points !== HAND_OVER) return points;
    }
    const finds = findWords(this.#spelled, board, { minLength: this.#rules.minLength, isBare: true });
    return eachFind(finds).reduce((sum, find) => sum + this.#rules.pointsFor(lengthOfFind(finds, find)), 0);
  }
}

/** The same rules with one point for every word, so that a score is a count. */
export function wordCounting({ minLength }: Rules): Rules {
  return { minLength, pointsFor: (length) => Number(length >= minLength) };
}

/** A function that gives a board's points and nothing else: the fast way to score many. */
export function boardScorer(lexicon: Lexicon, asked?: ScoreOptions): (board: GivenBoard) => number {
  const options = checkSecondOptions(SCORE_OPTIONS, asked);
  const scorer = new Scorer(spelledFor(lexicon, options), rulesFor(options), options);
  return (board) => scorer.score(board);
}
