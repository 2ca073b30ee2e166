import { CR, LF } from "../../kernels/ascii.boundary.js";
import {
  JOIN_BYTES,
  JOIN_SLOTS,
  LINE_LIST_BYTES,
  TEXT_PADDING,
  UNSURE,
  VALUES_PADDING,
  WIDE_VALUES,
} from "../../kernels/line/line.boundary.js";
import { checkTop, placing } from "../base/input-error.js";
import { LIMITS } from "../base/limits.js";
import { NUMBER, type OptionsOf } from "../base/options.js";
import { Ranking } from "../base/ranking.js";
import { type LineKernel, startLineKernel } from "../generated/kernels/line.js";
import { decodeUtf8 } from "../text/decode.js";
import { composed } from "../text/letters.js";
import { endOfLines, joinBytes } from "../text/lines.js";
import { lineTooLong } from "../text/source.js";
import { tilesIn } from "../tiles/tile-set.js";
import { Arena } from "../wasm/arena.js";
import { KernelValues } from "./kernel-values.js";
import { LINE_OPTIONS, type LineOptions, scoreLine } from "./score.js";
import { lineValues } from "./values.js";

export interface ScoredLine {
  /** The name of the line's source, or "-" if it has none. */
  readonly file: string;
  /** Counted from 1. */
  readonly line: number;
  readonly points: number;
  /** Composed, and without its line end. */
  readonly text: string;
}

export const SCAN_OPTIONS = {
  ...LINE_OPTIONS,
  /** How many lines to give. By default, one. */
  top: NUMBER,
};

export type ScanOptions = OptionsOf<typeof SCAN_OPTIONS>;

/** Small enough to stay in the second cache between a read and its scan. */
const BUFFER_BYTES = 1 << 18;

/**
 * Keeps the best lines of the UTF-8 bytes that it is fed. The kernel finds the lines that may beat the
 * best so far, and `scoreLine` settles those few; so where the kernel cannot be exact, it errs upward.
 */
export class LineScanner {
  readonly #options: LineOptions;
  readonly #values: KernelValues;
  readonly #top: number;
  readonly #ranking: Ranking<ScoredLine>;
  /** The best lines of the file in hand. They count once it has ended. */
  #open: Ranking<ScoredLine>;
  readonly #arena: Arena = new Arena(2 * (BUFFER_BYTES + LINE_LIST_BYTES) + WIDE_VALUES + JOIN_SLOTS * JOIN_BYTES);
  readonly #kernel: LineKernel;
  readonly #text: number;
  #file: string = "-";
  #lines: number = 0;
  #held: number = 0;
  /** The start of a line that is longer than the buffer. */
  #long: Uint8Array[] = [];
  #longBytes: number = 0;

  constructor(options: ScanOptions) {
    this.#options = { tiles: options.tiles };
    const values = lineValues(tilesIn(options));
    this.#top = checkTop(options.top ?? 1);
    this.#ranking = new Ranking(this.#top);
    this.#open = new Ranking(this.#top);
    const areas = this.#arena.reserve({
      text: BUFFER_BYTES + TEXT_PADDING,
      wideValues: WIDE_VALUES,
      joins: JOIN_SLOTS * JOIN_BYTES,
      values: BUFFER_BYTES + VALUES_PADDING,
      ends: LINE_LIST_BYTES,
      kept: LINE_LIST_BYTES,
    });
    this.#text = areas.text;
    this.#kernel = startLineKernel(this.#arena, {
      found: (from, to, line, points) => this.#found(from, to, line, points),
    });
    this.#kernel.setAreas(areas);
    this.#values = new KernelValues(values, this.#kernel, this.#arena, areas.wideValues);
  }

  /** Starts a file, whose lines count from 1. One that was not ended is forgotten. */
  begin(file: string): void {
    this.#file = file;
    this.#lines = 0;
    [this.#held, this.#long, this.#longBytes] = [0, [], 0];
    this.#open = new Ranking(this.#top, this.#ranking.floor);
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
    this.merge(this.#open.items());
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
    return Math.min(Math.floor(this.#open.floor / this.#values.scale), 2 ** 31 - 1);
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
    this.#offer(text, line);
    if (points === UNSURE) this.#values.learn(text);
    return this.#floor;
  }

  /** The kernel hands over every line that is not UTF-8, so each such line is refused here. */
  #decode(bytes: Uint8Array, line: number): string {
    return decodeUtf8(bytes, { file: this.#file, line });
  }

  #offer(text: string, line: number): void {
    const points = placing({ file: this.#file, line }, () => scoreLine(text, this.#options));
    if (points > this.#open.floor) this.#open.add(points, { file: this.#file, line, points, text: composed(text) });
  }
}
