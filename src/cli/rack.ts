import { counted, quoted } from "../base/phrases.js";
import { type RackOptions, type RackWord, rackRules, unusedOf } from "../rack/play.js";
import { parseRack, type Rack } from "../rack/rack.js";
import { type RackList, rackList } from "../rack/words.js";
import { lookupOf, tileSet } from "../tiles/tile-set.js";
import { BLANK } from "../tiles/typed-tiles.js";
import { type Arguments, type Command, usageError } from "./arguments/command.js";
import { refuseFiles } from "./arguments/file-argument.js";
import { FLAGS, LEXICON_FLAGS, topOf } from "./arguments/inputs.js";
import { type Meaning, meaningOf } from "./arguments/meanings.js";
import { checkLanguages, lexiconOf, playedTilesOf } from "./arguments/word-lists.js";
import { GRADE_FLAGS, outputsOf } from "./grading/flags.js";
import { eachAs, printJsonList, printLines, shown, styled, tableLines, writeAll } from "./output/output.js";

const blanksOf = ({ tiles }: RackWord): { index: number; letter: string }[] =>
  tiles.flatMap(({ face, isBlank }, index) => (isBlank ? [{ index, letter: face }] : []));
const blanksText = (found: RackWord): string =>
  blanksOf(found)
    .map(({ index, letter }) => `?=${letter} (letter ${index + 1})`)
    .join(", ");
const wordText = ({ word, also = [] }: RackWord): string => [word, ...also].join(", ");
const unusedText = (unused: readonly string[]): string => shown(unused.join(" "));

function asJson(found: RackWord, meaning: Meaning | undefined): object {
  const { word, points, unused, also } = found;
  const blanks = blanksOf(found);
  return { word, points, unused, blanks: blanks.length ? blanks : undefined, also, meaning: meaning?.(word) };
}

function* wordsOf(list: RackList): Generator<RackWord> {
  for (let index = 0; index < list.length; index++) yield list.at(index);
}

function describeBest(rack: Rack, best: RackWord | undefined, meaning: Meaning | undefined): string[] {
  if (!best) return ["No word can be made.", `unused: ${unusedText(unusedOf(rack))}`];
  return [
    `${styled("bold", wordText(best))}  ${counted(best.points, "point")}`,
    ...(meaning ? [`meaning: ${shown(meaning(best.word)) || "(none known)"}`] : []),
    ...(blanksOf(best).length > 0 ? [`blank: ${blanksText(best)}`] : []),
    `unused: ${unusedText(best.unused) || "(none)"}`,
  ];
}

function usesBlanks(rack: Rack, list: RackList): boolean {
  if (rack.tiles.some(({ face }) => face === BLANK))
    for (const found of wordsOf(list)) if (blanksOf(found).length > 0) return true;
  return false;
}

function printTable(rack: Rack, list: RackList, meaning: Meaning | undefined): void {
  const hasBlanks = usesBlanks(rack, list);
  const header = ["word", "points", ...(hasBlanks ? ["blank"] : []), "unused", ...(meaning ? ["meaning"] : [])];
  const rowOf = (found: RackWord): string[] => [
    wordText(found),
    String(found.points),
    ...(hasBlanks ? [blanksText(found)] : []),
    unusedText(found.unused),
    ...(meaning ? [shown(meaning(found.word))] : []),
  ];
  writeAll(
    eachAs(
      tableLines(header, () => eachAs(wordsOf(list), rowOf), "lrlll"),
      (line) => `${line}\n`,
    ),
  );
}

function optionsOf(args: Arguments): RackOptions {
  const minLength = args.whole("min-length", 1);
  return {
    bonus: args.whole("bonus", 0),
    bingo: args.has("bingo"),
    pattern: args.text("pattern"),
    minLength,
    maxLength: args.whole("max-length", minLength ?? 2),
  };
}

async function runOnFile(args: Arguments, file: string, outputs: readonly string[] | undefined): Promise<number> {
  if (args.positionals.length > 0)
    throw usageError(
      `give letters or --racks, not both; if ${quoted(args.positionals[0])} is an output, put it after --grade`,
    );
  for (const flag of ["top", "all", "define"]) args.refuseBoth("racks", flag);
  return (await import("./grading/rack.js")).runOnRacks(args, file, outputs, optionsOf(args));
}

export const command: Command = {
  usage: ["LETTERS", "--racks FILE [--grade FILE…]"],
  about: "Prints the highest-scoring word that the letters spell, and what is left. ? is a blank, and [CH] one tile.",
  flags: {
    bonus: { value: "N", help: "the word's Nth letter counts double (0: none)" },
    bingo: { help: "add the tile set's bonus to a word of seven tiles or more" },
    pattern: { value: "PATTERN", help: "play through letters on the board: ? is one tile from the rack, * any run" },
    "min-length": { value: "N", help: "the fewest letters in a word (default: 2)" },
    "max-length": { value: "N", help: "the most letters in a word" },
    top: FLAGS.top,
    all: FLAGS.all,
    define: FLAGS.define,
    racks: { value: "FILE", help: "answer each rack of this file, which has one a line" },
    ...GRADE_FLAGS,
    json: FLAGS.json,
    ...LEXICON_FLAGS,
  },
  examples: [
    "'retain?' --bingo --top 5",
    "aeinrst --pattern '*z??'",
    "folgauv --tiles letras-pt --words palavras.txt --bonus 2",
    "--racks racks.txt --words letras --grade outputs/*.txt",
  ],
  async run(args) {
    const [file, outputs] = [args.text("racks"), outputsOf(args, ["csv"])];
    if (file !== undefined) return runOnFile(args, file, outputs);
    if (outputs) throw usageError("--grade needs the racks that the programs were given: --racks FILE");
    const typed = args.expect("the rack's letters", 1, Number.POSITIVE_INFINITY);
    refuseFiles(args, typed, "letters");
    const letters = typed.join(" ");
    const tiles = (await playedTilesOf(args)) ?? tileSet();
    const rack = parseRack(letters, tiles);
    if (rack.tiles.length === 0) throw usageError("the rack is empty; give its letters, as in: tilewise rack retains");
    const options = optionsOf(args);
    const top = topOf(args, 1);
    const lexicon = await lexiconOf(args, tiles);
    const { byTile } = lookupOf(tiles);
    const explain = checkLanguages(args, lexicon, tiles, letters + (options.pattern ?? ""));

    const faces = rack.tiles.map(({ face }) => face ?? "").join("") + rackRules(rack, options).onBoard.join("");
    const list = rackList(faces.includes(BLANK) ? lexicon : lexicon.within(faces, byTile), rack, options, top);
    if (list.length === 0) explain(letters + (options.pattern ?? ""));
    const meaning = await meaningOf(args, lexicon, tiles);
    if (args.has("json"))
      printJsonList(
        "words",
        eachAs(wordsOf(list), (found) => asJson(found, meaning)),
      );
    else if (top > 1 && list.length > 0) printTable(rack, list, meaning);
    else printLines(describeBest(rack, list.length > 0 ? list.at(0) : undefined, meaning));
    return 0;
  },
};
