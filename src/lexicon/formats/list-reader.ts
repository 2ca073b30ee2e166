import { checkWhole, InputError } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import { type Notice, warnOf } from "../../base/notice.js";
import { BOOLEAN, type OptionsOf, option } from "../../base/options.js";
import { quoted } from "../../base/phrases.js";
import { cellsOf, endsInQuotes, isSeparatorHint } from "../../text/cells.js";
import { decodeUtf8 } from "../../text/decode.js";
import { mayBeTurkish } from "../../text/letters.js";
import { countLineEnds, linesOf, withoutWrapping } from "../../text/lines.js";
import { languageOf } from "../../tiles/languages.js";
import { lookupOf, TILES, tilesIn } from "../../tiles/tile-set.js";
import { pastLimit } from "../codes.js";
import { cmudictWord } from "./cmudict.js";
import { needsAffixes } from "./hunspell.js";
import { isNumber, SEPARATORS, WORD_HEADER } from "./list-cells.js";
import { definitionAfter, definitionInRows, definitionsInJson } from "./list-definitions.js";
import { guessFormat, hasDefinitionMarks, type ListFormat } from "./list-format.js";
import { wordsInJson } from "./list-json.js";
import { isTruthColumn, rowCells, TABLE_SEPARATORS } from "./list-table.js";
import { isScrabble3d, scrabble3dMeaning, scrabble3dReader } from "./scrabble3d.js";
import { type CollectedWords, type Definition, WORD_OPTIONS, WordCollector } from "./word-collector.js";
import { isAlphagramList, unmarked } from "./zyzzyva.js";

export const LIST_OPTIONS = {
  ...WORD_OPTIONS,
  /** Where a line's words are, if the guess is wrong: a column from 1, or "all". */
  column: option<number | "all">('a number or "all"', (value) => typeof value === "number" || value === "all"),
  /** Keeps the definitions that stand beside the words, for `defineWord`. */
  definitions: BOOLEAN,
  /** Keeps the entries with a capital, which a large list in lower case would lose as names. */
  keepNames: BOOLEAN,
  /** The tiles that the list is for, which it then brings. They give a KWG its letters, and German ones keep its nouns. */
  tiles: TILES,
};

export type ListOptions = OptionsOf<typeof LIST_OPTIONS>;

export function collectorFor(file: string | undefined, options: ListOptions): WordCollector {
  const tiles = tilesIn(options);
  const casing = options.casing ?? (tiles && lookupOf(tiles).byTile.casing === "turkish" ? "turkish" : undefined);
  const kept = options.keepNames ? "all" : tiles && languageOf(tiles) === "german" ? "first" : "none";
  return new WordCollector(file, { casing, onWarning: options.onWarning }, kept);
}

/** The format is guessed from this many lines, each cut to SAMPLE_WIDTH, or from the first SAMPLE_CHARACTERS. */
const SAMPLE_LINES = 200;
const SAMPLE_WIDTH = 1000;
const SAMPLE_CHARACTERS = 32768;
/** A quoted cell may run over so many lines. Past that, its quote is taken as a stray one. */
const CELL_LINES = 20;

