import { MAX_ALPHABET } from "../../../kernels/limits.boundary.js";
import { blanksIn, FULL_RACK, lineIn, placeIn, tilesIn } from "../../../kernels/scrabble/move.boundary.js";
import type { TileSet } from "../../tiles/tile-set.js";
import { BLANK } from "../../tiles/typed-tiles.js";
import type { Move } from "../rules/move.js";
import { formatRackTile, formatTile, inSetOrder } from "../rules/notation.js";
import type { Placement } from "../rules/play.js";
import type { Position } from "../rules/position.js";
import { formatStart } from "../rules/square.js";
import { FaceTable } from "./face-table.js";
import { countOf, headAt, letterAt, placementAt, pointsAt, type Records } from "./records.js";

/** Added to a letter's number for its blank. */
const AS_BLANK = MAX_ALPHABET;
const NO_SLOTS: readonly number[] = Array.from({ length: AS_BLANK + 1 }, () => 0);

/** A row or a column: for each square, the text of the tiles from there to the next empty one, and that one. */
interface Line {
  readonly names: string[];
  readonly runs: readonly string[];
  readonly nextEmpty: readonly number[];
}

interface Face {
  readonly text: string;
  readonly blankText: string;
  /** Its letter's number, or -1 for the blank. */
  readonly letter: number;
  /** Its place in the set's order. */
  readonly rank: number;
}

/** How the tiles of a set are written. */
interface Texts {
  readonly letters: readonly string[];
  /** By letter number. */
  readonly laid: readonly string[];
  readonly faces: FaceTable<Face>;
}

const textsBySet = new WeakMap<TileSet, Texts>();

function textsOf(set: TileSet, letters: readonly string[]): Texts {
  const known = textsBySet.get(set);
  if (known?.letters === letters) return known;
  const ordered = inSetOrder([...set.tiles.map(({ face }) => face), BLANK], set);
  const faces = new FaceTable(ordered, (face) => ({
    text: formatRackTile(face, set),
    blankText: formatTile({ face, isBlank: true }, set),
    letter: letters.indexOf(face),
    rank: ordered.indexOf(face),
  }));
  const textOf = (at: number): string => {
    const face = letters[at % AS_BLANK];
    return ordered.includes(face) ? formatTile({ face, isBlank: at >= AS_BLANK }, set) : "";
  };
  const texts = { letters, faces, laid: Array.from({ length: 2 * AS_BLANK }, (_, at) => textOf(at)) };
  textsBySet.set(set, texts);
  return texts;
}

/** By insertion, since `sort` takes longer to start than this takes for a rack. */
function inOrder(rack: readonly string[], { faces }: Texts): Face[] {
  const sorted: Face[] = [];
  for (const text of rack) {
    const face = faces.get(text);
    let at = sorted.length;
    for (; at > 0 && sorted[at - 1].rank > face.rank; at--) sorted[at] = sorted[at - 1];
    sorted[at] = face;
  }
  return sorted;
}

/** Turns the kernel's records into moves. What several moves share is worked out once. */
class MoveReader {
  readonly #position: Position;
  readonly #records: Records;
  readonly #texts: Texts;
  readonly #rack: readonly Face[];
  /** For each letter, and at AS_BLANK for the blank, the tiles of the rack that are it, one bit each. */
  readonly #slots: number[] = NO_SLOTS.slice();
  readonly #leaves: string[] = new Array(1 << FULL_RACK);
  readonly #lines: (Line | undefined)[] = new Array(64);

  constructor(position: Position, records: Records) {
    this.#position = position;
    this.#records = records;
    this.#texts = textsOf(position.tileSet, records.letters);
    this.#rack = inOrder(position.racks[0], this.#texts);
    for (let at = 0; at < this.#rack.length; at++) {
      const { letter } = this.#rack[at];
      this.#slots[letter < 0 ? AS_BLANK : letter] |= 1 << at;
    }
  }

