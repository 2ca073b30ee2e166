import { placing } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import { type Advice, type Warn, warnOf } from "../../base/notice.js";
import { type OptionsOf, WARN } from "../../base/options.js";
import { counted, grouped, listed, quoted } from "../../base/phrases.js";
import { CASING, type Casing, casingIn, hasTooManyMarks, isAscii, isLetters, lowerCase } from "../../text/letters.js";
import { countLineEnds, linesOf } from "../../text/lines.js";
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

/** In a list of so many entries that is mostly in lower case, a capital marks a name or an abbreviation. */
const NAMES_FROM = 10_000;

/** The entries that are written alike: with no capital, with only a first one, or with any other. */
interface Group {
  readonly blocks: WordBlock[];
  words: string[];
  count: number;
  /** Its first entry, where that is at hand. */
  example?: string;
}

/** Which entries with a capital a large list keeps. German nouns have a first one. */
export type KeptCapitals = "all" | "first" | "none";

const KEEP_NAMES: Advice = { action: "keep them", option: "keepNames" };
const KEEP_NOUNS: Advice = { action: "keep German nouns", option: "tiles", value: "german" };

const emptyGroup = (): Group => ({ blocks: [], words: [], count: 0 });

/** Turns a list's entries into blocks of clean words, and sums up the entries that are none. */
export class WordCollector {
  readonly #file: string | undefined;
  readonly #onWarning: Warn | undefined;
  readonly #kept: KeptCapitals;
  readonly #plain: Group = emptyGroup();
  readonly #capitalized: Group = emptyGroup();
  readonly #capitals: Group = emptyGroup();
  readonly #encoder: BareEncoder = new BareEncoder();
  readonly #examples: string[] = [];
  /** Entries that wait until the casing is known. */
  readonly #waiting: [entry: string, line: number | undefined][] = [];
  #casing: Casing | undefined;
  #entries: number = 0;
  #letters: number = 0;
  #skipped: number = 0;

  constructor(file: string | undefined, { casing, onWarning }: WordOptions, kept: KeptCapitals = "all") {
    this.#file = file;
    this.#casing = casing;
    this.#onWarning = onWarning;
    this.#kept = kept;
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
      const group = word === entry ? this.#plain : this.#groupOf(entry);
      group.example ??= entry;
      if (group.words.push(word) === WORDS_IN_BLOCK) this.#flush(group);
    } else if (word !== "" && this.#skipped++ < EXAMPLES) {
      this.#examples.push(line === undefined ? quoted(entry) : `${quoted(entry)} (line ${line})`);
    }
  }

  #groupOf(entry: string): Group {
    if (this.#kept === "all" || !/\p{Lu}/u.test(entry)) return this.#plain;
    return /.\p{Lu}/u.test(entry) ? this.#capitals : this.#capitalized;
  }

  #lower(entry: string, line: number | undefined): string {
    if (isAscii(entry)) return lowerCase(entry, this.#casing);
    return placing({ file: this.#file, line }, () => lowerCase(entry, this.#casing)).replaceAll("ŀ", "l·");
  }

  /** Takes lines at once if they have nothing but ASCII letters of one case, and then returns how many they are. */
  addBareLines(bytes: Uint8Array): number | undefined {
    const bare = this.#casing === "plain" ? this.#encoder.encode(bytes) : undefined;
    if (!bare || (bare.written === "mixed" && this.#kept !== "all")) return undefined;
    this.#addBlock(bare.written === "upper" && this.#kept !== "all" ? this.#capitals : this.#plain, bare, bare.entries);
    return bare.lineEnds;
  }

  /** The same for lines of any letters, in any case. */
  addLetterLines(text: string): number | undefined {
    if (this.#casing === undefined) return undefined;
    const lineEnds = this.addBareLines(new TextEncoder().encode(text));
    if (lineEnds !== undefined || hasTooManyMarks(text)) return lineEnds;
    const words = lowerCase(text, this.#casing);
    if (/[^\p{L}\r\n]|ŀ/u.test(words)) return undefined;
    if (words === text || this.#kept === "all") this.#addLines(this.#plain, words);
    else if (!/\p{Ll}/u.test(text)) this.#addLines(this.#capitals, words);
    else {
      const withoutCapitals = text.replace(/[^\r\n]+/g, (entry) => {
        if (entry === entry.toLowerCase()) return entry;
        this.add(entry, undefined);
        return "";
      });
      this.#addLines(this.#plain, lowerCase(withoutCapitals, this.#casing));
    }
    return countLineEnds(text);
  }

  #addLines(group: Group, words: string): void {
    let entries = 0;
    for (const line of linesOf(words)) entries += Number(line !== "");
    this.#addBlock(group, this.#encoder.encode(new TextEncoder().encode(words)) ?? `${words}\n`, entries);
  }

  #warn(reason: string, ...advice: Advice[]): void {
    warnOf(this.#onWarning, { file: this.#file, reason, advice });
  }

  /** The groups that count as names, with a note on them. */
  #names(): Group[] {
    const isMostlyLower = this.#entries >= NAMES_FROM && 2 * this.#plain.count > this.#entries;
    const groups = this.#kept === "first" ? [this.#capitals] : [this.#capitalized, this.#capitals];
    const count = groups.reduce((sum, group) => sum + group.count, 0);
    if (!isMostlyLower || count === 0) return [];
    const examples = groups.flatMap(({ example }) => (example === undefined ? [] : quoted(example)));
    const which = `with a capital${this.#kept === "first" ? " past the first letter" : ""}`;
    const such = examples.length > 0 ? `, such as ${listed(examples)}` : "";
    // German lists have a third of their entries so, and others an eighth at most.
    const nouns = this.#kept === "none" && 4 * count > this.#entries ? [KEEP_NOUNS] : [];
    this.#warn(`skipped ${counted(count, "entry", "entries")} ${which}${such}`, KEEP_NAMES, ...nouns);
    return groups;
  }

  end(): CollectedWords {
    const casing = this.settleCasing();
    const groups = [this.#plain, this.#capitalized, this.#capitals];
    for (const group of groups) this.#flush(group);
    if (this.#skipped > 0) {
      const examples = this.#examples.join(", ") + (this.#skipped > EXAMPLES ? ", …" : "");
      this.#warn(`skipped ${counted(this.#skipped, "entry", "entries")} that tiles cannot spell: ${examples}`);
    }
    const names = this.#names();
    return { blocks: groups.flatMap((group) => (names.includes(group) ? [] : group.blocks)), casing };
  }

  #flush(group: Group): void {
    if (group.words.length > 0) this.#addLines(group, group.words.join("\n"));
    group.words = [];
  }

  /** The counts here stop a list that is far too long before it is all in memory. `encodeWords` has the last word. */
  #addBlock(group: Group, block: WordBlock, entries: number): void {
    this.#entries += entries;
    this.#letters += typeof block === "string" ? block.length : block.codes.length;
    if (this.#entries > LIMITS.listWords) throw pastLimit(`${grouped(LIMITS.listWords)} words`, this.#file);
    if (this.#letters > LIMITS.listLetters + 2 * LIMITS.listWords) {
      throw pastLimit(`${grouped(LIMITS.listLetters)} letters`, this.#file);
    }
    group.count += entries;
    group.blocks.push(block);
  }
}