/** A line without its comment and outer spaces. Rules and a spreadsheet's empty rows come out empty. */
function contentOf(line: string): string {
  const hash = line.includes("#") ? line.search(/(?:^"?|\s)#/) : -1;
  const content = (hash < 0 || (hash > 0 && line.includes('"')) ? line : line.slice(0, hash))
    .replace(/^[^\S\t]+/, "")
    .trimEnd();
  return /^[-=_*,;:|"\s\cZ]*$/.test(content) || isSeparatorHint(content) || content.startsWith("```") ? "" : content;
}

/** The first lines that have content, and for each whether a gap stands before it. */
function sampleOf(head: string): { sample: string[]; gaps: boolean[] } {
  const sample: string[] = [];
  const gaps: boolean[] = [];
  let open = "";
  for (const line of linesOf(head)) {
    const content = open + contentOf(line.slice(0, SAMPLE_WIDTH));
    open = endsInQuotes(content) && content.length < SAMPLE_WIDTH / 2 ? `${content} ` : "";
    if (content === "") gaps[sample.length] = true;
    else if (!open && sample.push(content) === SAMPLE_LINES) break;
  }
  return { sample, gaps };
}

/** Finds the entries in the text of one word list, which is given in blocks of whole lines. */
export class ListReader {
  readonly #file: string | undefined;
  readonly #options: ListOptions;
  readonly #words: WordCollector;
  #head: string = "";
  #headLines: number = 0;
  #isJson: boolean = false;
  #line: number = 1;
  #format:
    | ListFormat
    | { readonly kind: "scrabble3d"; readonly wordOn: ReturnType<typeof scrabble3dReader> }
    | undefined;
  #headings: number = 0;
  #hasMarks: boolean = false;
  readonly #definitions: Definition[] = [];
  #definitionIn: ((row: readonly string[]) => string) | undefined;
  /** The lines of a row that is still inside a quoted cell. */
  #open: string[] = [];

  constructor(file: string | undefined, options: ListOptions) {
    if (typeof options.column === "number") checkWhole("the word column", options.column, 1);
    this.#file = file;
    this.#options = options;
    this.#words = collectorFor(file, options);
  }

  /** The number of the next line. */
  get line(): number {
    return this.#line + this.#headLines;
  }

  pushBytes(bytes: Uint8Array): void {
    const lines = this.#isSimple() ? this.#words.addBareLines(bytes) : undefined;
    if (lines === undefined) this.push(decodeUtf8(bytes, { file: this.#file, line: this.line }));
    else this.#line += lines;
  }

  push(text: string): void {
    if (this.#format) {
      this.#read(text);
      return;
    }
    this.#head += text;
    if (!this.#isJson) this.#isJson = /^\s*(?:\[\s*["\][{]|\{\s*")/.test(withoutWrapping(this.#head));
    if (this.#isJson && this.#head.length > LIMITS.jsonListBytes) {
      throw pastLimit(`${LIMITS.jsonListBytes / 2 ** 20} MB for JSON; give it with a word on each line`, this.#file);
    }
    if (this.#head.length >= SAMPLE_CHARACTERS && !this.#isJson) this.#start();
    else this.#headLines += countLineEnds(text);
  }

  end(): CollectedWords {
    if (this.#isJson) {
      const beside = (word: string, data: unknown): void => {
        for (const text of definitionsInJson(data)) this.#define(word, text);
      };
      const { column, definitions } = this.#options;
      const warn = (notice: Notice): void => this.#warn(notice);
      const options = { file: this.#file, column, warn, beside: definitions ? beside : undefined };
      for (const entry of wordsInJson(withoutWrapping(this.#head), options)) this.#words.add(entry.trim(), undefined);
    } else if (!this.#format) this.#start();
    for (const row of this.#open.splice(0)) this.#readRow(row, undefined);
    return { ...this.#words.end(), definitions: this.#definitions };
  }

  #define(word: string, text: string): void {
    if (word !== "" && text.trim() !== "") this.#definitions.push([word.trim(), text.trim()]);
  }

  #warn(notice: Notice): void {
    warnOf(this.#options.onWarning, { ...notice, file: this.#file });
  }

  #start(): void {
    const head = this.#head;
    const start = head.slice(0, SAMPLE_CHARACTERS);
    if (!mayBeTurkish(start)) this.#words.settleCasing("plain");
    const { sample, gaps } = sampleOf(start);
    this.#format = isScrabble3d(sample[0] ?? "")
      ? { kind: "scrabble3d", wordOn: scrabble3dReader() }
      : this.#formatOf(sample, gaps);
    [this.#head, this.#headLines] = ["", 0];
    this.#read(head);
  }

  /** Also sets how many lines are headings, and warns of what it guessed. */
  #formatOf(sample: readonly string[], gaps: readonly boolean[]): ListFormat {
    const { column } = this.#options;
    if (column === "all") return { kind: "words", spaces: true };
    const other = isTruthColumn(sample)
      ? "a column of true and false"
      : isAlphagramList(sample) && "a list of alphagrams";
    if (column === undefined && other) {
      const advice = [{ action: "save the words in their place, or take these", option: "column", value: 1 }] as const;
      throw new InputError("word-list", `is ${other}, not of words`, { file: this.#file, advice });
    }
    const mayBeHeading = /^(?:word|dict)/.test(sample[0] ?? "") || WORD_HEADER.test(sample[0] ?? "");
    const isBare = !mayBeHeading && sample.every((line) => /^[a-z]+$/.test(line));
    const guess = isBare ? undefined : guessFormat(sample, gaps, this.#file);
    let format = guess?.format ?? { kind: "words", spaces: false };
    if (format.kind === "hunspell" && column === undefined) throw needsAffixes(this.#file);
    this.#headings = guess?.headings ?? 0;
    this.#hasMarks = guess?.hasMarks ?? false;
    if (column !== undefined) {
      const body = sample.slice(this.#headings);
      const isOnMost = (mark: string): boolean => body.filter((line) => line.includes(mark)).length > body.length * 0.8;
      const separator = [...TABLE_SEPARATORS].find(isOnMost) ?? " ";
      const cells = rowCells(body[0] ?? "", separator);
      if (this.#headings === 0 && cells.length > 1 && WORD_HEADER.test(cells[column - 1] ?? "") && body.length > 1) {
        this.#headings = 1;
      }
      format = { kind: "table", separator, column: column - 1 };
    }
    if (format.kind === "table" && this.#options.definitions) {
      const { separator } = format;
      const rows = sample.map((line) => rowCells(line, separator));
      this.#definitionIn = definitionInRows(rows[this.#headings - 1] ?? [], rows.slice(this.#headings), format.column);
    }
    if (this.#headings > 0) {
      this.#warn({
        reason: `took ${sample.slice(0, this.#headings).map(quoted).join(" and ")} as a heading, not as words`,
      });
    }
    if (guess?.doubt && column === undefined) this.#warn(guess.doubt);
    return format;
  }

  /** Whether a line of letters alone is one word. */
  #isSimple(): boolean {
    return this.#format?.kind === "words" && this.#headings === 0 && this.#open.length === 0;
  }

  #read(text: string): void {
    const lines = this.#isSimple() ? this.#words.addLetterLines(text) : undefined;
    if (lines !== undefined) {
      this.#line += lines;
      return;
    }
    const format = this.#format;
    for (const line of linesOf(text)) {
      const number = this.#line++;
      if (format?.kind === "scrabble3d") {
        const word = format.wordOn(line, { file: this.#file, line: number });
        this.#words.add(word, number);
        if (this.#options.definitions) this.#define(word, scrabble3dMeaning(line));
        continue;
      }
      const content = contentOf(line);
      if (this.#open.length > 0 || endsInQuotes(content)) this.#readOpenRow(content, number);
      else if (content !== "") this.#readRow(content, number);
    }
  }

  #readOpenRow(content: string, line: number): void {
    this.#open.push(content);
    const row = this.#open.join(" ");
    if (endsInQuotes(row) && this.#open.length < CELL_LINES) return;
    const lines = this.#open.splice(0);
    for (const part of endsInQuotes(row) ? lines : [row]) this.#readRow(part, line);
  }

  #readRow(row: string, line: number | undefined): void {
    const format = this.#format;
    const spaces = format?.kind === "words" && format.spaces;
    if (this.#headings > 0) this.#headings--;
    else if (format?.kind === "quiz") this.#readQuizRow(format.answersOn(row), row, line);
    else if (format?.kind === "cmudict") this.#words.add(cmudictWord(row), line);
    else if (format?.kind === "table") this.#readTableRow(row, format, line);
    else if (format?.kind === "first" || (!spaces && hasDefinitionMarks(row))) {
      const [word] = row.trim().split(/[\s,;:=]/, 1);
      const bare = this.#add(word, line);
      if (this.#options.definitions) this.#define(bare, definitionAfter(row.trim(), word));
    } else {
      for (const cell of cellsOf(row, SEPARATORS)) this.#readCell(cell, spaces, line);
    }
  }

  /** Returns the entry without its marks. */
  #add(entry: string, line: number | undefined): string {
    const word = unmarked(entry, this.#hasMarks);
    this.#words.add(word, line);
    return word;
  }

  #readQuizRow(answers: readonly string[] | undefined, row: string, line: number | undefined): void {
    const reason = `this is a quiz of Zyzzyva's, but ${quoted(row)} has no answer to its question`;
    if (!answers) throw new InputError("word-list", reason, { file: this.#file, line });
    for (const word of answers) this.#words.add(word, line);
  }

  #readTableRow(row: string, { separator, column }: ListFormat & { kind: "table" }, line: number | undefined): void {
    const cells = rowCells(row, separator);
    const word = this.#add(cells[column] ?? "", line);
    if (!this.#definitionIn) return;
    // Where spaces part the columns, a definition is all the rest.
    const isRest = separator === " " && cells.slice(column + 1).filter((cell) => /\p{L}/u.test(cell)).length > 1;
    this.#define(
      word,
      isRest ? definitionAfter(cells.slice(column).join(" "), cells[column]) : this.#definitionIn(cells),
    );
  }

  #readCell(cell: string, spaces: boolean, line: number | undefined): void {
    if (!/\s/.test(cell)) {
      if (!isNumber(cell)) this.#add(cell, line);
      return;
    }
    // A count or a bullet beside a word does not make a phrase of it.
    const isWord = (token: string): boolean => !isNumber(token) && !/^[-*•+]$/.test(token);
    if (spaces) {
      for (const [token] of cell.matchAll(/\S+/g)) if (isWord(token)) this.#add(token.replace(/^"(.*)"$/, "$1"), line);
    } else {
      this.#add(cell.split(/\s+/, SAMPLE_WIDTH).filter(isWord).join(" "), line);
    }
  }
}
