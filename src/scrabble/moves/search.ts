// Hands a position to kernels/scrabble.ts, whose files give the layouts of memory used here.

import { InputError } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import { grouped } from "../../base/phrases.js";
import { wasm } from "../../generated/scrabble.js";
import { type Indexing, lettersBelow } from "../../lexicon/below.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { perTrie, type Trie } from "../../lexicon/trie.js";
import { rulesOf, type TileSet } from "../../tiles/tile-set.js";
import { BLANK } from "../../tiles/typed-tiles.js";
import { Kernel } from "../../wasm/kernel.js";
import { isSymmetric, type Layout, PREMIUMS } from "../rules/layout.js";
import { checkForm, type Position } from "../rules/position.js";

interface ScrabbleKernel extends Indexing {
  attach(highMasks: number): void;
  setBoard(rows: number, columns: number, stride: number, isEmpty: boolean): void;
  setWorkspace(address: number): void;
  setRack(realTiles: number, blanks: number): void;
  setOutput(from: number, to: number, isBestOnly: boolean, bingo: number): void;
  search(root: number, letters: number, lines: number, stride: number, below: number): void;
  sort(moves: number, bytes: number, spare: number): number;
  workspaceBytes: WebAssembly.Global;
  cells: WebAssembly.Global;
  lineTiles: WebAssembly.Global;
  rack: WebAssembly.Global;
  values: WebAssembly.Global;
  cursor: WebAssembly.Global;
}

/** The moves as kernels/scrabble-record.ts writes them, best first, and what it takes to read them. */
export interface Records {
  readonly words: Uint32Array;
  readonly letters: readonly string[];
  /** The squares from one line to the next. */
  readonly stride: number;
}

const kernel = new Kernel<ScrabbleKernel>("scrabble", wasm);
const MOVE_BYTES = 16;
const SIDE = LIMITS.layoutSide + 2;
/** The index of letters takes as long to build as it saves on about this many racks with a blank. */
const RACKS_BEFORE_INDEX = 20;

const cellOf = (row: number, column: number): number => (row + 1) * SIDE + column + 1;

const emptyCells = new WeakMap<Layout, Uint32Array>();

function emptyCellsOf(layout: Layout): Uint32Array {
  let cells = emptyCells.get(layout);
  if (cells) return cells;
  cells = new Uint32Array(SIDE * SIDE);
  for (const [row, squares] of layout.rows.entries()) {
    for (const [column, square] of [...squares].entries()) {
      cells[cellOf(row, column)] = (PREMIUMS[square].letter << 8) | (PREMIUMS[square].word << 12);
    }
  }
  emptyCells.set(layout, cells);
  return cells;
}

class MoveSearcher {
  readonly #trie: Trie;
  readonly #kernel: ScrabbleKernel;
  readonly #cells: number;
  readonly #lineTiles: number;
  readonly #rack: number;
  #tileSet: TileSet | undefined;
  /** For each face, its points << 16 | its letter. A face that is in no word has a letter that the trie lacks. */
  #tiles: ReadonlyMap<string, number> = new Map();
  #room: number = 1 << 16;
  #racksWithBlanks: number = 0;

  constructor(trie: Trie) {
    this.#trie = trie;
    this.#kernel = trie.start(kernel);
    this.#kernel.setWorkspace(trie.arena.reserve(this.#kernel.workspaceBytes.value));
    this.#cells = this.#kernel.cells.value / 4;
    this.#lineTiles = this.#kernel.lineTiles.value / 4;
    this.#rack = this.#kernel.rack.value;
  }

  #loadTileSet(set: TileSet): void {
    const trie = this.#trie;
    const { points } = rulesOf(set);
    const values = new Uint16Array(trie.arena.memory.buffer, this.#kernel.values.value, LIMITS.alphabet).fill(0);
    values.set(trie.letters.map((face) => points.get(face) ?? 0));
    const numberOf = (face: string): number => trie.numberOf(face) ?? trie.letters.length;
    this.#tiles = new Map(set.tiles.map((tile) => [tile.face, (tile.points << 16) | numberOf(tile.face)]));
    this.#tileSet = set;
  }

