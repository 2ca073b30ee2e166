// Hands a position to the Scrabble kernel.

import {
  codeIn,
  emptyCell,
  MOVE_BYTES,
  SIDE,
  strideFor,
  tileBits,
} from "../../../kernels/scrabble/scrabble.boundary.js";
import { codeOfLetter, letterOfCode } from "../../../kernels/trie/list.boundary.js";
import { InputError } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import { grouped } from "../../base/phrases.js";
import { type ScrabbleKernel, startScrabbleKernel } from "../../generated/kernels/scrabble.js";
import { lettersBelow } from "../../lexicon/below.js";
import { checkLexicon, type Lexicon } from "../../lexicon/lexicon.js";
import { perTrie, type Trie } from "../../lexicon/trie.js";
import { rulesOf, type TileSet } from "../../tiles/tile-set.js";
import { BLANK } from "../../tiles/typed-tiles.js";
import type { Areas } from "../../wasm/arena.js";
import { BLOCK, firstSquareOf, isSymmetric, type Layout, PREMIUMS } from "../rules/layout.js";
import type { Position } from "../rules/position.js";

/** The moves as the kernel writes them, best first, and what it takes to read them. */
export interface Records {
  readonly words: Uint32Array;
  readonly letters: readonly string[];
  /** The squares from one line to the next. */
  readonly stride: number;
}

/** The index of letters takes as long to build as it saves on about this many racks with a blank. */
const RACKS_BEFORE_INDEX = 20;

/** The moves that fit the output which a searcher keeps. A position with more borrows a larger one. */
const USUAL_ROOM = 1 << 16;

/** The kernel writes moves to one area, and sorts them between the two. */
type Output = Areas<"moves" | "spare">;
type Query = Parameters<ScrabbleKernel["search"]>[0];

const outputSizes = (room: number): Output => ({ moves: (room + 1) * MOVE_BYTES, spare: room * MOVE_BYTES });

const cellOf = (row: number, column: number): number => (row + 1) * SIDE + column + 1;

const emptyCells = new WeakMap<Layout, Uint32Array>();

