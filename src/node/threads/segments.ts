// Scans a plain UTF-8 file in segments, which any number of threads claim in turn.
// A line belongs to the segment in which it starts.

import { readSync } from "node:fs";
import { CR, LF } from "../../../kernels/ascii.boundary.js";
import { InputError } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import { LineScanner, type ScanOptions, type ScoredLine } from "../../line/scanner.js";

export interface SegmentJob {
  readonly fd: number;
  /** The text's first byte, after any byte-order mark, and the byte after its last. */
  readonly start: number;
  readonly end: number;
  readonly segmentBytes: number;
  readonly options: ScanOptions;
  /** Shared by the threads: the next segment to claim, then the number of lines in each. */
  readonly tally: Int32Array;
}

/** Where the first line starts that starts at or after `from`; `to` if none does before it. */
function lineStart(fd: number, from: number, to: number): number {
  const window = new Uint8Array(4097);
  for (let offset = from - 1; offset < to; offset += window.length - 1) {
    const count = readSync(fd, window, 0, window.length, offset);
    for (let at = 0; at < Math.min(count, window.length - 1); at++) {
      const isEnd = window[at] === LF || (window[at] === CR && !(at + 1 < count && window[at + 1] === LF));
      if (isEnd) return Math.min(offset + at + 1, to);
    }
    if (count < window.length) break;
  }
  return to;
}

/** Reads straight into the scanner's memory. Returns how many lines there are. */
export function scanRange(scanner: LineScanner, fd: number, from: number, to: number): number {
  for (let at = from; at < to; ) {
    const { space } = scanner;
    const count = readSync(fd, space, 0, Math.min(space.length, to - at), at);
    if (count === 0) break;
    scanner.accept(count);
    at += count;
  }
  return scanner.end();
}

export function segmentCount({ start, end, segmentBytes }: Omit<SegmentJob, "tally">): number {
  return Math.ceil((end - start) / segmentBytes);
}

/** What one thread found. A line's `file` is its segment, and its number counts from there. */
export interface SegmentResult {
  readonly lines: readonly ScoredLine[];
  readonly parts: number;
  /** A line that is past a limit or is not UTF-8, by its segment and its number in that. */
  readonly refused?: { readonly segment: number; readonly line: number } & Pick<
    InputError,
    "code" | "reason" | "advice"
  >;
}

export async function scanSegments(
  job: SegmentJob,
  between?: (segment: number) => Promise<void>,
): Promise<SegmentResult> {
  const { fd, start, end, segmentBytes, tally } = job;
  const scanner = new LineScanner(job.options);
  let parts = 0;
  for (let segment = Atomics.add(tally, 0, 1); segment < segmentCount(job); segment = Atomics.add(tally, 0, 1)) {
    const from = start + segment * segmentBytes;
    const to = Math.min(from + segmentBytes, end);
    const first = segment === 0 ? start : lineStart(fd, from, to);
    scanner.begin(String(segment));
    parts++;
    try {
      const last = first === to ? to : lineStart(fd, to, Math.min(end, to + LIMITS.lineBytes + segmentBytes));
      tally[1 + segment] = scanRange(scanner, fd, first, last);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      Atomics.store(tally, 0, segmentCount(job));
      return {
        lines: [],
        parts,
        refused: { ...error, segment, line: error.line ?? 1 },
      };
    }
    await between?.(segment);
  }
  return { lines: scanner.best(), parts };
}

export const SEGMENTS = { start: (_: unknown, job: SegmentJob) => ({ run: () => scanSegments(job) }) };
