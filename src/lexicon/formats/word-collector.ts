import { atPlace, placing, type Warn } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import { type OptionsOf, WARN } from "../../base/options.js";
import { counted, grouped, quoted } from "../../base/phrases.js";
import { CASING, type Casing, casingIn, hasTooManyMarks, isAscii, isLetters, lowerCase } from "../../text/letters.js";
import { countLineEnds } from "../../text/lines.js";
import { BareEncoder, pastLimit, type WordBlock } from "../codes.js";

export const WORD_OPTIONS = {
  /** "turkish" reads a capital I as ı. By default the list's own words tell, by their İ and ı. */
  casing: CASING,
  onWarning: WARN,
};

export type WordOptions = OptionsOf<typeof WORD_OPTIONS>;

export interface CollectedWords {
  readonly blocks: readonly WordBlock[];
  readonly casing: Casing;
  /** Each word with what stands beside it, if that was asked for. */
  readonly definitions?: readonly Definition[];
}

export type Definition = readonly [word: string, text: string];

const WORDS_IN_BLOCK = 65536;
/** The casing is told from this many entries. */
const CASING_ENTRIES = 2000;
const EXAMPLES = 3;

/** Turns a list's entries into blocks of clean words, and sums up the entries that are none. */
export class WordCollector {
  readonly #file: string | undefined;
  readonly #onWarning: Warn | undefined;
  readonly #blocks: WordBlock[] = [];
  readonly #encoder: BareEncoder = new BareEncoder();
  readonly #examples: string[] = [];
  /** Entries that wait until the casing is known. */
  readonly #waiting: [entry: string, line: number | undefined][] = [];
  #casing: Casing | undefined;
  #words: string[] = [];
  #entries: number = 0;
  #letters: number = 0;
  #skipped: number = 0;

  constructor(file: string | undefined, { casing, onWarning }: WordOptions) {
    this.#file = file;
    this.#casing = casing;
    this.#onWarning = onWarning;
  }

  /** Settles the casing, unless it is settled. By default, it is that of the entries so far. */
  settleCasing(casing?: Casing): Casing {
    this.#casing ??= casing ?? casingIn(this.#waiting.map(([entry]) => entry.slice(0, LIMITS.marks)).join("\n"));
    for (const [entry, line] of this.#waiting.splice(0)) this.add(entry, line);
    return this.#casing;
  }

  add(entry: string, line: number | undefined): void {
    if (entry === "") return;
    if (this.#casing === undefined) {
      if (this.#waiting.push([entry, line]) === CASING_ENTRIES) this.settleCasing();
      return;
    }
    const isHuge = entry.length > 4 * LIMITS.wordLetters;
    const word = isHuge ? entry : this.#lower(entry, line);
    if (isHuge ? !/[^\p{L}]/u.test(word) : isLetters(word)) {
      if (this.#words.push(word) === WORDS_IN_BLOCK) this.#flush();
    } else if (word !== "" && this.#skipped++ < EXAMPLES) {
      this.#examples.push(line === undefined ? quoted(entry) : `${quoted(entry)} (line ${line})`);
    }
  }

  #lower(entry: string, line: number | undefined): string {
    if (isAscii(entry)) return lowerCase(entry, this.#casing);
    return placing({ file: this.#file, line }, () => lowerCase(entry, this.#casing)).replaceAll("ŀ", "l·");
  }

  /** Takes lines at once if they have nothing but ASCII letters, and then returns how many they are. */
  addBareLines(bytes: Uint8Array): number | undefined {
    const bare = this.#casing === "plain" ? this.#encoder.encode(bytes) : undefined;
    if (bare) this.#addBlock(bare, bare.entries);
    return bare?.lineEnds;
  }

  /** The same for lines of any letters. */
  addLetterLines(text: string): number | undefined {
    if (this.#casing === undefined) return undefined;
    const lineEnds = this.addBareLines(new TextEncoder().encode(text));
    if (lineEnds !== undefined || hasTooManyMarks(text)) return lineEnds;
    const words = lowerCase(text, this.#casing);
    if (/[^\p{L}\r\n]|ŀ/u.test(words)) return undefined;
    this.#addBlock(`${words}\n`, 0);
    return countLineEnds(text);
  }

  end(): CollectedWords {
    const casing = this.settleCasing();
    this.#flush();
    if (this.#skipped > 0) {
      const examples = this.#examples.join(", ") + (this.#skipped > EXAMPLES ? ", …" : "");
      const message = `skipped ${counted(this.#skipped, "entry", "entries")} that tiles cannot spell: ${examples}`;
      this.#onWarning?.(atPlace({ file: this.#file }, message));
    }
    return { blocks: this.#blocks, casing };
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
    if (this.#entries > LIMITS.listWords) throw pastLimit(`${grouped(LIMITS.listWords)} words`, this.#file);
    if (this.#letters > LIMITS.listLetters + 2 * LIMITS.listWords) {
      throw pastLimit(`${grouped(LIMITS.listLetters)} letters`, this.#file);
    }
    this.#blocks.push(block);
  }
}
