import { atPlace } from "../../base/input-error.js";
import { loadGame } from "../../node/files/load-scrabble.js";
import { editionOfGame } from "../../scrabble/review/game-edition.js";
import { type Review, reviewGame, type Turn } from "../../scrabble/review/review.js";
import type { Command } from "../arguments/command.js";
import { FLAGS, readOptionsOf } from "../arguments/inputs.js";
import { printJson, printLines, shown, table, warn } from "../output/output.js";
import { EDITION_FLAGS, editionOptionsOf, lexiconFor } from "./position-argument.js";

function turnRow({ player, rack, isRackPartial, played, points, total, best, missed, unlisted }: Turn): string[] {
  return [
    shown(player),
    isRackPartial ? `${rack}…` : rack,
    shown(played),
    String(points),
    String(total),
    best ? `${best.at} ${best.word}` : "",
    best ? String(best.points) : "",
    missed ? String(missed) : "",
    unlisted.join(" "),
  ];
}

function describe({ turns, players }: Review): string[] {
  const hasUnlisted = turns.some(({ unlisted }) => unlisted.length > 0);
  const header = ["player", "rack", "played", "points", "total", "highest", "points", "missed"];
  const summaries = players.map(({ name, total, recorded, turns, bestTurns, missed, bingos, unlisted }) => [
    shown(name),
    total === recorded ? String(total) : `${total} (recorded: ${recorded})`,
    ...[turns, bestTurns, missed, bingos, unlisted].map(String),
  ]);
  return [
    ...table([...header, hasUnlisted ? "not in the list" : ""], turns.map(turnRow), "lllrrlrrl"),
    "",
    ...table(["player", "total", "turns", "highest", "missed", "bingos", "not in the list"], summaries, "lrrrrrr"),
    "",
    "Moves are ranked by points, not by strategy: a good player often takes fewer points to keep better tiles.",
    ...(turns.some(({ isRackPartial }) => isRackPartial)
      ? ["… marks a rack that the record gives only in part, so a higher move may be hidden."]
      : []),
  ];
}

export const command: Command = {
  usage: ["GAME.gcg"],
  about: "Replays a game, checks its points, and sets each turn beside the highest-scoring move.",
  flags: { json: FLAGS.json, ...EDITION_FLAGS },
  examples: ["game.gcg --words my-list.txt"],
  async run(args) {
    const [file] = args.expect("one GCG file", 1);
    const options = await editionOptionsOf(args);
    const game = await loadGame(file, readOptionsOf(args));
    const { tileSet, layout, isGuessed } = editionOfGame(game, options);
    if (isGuessed)
      warn(atPlace({ file }, `its letters and points fit the ${tileSet.name} tiles on the ${layout.name} board`));
    const lexicon = await lexiconFor(args, tileSet, game.pragmas.find(({ name }) => name === "lexicon")?.value);
    const review = reviewGame(lexicon, game, options);
    if (args.has("json")) printJson(review);
    else printLines(describe(review));
    for (const { line, message } of review.problems) warn(atPlace({ file, line }, message));
    return 0;
  },
};
