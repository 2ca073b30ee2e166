import { checkString, isString, unexpected } from "../../base/given.js";
import { InputError } from "../../base/input-error.js";
import { checkSecondOptions, FILE, type OptionsOf, option } from "../../base/options.js";
import { type Casing, hasTooManyMarks, lowerCase } from "../../text/letters.js";
import { linesOf } from "../../text/lines.js";
import { READ_OPTIONS, type Source } from "../../text/source.js";
import { isBuiltInSet, type TileSet, tileSet, tilesIn } from "../../tiles/tile-set.js";
import { encodeWords, textOf, type WordBlock } from "../codes.js";
import { checkLexicon, isLexicon, Lexicon } from "../lexicon.js";
import { sieved } from "../sieve.js";
import { LIST_OPTIONS, ListReader } from "./list-reader.js";
import { type ListSource, type ListWords, listsAmong, wordsIn } from "./list-source.js";
import {
  type CollectedWords,
  type Definition,
  WORD_OPTIONS,
  WordCollector,
  type WordOptions,
} from "./word-collector.js";

const PARSE_LEXICON_OPTIONS = {
  ...LIST_OPTIONS,
  /** The file's name, for messages. */
  file: FILE,
};

export type ParseLexiconOptions = OptionsOf<typeof PARSE_LEXICON_OPTIONS>;

export const READ_LEXICON_OPTIONS = {
  ...LIST_OPTIONS,
  ...READ_OPTIONS,
  /** Lists of words to leave out. */
  exclude: option<readonly (Source | Lexicon)[]>("an array", Array.isArray),
};

export type ReadLexiconOptions = OptionsOf<typeof READ_LEXICON_OPTIONS>;

function checkHasWords({ blocks }: CollectedWords, file: string | undefined): void {
  if (blocks.some((block) => (typeof block === "string" ? /\S/.test(block) : block.entries > 0))) return;
  throw new InputError("word-list", file === undefined ? "the word list has no words" : "has no words in it", { file });
}

/** A list brings only tiles that are built in, and need not bring the usual ones. */
const broughtBy = (set: TileSet | undefined): string | undefined =>
  set && set !== tileSet() && isBuiltInSet(set) ? set.name : undefined;

function byWord(definitions: readonly Definition[], casing: Casing): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (const [entry, text] of definitions) {
    const word = hasTooManyMarks(entry) ? entry : lowerCase(entry, casing);
    const texts = found.get(word);
    if (texts) texts.push(text);
    else found.set(word, [text]);
  }
  return found;
}

/** A lexicon from the text of a word list, in any of the formats of docs/formats.md. */
export function parseLexicon(text: string, options?: ParseLexiconOptions): Lexicon {
  const { file, ...reading } = checkSecondOptions(PARSE_LEXICON_OPTIONS, options);
  const reader = new ListReader(file, reading);
  reader.push(checkString(text, "word-list", "a word list"));
  const words = reader.end();
  checkHasWords(words, file);
  const definitions = byWord(words.definitions ?? [], words.casing);
  const list = encodeWords(words.blocks, words.casing, file, reading.onWarning);
  return new Lexicon({ ...list, tiles: broughtBy(tilesIn(reading)) }, { definitions, name: file });
}

/** A lexicon's words, one a line, in order. */
export function formatLexicon(lexicon: Lexicon): string {
  return [...checkLexicon(lexicon), ""].join("\n");
}

/** A lexicon of exactly these entries. One that tiles cannot spell is skipped, with a warning. */
export function createLexicon(words: Iterable<string>, options?: WordOptions): Lexicon {
  const checked = checkSecondOptions(WORD_OPTIONS, options);
  if (isString(words) || typeof words?.[Symbol.iterator] !== "function") {
    throw unexpected("word-list", "an array of words (parseLexicon reads a text)", words);
  }
  const collector = new WordCollector(undefined, checked);
  for (const word of words) collector.add(checkString(word, "word-list", "each word").trim(), undefined);
  const { blocks, casing } = collector.end();
  return new Lexicon(encodeWords(blocks, casing, undefined, checked.onWarning));
}

