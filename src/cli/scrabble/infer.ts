import { counted } from "../../base/phrases.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { type Inference, inferLeave } from "../../scrabble/review/infer.js";
import { formatRackTile } from "../../scrabble/rules/notation.js";
import type { TileSet } from "../../tiles/tile-set.js";
import { type Command, usageError } from "../arguments/command.js";
import { FLAGS } from "../arguments/inputs.js";
import { printJson, printLines, table, warn } from "../output/output.js";
import { loadGames } from "./game-argument.js";
import { percentOf } from "./plays.js";
import { listFields, RULES_FLAGS } from "./position-argument.js";
import { LEAVES_FLAG } from "./strategy-flags.js";

const LEAVES_SHOWN = 10;

function linesOf({ leaves, tiles }: Inference, number: number, set: TileSet): string[] {
  if (leaves[0].leave === "") return [`Turn ${number} kept no tiles.`];
  const likeliest = leaves.slice(0, LEAVES_SHOWN).map(({ leave, chance }) => [leave, percentOf(chance)]);
  const rows = tiles
    .toSorted((a, b) => b.expected - a.expected)
    .map(({ face, expected, prior }) => [formatRackTile(face, set), expected.toFixed(2), prior.toFixed(2)]);
  return [
    ...table(["leave", "chance"], likeliest, "lr"),
    ...(leaves.length > LEAVES_SHOWN ? [`and ${counted(leaves.length - LEAVES_SHOWN, "other")}`] : []),
    "",
    ...table(["tile", "expected", "prior"], rows, "lrr"),
    "",
    `This is an estimate of what turn ${number} kept, as the other player could know it.`,
    "Expected is how many of a tile the leave holds on average, and prior is the same with nothing inferred.",
  ];
}

export const command: Command = {
  usage: ["GAME.gcg --turn N"],
  about: [
    "Estimates what the player of a turn kept, from the play and the tiles that the other player had not seen.",
    "A rack is likely if that play is about the best for it. It never reads that player's rack from the record.",
  ].join("\n"),
  flags: {
    turn: { value: "N", help: "the turn, counted from 1" },
    leaves: LEAVES_FLAG,
    json: FLAGS.json,
    ...RULES_FLAGS,
  },
  examples: ["game.gcg --turn 7"],
  async run(args) {
    const files = args.expect("one GCG file", 1);
    const number = args.whole("turn", 1);
    if (number === undefined) throw usageError("scrabble infer needs --turn N, the turn whose leave it is to infer");
    const [{ game, rules, leaves, ...loaded }] = await loadGames(args, files, true);
    const lexicon = loaded.lexicon as Lexicon;
    const inference = inferLeave(lexicon, game, number, { rules, leaves, onWarning: warn });
    if (args.has("json")) printJson({ ...inference, ...listFields(lexicon, game) });
    else printLines(linesOf(inference, number, rules.tileSet));
    return 0;
  },
};
