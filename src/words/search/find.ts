import { checkTop, checkWhole, InputError } from "../../base/input-error.js";
import { BOOLEAN, checkOptions, NUMBER, type OptionsOf, text } from "../../base/options.js";
import { quoted } from "../../base/phrases.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { commonnessRater } from "../../lexicon/named/commonness.js";
import { type TileSet, tileSet } from "../../tiles/tile-set.js";
import { hasEnglishMeanings } from "../meanings/define.js";
import { QUERY_OPTIONS, spelledFor } from "../queries.js";
import { baseFormTest } from "./base-forms.js";
import { CONDITIONS, parseConditions } from "./conditions.js";
import { Leaders } from "./leaders.js";
import { Values } from "./values.js";
import { type Finder, textOf, walk } from "./walk.js";

export type WordOrder = "alphabet" | "points" | "probability" | "commonness";

const ORDERS: readonly WordOrder[] = ["alphabet", "points", "probability", "commonness"];

/** The fastest of 9 to 13, for the likeliest 1,000 sevens in English. */
const PLENTIFUL = 11;

const WORD_QUERY = {
  ...CONDITIONS,
  /** Leaves out English inflections, such as "cats", "geese" and "running". It goes by rules, which err now and then. */
  baseForms: BOOLEAN,
  /** The highest first. Words that are equally probable go by their alphagrams, and all other equals by the alphabet. */
  sort: text<WordOrder>(),
  /** The rank of the first word to give, from 1. */
  from: NUMBER,
  /** How many words to give. By default, all. */
  top: NUMBER,
  ...QUERY_OPTIONS,
};

export type WordQuery = OptionsOf<typeof WORD_QUERY>;

/** Of the three measures, it has the one that it was sorted by. `wordFacts` tells more. */
export interface RankedWord {
  readonly word: string;
  /** Its place among all the words that meet the conditions, from 1. */
  readonly rank: number;
  readonly points?: number;
  readonly probability?: number;
  readonly commonness?: number;
}

function unmeasured(word: string, { name, tiles }: TileSet, sort: WordOrder): InputError {
  const isBagless = sort === "probability" && tiles.some(({ count }) => count === undefined);
  const cause = isBagless ? "have no counts" : `cannot spell ${quoted(word)}`;
  return new InputError("tiles", `the ${name} tiles ${cause}, so there is no order by ${sort}`, {
    advice: [{ action: "name the tiles", option: "tiles" }],
  });
}

/** The words of a list that meet every condition of a query. Where no tiles are named or brought by the list, values are the English ones. */
export async function findWords(lexicon: Lexicon, asked?: WordQuery): Promise<RankedWord[]> {
  const query = checkOptions(WORD_QUERY, asked);
  const { sort = "alphabet", baseForms } = query;
  if (!ORDERS.includes(sort)) {
    throw new InputError("option", `there is no order ${quoted(sort)}; there are ${ORDERS.join(", ")}`);
  }
  const skipped = checkWhole("from", query.from ?? 1, 1) - 1;
  const wanted = skipped + checkTop(query.top ?? Number.POSITIVE_INFINITY);
  const spelled = spelledFor(lexicon, { tiles: query.tiles });
  const { trie, wordsFor, tiles = tileSet() } = spelled;
  const conditions = parseConditions(query, spelled);
  if ((baseForms || sort === "commonness") && !(await hasEnglishMeanings(lexicon, { tiles }))) {
    const subject = baseForms ? "base forms are" : "commonness is";
    throw new InputError("word-list", `${subject} known for English alone, and this word list is not English`);
  }
  const isBaseForm = baseForms ? await baseFormTest(lexicon) : undefined;
  const commonness = sort === "commonness" ? await commonnessRater() : undefined;

  const words: RankedWord[] = [];
  if (sort === "alphabet") {
    walk(trie, conditions, (word, length) => {
      if (words.length >= wanted) return;
      const text = textOf(trie.letters, word, length);
      if (isBaseForm?.(text) === false) return;
      for (const spelling of wordsFor(text)) words.push({ word: spelling, rank: words.length + 1 });
    });
    return words.slice(skipped, wanted);
  }

  const values = new Values(trie.letters, tiles, conditions.maxLength);
  const leaders = new Leaders(wanted);
  const take: Finder = (word, length) => {
    const measure = commonness
      ? commonness(textOf(trie.letters, word, length))
      : sort === "points"
        ? values.points(word, length)
        : values.probability(word, length);
    if (Number.isNaN(measure)) throw unmeasured(textOf(trie.letters, word, length), tiles, sort);
    if (measure < leaders.floor || isBaseForm?.(textOf(trie.letters, word, length)) === false) return;
    leaders.add(word, length, measure);
  };
  const guide =
    sort === "probability" && Number.isFinite(wanted) ? values.guide(conditions.minLength, leaders) : undefined;
  if (guide) {
    // A short first walk, over the letters that the bag has most of, gives the guide a high floor from the start.
    const plentiful = tiles.tiles
      .toSorted((a, b) => (b.count ?? 0) - (a.count ?? 0))
      .slice(0, PLENTIFUL)
      .map(({ face }) => face);
    walk(
      trie,
      { ...conditions, isAllowed: (unit) => plentiful.includes(unit) && conditions.isAllowed(unit) },
      take,
      guide,
    );
    leaders.keepOnlyFloor();
  }
  walk(trie, conditions, take, guide);
  for (const { word, measure } of leaders.inOrder(sort === "probability")) {
    for (const spelling of wordsFor(textOf(trie.letters, word, word.length)))
      words.push({ word: spelling, rank: words.length + 1, [sort]: measure });
  }
  return words.slice(skipped, wanted);
}
