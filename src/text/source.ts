import { LF } from "../../kernels/ascii.boundary.js";
import { type Fields, isRecord, unexpected } from "../base/given.js";
import { InputError, type Warn } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { callback, checkSecondOptions, NUMBER, type OptionsOf, SIGNAL, text, WARN } from "../base/options.js";
import { grouped } from "../base/phrases.js";
import { ChunkDecoder, encodingOf, withoutByteOrderMark } from "./decode.js";
import { HEAD_BYTES, isGzip } from "./file-kind.js";
import { damagedGzip, gunzip } from "./gunzip.js";
import { countLineEnds, endOfLines } from "./lines.js";
import { decodeLines, notUtf8 } from "./windows-1252.js";

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** A file as it is stored. A chunk must not change after it is handed over. */
export interface ByteSource {
  readonly name?: string | undefined;
  readonly chunks: Chunks;
  /** Replaces the platform's way to unpack gzip. */
  readonly gunzip?: (chunks: AsyncIterable<Uint8Array>) => AsyncIterable<Uint8Array>;
}

/** Anything that Tilewise can read: a browser's File or Blob, bytes, or a stream of them. */
export type Source = Blob | Uint8Array | ByteSource;

export const READ_OPTIONS = {
  /** Such as "utf-16le" or "windows-1250". A byte-order mark overrules it. By default, UTF-8. */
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

/** The same bytes, with a first chunk that is enough to tell the file's kind. A line typed by hand is enough. */
async function peek(chunks: AsyncIterable<Uint8Array>): Promise<[Uint8Array, AsyncIterable<Uint8Array>]> {
  const iterator = chunks[Symbol.asyncIterator]();
  const parts: Uint8Array[] = [];
  for (let size = 0; size < HEAD_BYTES && !(size > 4 && parts.at(-1)?.at(-1) === LF); ) {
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
    for await (const chunk of (("gunzip" in source && source.gunzip) || gunzip)(chunks)) {
      options.signal?.throwIfAborted();
      yield chunk;
    }
  } catch (error) {
    throw error instanceof InputError || options.signal?.aborted ? error : damagedGzip(nameOf(source));
  }
}

/** A source's text as UTF-8 with no byte-order mark. Where no encoding is named, a line may be Windows-1252 instead. */
export async function* textChunks(source: Source, options: ReadOptions): AsyncGenerator<Uint8Array> {
  const [head, chunks] = await peek(unpacked(source, options));
  const file = nameOf(source);
  let decoder: ChunkDecoder | undefined;
  let isFirst = true;
  for await (const chunk of chunks) {
    if (isFirst) {
      const encoding = encodingOf(head, file, options.encoding);
      decoder = encoding === undefined ? undefined : new ChunkDecoder(encoding, file);
    }
    if (decoder) yield new TextEncoder().encode(decoder.decode(chunk));
    else yield isFirst ? withoutByteOrderMark(chunk) : chunk;
    isFirst = false;
  }
  decoder?.end();
}

/** Reads the blocks of `lineBlocks`, each with the number of its first line. It warns of a file's first guess only. */
export function blockDecoder(
  file: string | undefined,
  onWarning: Warn | undefined,
): (bytes: Uint8Array, line: number) => string {
  let warn = onWarning;
  return (bytes, line) =>
    decodeLines(bytes, (before) => {
      warn?.(notUtf8(file, line + countLineEnds(before)));
      warn = undefined;
    });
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
    if (total > maxBytes) {
      throw new InputError("limit", `is larger than the limit of ${grouped(maxBytes / 1e6)} MB for such a file`, {
        file,
      });
    }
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
  const decode = blockDecoder(nameOf(source), options.onWarning);
  let line = 1;
  for await (const bytes of lineBlocks(source, options, maxBytes, () => line)) {
    const text = decode(bytes, line);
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
