import { atPlace } from "../../base/notice.js";
import { escapeControls, quoted } from "../../base/phrases.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { loadGame } from "../../node/files/load-scrabble.js";
import { judgeGameInThreads, judgeTurnInThreads } from "../../node/threads/scrabble-threads.js";
import type { Game } from "../../scrabble/formats/game.js";
import type { Leaves } from "../../scrabble/leaves/leaves.js";
import { summarizeReviews } from "../../scrabble/review/careers.js";
import type { JudgedReview, JudgeOptions } from "../../scrabble/review/judge.js";
import { listNamedBy, otherList } from "../../scrabble/review/other-list.js";
import { rulesOfRecord } from "../../scrabble/review/record-rules.js";
import { replay } from "../../scrabble/review/replay.js";
import { type Review, replayGame, reviewGame } from "../../scrabble/review/review.js";
import type { Rules } from "../../scrabble/rules/rules.js";
import type { TileSet } from "../../tiles/tile-set.js";
import { type Arguments, type Command, usageError } from "../arguments/command.js";
import { FLAGS, readOptionsOf, seedOf } from "../arguments/inputs.js";
import { INTERRUPTED, interruption } from "../arguments/interruption.js";
import { hasListFor } from "../arguments/word-lists.js";
import { printLines, report, warn } from "../output/output.js";
import { withProgress } from "../output/progress.js";
import { printPlays, tilesOf } from "./plays.js";
import { drawn, lexiconFor, listFields, otherListNote, RULES_FLAGS, rulesChoiceOf } from "./position-argument.js";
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
  readonly rules: Rules & { readonly isGuessed: boolean };
  /** Undefined if its tiles have no list. */
  readonly lexicon: Lexicon | undefined;
  readonly leaves: Leaves | undefined;
}

/** All the files are read first, so that a bad one is refused before any long work. With `needsList`, so is one without a list. */
async function loadGames(args: Arguments, files: readonly string[], needsList: boolean): Promise<Loaded[]> {
  const options = await rulesChoiceOf(args);
  const bySet = new Map<TileSet, Pick<Loaded, "lexicon" | "leaves">>();
  const games: Loaded[] = [];
  for (const file of files) {
    const game = await loadGame(file, readOptionsOf(args));
    const rules = rulesOfRecord(game, options);
    const { tileSet, layout, isGuessed } = rules;
    const note = (message: string): void => warn(atPlace({ file }, message));
    if (isGuessed) note(`its letters and points fit the ${tileSet.name} tiles on the ${layout.name} board`);
    const shared = bySet.get(tileSet) ?? {
      lexicon: needsList || hasListFor(args, tileSet) ? await lexiconFor(args, tileSet) : undefined,
      leaves: await leavesOf(args, tileSet),
    };
    bySet.set(tileSet, shared);
    const { lexicon } = shared;
    const other = lexicon ? otherList(lexicon, game) : listNamedBy(game);
    if (!lexicon) {
      const list = other
        ? `its word list ${quoted(other)} is not built in, nor any for the`
        : "no word list is built in for the";
      note(`${list} ${tileSet.name} tiles, so only its points are checked; give one with --words`);
    } else if (other) note(otherListNote(other, lexicon.name));
    games.push({ file, game, rules, ...shared });
  }
  return games;
}

function byPointsOf(loaded: Loaded): Review {
  const { lexicon, game, rules } = loaded;
  const review = lexicon ? reviewGame(lexicon, game, { rules }) : replayGame(game, { rules });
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
      const review = lexicon ? await judgeGameInThreads(lexicon, game, judging) : byPointsOf(loaded);
      reviews.push({ ...review, isGuessed: rules.isGuessed });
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
    ...RULES_FLAGS,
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
    const games = await loadGames(args, files, number !== undefined);
    if (by === "points") return void printReviews(args, games.map(byPointsOf), files);

    const warned = new Set<string>();
    const onWarning: typeof warn = (message, notice) => {
      if (!warned.has(message)) warn(message, notice);
      warned.add(message);
    };
    const options = { ...work, by, onWarning, signal: interruption() };
    if (number) await printTurn(args, games[0], number, options);
    else printReviews(args, await judgeAll(games, options), files);
    if (options.signal.aborted) report("stopped: this is the judgement so far");
    return options.signal.aborted ? INTERRUPTED : 0;
  },
};
