// Hands each source of words to the reader of its kind.

import { InputError, placing } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import { only } from "../../base/options.js";
import {
  checkSource,
  lineBlocks,
  nameOf,
  opened,
  READ_OPTIONS,
  type ReadOptions,
  readBytes,
  type Source,
} from "../../text/source.js";
import { type TileSet, tilesIn } from "../../tiles/tile-set.js";
import { isLexicon, type Lexicon } from "../lexicon.js";
import { affixFilesOf, hunspellWords, isAffixFile } from "./hunspell.js";
import { isKwg, readKwg } from "./kwg.js";
import { collectorFor, type ListOptions, ListReader } from "./list-reader.js";
import type { CollectedWords, Definition } from "./word-collector.js";

/** One word list. A Hunspell dictionary is two files. */
export interface ListSource {
  readonly list: Source | Lexicon;
  readonly file: string | undefined;
  readonly affixes: Source | undefined;
}

export interface ListWords extends CollectedWords {
  /** The tiles that the list itself brings. */
  readonly tiles?: TileSet | undefined;
}

/** The lists among what a program gives, with each .aff beside its .dic. */
export function listsAmong(given: readonly (Source | Lexicon)[]): ListSource[] {
  const all = Array.from(given, (list) => ({ list, file: isLexicon(list) ? undefined : nameOf(checkSource(list)) }));
  const lists = all.flatMap(({ list, file }) => {
    const affixes = all.find((other) => affixFilesOf(file).includes(other.file ?? ""))?.list as Source | undefined;
    return isAffixFile(file) ? [] : { list, file, affixes };
  });
  const stray = all.find(
    ({ file }) => isAffixFile(file) && !lists.some((list) => affixFilesOf(list.file).includes(file ?? "")),
  );
  if (!stray) return lists;
  throw new InputError("word-list", "holds Hunspell's rules, not words; give the .dic of the same name with it", {
    file: stray.file,
  });
}

function wordsOfLexicon(lexicon: Lexicon): ListWords {
  const definitions = [...(lexicon.extras.definitions ?? [])].flatMap(([word, texts]) =>
    texts.map((text): Definition => [word, text]),
  );
  return { blocks: [[...lexicon, ""].join("\n")], casing: lexicon.casing, definitions, tiles: tilesIn(lexicon) };
}

export async function wordsIn(
  { list, file, affixes }: ListSource,
  options: ListOptions & ReadOptions,
): Promise<ListWords> {
  if (isLexicon(list)) return wordsOfLexicon(list);
  if (affixes) {
    const collector = collectorFor(file, options);
    for (const word of await hunspellWords(list, affixes, only(READ_OPTIONS, options))) collector.add(word, undefined);
    return collector.end();
  }
  const [head, source] = await opened(list, options);
  const reading = { ...options, onProgress: undefined };
  if (isKwg(head, file)) {
    const [bytes, collector] = [await readBytes(source, reading, LIMITS.graphBytes), collectorFor(file, options)];
    const tiles = placing({ file }, () =>
      readKwg(bytes, file, tilesIn(options), (word) => collector.add(word, undefined)),
    );
    return { ...collector.end(), tiles };
  }
  const reader = new ListReader(file, options);
  for await (const bytes of lineBlocks(source, reading, LIMITS.listBytes, () => reader.line)) reader.pushBytes(bytes);
  return reader.end();
}
