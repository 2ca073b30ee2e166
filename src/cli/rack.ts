import { counted } from "../base/phrases.js";
import { type RackWord, rackRules, unusedOf } from "../rack/play.js";
import { parseRack, type Rack } from "../rack/rack.js";
import { rackWords } from "../rack/words.js";
import { rulesOf, tileSet } from "../tiles/tile-set.js";
import { BLANK } from "../tiles/typed-tiles.js";
import { type Command, usageError } from "./arguments/command.js";
import { FLAGS, LEXICON_FLAGS, lexiconOf, tilesOf, topOf, warnIfUnplayable } from "./arguments/inputs.js";
import { printJson, printLines, shown, styled, table } from "./output/output.js";

const blanksOf = ({ tiles }: RackWord): { index: number; letter: string }[] =>
  tiles.flatMap(({ face, isBlank }, index) => (isBlank ? [{ index, letter: face }] : []));
const blanksText = (found: RackWord): string =>
  blanksOf(found)
    .map(({ index, letter }) => `?=${letter} (letter ${index + 1})`)
    .join(", ");
const wordText = ({ word, also = [] }: RackWord): string => [word, ...also].join(", ");
const unusedText = (unused: readonly string[]): string => shown(unused.join(" "));

function asJson(found: RackWord): object {
  const { word, points, unused, also } = found;
  const blanks = blanksOf(found);
  return { word, points, unused, blanks: blanks.length ? blanks : undefined, also };
}

function describe(rack: Rack, words: readonly RackWord[], isList: boolean): string[] {
  const [best] = words;
  if (!best) return ["No word can be made.", `unused: ${unusedText(unusedOf(rack))}`];
  const hasBlanks = words.some((found) => blanksOf(found).length > 0);
  if (!isList) {
    const blanks = hasBlanks ? [`blank: ${blanksText(best)}`] : [];
    return [
      `${styled("bold", wordText(best))}  ${counted(best.points, "point")}`,
      ...blanks,
      `unused: ${unusedText(best.unused) || "(none)"}`,
    ];
  }
  const rows = words.map((found) => [
    wordText(found),
    String(found.points),
    ...(hasBlanks ? [blanksText(found)] : []),
    unusedText(found.unused),
  ]);
  return table(["word", "points", ...(hasBlanks ? ["blank"] : []), "unused"], rows, "lrll");
}

export const command: Command = {
  usage: ["LETTERS"],
  about: "Prints the highest-scoring word that the letters spell, and what is left. ? is a blank, and [CH] one tile.",
  flags: {
    bonus: { value: "N", help: "the word's Nth letter counts double (0: none)" },
    bingo: { help: "add the tile set's bonus to a word of seven tiles or more" },
    pattern: { value: "PATTERN", help: "play through letters on the board: ? is one tile from the rack, * any run" },
    "min-length": { value: "N", help: "the fewest letters in a word (default: 2)" },
    "max-length": { value: "N", help: "the most letters in a word" },
    top: FLAGS.top,
    all: FLAGS.all,
    json: FLAGS.json,
    ...LEXICON_FLAGS,
  },
  examples: [
    "'retain?' --bingo --top 5",
    "aeinrst --pattern '*z??'",
    "folgauv --tiles letras-pt --words palavras.txt --bonus 2",
  ],
  async run(args) {
    const letters = args.expect("the rack's letters", 1, Number.POSITIVE_INFINITY).join(" ");
    const tiles = (await tilesOf(args)) ?? tileSet();
    const rack = parseRack(letters, tiles);
    if (rack.tiles.length === 0) throw usageError("the rack is empty; give its letters, as in: tilewise rack retains");
    const minLength = args.whole("min-length", 1);
    const options = {
      bonus: args.whole("bonus", 0),
      bingo: args.has("bingo"),
      pattern: args.text("pattern"),
      minLength,
      maxLength: args.whole("max-length", minLength ?? 2),
      top: topOf(args, 1),
    };
    const lexicon = await lexiconOf(args);
    const { byTile } = rulesOf(tiles);
    warnIfUnplayable(lexicon, tiles, byTile);

    const faces = rack.tiles.map(({ face }) => face ?? "").join("") + rackRules(rack, options).onBoard.join("");
    const words = rackWords(faces.includes(BLANK) ? lexicon : lexicon.within(faces, byTile), rack, options);
    if (args.has("json")) printJson({ words: words.map(asJson) });
    else printLines(describe(rack, words, options.top > 1));
    return 0;
  },
};
