import { BEFORE_A, CASE_BIT, CR, LF } from "../../kernels/ascii.boundary.js";
import {
  ASCII_VALUES,
  LINE_LIST_BYTES,
  MAX_VALUE,
  TEXT_PADDING,
  UNSURE,
  VALUES_PADDING,
  WIDE_VALUES,
  wideEntry,
} from "../../kernels/line/line.boundary.js";
import { checkTop, placing } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { Ranking } from "../base/ranking.js";
import { type LineKernel, startLineKernel } from "../generated/kernels/line.js";
import { composed } from "../text/letters.js";
import { endOfLines } from "../text/lines.js";
import { joinBytes, lineTooLong } from "../text/source.js";
import { decodeLines } from "../text/windows-1252.js";
import { tilesIn } from "../tiles/tile-set.js";
import { Arena } from "../wasm/arena.js";
import { type LineOptions, scoreLine } from "./score.js";
import { type LineValues, lineValues } from "./values.js";

export interface ScoredLine {
  /** The name of the line's source, or "-" if it has none. */
  readonly file: string;
  /** Counted from 1. */
  readonly line: number;
  readonly points: number;
  /** Composed, and without its line end. */
  readonly text: string;
}

export interface ScanOptions extends LineOptions {
  /** How many lines to give. By default, one. */
  readonly top?: number | undefined;
}

/** Small enough to stay in the second cache between a read and its scan. */
const BUFFER_BYTES = 1 << 18;
/** Characters that can join the one before them when text is composed. */
const JOINS = /[\p{M}\u1160-\u11ff\ud800-\udfff]/u;

/**
 * Keeps the best lines of the UTF-8 bytes that it is fed. The kernel finds the lines that may beat the
 * best so far, and `scoreLine` settles those few; so where the kernel cannot be exact, it errs upward.
 */
export class LineScanner {
  /** The file's first line that was read as Windows-1252. The kernel hands over every line that is not UTF-8. */
  guessedLine: number | undefined;
  readonly #options: LineOptions;
  readonly #values: LineValues;
  readonly #ranking: Ranking<ScoredLine>;
  readonly #arena: Arena = new Arena(2 * (BUFFER_BYTES + LINE_LIST_BYTES) + WIDE_VALUES);
  readonly #kernel: LineKernel;
  readonly #text: number;
  readonly #wideValues: number;
  /** The kernel counts in units of this many points, so that a value fits its lanes. */
  readonly #scale: number;
  readonly #seen: Uint8Array = new Uint8Array(WIDE_VALUES);
  #file: string = "-";
  #lines: number = 0;
  #held: number = 0;
  /** The start of a line that is longer than the buffer. */
  #long: Uint8Array[] = [];
  #longBytes: number = 0;

