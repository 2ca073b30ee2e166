// Hands positions and racks to the Scrabble kernels. kernels/scrabble/position.boundary.ts gives their layout.

import { MAX_SIDE } from "../../../kernels/limits.boundary.js";
import {
  BINGO,
  BLANK_LETTER,
  BLANK_TILE,
  BLOCKED_CELL,
  CELLS,
  COLUMNS,
  cellIndex,
  codeIn,
  emptyCell,
  FIRST_COLUMN,
  FIRST_ROW,
  HAS_LAST_ROUND,
  IS_SYMMETRIC,
  LEAST_BAG,
  LETTER_COUNT,
  LETTERS,
  MOST_PASSES,
  MOST_SCORELESS,
  OUT_TIMES,
  RACK_BYTES,
  ROOT,
  ROWS,
  SPARES_OPENING,
  TILE_ROOM,
  tileBits,
  VALUES,
} from "../../../kernels/scrabble/position.boundary.js";
import { codeOfLetter } from "../../../kernels/trie/list.boundary.js";
import { checkLexicon, type Lexicon } from "../../lexicon/lexicon.js";
import type { Trie } from "../../lexicon/trie.js";
import { lookupOf, type TileSet } from "../../tiles/tile-set.js";
import { BLANK } from "../../tiles/typed-tiles.js";
import { byPoints, countsOf } from "../rules/bag.js";
import { BLOCK, firstSquareOf, isSymmetric, type Layout, PREMIUMS } from "../rules/layout.js";
import type { Position } from "../rules/position.js";
import { LEFTOVERS, type Variant } from "../rules/variant.js";
import { FaceTable } from "./face-table.js";

/** The trie of a list's words as they are spelled in a set's tiles. */
export function trieFor(lexicon: Lexicon, set: TileSet): Trie {
  return checkLexicon(lexicon).spelled(lookupOf(set).byTile).trie;
}

/** The face of each of the kernels' tiles. */
export function kernelTiles(set: TileSet): string[] {
  return byPoints(
    countsOf(set).map(({ face }) => face),
    set,
  );
}

const NO_FACES: FaceTable<number> = /* @__PURE__ */ new FaceTable([], () => 0);

const emptyCells = new WeakMap<Layout, Uint32Array>();

function emptyCellsOf(layout: Layout): Uint32Array {
  let cells = emptyCells.get(layout);
  if (cells) return cells;
  cells = new Uint32Array(MAX_SIDE * MAX_SIDE);
  for (const [row, squares] of layout.rows.entries()) {
    for (const [column, square] of [...squares].entries()) {
      const { letter, word } = PREMIUMS[square];
      cells[cellIndex(row, column)] = square === BLOCK ? BLOCKED_CELL : emptyCell(letter, word);
    }
  }
  emptyCells.set(layout, cells);
  return cells;
}

/** Writes the head of one position, and of that only what differs from the last. */
export class PositionWriter {
  readonly address: number;
  /** The face of each letter: those of the trie, and then those that are in no word. */
  letters: readonly string[] = [];
  /** The face of each tile. */
  tiles: readonly string[] = [];
  readonly #trie: Trie;
  #layout: Layout | undefined;
  #tileSet: TileSet | undefined;
  #variant: Variant | undefined;
  /** For each face, its `tileBits`. */
  #bits: FaceTable<number> = NO_FACES;
  /** For each face, its byte in a rack. */
  #rackBytes: FaceTable<number> = NO_FACES;

  constructor(trie: Trie, address: number) {
    this.#trie = trie;
    this.address = address;
    this.#setField(ROOT, trie.root);
    this.#setField(LETTER_COUNT, trie.letters.length);
  }

  #setField(field: number, value: number): void {
    this.#trie.arena.words[(this.address + field) / 4] = value;
  }

  #writeTileSet(set: TileSet): void {
    const { arena, letters: listed } = this.#trie;
    const { points } = lookupOf(set);
    const letters = [...new Set([...listed, ...points.keys()])];
    this.letters = letters;
    this.tiles = kernelTiles(set);
    new Uint16Array(arena.memory.buffer, this.address + VALUES, TILE_ROOM)
      .fill(0)
      .set(letters.map((face) => points.get(face) ?? 0));
    const letterOf = (face: string): number => (face === BLANK ? BLANK_LETTER : letters.indexOf(face));
    arena.bytes.set(this.tiles.map(letterOf), this.address + LETTERS);
    this.#setField(BLANK_TILE, this.tiles.indexOf(BLANK));
    this.#bits = new FaceTable([...points.keys()], (face) =>
      tileBits(codeOfLetter(letterOf(face)), points.get(face) ?? 0),
    );
    this.#rackBytes = new FaceTable([...points.keys(), BLANK], (face) => this.tiles.indexOf(face) + 1);
    this.#tileSet = set;
  }

  #writeLayout(layout: Layout): void {
    const { row, column } = firstSquareOf(layout);
    this.#setField(ROWS, layout.rows.length);
    this.#setField(COLUMNS, layout.rows[0].length);
    this.#setField(FIRST_ROW, row);
    this.#setField(FIRST_COLUMN, column);
    this.#setField(IS_SYMMETRIC, Number(isSymmetric(layout)));
    this.#layout = layout;
  }

  #writeVariant(variant: Variant): void {
    this.#setField(LEAST_BAG, variant.leastBag);
    this.#setField(MOST_SCORELESS, variant.mostScoreless);
    this.#setField(MOST_PASSES, variant.mostPasses);
    this.#setField(SPARES_OPENING, variant.sparesOpening ? 1 : 0);
    this.#setField(HAS_LAST_ROUND, variant.hasLastRound ? 1 : 0);
    this.#setField(OUT_TIMES, LEFTOVERS.indexOf(variant.leftovers));
    this.#variant = variant;
  }

  write({ board, layout, tileSet, bingo, variant }: Position): void {
    if (variant !== this.#variant) this.#writeVariant(variant);
    if (tileSet !== this.#tileSet) this.#writeTileSet(tileSet);
    if (layout !== this.#layout) this.#writeLayout(layout);
    this.#setField(BINGO, bingo);
    const { words } = this.#trie.arena;
    const cells = (this.address + CELLS) / 4;
    words.set(emptyCellsOf(layout), cells);
    for (let row = 0; row < board.length; row++) {
      const squares = board[row];
      for (let column = 0; column < squares.length; column++) {
        const tile = squares[column];
        if (!tile) continue;
        const bits = this.#bits.get(tile.face);
        words[cells + cellIndex(row, column)] |= tile.isBlank ? codeIn(bits) : bits;
      }
    }
  }

  /** This and the next two are in the tiles of the position that was written last. */
  writeRack(address: number, faces: readonly string[]): void {
    const { bytes } = this.#trie.arena;
    for (let at = 0; at < RACK_BYTES; at++)
      bytes[address + at] = at < faces.length ? this.#rackBytes.get(faces[at]) : 0;
  }

  readRack(bytes: Uint8Array, address: number): string[] {
    return [...bytes.subarray(address, address + RACK_BYTES)].flatMap((code) => (code ? this.tiles[code - 1] : []));
  }

  writeTiles(address: number, faces: readonly string[]): void {
    this.#trie.arena.bytes.set(
      faces.map((face) => this.tiles.indexOf(face)),
      address,
    );
  }
}
