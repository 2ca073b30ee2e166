import { InputError } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import type { Place } from "../../base/notice.js";
import { counted, grouped, quoted } from "../../base/phrases.js";
import { BLOCKED, type Board, BoardBuilder, checkSize, Q_OR_QU } from "../board.js";
import type { BoardLine, Header } from "./board-heading.js";
import { eachLetter, eachToken, isPlainRun, type RowShape, shapeOf, tokensOf, widthsOf } from "./board-row.js";

/** What a Q tile spells. */
export type QMeaning = "qu" | "q" | "either";

/** Titles and the width of a row are judged from this many lines. */
export const SAMPLE_LINES = 50;

export function checkQ(q: string | undefined): QMeaning | undefined {
  if (q === undefined || q === "qu" || q === "q" || q === "either") return q;
  throw new InputError("option", `q must be qu, q or either, not ${quoted(q)}`);
}

export function faceOfQ(q: QMeaning): string {
  return q === "either" ? Q_OR_QU : q;
}

export function firstOf<Item>(items: Iterable<Item>, count: number): Item[] {
  const first: Item[] = [];
  for (const item of items) if (first.push(item) === count) break;
  return first;
}

/** Reads the tiles below a board's title and header. Rows are scanned twice, and never all held. */
export class TileReader {
  readonly #rows: () => Iterable<BoardLine>;
  readonly #file: string | undefined;
  readonly #q: QMeaning;
  readonly #hasLines: boolean;

  constructor(rows: () => Iterable<BoardLine>, file: string | undefined, q: QMeaning, hasLines: boolean) {
    this.#rows = rows;
    this.#file = file;
    this.#q = q;
    this.#hasLines = hasLines;
  }

  place(line: number): Place {
    return { file: this.#file, line: this.#hasLines ? line : undefined };
  }

  #refuse(reason: string, line: number): never {
    throw new InputError("board", reason, this.place(line));
  }

  #face(tile: string): string {
    if (tile === "q" || (this.#q === "either" && (tile === "qu" || tile === "[qu]"))) return faceOfQ(this.#q);
    if (tile.length === 1) return tile === "." ? BLOCKED : tile;
    return tile.startsWith("[") && tile.endsWith("]") ? tile.slice(1, -1) : tile;
  }

  /** `runWidth` is how many tiles a row with no separators holds, or 0 if every token is one tile. */
  #fill(rows: number, columns: number, runWidth: number): Board {
    const builder = new BoardBuilder(rows, columns, { file: this.#file });
    for (const { text, line } of this.#rows()) {
      const place = this.place(line);
      const add = (tile: string): void => builder.add(this.#face(tile), place);
      const isPlain = text.length === runWidth && isPlainRun(text);
      const shape = runWidth > 1 && !isPlain ? shapeOf(text) : undefined;
      if (isPlain) builder.addRun(text, (tile) => this.#face(tile));
      else if (shape?.tokens === 1) eachToken(text, (run) => eachLetter(run, shape.letters !== runWidth, add));
      else eachToken(text, add);
    }
    return builder.board;
  }

  /** The same tiles, where the tokens of the only line are the rows: "pers latg sine ters". */
  #tokensAsRows({ text, line }: BoardLine): TileReader {
    return new TileReader(
      () => tokensOf(text).map((token) => ({ text: token, line })),
      this.#file,
      this.#q,
      this.#hasLines,
    );
  }

  #ragged(row: BoardLine, number: number, expected: string): never {
    const [width] = widthsOf(shapeOf(row.text));
    return this.#refuse(`row ${number} has ${counted(width, "tile")}, but ${expected}`, row.line);
  }

  #checkCells(cells: number, line: number): void {
    if (cells <= LIMITS.boardCells) return;
    throw new InputError(
      "limit",
      `the board is past the limit of ${grouped(LIMITS.boardCells)} cells`,
      this.place(line),
    );
  }

  withHeader({ rows, columns }: Header, headerLine: number): Board {
    checkSize(rows, columns, this.place(headerLine));
    let [count, tokens, fitting, transposed] = [0, 0, 0, 0];
    let ragged: [BoardLine, number] | undefined;
    let last: [BoardLine, RowShape] | undefined;
    for (const row of this.#rows()) {
      const shape = shapeOf(row.text);
      last = [row, shape];
      count++;
      tokens += shape.tokens;
      this.#checkCells(tokens, row.line);
      if (shape.tokens === rows) transposed++;
      if (widthsOf(shape).includes(columns) || shape.tokens === columns) fitting++;
      else ragged ??= [row, count];
    }

    if (count === rows && !ragged) return this.#fill(rows, columns, columns);
    const isTurned = rows > 1 && columns > 1 && count === columns && transposed === count;
    if (tokens === rows * columns && count !== rows && !isTurned) return this.#fill(rows, columns, 0);
    if (last && count === 1 && rows > 1) {
      const [row, shape] = last;
      if (tokens === 1 && widthsOf(shape).includes(rows * columns)) return this.#fill(rows, columns, rows * columns);
      if (tokens === rows && shape.letters >= 2 * tokens) {
        return this.#tokensAsRows(row).withHeader({ rows, columns, isOneNumber: false, rest: "" }, headerLine);
      }
    }
    if (ragged && (count === rows || fitting > count / 2)) this.#ragged(...ragged, `the header says ${columns}`);
    const found = ragged ? counted(tokens === 1 && last ? last[1].letters : tokens, "tile") : counted(count, "row");
    const below = isTurned ? `${columns} rows of ${rows}` : found;
    return this.#refuse(
      `the header says ${counted(rows, "row")} of ${counted(columns, "tile")}, but the board has ${below}`,
      headerLine,
    );
  }

