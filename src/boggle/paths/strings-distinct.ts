// The distinct strings of a board with repeated letters, sorted, with no need to hold them:
// all the paths that spell one string go forward together, a letter at a time.

import { InputError } from "../../base/input-error.js";
import type { OpenCell } from "../board.js";

/** A path, as far as its future goes: its last cell, how much of that face it has spelled, and the cells it used. */
interface Walker {
  readonly cell: number;
  readonly spelled: number;
  readonly usedLow: number;
  readonly usedHigh: number;
}

interface Branch {
  readonly letter: number;
  readonly depth: number;
  readonly walkers: Walker[];
}

const MAX_CELLS = 64;
const MAX_WALKERS = 300_000;
const CHUNK_BYTES = 1 << 17;
/** Below this, merging equal walkers costs more than it saves. */
const FEW_WALKERS = 8;

function merged(walkers: Walker[]): Walker[] {
  if (walkers.length < FEW_WALKERS) return walkers;
  const key = ({ cell, spelled, usedLow, usedHigh }: Walker): number | string =>
    usedHigh ? `${cell} ${spelled} ${usedLow} ${usedHigh}` : ((usedLow >>> 0) * 64 + cell) * 128 + spelled;
  const distinct = new Map<number | string, Walker>();
  for (const walker of walkers) distinct.set(key(walker), walker);
  if (distinct.size <= MAX_WALKERS) return [...distinct.values()];
  throw new InputError("limit", "stopped before the end: too many paths on this board spell the same string");
}

function* sortedChunks(cells: readonly OpenCell[]): Generator<Uint8Array> {
  // UTF-8 bytes sort as code points do.
  const faces = cells.map(({ face }) => new TextEncoder().encode(face));
  const text = new Uint8Array(faces.reduce((sum, face) => sum + face.length, 0));
  const out = new Uint8Array(CHUNK_BYTES + text.length + 1);
  const stack: Branch[] = [];
  let siblings = 0;
  /** Keeps the branches above `siblings` in falling order, so that the least is taken first. */
  const add = (depth: number, walker: Walker): void => {
    const letter = faces[walker.cell][walker.spelled - 1];
    let at = stack.length;
    while (at > siblings && stack[at - 1].letter < letter) at--;
    if (at > siblings && stack[at - 1].letter === letter) {
      stack[at - 1].walkers.push(walker);
      return;
    }
    for (let above = stack.length; above > at; above--) stack[above] = stack[above - 1];
    stack[at] = { letter, depth, walkers: [walker] };
  };
  const enter = (depth: number, cell: number, low: number, high: number): void => {
    if (((cell < 32 ? low : high) >>> cell) & 1) return;
    add(depth, {
      cell,
      spelled: 1,
      usedLow: cell < 32 ? low | (1 << cell) : low,
      usedHigh: cell < 32 ? high : high | (1 << cell),
    });
  };

  for (const cell of cells.keys()) enter(0, cell, 0, 0);
  let end = 0;
  for (let branch = stack.pop(); branch; branch = stack.pop()) {
    const length = branch.depth + 1;
    text[branch.depth] = branch.letter;
    siblings = stack.length;
    let isString = false;
    for (const { cell, spelled, usedLow, usedHigh } of merged(branch.walkers)) {
      if (spelled < faces[cell].length) {
        add(length, { cell, spelled: spelled + 1, usedLow, usedHigh });
        continue;
      }
      isString = true;
      for (const next of cells[cell].neighbours) enter(length, next, usedLow, usedHigh);
    }
    if (!isString) continue;
    for (let at = 0; at < length; at++) out[end++] = text[at];
    out[end++] = 10;
    if (end < CHUNK_BYTES) continue;
    yield out.subarray(0, end);
    end = 0;
  }
  yield out.subarray(0, end);
}

export function distinctStrings(cells: readonly OpenCell[]): Generator<Uint8Array> {
  if (cells.length <= MAX_CELLS) return sortedChunks(cells);
  throw new InputError("limit", `distinct strings are listed for boards of up to ${MAX_CELLS} open cells`);
}
