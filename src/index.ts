export { formatNotice } from "./base/format-notice.js";
export { InputError, type InputErrorCode } from "./base/input-error.js";
export type { Advice, Notice } from "./base/notice.js";
export type { Seed } from "./base/random.js";
export { createWorkerPool, servePool, type WorkerPool, type WorkerPoolOptions } from "./jobs/worker-pool.js";
export {
  createLexicon,
  formatLexicon,
  type ParseLexiconOptions,
  parseLexicon,
  type ReadLexiconOptions,
  readLexicon,
} from "./lexicon/formats/word-list.js";
export type { Lexicon } from "./lexicon/lexicon.js";
export { englishLexicon } from "./lexicon/lists/english.js";
export { cleanLexicon } from "./lexicon/named/clean.js";
export { commonness } from "./lexicon/named/commonness.js";
export { listForTiles, type NamedList, namedLexicon, namedLists } from "./lexicon/named/lists.js";
export type { Casing } from "./text/letters.js";
export { type ByteSource, type ReadOptions, readText, type Source } from "./text/source.js";
export { formatTileSet, type ParseTileSetOptions, parseTileSet } from "./tiles/formats/tile-file.js";
export { TILE_SET_NAMES, type Tile, type TileSet, tileSet } from "./tiles/tile-set.js";
export { defineWord } from "./words/meanings/define.js";
export type { PartOfSpeech, Sense } from "./words/meanings/sense.js";
export { type Mismatches, mismatches } from "./words/mismatch.js";
export { findWord, type Hooks, hooks, playableShare, type QueryOptions } from "./words/queries.js";
export { type WordFacts, wordFacts } from "./words/search/facts.js";
export { findWords, type RankedWord, type WordOrder, type WordQuery } from "./words/search/find.js";
export { anagrams, matchWords } from "./words/search/shortcuts.js";