  #line(number: number): Line {
    const { board } = this.#position;
    const column = number - board.length;
    const length = column < 0 ? board[number].length : board.length;
    const runs: string[] = new Array(length + 1);
    const nextEmpty: number[] = new Array(length + 1);
    for (let at = length; at >= 0; at--) {
      const tile = at < length && (column < 0 ? board[number][at] : board[at][column]);
      const face = tile && this.#texts.faces.get(tile.face);
      runs[at] = face ? (tile.isBlank ? face.blankText : face.text) + runs[at + 1] : "";
      nextEmpty[at] = tile ? nextEmpty[at + 1] : at;
    }
    return { names: new Array(length), runs, nextEmpty };
  }

  #name(line: number, at: number): string {
    const rows = this.#position.board.length;
    return formatStart(
      line < rows ? { row: line, column: at, isDown: false } : { row: at, column: line - rows, isDown: true },
    );
  }

  #leave(used: number): string {
    let leave = "";
    for (let at = 0; at < this.#rack.length; at++) if (!((used >> at) & 1)) leave += this.#rack[at].text;
    return leave;
  }

  read(index: number): Move {
    const records = this.#records;
    const { laid } = this.#texts;
    const head = headAt(records, index);
    const blanks = blanksIn(head);
    const first = placeIn(head);
    const number = lineIn(head);
    this.#lines[number] ??= this.#line(number);
    const { names, runs, nextEmpty } = this.#lines[number];
    const slots = this.#slots;
    let word = runs[first];
    let used = 0;
    for (let tile = tilesIn(head) - 1, square = nextEmpty[first]; tile >= 0; tile--) {
      const letter = letterAt(records, index, tile) + ((blanks >> tile) & 1) * AS_BLANK;
      const able = slots[Math.min(letter, AS_BLANK)] & ~used;
      used |= able & -able;
      const after = square + 1;
      square = nextEmpty[after];
      // Adding to an empty string is still a call into the engine, and most words start with one.
      word = word === "" ? laid[letter] : word + laid[letter];
      if (square !== after) word += runs[after];
    }
    names[first] ??= this.#name(number, first);
    this.#leaves[used] ??= this.#leave(used);
    return { at: names[first], word, points: pointsAt(records, index), leave: this.#leaves[used] };
  }
}

/** A position's moves, best first. A move becomes an object only when it is asked for. */
export class MoveList implements Iterable<Move> {
  readonly length: number;
  readonly #position: Position;
  readonly #records: Records;
  #reader: MoveReader | undefined;

  /** @internal */
  constructor(position: Position, records: Records) {
    this.length = countOf(records);
    this.#position = position;
    this.#records = records;
  }

  /** The points of the move at an index from 0, or undefined past the end. */
  points(index: number): number | undefined {
    return Number.isInteger(index) ? pointsAt(this.#records, index) : undefined;
  }

  /** The move at an index; a negative one counts from the end. */
  at(index: number): Move | undefined {
    const from = index < 0 ? index + this.length : index;
    return this.points(from) === undefined ? undefined : this.#read(from);
  }

  /** The move at an index as a play, which `playTurn` takes; a negative index counts from the end. */
  play(index: number): Placement | undefined {
    const from = index < 0 ? index + this.length : index;
    return this.points(from) === undefined ? undefined : placementAt(this.#records, from, this.#position.board);
  }

  #read(index: number): Move {
    this.#reader ??= new MoveReader(this.#position, this.#records);
    return this.#reader.read(index);
  }

  toArray(): Move[] {
    const moves: Move[] = new Array(this.length);
    for (let index = 0; index < moves.length; index++) moves[index] = this.#read(index);
    return moves;
  }

  /** As JSON, a list is its moves. */
  toJSON(): Move[] {
    return this.toArray();
  }

  *[Symbol.iterator](): Iterator<Move> {
    for (let index = 0; index < this.length; index++) yield this.#read(index);
  }
}
