import { LF } from "../../kernels/ascii.boundary.js";
import { type Fields, isRecord, unexpected } from "../base/given.js";
import { InputError, type Warn } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { callback, checkSecondOptions, NUMBER, type OptionsOf, SIGNAL, text, WARN } from "../base/options.js";
import { grouped } from "../base/phrases.js";
import { ChunkDecoder, decodeUtf8, encodingOf, withoutByteOrderMark } from "./decode.js";
import {
  firstNonAscii,
  guessEncoding,
  isMostlyUtf8,
  loadDetector,
  SAMPLE_AFTER,
  SAMPLE_BEFORE,
} from "./encoding-guess.js";
import { HEAD_BYTES, isGzip } from "./file-kind.js";
import { damagedGzip, gunzip } from "./gunzip.js";
import { countLineEnds, endOfLines } from "./lines.js";

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** A file as it is stored. A chunk must not change after it is handed over. */
export interface ByteSource {
  readonly name?: string | undefined;
  readonly chunks: Chunks;
  /** A quick test, where the platform has one. It spares decoding each chunk to see whether the encoding shows yet. */
  readonly isAscii?: ((bytes: Uint8Array) => boolean) | undefined;
}

/** Anything that Tilewise can read: a browser's File or Blob, bytes, or a stream of them. */
export type Source = Blob | Uint8Array | ByteSource;

export const READ_OPTIONS = {
  /** Such as "utf-16le" or "windows-1250". A byte-order mark overrules it. By default UTF-8, or else a guess that `onWarning` hears of. */
  encoding: text(),
  signal: SIGNAL,
  /** Called with the stored bytes read so far. */
  onProgress: callback<(bytes: number) => void>(),
  onWarning: WARN,
};

export type ReadOptions = OptionsOf<typeof READ_OPTIONS>;

const CHUNK_BYTES = 1 << 20;

function isIterable(value: unknown): boolean {
  return typeof value === "object" && value !== null && (Symbol.iterator in value || Symbol.asyncIterator in value);
}

export function checkSource(source: Source): Source {
  const given: unknown = source;
  if (isRecord(given) && ("chunks" in given ? isIterable(given.chunks) : isBytes(given) || isBlob(given)))
    return source;
  throw unexpected("file", "a Blob, a Uint8Array or {name, chunks}", given);
}

// Not by instanceof, which fails for a value from another frame or a test runner's sandbox.
const isBytes = (value: unknown): boolean => ArrayBuffer.isView(value) && "length" in value;
const isBlob = (value: Fields): boolean => typeof value.slice === "function" && typeof value.arrayBuffer === "function";

export function nameOf(source: Source): string | undefined {
  return "name" in source && typeof source.name === "string" ? source.name : undefined;
}

const asciiTestOf = (source: Source): ByteSource["isAscii"] => ("isAscii" in source ? source.isAscii : undefined);

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array {
  if (parts.length === 1) return parts[0];
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

async function* sliced(source: Blob | Uint8Array): AsyncGenerator<Uint8Array> {
  const size = "size" in source ? source.size : source.length;
  for (let at = 0; at < size; at += CHUNK_BYTES) {
    if ("size" in source) yield new Uint8Array(await source.slice(at, at + CHUNK_BYTES).arrayBuffer());
    else yield source.subarray(at, at + CHUNK_BYTES);
  }
}

async function* storedChunks(source: Source, { signal, onProgress }: ReadOptions): AsyncGenerator<Uint8Array> {
  let bytes = 0;
  for await (const chunk of "chunks" in source ? source.chunks : sliced(source)) {
    signal?.throwIfAborted();
    if (!isBytes(chunk)) throw unexpected("file", "each chunk to be a Uint8Array", chunk);
    yield chunk;
    bytes += chunk.length;
    onProgress?.(bytes);
  }
}

/** Enough to tell a file's kind. A line typed by hand is enough. */
const isHead = (size: number, parts: readonly Uint8Array[]): boolean =>
  size >= HEAD_BYTES || (size > 4 && parts.at(-1)?.at(-1) === LF);

/** The same bytes, after any `parts` that were taken already, with a first chunk that is enough. */
async function peek(
  chunks: AsyncIterable<Uint8Array>,
  parts: Uint8Array[] = [],
  isEnough: typeof isHead = isHead,
): Promise<[Uint8Array, AsyncIterable<Uint8Array>]> {
  const iterator = chunks[Symbol.asyncIterator]();
  for (let size = parts[0]?.length ?? 0; !isEnough(size, parts); ) {
    const { done, value } = await iterator.next();
    if (done) break;
    parts.push(value);
    size += value.length;
  }
  const head = joinBytes(parts);
  async function* whole(): AsyncGenerator<Uint8Array> {
    try {
      yield head;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return [head, whole()];
}

async function* unpacked(source: Source, options: ReadOptions): AsyncGenerator<Uint8Array> {
  const [head, chunks] = await peek(storedChunks(source, options));
  if (!isGzip(head)) return yield* chunks;
  try {
    for await (const chunk of gunzip(chunks)) {
      options.signal?.throwIfAborted();
      yield chunk;
    }
  } catch (error) {
    throw error instanceof InputError || options.signal?.aborted ? error : damagedGzip(nameOf(source));
  }
}

/** A source's first bytes once it is unpacked, and the source to read on from its start. That reports its own progress. */
export async function opened(source: Source, options: ReadOptions): Promise<[head: Uint8Array, whole: ByteSource]> {
  const [head, chunks] = await peek(unpacked(source, options));
  return [head, { name: nameOf(source), chunks, isAscii: asciiTestOf(source) }];
}

function tooLarge(file: string | undefined, maxBytes: number): InputError {
  return new InputError("limit", `is larger than the limit of ${grouped(maxBytes / 1e6)} MB for such a file`, { file });
}

/** All of a source's bytes, unpacked. */
export async function readBytes(source: Source, options: ReadOptions, maxBytes: number): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of unpacked(source, options)) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge(nameOf(source), maxBytes);
    parts.push(chunk);
  }
  return joinBytes(parts);
}