  /** Returns how many lines to search. */
  #loadBoard({ board, layout }: Position, stride: number): number {
    const { words } = this.#trie.arena;
    const [cells, lineTiles] = [this.#cells, this.#lineTiles];
    words.fill(0, lineTiles, lineTiles + 2 * SIDE);
    words.set(emptyCellsOf(layout), cells);
    let isEmpty = true;
    for (let row = 0; row < board.length; row++) {
      const squares = board[row];
      for (let column = 0; column < squares.length; column++) {
        const tile = squares[column];
        if (!tile) continue;
        words[cells + cellOf(row, column)] |= ((this.#tiles.get(tile.face) as number) & (tile.isBlank ? 255 : -1)) + 1;
        words[lineTiles + 1 + row] |= 1 << column;
        words[lineTiles + SIDE + 1 + column] |= 1 << row;
        isEmpty = false;
      }
    }
    this.#kernel.setBoard(board.length, board[0].length, stride, isEmpty);
    return board.length + (isEmpty && isSymmetric(layout) ? 0 : board[0].length);
  }

  #loadRack(rack: readonly string[]): void {
    const reals: number[] = [];
    for (const face of rack) {
      if (face === BLANK) continue;
      const coded = this.#tiles.get(face) as number;
      // The kernel's bound takes the dearest tiles first, and one that is in no word earns nothing.
      const tile = (coded & 255) === this.#trie.letters.length ? coded & 255 : coded;
      let at = reals.length;
      for (; at > 0 && reals[at - 1] < tile; at--) reals[at] = reals[at - 1];
      reals[at] = tile;
    }
    this.#trie.arena.bytes.set(reals, this.#rack);
    this.#kernel.setRack(reals.length, rack.length - reals.length);
  }

  search(position: Position, top: number): Records {
    const { arena, letters, root } = this.#trie;
    const { board, racks, tileSet, bingo } = position;
    const side = Math.max(board.length, board[0].length);
    const stride = side < 16 ? 16 : 32;
    if (letters.length === 0) return { words: new Uint32Array(), letters, stride };
    if (tileSet !== this.#tileSet) this.#loadTileSet(tileSet);
    const lines = this.#loadBoard(position, stride);
    this.#loadRack(racks[0]);
    const isIndexed = top === 1 && racks[0].includes(BLANK) && ++this.#racksWithBlanks > RACKS_BEFORE_INDEX;
    const below = isIndexed ? lettersBelow(this.#trie, this.#kernel, side) : 0;

    for (; ; this.#room = Math.min(8 * this.#room, LIMITS.moves + 1)) {
      const size = this.#room * MOVE_BYTES;
      const [moves, spare] = arena.borrow(size + MOVE_BYTES, size);
      this.#kernel.setOutput(moves, moves + size, top === 1, bingo);
      this.#kernel.search(root, letters.length, lines, stride, below);
      const bytes = this.#kernel.cursor.value - moves;
      if (bytes < size) {
        const first = this.#kernel.sort(moves, bytes, spare) / 4;
        return { words: arena.words.slice(first, first + Math.min(bytes, top * MOVE_BYTES) / 4), letters, stride };
      }
      if (this.#room > LIMITS.moves) {
        throw new InputError("limit", `the position has more moves than the limit of ${grouped(LIMITS.moves)}`);
      }
    }
  }
}

const searcherOf = perTrie((trie) => new MoveSearcher(trie));

/** The best `top` moves of the player to move. */
export function searchMoves(lexicon: Lexicon, position: Position, top: number): Records {
  checkForm(position);
  return searcherOf(lexicon.spelled(rulesOf(position.tileSet).byTile).trie).search(position, top);
}
