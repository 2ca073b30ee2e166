import { fstatSync, statSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import { styleText } from "node:util";
import { type Advice, type Notice, worded } from "../../base/notice.js";
import { escapeControls } from "../../base/phrases.js";

export const STDOUT = 1;
export const STDERR = 2;
type Stream = typeof STDOUT | typeof STDERR;

const PIECE = 1 << 20;
const HELD = 1 << 16;
const terminals: boolean[] = [];
let beforeTerminalWrite: (() => void) | undefined;

function mayBeTerminal(fd: number): boolean {
  const stats = fstatSync(fd);
  return stats.isCharacterDevice() && stats.rdev !== statSync("/dev/null", { throwIfNoEntry: false })?.rdev;
}

/** Asks Node's streams only where it must, since loading them is a tenth of a small job's time. */
export function isTerminal(fd: 0 | Stream): boolean {
  terminals[fd] ??= mayBeTerminal(fd) && createRequire(import.meta.url)("node:tty").isatty(fd);
  return terminals[fd];
}

/** Writes at once, and waits for a slow reader. A closed pipe ends the program quietly. */
export function write(data: string | Uint8Array, fd: Stream = STDOUT): void {
  if (beforeTerminalWrite && isTerminal(fd)) beforeTerminalWrite();
  // A Windows console takes text, not UTF-8 bytes.
  if (process.platform === "win32" && isTerminal(fd)) {
    (fd === STDOUT ? process.stdout : process.stderr).write(data);
    return;
  }
  if (typeof data === "string" && data.length > PIECE) {
    // A line may be 100 MB, and its bytes need not all exist at once. A surrogate pair stays together.
    for (let at = 0, end = 0; at < data.length; at = end) {
      end = at + PIECE - Number((data.codePointAt(at + PIECE - 1) ?? 0) > 0xffff);
      write(data.slice(at, end), fd);
    }
    return;
  }
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  for (let at = 0; at < bytes.length; ) {
    try {
      at += writeSync(fd, bytes, at);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EAGAIN") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
      else if (fd === STDERR) return;
      else if (code === "EPIPE" || code === "EOF" || code === "ECONNRESET") process.exit();
      else throw new Error(`cannot write the output (${code})`);
    }
  }
}

/** Lets a progress bar get out of the way of other output. */
export function onTerminalWrite(listener: (() => void) | undefined): void {
  beforeTerminalWrite = listener;
}

export function printLines(lines: readonly string[]): void {
  if (lines.length > 0) write(`${lines.join("\n")}\n`);
}

/** Each item as `change` makes it, when it is asked for. */
export function* eachAs<Item, Result>(items: Iterable<Item>, change: (item: Item) => Result): Generator<Result> {
  for (const item of items) yield change(item);
}

/** Writes many small pieces, few of which are held at a time. */
export function writeAll(pieces: Iterable<string>): void {
  let held = "";
  for (const piece of pieces) {
    held += piece;
    if (held.length < HELD) continue;
    write(held);
    held = "";
  }
  write(held);
}

type Replacer = (name: string, value: unknown) => unknown;

export function jsonOf(value: unknown, replacer?: Replacer): string {
  const json = JSON.stringify(value, replacer);
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return isTerminal(STDOUT) ? json.replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, escaped) : json;
}

export function printJson(value: unknown, replacer?: Replacer): void {
  write(`${jsonOf(value, replacer)}\n`);
}

/** Prints `{"name": […]}`, an item at a time. */
export function printJsonList(name: string, items: Iterable<unknown>): void {
  function* pieces(): Generator<string> {
    yield `{"${name}":[`;
    let comma = "";
    for (const item of items) {
      yield comma + jsonOf(item);
      comma = ",";
    }
    yield "]}\n";
  }
  writeAll(pieces());
}

/** One line on standard error. */
export function report(message: string): void {
  write(`tilewise: ${escapeControls(message)}\n`, STDERR);
}

const MEANS: Readonly<Record<Required<Advice>["option" | "call"], string | undefined>> = {
  challenges: undefined,
  column: "--word-column",
  columns: "--tile-columns",
  encoding: "--encoding",
  keepNames: "--keep-names",
  layout: "--layout",
  rack: "--rack",
  rules: "--rules",
  tiles: "--tiles",
  readLeaves: "--leaves",
  readLexicon: "--words",
  readPicture: "tilewise read",
  reviewGame: "tilewise scrabble review",
  serveQueue: "tilewise worker --queue URL",
  simulate: "tilewise scrabble simulate",
  solveBoard: "tilewise boggle",
  solveEndgame: "tilewise scrabble endgame",
  trainLeaves: "tilewise scrabble train",
};

/** A notice with its advice as flags and commands. */
export function inFlags(notice: Notice): string {
  return worded(notice, ({ option, call, value = "" }) => {
    const means = MEANS[(option ?? call) as keyof typeof MEANS];
    return means && `with ${means} ${value}`.trimEnd();
  });
}

export function warn(message: string, notice?: Notice): void {
  report(`warning: ${notice ? inFlags(notice) : message}`);
}

/** A user's text, safe to print: a terminal must not obey it. */
export function shown(text: string): string {
  return isTerminal(STDOUT) ? escapeControls(text) : text;
}

/** `styleText` knows NO_COLOR and the like. It would load Node's streams to ask, so it is called only for a terminal. */
export function styled(style: Parameters<typeof styleText>[0], text: string): string {
  return isTerminal(STDOUT) && text !== "" ? styleText(style, text) : text;
}

/** `table` for rows that are too many to hold. It asks for them twice: for their widths, and to write them. */
export function* tableLines(
  header: readonly string[],
  rows: () => Iterable<readonly string[]>,
  align: string,
): Generator<string> {
  const widths = header.map((name) => name.length);
  for (const row of rows()) for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at], cell.length);
  const padded = (cell: string, at: number): string =>
    align[at] === "r" ? cell.padStart(widths[at]) : cell.padEnd(widths[at]);
  const line = (row: readonly string[]): string =>
    row
      .map((cell, at) => (at === header.length - 1 && align[at] === "l" ? cell : padded(cell, at)))
      .join("  ")
      .trimEnd();
  yield styled("dim", line(header));
  for (const row of rows()) yield line(row);
}

/** Lines of aligned columns under a header. `align` has an l or an r for each column. */
export function table(header: readonly string[], rows: readonly (readonly string[])[], align: string): string[] {
  return [...tableLines(header, () => rows, align)];
}
