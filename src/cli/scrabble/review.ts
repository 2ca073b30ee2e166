import { atPlace } from "../../base/notice.js";
import { escapeControls } from "../../base/phrases.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { judgeGameInThreads, judgeTurnInThreads } from "../../node/threads/scrabble-threads.js";
import { summarizeReviews } from "../../scrabble/review/careers.js";
import type { JudgedReview, JudgeOptions } from "../../scrabble/review/judge.js";
import { replay } from "../../scrabble/review/replay.js";
import { type Review, replayGame, reviewGame } from "../../scrabble/review/review.js";
import { playerNamed, playersNamed } from "../../scrabble/review/turns.js";
import { type Arguments, type Command, usageError } from "../arguments/command.js";
import { FLAGS, seedOf } from "../arguments/inputs.js";
import { INTERRUPTED, interruption } from "../arguments/interruption.js";
import { printLines, report, warn } from "../output/output.js";
import { withProgress } from "../output/progress.js";
import { type Loaded, loadGames } from "./game-argument.js";
import { printPlays, tilesOf } from "./plays.js";
import { drawn, listFields, RULES_FLAGS } from "./position-argument.js";
import { byJudgement, byPoints, ofCareers, ofOneTurn } from "./review-tables.js";
import {
  LEAVES_FLAG,
  measureOf,
  refuseFlags,
  SEARCH_FLAGS,
  searchOptionsOf,
  WORK_FLAGS,
  workOptionsOf,
} from "./strategy-flags.js";

/** The games that a player is in. It refuses a name that is in none. */
function gamesOf(all: readonly Loaded[], name: string | undefined): readonly Loaded[] {
  const games = all.filter(({ game }) => name === undefined || playersNamed(game.players, name).length > 0);
  if (games.length === 0)
    playerNamed(
      all.flatMap(({ game }) => game.players),
      name as string,
    );
  return games;
}

function byPointsOf(loaded: Loaded, player: string | undefined): Review {
  const { lexicon, game, rules } = loaded;
  const review = lexicon ? reviewGame(lexicon, game, { rules, player }) : replayGame(game, { rules, player });
  return { ...review, isGuessed: rules.isGuessed };
}

async function printTurn(args: Arguments, loaded: Loaded, number: number, options: JudgeOptions): Promise<void> {
  const { game, rules, leaves } = loaded;
  const lexicon = loaded.lexicon as Lexicon;
  const turn = await withProgress("Judging", (show) =>
    judgeTurnInThreads(lexicon, game, number, {
      ...options,
      rules,
      leaves,
      onProgress: ({ done }) => show(done, 1),
    }),
  );
  if (args.has("json")) return printPlays({ ...turn, ...listFields(lexicon, game) });
  const { position } = replay(game, rules).steps[game.events.findIndex(({ line }) => line === turn.line)];
  printLines([...drawn(position, tilesOf(turn.judgement.plays[0])), ...ofOneTurn(turn)]);
}

function judgeAll(games: readonly Loaded[], options: JudgeOptions): Promise<(Review | JudgedReview)[]> {
  return withProgress("Judging", async (show) => {
    const reviews: (Review | JudgedReview)[] = [];
    for (const [at, loaded] of games.entries()) {
      const { file, game, rules, lexicon, leaves } = loaded;
      const onProgress = ({ done }: { done: number }): void =>
        show(at + done, games.length, games.length > 1 ? escapeControls(file) : "");
      const judging = { ...options, rules, leaves, onProgress };
      const review = lexicon ? await judgeGameInThreads(lexicon, game, judging) : byPointsOf(loaded, options.player);
      reviews.push({ ...review, isGuessed: rules.isGuessed });
      if (options.signal?.aborted) break;
    }
    return reviews;
  });
}

function printReviews(args: Arguments, reviews: readonly (Review | JudgedReview)[], files: readonly string[]): void {
  const [first] = reviews;
  const isAlone = args.positionals.length === 1;
  if (isAlone && args.has("json")) printPlays(first);
  else if (isAlone) printLines("by" in first ? byJudgement(first) : byPoints(first));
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
    player: { value: "NAME", help: "only this player's turns, by nickname or name" },
    leaves: LEAVES_FLAG,
    ...SEARCH_FLAGS,
    seconds: { value: "N", help: "how long to think about each turn (default: a fixed amount of work)" },
    ...WORK_FLAGS,
    json: FLAGS.json,
    ...RULES_FLAGS,
  },
  examples: [
    "game.gcg --words my-list.txt",
    "game.gcg --by sim",
    "game.gcg --turn 7",
    "club/*.gcg --by equity --player ann",
  ],
  async run(args) {
    const files = args.expect("a GCG file", 1, Number.POSITIVE_INFINITY);
    const number = args.whole("turn", 1);
    const by = measureOf(args, ["points", "equity", "sim"], number ? "sim" : args.has("leaves") ? "equity" : "points");
    if (by === "points") refuseFlags(args, ["turn", "leaves", "top", "seconds"], "--by equity or --by sim");
    if (by !== "sim") refuseFlags(args, ["plies", "iterations"], "--by sim");
    if (number && files.length > 1) throw usageError("--turn is for one game at a time");
    // All the games share one seed, since only one is printed. By equity it is always the same, unless it is given.
    const work = { ...searchOptionsOf(args), ...workOptionsOf(args), ...(by !== "sim" && { seed: seedOf(args) }) };
    const player = args.text("player");
    const games = gamesOf(await loadGames(args, files, number !== undefined), player);
    const reviewed = games.map(({ file }) => file);
    if (by === "points")
      return void printReviews(
        args,
        games.map((game) => byPointsOf(game, player)),
        reviewed,
      );

    const warned = new Set<string>();
    const onWarning: typeof warn = (message, notice) => {
      if (!warned.has(message)) warn(message, notice);
      warned.add(message);
    };
    const options = { ...work, by, player, onWarning, signal: interruption() };
    if (number) await printTurn(args, games[0], number, options);
    else printReviews(args, await judgeAll(games, options), reviewed);
    if (options.signal.aborted) report("stopped: this is the judgement so far");
    return options.signal.aborted ? INTERRUPTED : 0;
  },
};
