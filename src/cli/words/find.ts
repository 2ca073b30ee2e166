import { grouped } from "../../base/phrases.js";
import { type WordFacts, wordFacts } from "../../words/search/facts.js";
import { findWords, type RankedWord, type WordOrder, type WordQuery } from "../../words/search/find.js";
import { type Arguments, type Command, usageError } from "../arguments/command.js";
import { FLAGS, topOf } from "../arguments/inputs.js";
import { meaningOf } from "../arguments/meanings.js";
import { csvLine } from "../output/csv.js";
import {
  eachAs,
  isTerminal,
  printJsonList,
  printLines,
  report,
  STDOUT,
  shown,
  table,
  writeAll,
} from "../output/output.js";
import { QUERY_FLAGS, queryOf } from "./word-query.js";

type Row = RankedWord & WordFacts & { readonly meaning?: string };

/** So many words fill a terminal a few times. A pipe or a file gets them all. */
const ON_A_TERMINAL = 100;

const LETTER_FLAGS = ["pattern", "anagram", "within", "only", "has", "without"] as const;

function wordQueryOf(args: Arguments): WordQuery {
  return {
    ...Object.fromEntries(LETTER_FLAGS.map((flag) => [flag, args.text(flag)])),
    minLength: args.whole("min-length", 1),
    maxLength: args.whole("max-length", 1),
    vowels: args.whole("vowels", 0),
    baseForms: args.has("base-forms"),
    sort: args.text("sort") as WordOrder | undefined,
    from: args.whole("from", 1),
    top: topOf(args, Number.POSITIVE_INFINITY),
  };
}

const oneIn = (probability: number): string =>
  probability > 0 ? `1 in ${grouped(Math.round(1 / probability))}` : "never";

/** The columns of the table and of the CSV, each with its alignment. */
function columnsOf(args: Arguments): [name: keyof Row, align: string][] {
  const columns: [keyof Row, string][] = [
    ["rank", "r"],
    ["alphagram", "l"],
    ["front", "r"],
    ["word", "l"],
    ["back", "l"],
    ["points", "r"],
    ["probability", "r"],
  ];
  if (args.text("sort") === "commonness") columns.push(["commonness", "r"]);
  if (args.has("define")) columns.push(["meaning", "l"]);
  return columns;
}

function cellOf(row: Row, name: keyof Row): string | number {
  const value = row[name] ?? "";
  return typeof value === "object" ? value.join(" ") : value;
}

function* csvLines(args: Arguments, rows: Iterable<Row>): Generator<string> {
  // Anki takes the first field for a note's identity, so the word leads.
  const names = [...new Set<keyof Row>(["word", ...columnsOf(args).map(([name]) => name)])];
  yield csvLine(names);
  for (const row of rows) yield csvLine(names.map((name) => cellOf(row, name)));
}

function tableOf(args: Arguments, rows: Iterable<Row>): Iterable<string> {
  const columns = columnsOf(args);
  const cells = Array.from(rows, (row) =>
    columns.map(([name]) =>
      name === "probability" && row.probability !== undefined
        ? oneIn(row.probability)
        : shown(String(cellOf(row, name))),
    ),
  );
  return table(
    columns.map(([name]) => name),
    cells,
    columns.map(([, align]) => align).join(""),
  );
}

export const command: Command = {
  usage: [""],
  about: "Prints the words that meet every condition, one a line.",
  flags: {
    pattern: {
      value: "PATTERN",
      help: "that fit: ? is one letter, * any run, [aeiou] one of those, and [^r] any other",
    },
    anagram: { value: "TILES", help: "that use all of these tiles; ? and classes such as [aeiou] are one tile each" },
    within: { value: "TILES", help: "that use some of these tiles" },
    only: { value: "LETTERS", help: "made only of these letters, in any number" },
    has: { value: "LETTERS", help: "with all of these letters, each as often as it is given" },
    without: { value: "LETTERS", help: "with none of these letters" },
    "min-length": { value: "N", help: "of N letters or more" },
    "max-length": { value: "N", help: "of N letters or fewer" },
    vowels: { value: "N", help: "with just N vowels" },
    "base-forms": { help: "that are no inflection, in English; this goes by rules, which err now and then" },
    sort: { value: "ORDER", help: "alphabet (the default), points, probability or commonness" },
    from: { value: "RANK", help: "start at this place in the order, from 1" },
    top: { value: "N", help: `list N words (default: all, or ${ON_A_TERMINAL} on a terminal)` },
    all: FLAGS.all,
    table: { help: "show each word's rank, alphagram, hooks, points and probability" },
    define: FLAGS.define,
    csv: { help: "print that table as CSV, for a spreadsheet or Anki" },
    ...QUERY_FLAGS,
  },
  examples: [
    "--only acehlmp --has h --min-length 4",
    "--pattern '?[^r]a?[^e]' --has r --without cne --base-forms",
    "--anagram 'satine?' --define",
    "--min-length 7 --max-length 7 --sort probability --from 501 --top 500 --csv",
  ],
  async run(args) {
    if (args.positionals.length > 0) {
      throw usageError("words find takes each condition after a flag, and in quotes, as in --pattern 'c?t'");
    }
    args.refuseBoth("json", "csv");
    for (const format of ["json", "csv"]) args.refuseBoth("table", format);
    const query = wordQueryOf(args);
    const { lexicon, options, explain } = await queryOf(args);
    const found = await findWords(lexicon, { ...query, ...options });
    if (found.length === 0) explain(LETTER_FLAGS.map((flag) => (flag === "without" ? "" : args.all(flag))).join(" "));

    const isCut = isTerminal(STDOUT) && !["top", "all", "json", "csv"].some((flag) => args.has(flag));
    const words = isCut ? found.slice(0, ON_A_TERMINAL) : found;
    const meaning = await meaningOf(args, lexicon, options.tiles);
    const rows = eachAs(
      words,
      (ranked): Row => ({
        ...ranked,
        ...wordFacts(lexicon, ranked.word, options),
        ...(meaning && { meaning: meaning(ranked.word) }),
      }),
    );
    if (args.has("json")) printJsonList("words", rows);
    else if (!args.has("csv") && !args.has("table") && !meaning) printLines(words.map(({ word }) => word));
    else writeAll(eachAs(args.has("csv") ? csvLines(args, rows) : tableOf(args, rows), (line) => `${line}\n`));
    if (words.length < found.length)
      report(`these are ${words.length} of ${grouped(found.length)} words; --all lists them all`);
    return 0;
  },
};
