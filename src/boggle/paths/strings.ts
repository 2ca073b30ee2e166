import { InputError } from "../../base/input-error.js";
import { grouped } from "../../base/phrases.js";
import { wasm } from "../../generated/boggle-strings.js";
import { linesOf } from "../../text/decode.js";
import { Arena, Kernel } from "../../wasm/kernel.js";
import { BLOCKED, type Board, neighboursOf, type OpenCell, Q_OR_QU } from "../board.js";
import { asBoard } from "../formats/board-text.js";
import { distinctStrings } from "./strings-distinct.js";

interface StringsKernel {
  setBoard(cells: number, count: number, bytes: number, frames: number, text: number): void;
  setMemo(places: number, memo: number, memoBytes: number): void;
  push(cell: number, out: number): number;
  run(out: number, limit: number): number;
  isIdle(): number;
}

export interface StringsOptions {
  /** Gives each distinct string once, in code point order. */
  readonly unique?: boolean | undefined;
}

const kernel = new Kernel<StringsKernel>("boggle-strings", wasm);
const MAX_CELLS = 65_535;
const CHUNK_BYTES = 1 << 17;
// The sizes of kernels/boggle-strings.ts.
const CELL_BYTES = 32;
const OVERRUN = 400_000;
const MEMO_CELLS = 16;
const MEMO_BYTES = 40 << 20;

function openCellsOf(board: Board): OpenCell[] {
  if (board.cells.length > MAX_CELLS) {
    throw new InputError("limit", `strings are listed for boards of up to ${grouped(MAX_CELLS)} cells`);
  }
  if (board.faces.includes(Q_OR_QU))
    throw new InputError("option", "strings need one meaning for q: qu or q, not either");
  const open = [...board.cells.keys()].filter((cell) => board.faces[board.cells[cell]] !== BLOCKED);
  const numbers = new Map(open.map((cell, number) => [cell, number]));
  return open.map((cell) => ({
    face: board.faces[board.cells[cell]],
    neighbours: neighboursOf(board, cell).flatMap((other) => numbers.get(other) ?? []),
  }));
}

function* walk(cells: readonly OpenCell[], starts: readonly number[]): Generator<Uint8Array> {
  const faces = cells.map(({ face }) => new TextEncoder().encode(face));
  const bytes = faces.reduce((sum, face) => sum + face.length, 0);
  const hasMemo = cells.length <= MEMO_CELLS;
  const arena = new Arena();
  const sizes = [cells.length * CELL_BYTES, bytes + 16, cells.length * 8, bytes + 32, CHUNK_BYTES + OVERRUN + bytes];
  const [table, texts, frames, text, out, places, memo] = arena.borrow(
    ...sizes,
    ...(hasMemo ? [64 << cells.length, MEMO_BYTES] : []),
  );
  let at = texts;
  for (const [number, { neighbours }] of cells.entries()) {
    const entry = table + number * CELL_BYTES;
    new Uint16Array(arena.memory.buffer, entry, 8).set(neighbours);
    arena.words.set([neighbours.length, at, faces[number].length], entry / 4 + 4);
    arena.bytes.set(faces[number], at);
    at += faces[number].length;
  }
  const writer = kernel.start(arena);
  writer.setBoard(table, cells.length, bytes, frames, text);
  if (hasMemo) writer.setMemo(places, memo, MEMO_BYTES);
  for (const start of starts) {
    let end = writer.push(start, out);
    do {
      end = writer.run(end, out + CHUNK_BYTES);
      if (end > out) yield arena.bytes.subarray(out, end);
      end = out;
    } while (!writer.isIdle());
  }
}

/** `boardStrings` as UTF-8 with an LF after each, in flat memory. A chunk is valid until the next is asked for. */
export function boardStringChunks(board: Board | string, { unique }: StringsOptions = {}): Generator<Uint8Array> {
  const cells = openCellsOf(asBoard(board));
  const starts = [...cells.keys()];
  if (!unique) return walk(cells, starts);

  // Where no face starts another, each path has its own string, and sorted choices give sorted strings.
  const keys = cells.map(({ face }) => String.fromCharCode(...new TextEncoder().encode(face)));
  const byFace = (a: number, b: number): number => (keys[a] < keys[b] ? -1 : 1);
  starts.sort(byFace);
  if (starts.some((cell, at) => at > 0 && keys[cell].startsWith(keys[starts[at - 1]]))) return distinctStrings(cells);
  return walk(
    cells.map(({ face, neighbours }) => ({ face, neighbours: neighbours.toSorted(byFace) })),
    starts,
  );
}

/** Every string that a board spells, depth first: start cells row by row, then N, NE, E, SE, S, SW, W, NW. */
export function* boardStrings(board: Board | string, options: StringsOptions = {}): Generator<string> {
  for (const chunk of boardStringChunks(board, options)) yield* linesOf(new TextDecoder().decode(chunk));
}
