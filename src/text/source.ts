import { type Fields, isRecord, unexpected } from "../base/given.js";
import { InputError } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { callback, checkSecondOptions, NUMBER, type OptionsOf, SIGNAL, text, WARN } from "../base/options.js";
import { grouped } from "../base/phrases.js";
import { decodeUtf8 } from "./decode.js";
import { HEAD_BYTES, isGzip } from "./file-kind.js";
import { damagedGzip, gunzip } from "./gunzip.js";
import { countLineEnds, endOfLines, endsLine, joinBytes } from "./lines.js";
import { loadDetector, Transcoder } from "./transcoder.js";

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

/** The same bytes, with a first chunk that is enough to tell a file's kind. A line typed by hand is enough. */
async function peek(chunks: AsyncIterable<Uint8Array>): Promise<[Uint8Array, AsyncIterable<Uint8Array>]> {
  const iterator = chunks[Symbol.asyncIterator]();
  const parts: Uint8Array[] = [];
  for (let size = 0; size < HEAD_BYTES && !(size > 4 && endsLine(parts.at(-1))); ) {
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

/** A source's text as a `Transcoder` gives it. */
export async function* textChunks(source: Source, options: ReadOptions): AsyncGenerator<Uint8Array> {
  const file = nameOf(source);
  const transcoder = new Transcoder({ ...options, file, isAscii: asciiTestOf(source) });
  async function* pass(chunk: Uint8Array, isLast: boolean): AsyncGenerator<Uint8Array> {
    if (transcoder.add(chunk, isLast)) transcoder.guess(await loadDetector(file));
    const bytes = transcoder.take(isLast);
    if (bytes.length > 0) yield bytes;
  }
  for await (const chunk of (await peek(unpacked(source, options)))[1]) yield* pass(chunk, false);
  yield* pass(new Uint8Array(0), true);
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
