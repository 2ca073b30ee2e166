import { MAX_ALPHABET, MAX_SIDE, MAX_WORD_LETTERS } from "../../kernels/limits.boundary.js";
import { MAX_TILES } from "../../kernels/scrabble/play/play.boundary.js";

/** The sizes past which input is refused. docs/formats.md lists them for users. */
export const LIMITS = {
  listWords: 5_000_000,
  listLetters: 100_000_000,
  listBytes: 500_000_000,
  /** A JSON list is held whole. */
  jsonListBytes: 100 * 2 ** 20,
  /** Hunspell's .aff, and the forms that it gives one stem. */
  affixBytes: 20_000_000,
  stemForms: 100_000,
  /** A KWG or KLV2 file is held whole. */
  graphBytes: 60_000_000,
  /** Combining marks in a row. */
  marks: MAX_WORD_LETTERS,
  wordLetters: MAX_WORD_LETTERS,
  alphabet: MAX_ALPHABET,
  boardCells: 25_000_000,
  boardBytes: 150_000_000,
  /** That one proof lists. */
  proofBoards: 100_000,
  /** Of one roll. */
  dice: 10_000,
  /** What one student's program has printed. */
  outputBytes: 20_000_000,
  /** Of one kind, that the grade of an output lists. */
  listedFaults: 100_000,
  rackTiles: 1000,
  layoutSide: MAX_SIDE,
  moves: 10_000_000,
  /** Of a set that Scrabble is played with. */
  bagTiles: MAX_TILES,
  tableLeaves: 10_000_000,
  lineBytes: 100 * 2 ** 20,
  picturePixels: 50_000_000,
  pictureBytes: 200_000_000,
  /** Tile sets, layouts, positions and game records. */
  smallFileBytes: 1_000_000,
} as const;