function emptyCellsOf(layout: Layout): Uint32Array {
  let cells = emptyCells.get(layout);
  if (cells) return cells;
  cells = new Uint32Array(SIDE * SIDE);
  for (const [row, squares] of layout.rows.entries()) {
    for (const [column, square] of [...squares].entries()) {
      cells[cellOf(row, column)] = emptyCell(PREMIUMS[square].letter, PREMIUMS[square].word);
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
  #layout: Layout | undefined;
  #tileSet: TileSet | undefined;
  /** For each face, its `tileBits`. A face that is in no word has a letter that the trie lacks. */
  #tiles: ReadonlyMap<string, number> = new Map();
  readonly #output: Output;
  /** It stays as large as any position needed, so that a series of such positions is not searched twice. */
  #room: number = USUAL_ROOM;
  #racksWithBlanks: number = 0;

  constructor(trie: Trie) {
    this.#trie = trie;
    this.#kernel = trie.attach(startScrabbleKernel(trie.arena));
    this.#kernel.setWorkspace(trie.arena.reserve({ work: this.#kernel.workspaceBytes }).work);
    this.#output = trie.arena.reserve(outputSizes(USUAL_ROOM));
    this.#cells = this.#kernel.cells / 4;
    this.#lineTiles = this.#kernel.lineTiles / 4;
  }

  #loadTileSet(set: TileSet): void {
    const trie = this.#trie;
    const { points } = rulesOf(set);
    const values = new Uint16Array(trie.arena.memory.buffer, this.#kernel.values, LIMITS.alphabet).fill(0);
    values.set(trie.letters.map((face) => points.get(face) ?? 0));
    const codeOf = (face: string): number => codeOfLetter(trie.numberOf(face) ?? trie.letters.length);
    this.#tiles = new Map(set.tiles.map((tile) => [tile.face, tileBits(codeOf(tile.face), tile.points)]));
    this.#tileSet = set;
  }

  #loadLayout(layout: Layout): void {
    const blocks = new Uint32Array(this.#trie.arena.memory.buffer, this.#kernel.lineBlocks, 2 * SIDE).fill(0);
    for (const [row, squares] of layout.rows.entries()) {
      for (let column = squares.indexOf(BLOCK); column >= 0; column = squares.indexOf(BLOCK, column + 1)) {
        blocks[1 + row] |= 1 << column;
        blocks[SIDE + 1 + column] |= 1 << row;
      }
    }
    const { row, column } = firstSquareOf(layout);
    this.#kernel.setStart(row, column);
    this.#layout = layout;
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
        const bits = this.#tiles.get(tile.face) as number;
        words[cells + cellOf(row, column)] |= tile.isBlank ? codeIn(bits) : bits;
        words[lineTiles + 1 + row] |= 1 << column;
        words[lineTiles + SIDE + 1 + column] |= 1 << row;
        isEmpty = false;
      }
    }
    this.#kernel.setBoard({ rowCount: board.length, columnCount: board[0].length, lineStride: stride, isEmpty });
    return board.length + (isEmpty && isSymmetric(layout) ? 0 : board[0].length);
  }

  #loadRack(rack: readonly string[]): void {
    const reals: number[] = [];
    for (const face of rack) {
      if (face === BLANK) continue;
      const bits = this.#tiles.get(face) as number;
      // The kernel's bound takes the dearest tiles first, and one that is in no word earns nothing.
      const tile = letterOfCode(codeIn(bits)) === this.#trie.letters.length ? codeIn(bits) : bits;
      let at = reals.length;
      for (; at > 0 && reals[at - 1] < tile; at--) reals[at] = reals[at - 1];
      reals[at] = tile;
    }
    const { bytes } = this.#trie.arena;
    for (let at = 0; at < reals.length; at++) bytes[this.#kernel.rack + at] = letterOfCode(codeIn(reals[at]));
    this.#kernel.setRack(reals.length, rack.length - reals.length);
  }

  /** The best `top` moves, or undefined if all of them did not fit. */
  #findMoves({ moves, spare }: Output, query: Query, top: number, bingo: number): Uint32Array | undefined {
    const size = this.#room * MOVE_BYTES;
    this.#kernel.setOutput({ from: moves, to: moves + size, isBestOnly: top === 1, bingoPoints: bingo });
    this.#kernel.search(query);
    const bytes = this.#kernel.cursor - moves;
    if (bytes === size) return undefined;
    const first = this.#kernel.sort(moves, bytes, spare);
    return this.#trie.arena.words.slice(first / 4, (first + Math.min(bytes, top * MOVE_BYTES)) / 4);
  }

  search(position: Position, top: number): Records {
    const { arena, letters, root } = this.#trie;
    const { board, racks, tileSet, bingo } = position;
    const side = Math.max(board.length, board[0].length);
    const stride = strideFor(side);
    if (letters.length === 0) return { words: new Uint32Array(), letters, stride };
    if (tileSet !== this.#tileSet) this.#loadTileSet(tileSet);
    if (position.layout !== this.#layout) this.#loadLayout(position.layout);
    const lines = this.#loadBoard(position, stride);
    this.#loadRack(racks[0]);
    const isIndexed = top === 1 && racks[0].includes(BLANK) && ++this.#racksWithBlanks > RACKS_BEFORE_INDEX;
    const below = isIndexed ? lettersBelow(this.#trie, this.#kernel, side) : 0;
    const query = { root, letterCount: letters.length, lineCount: lines, stride, below };

    for (; ; this.#room = Math.min(8 * this.#room, LIMITS.moves + 1)) {
      const words =
        this.#room === USUAL_ROOM
          ? this.#findMoves(this.#output, query, top, bingo)
          : arena.lend(outputSizes(this.#room), (output) => this.#findMoves(output, query, top, bingo));
      if (words) return { words, letters, stride };
      if (this.#room > LIMITS.moves) {
        throw new InputError("limit", `the position has more moves than the limit of ${grouped(LIMITS.moves)}`);
      }
    }
  }
}

const searcherOf = perTrie((trie) => new MoveSearcher(trie));

/** The best `top` moves of the player to move, in a position that `checkForm` has passed. */
export function searchMoves(lexicon: Lexicon, position: Position, top: number): Records {
  return searcherOf(checkLexicon(lexicon).spelled(rulesOf(position.tileSet).byTile).trie).search(position, top);
}
