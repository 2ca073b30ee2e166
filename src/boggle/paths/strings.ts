import { WAYS } from "../../../kernels/boggle/cell.boundary.js";
import {
  CELL_BYTES,
  CELL_FACE,
  CELL_FACE_BYTES,
  CELL_NEIGHBOUR_BITS,
  CELL_NEIGHBOURS,
  FRAME_BYTES,
  MAX_CELLS,
  MEMO_BYTES,
  STRING_ROOM,
  TEXT_PADDING,
} from "../../../kernels/boggle/paths/strings.boundary.js";
import { InputError } from "../../base/input-error.js";
import { BOOLEAN, checkSecondOptions, type OptionsOf } from "../../base/options.js";
import { grouped } from "../../base/phrases.js";
import { startBoggleStringsKernel } from "../../generated/kernels/boggle-strings.js";
import { linesOf } from "../../text/lines.js";
import { Arena } from "../../wasm/arena.js";
import { BLOCKED, type Board, neighboursOf, type OpenCell, Q_OR_QU } from "../board.js";
import { PARSE_BOARD_OPTIONS } from "../formats/board-text.js";
import { asBoard, type GivenBoard } from "../formats/given-board.js";
import { distinctStrings } from "./strings-distinct.js";

const STRINGS_OPTIONS = {
  ...PARSE_BOARD_OPTIONS,
  /** Gives each distinct string once, in code point order. */
  unique: BOOLEAN,
};

export type StringsOptions = OptionsOf<typeof STRINGS_OPTIONS>;

const CHUNK_BYTES = 1 << 17;
/** More than a walk of the largest board takes. */
const WALK_BYTES = 2 ** 26;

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

/** Writes the cells' records and faces. Returns where the records are, and the bytes of all faces together. */
function writeCells(arena: Arena, cells: readonly OpenCell[]): { records: number; bytes: number } {
  const texts = cells.map(({ face }) => new TextEncoder().encode(face));
  const bytes = texts.reduce((sum, text) => sum + text.length, 0);
  const { records, faces } = arena.reserve({ records: cells.length * CELL_BYTES, faces: bytes + TEXT_PADDING });
  let face = faces;
  for (const [number, { neighbours }] of cells.entries()) {
    const record = records + number * CELL_BYTES;
    new Uint16Array(arena.memory.buffer, record + CELL_NEIGHBOURS, WAYS).fill(number).set(neighbours);
    new Uint16Array(arena.memory.buffer, record + CELL_NEIGHBOUR_BITS).set(neighbours.map((cell) => 2 ** cell));
    arena.words[(record + CELL_FACE) / 4] = face;
    arena.words[(record + CELL_FACE_BYTES) / 4] = texts[number].length;
    arena.bytes.set(texts[number], face);
    face += texts[number].length;
  }
  return { records, bytes };
}

/** Each walk has an arena of its own, which is freed with it even if its caller never finishes it. */
function* walk(cells: readonly OpenCell[], starts: readonly number[]): Generator<Uint8Array> {
  const arena = new Arena(WALK_BYTES);
  const { records, bytes } = writeCells(arena, cells);
  const { frames, text, out } = arena.reserve({
    frames: cells.length * FRAME_BYTES,
    text: bytes + TEXT_PADDING,
    out: CHUNK_BYTES + bytes + TEXT_PADDING,
  });
  const kernel = startBoggleStringsKernel(arena);
  kernel.setBoard({ cells: records, count: cells.length, bytes, frames, text });
  if (bytes < STRING_ROOM) {
    const areas = arena.reserve({
      places: kernel.placesBytes(cells.length),
      steps: kernel.stepsBytes,
      memo: MEMO_BYTES,
    });
    kernel.setMemo({ count: cells.length, bytes, ...areas });
  }
  for (const start of starts) {
    let end = kernel.push(start, out);
    do {
      end = kernel.run(end, out + CHUNK_BYTES);
      if (end > out) yield arena.bytes.subarray(out, end);
      end = out;
    } while (!kernel.isIdle());
  }
}

/** `boardStrings` as UTF-8 with an LF after each, in flat memory. A chunk is valid until the next is asked for. */
export function boardStringChunks(board: GivenBoard, options?: StringsOptions): Generator<Uint8Array> {
  const { unique, ...reading } = checkSecondOptions(STRINGS_OPTIONS, options);
  const cells = openCellsOf(asBoard(board, reading));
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
export function* boardStrings(board: GivenBoard, options?: StringsOptions): Generator<string> {
  for (const chunk of boardStringChunks(board, options)) yield* linesOf(new TextDecoder().decode(chunk));
}
