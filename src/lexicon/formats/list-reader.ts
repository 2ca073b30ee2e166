import { atPlace, checkWhole, InputError, type Warn } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import { counted, quoted } from "../../base/phrases.js";
import { cellsOf, endsInQuotes, isSeparatorHint } from "../../text/cells.js";
import { countLineEnds, linesOf } from "../../text/lines.js";
import { blockDecoder } from "../../text/source.js";
import { isLetters, lowerCase } from "../../text/spelling.js";
import { BareEncoder, tooManyWords, type WordBlock } from "../codes.js";
import { guessFormat, hasDefinitionMarks, isNumber, type ListFormat, SEPARATORS } from "./list-format.js";
import { wordsInJson } from "./list-json.js";

export interface ListOptions {
  /** Where a line's words are, if the guess is wrong: a column from 1, or "all". */
  readonly column?: number | "all" | undefined;
  readonly onWarning?: Warn | undefined;
}

/** The format is guessed from this many lines, each cut to SAMPLE_WIDTH, or from the first SAMPLE_CHARACTERS. */
const SAMPLE_LINES = 200;
const SAMPLE_WIDTH = 1000;
const SAMPLE_CHARACTERS = 32768;
const WORDS_IN_BLOCK = 65536;
const EXAMPLES = 3;
/** A quoted cell may run over so many lines. Past that, its quote is taken as a stray one. */
const CELL_LINES = 20;