  /** A board with no header. One line with no slash is a square, unless its tokens are rows. */
  alone(hasSlash: boolean): Board {
    const sample = firstOf(this.#rows(), SAMPLE_LINES);
    const shapes = sample.map(({ text }) => shapeOf(text));
    if (sample.length === 1 && !hasSlash) return this.#square(sample[0], shapes[0]);
    if (shapes.every(({ tokens, longTokens }) => tokens > 1 && longTokens > tokens / 2)) {
      this.#refuse(
        "this looks like words, not a board; if the tiles are that long, put a header above them",
        sample[0].line,
      );
    }

    const votes = (width: number): number => shapes.filter((shape) => widthsOf(shape).includes(width)).length;
    const [columns] = shapes.flatMap(widthsOf).sort((a, b) => votes(b) - votes(a));
    const model = 1 + shapes.findIndex((shape) => widthsOf(shape).includes(columns));
    let count = 0;
    for (const row of this.#rows()) {
      this.#checkCells(++count * columns, row.line);
      if (!widthsOf(shapeOf(row.text)).includes(columns)) this.#ragged(row, count, `row ${model} has ${columns}`);
    }
    return this.#fill(count, columns, columns);
  }

  #square(row: BoardLine, shape: RowShape): Board {
    const { tokens, longTokens, letters } = shape;
    const widths = widthsOf(shape);
    this.#checkCells(widths[widths.length - 1], row.line);
    const cells = widths.find((width) => Number.isInteger(Math.sqrt(width)));
    // A few long words are a title or a slip sooner than the rows of a very flat board.
    const isRows =
      longTokens > tokens / 2 ? letters <= 2 * tokens * tokens : cells === undefined && letters === 2 * tokens;
    if (tokens > 1 && isRows) {
      return this.#tokensAsRows(row).alone(true);
    }
    if (cells !== undefined && (tokens === 1 || longTokens <= tokens / 2))
      return this.#fill(Math.sqrt(cells), Math.sqrt(cells), cells);
    const advice = "put / between the rows, as in pers/late/sind";
    const problem =
      tokens > 1 && longTokens > 0
        ? "this looks like words, not a board"
        : `${counted(widths[0], "tile")} do not make a square`;
    return this.#refuse(`${problem}; ${advice}`, row.line);
  }
}
