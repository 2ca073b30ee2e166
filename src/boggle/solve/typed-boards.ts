// The usual line of a batch skips the parser, which would take five times as long as to score it. Such a line has only tiles,
// and either makes a square or has a slash between rows of one length.

import { MAX_CELLS } from "../../../kernels/boggle/score/score.boundary.js";
import { InputError } from "../../base/input-error.js";
import { type ParseBoardOptions, parseBoard } from "../formats/board-text.js";

const SLASH = 0x2f;
const BRACKET = 0x5b;
/** Latin, Greek and Cyrillic. The letters of later scripts may join when text is composed. */
const UNITS = 0x530;
/** In place of a face's number: a tile that has not been met, and one that needs the parser. */
const UNMET = 255;
const UNUSUAL = 254;
const TILE = /^(?:[\p{L}?.]|\[[\p{L}·]{1,8}\])$/u;

export class TypedBoards {
  /** The board that was read last, with its cells as indexes into `faces`. That list grows as tiles are met. */
  rows: number = 0;
  columns: number = 0;
  readonly cells: Uint8Array = new Uint8Array(MAX_CELLS);
  readonly faces: string[] = [];
  /** For each character that has been met as a tile, its index into `faces`. Any other has a larger number, or none. */
  readonly numbers: Uint8Array = new Uint8Array(UNITS).fill(UNMET);
  readonly #reading: ParseBoardOptions;
  readonly #bracketed: Map<string, number> = new Map();

  constructor(reading: ParseBoardOptions) {
    this.#reading = reading;
  }

  /** The parser says what a tile is, from a board of nothing else. İ and ı may change how it reads a capital I. */
  #meet(tile: string): number {
    const mayTurn = this.#reading.casing === undefined && /[İı]/.test(tile);
    if (!TILE.test(tile) || mayTurn || this.faces.length === UNUSUAL) return UNUSUAL;
    try {
      const { faces, cells } = parseBoard(`${tile}${tile}/${tile}${tile}`, this.#reading);
      return faces.length === 1 && cells.length === 4 ? this.faces.push(faces[0]) - 1 : UNUSUAL;
    } catch (error) {
      if (error instanceof InputError) return UNUSUAL;
      throw error;
    }
  }

  #numberOf(tile: string): number {
    if (tile.length === 1) {
      this.numbers[tile.charCodeAt(0)] = this.#meet(tile);
      return this.numbers[tile.charCodeAt(0)];
    }
    const number = this.#bracketed.get(tile) ?? this.#meet(tile);
    if (number !== UNUSUAL) this.#bracketed.set(tile, number);
    return number;
  }

  /** Returns false if the text needs the parser. */
  read(text: string): boolean {
    const { cells, numbers } = this;
    let [count, rows, columns] = [0, 1, 0];
    for (let at = 0; at < text.length; at++) {
      const unit = text.charCodeAt(at);
      let number = unit < UNITS ? numbers[unit] : UNUSUAL;
      if (number >= UNUSUAL) {
        if (unit === SLASH) {
          columns ||= count;
          if (count !== rows++ * columns || count === 0) return false;
          continue;
        }
        const end = unit === BRACKET ? text.indexOf("]", at) : at;
        if (number === UNMET && end >= at) number = this.#numberOf(text.slice(at, end + 1));
        if (number >= UNUSUAL) return false;
        at = end;
      }
      if (count === MAX_CELLS) return false;
      cells[count++] = number;
    }
    if (columns === 0) rows = columns = Math.floor(Math.sqrt(count));
    this.rows = rows;
    this.columns = columns;
    return count > 0 && count === rows * columns;
  }
}