/** A line without its comment and outer spaces. Rules and a spreadsheet's empty rows come out empty. */
function contentOf(line: string): string {
  const hash = line.includes("#") ? line.search(/(?:^"?|\s)#/) : -1;
  const content = (hash < 0 || (hash > 0 && line.includes('"')) ? line : line.slice(0, hash))
    .replace(/^[^\S\t]+/, "")
    .trimEnd();
  return /^[-=_*,;"\s\cZ]*$/.test(content) || isSeparatorHint(content) ? "" : content;
}

/** Turns the text of one word list, given in blocks of whole lines, into clean words. */
export class ListReader {
  readonly #file: string | undefined;
  readonly #options: ListOptions;
  readonly #blocks: WordBlock[] = [];
  readonly #encoder: BareEncoder = new BareEncoder();
  readonly #decode: (bytes: Uint8Array, line: number) => string;
  readonly #examples: string[] = [];
  #words: string[] = [];
  #head: string = "";
  #isJson: boolean = false;
  #line: number = 1;
  #format: ListFormat | undefined;
  #headings: number = 0;
  /** The lines of a row that is still inside a quoted cell. */
  #open: string[] = [];
  #entries: number = 0;
  #letters: number = 0;
  #skipped: number = 0;

  constructor(file: string | undefined, options: ListOptions) {
    if (typeof options.column === "number") checkWhole("the word column", options.column, 1);
    this.#file = file;
    this.#options = options;
    this.#decode = blockDecoder(file, options.onWarning);
  }

  /** The number of the next line. */
  get line(): number {
    return this.#line + countLineEnds(this.#head);
  }

  pushBytes(bytes: Uint8Array): void {
    const bare = this.#isSimple() ? this.#encoder.encode(bytes) : undefined;
    if (!bare) {
      this.push(this.#decode(bytes, this.line));
      return;
    }
    this.#line += bare.lineEnds;
    this.#addBlock(bare, bare.entries);
  }

  push(text: string): void {
    if (this.#format) {
      this.#read(text);
      return;
    }
    if (!/\S/.test(this.#head)) this.#isJson = /^\s*(?:\[\s*["\][{]|\{\s*")/.test(text);
    this.#head += text;
    if (this.#head.length > LIMITS.lineBytes + SAMPLE_CHARACTERS) throw tooManyWords(this.#file);
    if (this.#head.length >= SAMPLE_CHARACTERS && !this.#isJson) this.#start();
  }

  /** Entries that are already apart, each of which is one word or none. */
  pushEntries(entries: Iterable<string>): void {
    for (const entry of entries) this.#add(entry.trim(), undefined);
  }

  end(): WordBlock[] {
    if (!this.#format && this.#isJson) this.pushEntries(wordsInJson(this.#head, this.#file));
    else if (!this.#format) this.#start();
    for (const row of this.#open.splice(0)) this.#readRow(row, undefined);
    this.#flush();
    if (this.#skipped > 0) {
      const more = this.#skipped > EXAMPLES ? ", …" : "";
      this.#warn(
        `skipped ${counted(this.#skipped, "entry", "entries")} that tiles cannot spell: ${this.#examples.join(", ")}${more}`,
      );
    }
    return this.#blocks;
  }

  #warn(message: string): void {
    this.#options.onWarning?.(atPlace({ file: this.#file }, message));
  }

  #start(): void {
    const sample: string[] = [];
    const gaps: boolean[] = [];
    let open = "";
    for (const line of linesOf(this.#head.slice(0, SAMPLE_CHARACTERS))) {
      const content = open + contentOf(line.slice(0, SAMPLE_WIDTH));
      open = endsInQuotes(content) && content.length < SAMPLE_WIDTH / 2 ? `${content} ` : "";
      if (content === "") gaps[sample.length] = true;
      else if (!open && sample.push(content) === SAMPLE_LINES) break;
    }
    const isBare = sample.every((line, at) => /^[a-z]+$/.test(line) && (at > 0 || !/^(?:word|dict)/.test(line)));
    const guess = isBare
      ? undefined
      : guessFormat(sample, gaps[1] === true && !(gaps[2] && sample.length > 2), this.#file);
    this.#headings = guess?.headings ?? 0;
    this.#format = this.#chosenFormat(sample) ?? guess?.format ?? { kind: "words", spaces: false };

    if (this.#format.kind === "hunspell") {
      this.#warn("is a Hunspell dictionary, which holds stems only: plurals and other forms will be missing");
    } else if (this.#headings > 0) {
      this.#warn(`took ${sample.slice(0, this.#headings).map(quoted).join(" and ")} as a heading, not as words`);
    }
    if (guess?.isDoubtful && this.#options.column === undefined) {
      this.#warn("read every word on each line; if only the first is meant, set the word column to 1");
    }
    const head = this.#head;
    this.#head = "";
    this.#read(head);
  }

  #chosenFormat(sample: readonly string[]): ListFormat | undefined {
    const { column } = this.#options;
    if (column === undefined) return undefined;
    if (column === "all") {
      this.#headings = 0;
      return { kind: "words", spaces: true };
    }
    const body = sample.slice(this.#headings);
    const separator = [..."\t;,"].find((mark) => body.filter((line) => line.includes(mark)).length > body.length * 0.8);
    return { kind: "table", separator: separator ?? " ", column: column - 1 };
  }

  /** Whether a line of letters alone is one word. */
  #isSimple(): boolean {
    return this.#format?.kind === "words" && this.#headings === 0 && this.#open.length === 0;
  }

  #read(text: string): void {
    if (this.#isSimple() && this.#readWhole(text)) return;
    for (const line of linesOf(text)) {
      const content = contentOf(line);
      if (this.#open.length > 0 || endsInQuotes(content)) this.#readOpenRow(content, this.#line);
      else if (content !== "") this.#readRow(content, this.#line);
      this.#line++;
    }
  }

  /** Takes a block at once if it has nothing but letters and line ends. */
  #readWhole(text: string): boolean {
    const bare = this.#encoder.encode(new TextEncoder().encode(text));
    const words = bare ? "" : lowerCase(text);
    if (!bare && /[^\p{L}\r\n]|ŀ/u.test(words)) return false;
    this.#line += bare?.lineEnds ?? countLineEnds(text);
    this.#addBlock(bare ?? `${words}\n`, bare?.entries ?? 0);
    return true;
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
    if (this.#headings > 0) this.#headings--;
    else if (format?.kind === "hunspell") this.#add(row.split(/[/\s]/, 1)[0], line);
    else if (format?.kind === "table") {
      const cells = format.separator === " " ? row.trim().split(/\s+/) : [...cellsOf(row, format.separator)];
      this.#add(cells[format.column] ?? "", line);
    } else if (format?.kind === "first" || (!format?.spaces && hasDefinitionMarks(row))) {
      this.#add(row.trim().split(/[\s,;:=]/, 1)[0], line);
    } else {
      for (const cell of cellsOf(row, SEPARATORS)) this.#readCell(cell, format?.spaces === true, line);
    }
  }

  #readCell(cell: string, spaces: boolean, line: number | undefined): void {
    if (!/\s/.test(cell)) {
      if (!isNumber(cell)) this.#add(cell, line);
      return;
    }
    // A count or a bullet beside a word does not make a phrase of it.
    const isWord = (token: string): boolean => !isNumber(token) && !/^[-*•]$/.test(token);
    if (spaces) {
      for (const [token] of cell.matchAll(/\S+/g)) if (isWord(token)) this.#add(token.replace(/^"(.*)"$/, "$1"), line);
    } else {
      this.#add(cell.split(/\s+/, SAMPLE_WIDTH).filter(isWord).join(" "), line);
    }
  }

  #add(entry: string, line: number | undefined): void {
    if (entry === "") return;
    const word = entry.length > 4 * LIMITS.wordLetters ? entry : lowerCase(entry).replaceAll("ŀ", "l·");
    if (word.length > 4 * LIMITS.wordLetters ? !/[^\p{L}]/u.test(word) : isLetters(word)) {
      if (this.#words.push(word) === WORDS_IN_BLOCK) this.#flush();
    } else if (this.#skipped++ < EXAMPLES) {
      this.#examples.push(line === undefined ? quoted(entry) : `${quoted(entry)} (line ${line})`);
    }
  }

  #flush(): void {
    if (this.#words.length === 0) return;
    const text = `${this.#words.join("\n")}\n`;
    this.#addBlock(this.#encoder.encode(new TextEncoder().encode(text)) ?? text, this.#words.length);
    this.#words = [];
  }

  /** The counts here only stop a list that is far too long before it is all in memory. `encodeWords` has the last word. */
  #addBlock(block: WordBlock, entries: number): void {
    this.#entries += entries;
    this.#letters += typeof block === "string" ? block.length : block.codes.length;
    if (this.#entries > LIMITS.listWords || this.#letters > LIMITS.listLetters + 2 * LIMITS.listWords)
      throw tooManyWords(this.#file);
    this.#blocks.push(block);
  }
}

export function noWords(file: string | undefined): InputError {
  return new InputError("word-list", file === undefined ? "the word list has no words" : "has no words in it", {
    file,
  });
}
