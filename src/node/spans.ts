// Searches a large board in spans of start cells, which any number of threads claim in turn.

import type { Board } from "../boggle/board.js";
import { type BoggleOptions, spelledFor } from "../boggle/rules.js";
import { type Find, openSearch, type SearchOptions } from "../boggle/search.js";
import { SPAN_CELLS } from "../boggle/solve.js";
import type { CodedList } from "../lexicon/codes.js";
import { Lexicon } from "../lexicon/lexicon.js";
import { InputError } from "../text/input-error.js";

export interface SpanJob {
  readonly list: CodedList;
  readonly board: Board;
  readonly options: SearchOptions & BoggleOptions;
  /** Shared by the threads: the next span to claim. */
  readonly next: Int32Array;
}

/** What a thread found, or why it had to stop. */
export type SpanResult<Finds> = { readonly finds: Finds; readonly spans: number } | { readonly refusal: string };

export function spanCount({ cells }: Board): number {
  return Math.ceil(cells.length / SPAN_CELLS);
}

/** Each thread cuts a trie of its own. */
export async function searchSpans(job: SpanJob, before?: (span: number) => Promise<void>): Promise<SpanResult<Find[]>> {
  const { list, board, options, next } = job;
  const search = openSearch(spelledFor(new Lexicon(list), options), board, options);
  let spans = 0;
  try {
    for (let span = Atomics.add(next, 0, 1); span < spanCount(board); span = Atomics.add(next, 0, 1)) {
      await before?.(span);
      search.sweep(span * SPAN_CELLS, Math.min((span + 1) * SPAN_CELLS, board.cells.length));
      spans++;
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    Atomics.store(next, 0, spanCount(board));
    return { refusal: error.message };
  }
  return { finds: search.finds, spans };
}

/** One array crosses between threads far sooner than many objects. A find is two lengths, its letters and its cells. */
export function packFinds(result: SpanResult<Find[]>): SpanResult<Int32Array> {
  if ("refusal" in result) return result;
  const packed = new Int32Array(result.finds.reduce((sum, { key, cells }) => sum + 2 + key.length + cells.length, 0));
  let at = 0;
  for (const { key, cells } of result.finds) {
    packed[at++] = key.length;
    packed[at++] = cells.length;
    for (let letter = 0; letter < key.length; letter++) packed[at++] = key.charCodeAt(letter);
    for (const cell of cells) packed[at++] = cell;
  }
  return { finds: packed, spans: result.spans };
}

/** Adds another thread's finds. Of two paths for a word, the one that starts first stays, as it would on one thread. */
export function mergeFinds(finds: Map<string, Find>, packed: Int32Array): void {
  for (let at = 0; at < packed.length; at += 2 + packed[at] + packed[at + 1]) {
    const start = at + 2 + packed[at];
    const key: string = Reflect.apply(String.fromCharCode, undefined, packed.subarray(at + 2, start));
    const known = finds.get(key);
    if (known && known.cells[0] < packed[start]) continue;
    const cells: number[] = [];
    for (let cell = start; cell < start + packed[at + 1]; cell++) cells.push(packed[cell]);
    finds.set(key, { key, cells });
  }
}
