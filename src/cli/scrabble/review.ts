import { atPlace } from "../../base/input-error.js";
import { escapeControls } from "../../base/phrases.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { loadGame } from "../../node/files/load-scrabble.js";
import { judgeGameInThreads, judgeTurnInThreads } from "../../node/threads/scrabble-threads.js";
import type { Game } from "../../scrabble/formats/game.js";
import type { Leaves } from "../../scrabble/leaves/leaves.js";
import { summarizeReviews } from "../../scrabble/review/careers.js";
import { editionOfGame } from "../../scrabble/review/game-edition.js";
import type { JudgedReview, JudgeOptions } from "../../scrabble/review/judge.js";
import { replay } from "../../scrabble/review/replay.js";
import { type Review, reviewGame } from "../../scrabble/review/review.js";
import type { EditionChoice } from "../../scrabble/rules/edition.js";
import type { Edition } from "../../scrabble/rules/position.js";
import type { TileSet } from "../../tiles/tile-set.js";
import { type Arguments, type Command, usageError } from "../arguments/command.js";
import { FLAGS, readOptionsOf, seedOf } from "../arguments/inputs.js";
import { INTERRUPTED, interruption } from "../arguments/interruption.js";
import { printLines, report, warn } from "../output/output.js";
import { withProgress } from "../output/progress.js";
import { printPlays, tilesOf } from "./plays.js";
import { drawn, EDITION_FLAGS, editionOptionsOf, lexiconFor } from "./position-argument.js";
import { byJudgement, byPoints, ofCareers, ofOneTurn } from "./review-tables.js";
import {
  LEAVES_FLAG,
  leavesOf,
  measureOf,
  refuseFlags,
  SEARCH_FLAGS,
  searchOptionsOf,
  WORK_FLAGS,
  workOptionsOf,
} from "./strategy-flags.js";

/** A game with all that it takes to review it. */
interface Loaded {
  readonly file: string;
  readonly game: Game;
  readonly edition: Edition;
  readonly lexicon: Lexicon;
  readonly leaves: Leaves | undefined;
}

/** All the files are read first, so that a bad one is refused before any long work. */
async function loadGames(args: Arguments, files: readonly string[], options: EditionChoice): Promise<Loaded[]> {
  const bySet = new Map<TileSet, Pick<Loaded, "lexicon" | "leaves">>();
  const games: Loaded[] = [];
  for (const file of files) {
    const game = await loadGame(file, readOptionsOf(args));
    const { isGuessed, ...edition } = editionOfGame(game, options);
    const { tileSet, layout } = edition;
    if (isGuessed)
      warn(atPlace({ file }, `its letters and points fit the ${tileSet.name} tiles on the ${layout.name} board`));
    const named = game.pragmas.find(({ name }) => name === "lexicon")?.value;
    const shared = bySet.get(tileSet) ?? {
      lexicon: await lexiconFor(args, tileSet, named),
      leaves: await leavesOf(args, tileSet),
    };
    bySet.set(tileSet, shared);
    games.push({ file, game, edition, ...shared });
  }
  return games;
}

async function printTurn(
  args: Arguments,
  { game, edition, lexicon, leaves }: Loaded,
  number: number,
  options: JudgeOptions,
): Promise<void> {
  const turn = await withProgress("Judging", (show) =>
    judgeTurnInThreads(lexicon, game, number, { ...options, leaves, onProgress: ({ done }) => show(done, 1) }),
  );
  if (args.has("json")) return printPlays(turn);
  const { position } = replay(game, edition).steps[game.events.findIndex(({ line }) => line === turn.line)];
  printLines([...drawn(position, tilesOf(turn.judgement.plays[0])), ...ofOneTurn(turn)]);
}

function judgeAll(games: readonly Loaded[], options: JudgeOptions): Promise<JudgedReview[]> {
  return withProgress("Judging", async (show) => {
    const reviews: JudgedReview[] = [];
    for (const [at, { file, game, lexicon, leaves }] of games.entries()) {
      const onProgress = ({ done }: { done: number }): void =>
        show(at + done, games.length, games.length > 1 ? escapeControls(file) : "");
      reviews.push(await judgeGameInThreads(lexicon, game, { ...options, leaves, onProgress }));
      if (options.signal?.aborted) break;
    }
    return reviews;
  });
}

function printReviews(args: Arguments, reviews: readonly (Review | JudgedReview)[], files: readonly string[]): void {
  const [first] = reviews;
  if (files.length === 1 && args.has("json")) printPlays(first);
  else if (files.length === 1) printLines("by" in first ? byJudgement(first) : byPoints(first));
  else if (!args.has("json")) printLines(ofCareers(summarizeReviews(reviews), reviews, files));
  else
    printPlays({
      games: reviews.map((review, at) => ({ file: files[at], ...review })),
      players: summarizeReviews(reviews),
    });
  for (const [at, { problems }] of reviews.entries()) {
    for (const { line, message } of problems) warn(atPlace({ file: files[at], line }, message));
  }
}

export const command: Command = {
  usage: ["GAME.gcg…"],
  about: [
    "Replays a game, checks its points, and sets each turn beside the highest-scoring move.",
    "By equity or sim it gives each turn's loss against the best play, and solves the endgame. Ctrl-C prints what is judged.",
    "Several games give one summary for each player.",
  ].join("\n"),
  flags: {
    by: { value: "points|equity|sim", help: "what a turn is judged by (default: points, or sim with --turn)" },
    turn: { value: "N", help: "go deep on one turn, counted from 1: its candidates, with 5,000 iterations" },
    leaves: LEAVES_FLAG,
    ...SEARCH_FLAGS,
    seconds: { value: "N", help: "how long to think about each turn (default: a fixed amount of work)" },
    ...WORK_FLAGS,
    json: FLAGS.json,
    ...EDITION_FLAGS,
  },
  examples: ["game.gcg --words my-list.txt", "game.gcg --by sim", "game.gcg --turn 7", "club/*.gcg --by equity"],
  async run(args) {
    const files = args.expect("a GCG file", 1, Number.POSITIVE_INFINITY);
    const number = args.whole("turn", 1);
    const by = measureOf(args, ["points", "equity", "sim"], number ? "sim" : args.has("leaves") ? "equity" : "points");
    if (by === "points") refuseFlags(args, ["turn", "leaves", "top", "seconds"], "--by equity or --by sim");
    if (by !== "sim") refuseFlags(args, ["plies", "iterations"], "--by sim");
    if (number && files.length > 1) throw usageError("--turn is for one game at a time");
    // All the games share one seed, since only one is printed. By equity it is always the same, unless it is given.
    const work = { ...searchOptionsOf(args), ...workOptionsOf(args), ...(by !== "sim" && { seed: seedOf(args) }) };
    const { listTiles, ...edition } = await editionOptionsOf(args);
    const games = await loadGames(args, files, { ...edition, listTiles });
    if (by === "points")
      return void printReviews(
        args,
        games.map(({ lexicon, game }) => reviewGame(lexicon, game, edition)),
        files,
      );

    const warned = new Set<string>();
    const onWarning = (message: string): void => {
      if (!warned.has(message)) warn(message);
      warned.add(message);
    };
    const options = { ...work, ...edition, by, onWarning, signal: interruption() };
    if (number) await printTurn(args, games[0], number, options);
    else printReviews(args, await judgeAll(games, options), files);
    if (options.signal.aborted) report("stopped: this is the judgement so far");
    return options.signal.aborted ? INTERRUPTED : 0;
  },
};
