import { LIMITS } from "../../base/limits.js";
import { linesOf } from "../../text/lines.js";
import { lineBlocks, nameOf, type ReadOptions, type Source } from "../../text/source.js";
import { encodeWords, textOf, type WordBlock } from "../codes.js";
import { Lexicon } from "../lexicon.js";
import { type ListOptions, ListReader, noWords } from "./list-reader.js";

export interface ParseLexiconOptions extends ListOptions {
  /** The file's name, for messages. */
  readonly file?: string | undefined;
}

export interface ReadLexiconOptions extends ListOptions, ReadOptions {
  /** Lists of words to leave out. */
  readonly exclude?: readonly (Source | Lexicon)[] | undefined;
}

/** A lexicon from the text of a word list, in any of the formats of docs/formats.md. */
export function parseLexicon(text: string, options: ParseLexiconOptions = {}): Lexicon {
  const reader = new ListReader(options.file, options);
  reader.push(text);
  const blocks = reader.end();
  if (!hasWords(blocks)) throw noWords(options.file);
  return new Lexicon(encodeWords(blocks, options.file, options.onWarning));
}

/** A lexicon's words, one a line, in order. */
export function formatLexicon(lexicon: Lexicon): string {
  return [...lexicon, ""].join("\n");
}

/** A lexicon of exactly these entries. One that tiles cannot spell is skipped, with a warning. */
export function createLexicon(words: Iterable<string>, { onWarning }: Pick<ListOptions, "onWarning"> = {}): Lexicon {
  const reader = new ListReader(undefined, { onWarning });
  reader.pushEntries(words);
  return new Lexicon(encodeWords(reader.end(), undefined, onWarning));
}

function hasWords(blocks: readonly WordBlock[]): boolean {
  return blocks.some((block) => (typeof block === "string" ? /\S/.test(block) : block.entries > 0));
}

async function blocksOf(source: Source | Lexicon, options: ReadLexiconOptions): Promise<WordBlock[]> {
  if (source instanceof Lexicon) return [formatLexicon(source)];
  const reader = new ListReader(nameOf(source), options);
  for await (const bytes of lineBlocks(source, options, LIMITS.listBytes, () => reader.line)) reader.pushBytes(bytes);
  return reader.end();
}

function without(blocks: readonly WordBlock[], unwanted: readonly WordBlock[]): WordBlock[] {
  const words = new Set(unwanted.flatMap((block) => [...linesOf(textOf(block))]));
  return blocks.map((block) => `${[...linesOf(textOf(block))].filter((word) => !words.has(word)).join("\n")}\n`);
}

/** A lexicon of the words in one file or several, in any encoding that Tilewise reads, gzipped or not. */
export async function readLexicon(
  from: Source | Lexicon | readonly (Source | Lexicon)[],
  options: ReadLexiconOptions = {},
): Promise<Lexicon> {
  const sources: readonly (Source | Lexicon)[] = Array.isArray(from) ? from : [from];
  const names = sources.map((source) => (source instanceof Lexicon ? undefined : nameOf(source)));
  const wanted: WordBlock[] = [];
  for (const [index, source] of sources.entries()) {
    const blocks = await blocksOf(source, options);
    if (!hasWords(blocks)) throw noWords(names[index]);
    for (const block of blocks) wanted.push(block);
  }
  const unwanted: WordBlock[] = [];
  for (const source of options.exclude ?? [])
    unwanted.push(...(await blocksOf(source, { ...options, column: undefined })));
  const file = names.filter(Boolean).join(", ") || undefined;
  return new Lexicon(encodeWords(unwanted.length ? without(wanted, unwanted) : wanted, file, options.onWarning));
}
