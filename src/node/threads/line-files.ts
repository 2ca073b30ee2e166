import { closeSync, openSync, readSync } from "node:fs";
import { InputError } from "../../base/input-error.js";
import { checkSecondOptions, type OptionsOf } from "../../base/options.js";
import { scanSource } from "../../line/best.js";
import { LineScanner, SCAN_OPTIONS, type ScoredLine } from "../../line/scanner.js";
import { encodingOf, withoutByteOrderMark } from "../../text/decode.js";
import { HEAD_BYTES, isGzip } from "../../text/file-kind.js";
import { READ_OPTIONS } from "../../text/source.js";
import { checkPaths, fileSource, onFile, sizeOf } from "../files/files.js";
import { scanOnThreads, yieldToEvents } from "./crew-threads.js";
import { type SegmentJob, scanRange, scanSegments, segmentCount } from "./segments.js";
import { checkThreads, THREAD_OPTIONS, threadCount, threadsWithin } from "./thread-count.js";

const LINE_FILES_OPTIONS = {
  ...SCAN_OPTIONS,
  ...READ_OPTIONS,
  ...THREAD_OPTIONS,
};

export type LineFilesOptions = OptionsOf<typeof LINE_FILES_OPTIONS>;

export const SEGMENT_BYTES = 1 << 22;
/** One thread scans about this much while another starts. */
const THREADED_BYTES = 200_000_000;
/** More threads would wait for the disk, and each takes memory. */
const DEFAULT_THREADS = 4;

async function scanInSegments(
  path: string,
  span: Omit<SegmentJob, "tally">,
  options: LineFilesOptions,
): Promise<ScoredLine[]> {
  const count = segmentCount(span);
  const job = { ...span, tally: new Int32Array(new SharedArrayBuffer(4 * (1 + count))) };
  const most = span.end < THREADED_BYTES ? 1 : Math.min(count, DEFAULT_THREADS);
  const helpers = threadCount({ ...options, threads: threadsWithin(options, count) }, most) - 1;
  const results = await scanOnThreads(helpers, { name: "segments", setup: job }, count, () =>
    scanSegments(job, async (segment) => {
      options.onProgress?.(Math.min(span.end, (segment + 1) * span.segmentBytes));
      await yieldToEvents();
      options.signal?.throwIfAborted();
    }),
  );
  const before = [0];
  for (let segment = 0; segment < count; segment++) before.push(before[segment] + job.tally[1 + segment]);
  const [first] = results.flatMap(({ refused }) => refused ?? []).sort((a, b) => a.segment - b.segment);
  if (first)
    throw new InputError(first.code, first.reason, { ...first, file: path, line: before[first.segment] + first.line });
  return results
    .flatMap(({ lines }) =>
      lines.map((found) => ({ ...found, file: path, line: before[Number(found.file)] + found.line })),
    )
    .sort((a, b) => b.points - a.points || a.line - b.line);
}

/** Scans a file of plain UTF-8 without copying it, and says whether the file was one. */
async function scanPlainFile(
  scanner: LineScanner,
  path: string,
  { size, segmentBytes }: { size: number; segmentBytes: number },
  options: LineFilesOptions,
): Promise<boolean> {
  const fd = onFile(path, () => openSync(path, "r"));
  try {
    const room = new Uint8Array(HEAD_BYTES);
    const head = room.subarray(
      0,
      onFile(path, () => readSync(fd, room)),
    );
    if (isGzip(head) || (encodingOf(head, path, options.encoding) ?? "utf-8") !== "utf-8") return false;
    const start = head.length - withoutByteOrderMark(head).length;
    const { top, tiles } = options;
    if (size > segmentBytes) {
      scanner.merge(
        await scanInSegments(path, { fd, start, end: size, segmentBytes, options: { top, tiles } }, options),
      );
    } else {
      scanner.begin(path);
      onFile(path, () => scanRange(scanner, fd, start, size));
    }
    return true;
  } catch (error) {
    if (error instanceof InputError && error.code === "encoding") return false;
    throw error;
  } finally {
    closeSync(fd);
  }
}

/** `bestLinesInFiles`, with options that are checked. Small segments let a test cut a small file. */
export async function scanFiles(
  paths: readonly string[],
  options: LineFilesOptions,
  segmentBytes: number = SEGMENT_BYTES,
): Promise<ScoredLine[]> {
  checkThreads(options.threads);
  const scanner = new LineScanner(options);
  // A missing file is named before the long work on the others.
  const sizes = paths.map(sizeOf);
  let done = 0;
  const reading = { ...options, onProgress: (bytes: number) => options.onProgress?.(done + bytes) };
  for (const [index, path] of paths.entries()) {
    options.signal?.throwIfAborted();
    const isScanned =
      sizes[index] > 0 && (await scanPlainFile(scanner, path, { size: sizes[index], segmentBytes }, reading));
    if (!isScanned) await scanSource(scanner, fileSource(path), reading);
    done += sizes[index];
  }
  return scanner.best();
}

/** The highest-scoring lines of files of any size, best first; of equals, the first. "-" is standard input. */
export async function bestLinesInFiles(
  paths: string | readonly string[],
  options?: LineFilesOptions,
): Promise<ScoredLine[]> {
  return scanFiles(checkPaths(paths), checkSecondOptions(LINE_FILES_OPTIONS, options));
}