function without(blocks: readonly WordBlock[], unwanted: readonly WordBlock[]): WordBlock[] {
  const words = new Set(unwanted.flatMap((block) => [...linesOf(textOf(block))]));
  return blocks.map((block) => `${[...linesOf(textOf(block))].filter((word) => !words.has(word)).join("\n")}\n`);
}

async function unwantedIn(excluded: readonly ListSource[], options: ReadLexiconOptions): Promise<WordBlock[]> {
  const excluding = { ...options, column: undefined, definitions: false, keepNames: true };
  const unwanted: WordBlock[] = [];
  for (const source of excluded) unwanted.push(...(await wordsIn(source, excluding)).blocks);
  return unwanted;
}

/** A lexicon's words are coded already, so they are sieved, and not written out and read again. */
function lexiconWithout(lexicon: Lexicon, unwanted: readonly WordBlock[], tiles: string | undefined): Lexicon {
  const letters = new Set(lexicon.alphabet);
  const words = unwanted.flatMap((block) => [...linesOf(textOf(block))]);
  const possible = words.filter((word) => [...word].every((letter) => letters.has(letter)));
  const other = new Lexicon(encodeWords([`${possible.join("\n")}\n`], lexicon.casing));
  const { name, definitions } = lexicon.extras;
  return new Lexicon(
    { ...sieved(lexicon.list, other, "others"), tiles: tiles ?? lexicon.tiles },
    { name, definitions },
  );
}

/** A lexicon of the words in one file or several, in any encoding that Tilewise reads, gzipped or not. */
export async function readLexicon(
  from: Source | Lexicon | readonly (Source | Lexicon)[],
  options?: ReadLexiconOptions,
): Promise<Lexicon> {
  const { exclude = [], ...reading } = checkSecondOptions(READ_LEXICON_OPTIONS, options);
  const [sources, excluded] = [listsAmong(Array.isArray(from) ? from : [from]), listsAmong(exclude)];
  const only = sources.length === 1 && reading.casing === undefined ? sources[0].list : undefined;
  if (isLexicon(only) && only.list.entries > 0 && excluded.length > 0) {
    const casing = only.casing === "turkish" ? only.casing : undefined;
    return lexiconWithout(only, await unwantedIn(excluded, { ...reading, casing }), broughtBy(tilesIn(reading)));
  }
  const wanted: ListWords[] = [];
  // A Turkish list settles it for the lists that follow, which may be too short to show it.
  let { casing } = reading;
  for (const source of sources) {
    const words = await wordsIn(source, { ...reading, casing });
    checkHasWords(words, source.file);
    if (words.casing === "turkish") casing ??= words.casing;
    wanted.push(words);
  }
  const unwanted = await unwantedIn(excluded, { ...reading, casing });

  const joined = (names: readonly (string | undefined)[]): string | undefined =>
    names.filter(Boolean).join(", ") || undefined;
  const all = wanted.flatMap(({ blocks }) => blocks);
  const blocks = unwanted.length ? without(all, unwanted) : all;
  const list = encodeWords(blocks, casing ?? "plain", joined(sources.map(({ file }) => file)), reading.onWarning);
  const lists = sources.flatMap(({ list }) => (isLexicon(list) ? list.list : []));
  const tiles = [tilesIn(reading), ...wanted.map((words) => words.tiles)].map(broughtBy).find(Boolean);
  const isEnglish = lists.some((each) => each.isEnglish) || lists.find((each) => each.isEnglish === false)?.isEnglish;
  const definitions = byWord(
    wanted.flatMap((words) => words.definitions ?? []),
    list.casing,
  );
  const name = joined(sources.map(({ list, file }) => (isLexicon(list) ? list.extras.name : file)));
  return new Lexicon({ ...list, tiles, isEnglish }, { definitions, name });
}