async function* asUtf8(chunks: Chunks, encoding: string, file: string | undefined): AsyncGenerator<Uint8Array> {
  if (encoding === "utf-8") return yield* chunks;
  const decoder = new ChunkDecoder(encoding, file);
  for await (const chunk of chunks) yield new TextEncoder().encode(decoder.decode(chunk));
  decoder.end();
}

/** ASCII is the same in every encoding that is guessed, so it passes. The first other bytes then settle the encoding. */
async function* guessedAsUtf8(
  chunks: AsyncIterable<Uint8Array>,
  source: Source,
  onWarning: Warn | undefined,
): AsyncGenerator<Uint8Array> {
  const [file, isAscii] = [nameOf(source), asciiTestOf(source)];
  const iterator = chunks[Symbol.asyncIterator]();
  let before: Uint8Array = new Uint8Array(0);
  for await (const chunk of { [Symbol.asyncIterator]: () => iterator }) {
    const first = isAscii?.(chunk) ? -1 : firstNonAscii(chunk);
    const ascii = first < 0 ? chunk : chunk.subarray(0, first);
    before = joinBytes([before, ascii.subarray(-SAMPLE_BEFORE)]).subarray(-SAMPLE_BEFORE);
    if (first < 0) {
      yield chunk;
      continue;
    }
    // Whoever types a line of UTF-8 may be waiting for its answer.
    const isEnough = (size: number, parts: readonly Uint8Array[]): boolean =>
      size - first >= SAMPLE_AFTER || (parts.length === 1 && chunk.at(-1) === LF && isMostlyUtf8(chunk));
    const [held, rest] = await peek({ [Symbol.asyncIterator]: () => iterator }, [chunk], isEnough);
    const sample = joinBytes([before, held.subarray(first, first + SAMPLE_AFTER)]);
    const encoding = isMostlyUtf8(sample) ? "utf-8" : guessEncoding(await loadDetector(file), sample, file, onWarning);
    return yield* asUtf8(rest, encoding, file);
  }
}

/** A source's text as UTF-8 with no byte-order mark. What is stored as UTF-8 passes unchecked, for `decodeUtf8`. */
export async function* textChunks(source: Source, options: ReadOptions): AsyncGenerator<Uint8Array> {
  const [head, chunks] = await peek(unpacked(source, options));
  const file = nameOf(source);
  let encoding: string | undefined;
  async function* checked(): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) yield chunk === head && encoding === "utf-8" ? withoutByteOrderMark(head) : chunk;
  }
  try {
    encoding = encodingOf(head, file, options.encoding);
  } catch (error) {
    // This closes the file.
    for await (const _ of chunks) break;
    throw error;
  }
  yield* encoding === undefined ? guessedAsUtf8(chunks, source, options.onWarning) : asUtf8(checked(), encoding, file);
}

export function lineTooLong(file: string | undefined, line: number | undefined): InputError {
  return new InputError("limit", `the line is longer than the limit of ${LIMITS.lineBytes / 2 ** 20} MB`, {
    file,
    line,
  });
}

/** Whole lines of a text, and the number of the first. */
export interface TextBlock {
  readonly text: string;
  readonly line: number;
}

/** `textChunks` in blocks of whole lines. `nextLine` gives the number of the line after the last block, for a message. */
export async function* lineBlocks(
  source: Source,
  options: ReadOptions,
  maxBytes: number,
  nextLine: () => number,
): AsyncGenerator<Uint8Array> {
  const file = nameOf(source);
  const pending: Uint8Array[] = [];
  let pendingBytes = 0;
  let total = 0;
  for await (const chunk of textChunks(source, options)) {
    total += chunk.length;
    if (total > maxBytes) throw tooLarge(file, maxBytes);
    const end = endOfLines(chunk);
    if (end > 0) {
      yield joinBytes([...pending.splice(0), chunk.subarray(0, end)]);
      pendingBytes = 0;
    }
    if (end < chunk.length) pending.push(chunk.subarray(end));
    pendingBytes += chunk.length - end;
    if (pendingBytes > LIMITS.lineBytes + 1) throw lineTooLong(file, nextLine());
  }
  if (pendingBytes > 0) yield joinBytes(pending.splice(0));
}

/** A source's text in blocks of whole lines, so that a reader need not hold it all. */
export async function* textBlocks(
  source: Source,
  options: ReadOptions,
  maxBytes: number = Number.POSITIVE_INFINITY,
): AsyncGenerator<TextBlock> {
  let line = 1;
  for await (const bytes of lineBlocks(source, options, maxBytes, () => line)) {
    const text = decodeUtf8(bytes, { file: nameOf(source), line });
    yield { text, line };
    line += countLineEnds(text);
  }
}

const READ_TEXT_OPTIONS = { ...READ_OPTIONS, maxBytes: NUMBER };

/** A source's whole text, in any encoding that Tilewise reads, gzipped or not. */
export async function readText(source: Source, options?: OptionsOf<typeof READ_TEXT_OPTIONS>): Promise<string> {
  const { maxBytes = LIMITS.boardBytes, ...reading } = checkSecondOptions(READ_TEXT_OPTIONS, options);
  let whole = "";
  for await (const { text } of textBlocks(checkSource(source), reading, maxBytes)) whole += text;
  return whole;
}