  constructor(options: ScanOptions) {
    this.#options = options;
    this.#values = lineValues(tilesIn(options));
    this.#ranking = new Ranking(checkTop(options.top ?? 1));
    const areas = this.#arena.reserve({
      text: BUFFER_BYTES + TEXT_PADDING,
      wideValues: WIDE_VALUES,
      values: BUFFER_BYTES + VALUES_PADDING,
      ends: LINE_LIST_BYTES,
      kept: LINE_LIST_BYTES,
    });
    this.#text = areas.text;
    this.#wideValues = areas.wideValues;
    this.#kernel = startLineKernel(this.#arena, {
      found: (from, to, line, points) => this.#found(from, to, line, points),
    });
    this.#kernel.setAreas(areas);

    // The kernel has one value for both cases of a letter, though I and i are two tiles in Turkish.
    const ascii = Array.from({ length: ASCII_VALUES }, (_, index) =>
      Math.max(this.#values.mostFor(BEFORE_A + index), this.#values.mostFor((BEFORE_A + index) ^ CASE_BIT)),
    );
    this.#scale = Math.max(1, Math.ceil(Math.max(...ascii) / MAX_VALUE));
    this.#arena.bytes.set(
      ascii.map((value) => Math.ceil(value / this.#scale)),
      this.#kernel.asciiValues,
    );
  }

  /** Starts a file, whose lines count from 1. */
  begin(file: string): void {
    this.#file = file;
    this.#lines = 0;
    this.guessedLine = undefined;
  }

  /** Where the next bytes go, for a reader that can put them there itself. Follow with `accept`. */
  get space(): Uint8Array {
    return this.#arena.bytes.subarray(this.#text + this.#held, this.#text + BUFFER_BYTES);
  }

  push(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length; ) {
      const { space } = this;
      const part = bytes.subarray(at, at + space.length);
      space.set(part);
      at += part.length;
      this.accept(part.length);
    }
  }

  /** Scans the whole lines among the bytes held and `count` more, and keeps the rest. */
  accept(count: number): void {
    const buffer = this.#arena.bytes.subarray(this.#text, this.#text + this.#held + count);
    const end = endOfLines(buffer);
    this.#held = buffer.length - end;
    if (end > 0) {
      const rest = buffer.slice(end);
      this.#scan(this.#longBytes > 0 ? this.#endLong(buffer) : 0, end);
      buffer.set(rest);
    } else if (buffer.length === BUFFER_BYTES) {
      // The last byte stays, since it may be the CR of a CRLF.
      this.#holdLong(buffer.slice(0, -1));
      buffer[0] = buffer[BUFFER_BYTES - 1];
      this.#held = 1;
    }
  }

  /** Ends a file, and returns how many lines it had. */
  end(): number {
    if (this.#held > 0) this.push(Uint8Array.of(LF));
    return this.#lines;
  }

  /** Takes in lines that other scanners found, in the order of `best`. */
  merge(lines: readonly ScoredLine[]): void {
    for (const line of lines) this.#ranking.add(line.points, line);
  }

  /** Best first; of equals, the first. */
  best(): ScoredLine[] {
    return this.#ranking.items();
  }

  #holdLong(part: Uint8Array): void {
    this.#long.push(part);
    this.#longBytes += part.length;
    if (this.#longBytes > LIMITS.lineBytes) throw lineTooLong(this.#file, this.#lines + 1);
  }

  /** Scores the long line that ends in this buffer, and returns where the next line starts. */
  #endLong(buffer: Uint8Array): number {
    const end = buffer.findIndex((byte) => byte === LF || byte === CR);
    this.#holdLong(buffer.subarray(0, end));
    this.#longBytes = 0;
    const line = ++this.#lines;
    this.#offer(this.#decode(joinBytes(this.#long.splice(0)), line), line);
    return end + (buffer[end] === CR && buffer[end + 1] === LF ? 2 : 1);
  }

  get #floor(): number {
    return Math.min(Math.floor(this.#ranking.floor / this.#scale), 2 ** 31 - 1);
  }

  #scan(from: number, to: number): void {
    this.#arena.bytes.fill(0, this.#text + to, this.#text + to + TEXT_PADDING);
    const count = this.#kernel.scan(this.#text + from, this.#text + to, this.#floor);
    this.#lines += count;
  }

  #found(from: number, to: number, index: number, points: number): number {
    const { bytes } = this.#arena;
    const line = this.#lines + index + 1;
    const text = this.#decode(bytes.subarray(from, to > from && bytes[to - 1] === CR ? to - 1 : to), line);
    if (points === UNSURE) this.#learn(text);
    this.#offer(text, line);
    return this.#floor;
  }

  #decode(bytes: Uint8Array, line: number): string {
    return decodeLines(bytes, () => {
      this.guessedLine ??= line;
    });
  }

  #offer(text: string, line: number): void {
    const points = placing({ file: this.#file, line }, () => scoreLine(text, this.#options));
    if (points > this.#ranking.floor)
      this.#ranking.add(points, { file: this.#file, line, points, text: composed(text) });
  }

  /** Tells the kernel the value of each new character that stays as it is when text is composed. */
  #learn(text: string): void {
    for (let at = 0; at < text.length; at++) {
      const unit = text.charCodeAt(at);
      if (unit < 128 || this.#seen[unit]) continue;
      this.#seen[unit] = 1;
      const value = Math.ceil(this.#values.mostFor(unit) / this.#scale);
      const isStable = !JOINS.test(text[at]) && text[at].normalize("NFC") === text[at];
      if (isStable && value <= MAX_VALUE) this.#arena.bytes[this.#wideValues + unit] = wideEntry(value);
    }
  }
}
