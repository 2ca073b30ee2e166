import { statSync } from "node:fs";
import { InputError } from "../../base/input-error.js";
import { checkSecondOptions, type OptionsOf, option } from "../../base/options.js";
import { affixFilesOf } from "../../lexicon/formats/hunspell.js";
import { READ_LEXICON_OPTIONS, type ReadLexiconOptions, readLexicon } from "../../lexicon/formats/word-list.js";
import { isLexicon, type Lexicon } from "../../lexicon/lexicon.js";
import { findList, type NamedList, namedLexicon, namedLists } from "../../lexicon/named/lists.js";
import type { Source } from "../../text/source.js";
import { checkPaths, fileSource, onFile } from "./files.js";

const LOAD_LEXICON_OPTIONS = {
  ...READ_LEXICON_OPTIONS,
  /** Files or named lists of words to leave out. */
  exclude: option<readonly string[]>("an array", Array.isArray),
};

export type LoadLexiconOptions = OptionsOf<typeof LOAD_LEXICON_OPTIONS>;

function isFile(path: string): boolean {
  return onFile(path, () => statSync(path, { throwIfNoEntry: false }))?.isDirectory() === false;
}

/** The built-in list that an argument names. A file of that name wins, but a folder does not. */
export function listNamed(path: string): NamedList | undefined {
  const list = findList(path);
  return list && !isFile(path) ? list : undefined;
}

type LoadNamed = (name: string) => Promise<Lexicon> | Lexicon;

async function sourcesOf(path: string, loadNamed: LoadNamed): Promise<(Source | Lexicon)[]> {
  const named = listNamed(path);
  if (named) return [await loadNamed(named.name)];
  if (/^\p{L}{1,40}$/u.test(path) && !onFile(path, () => statSync(path, { throwIfNoEntry: false }))) {
    const names = namedLists().map(({ name }) => name);
    throw new InputError("file", `no such file, and no built-in list; those are ${names.join(", ")}`, { file: path });
  }
  return [path, ...affixFilesOf(path).filter(isFile).slice(0, 1)].map((file) => fileSource(file));
}

/** A Hunspell dictionary brings the .aff beside it. */
export async function loadLists(
  paths: readonly string[],
  loadNamed: LoadNamed = namedLexicon,
): Promise<(Source | Lexicon)[]> {
  return (await Promise.all(paths.map((path) => sourcesOf(path, loadNamed)))).flat();
}

/** `readLexicon`, except that a lexicon which would not change is not read again. */
export async function joinLists(lists: readonly (Source | Lexicon)[], options: ReadLexiconOptions): Promise<Lexicon> {
  const [first] = lists;
  return lists.length === 1 && !options.exclude?.length && isLexicon(first) ? first : readLexicon(lists, options);
}

/** A lexicon of the words in one file or several. The name of a built-in list stands for it, unless a file has that name. */
export async function loadLexicon(paths: string | readonly string[], asked?: LoadLexiconOptions): Promise<Lexicon> {
  const options = checkSecondOptions(LOAD_LEXICON_OPTIONS, asked);
  const lists = await loadLists(checkPaths(paths));
  return joinLists(lists, { ...options, exclude: await loadLists(checkPaths(options.exclude ?? [])) });
}
