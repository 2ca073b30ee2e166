import { basename } from "node:path";
import { counted, escapeControls, quoted } from "../../base/phrases.js";
import { playMatchInThreads } from "../../node/threads/scrabble-threads.js";
import type { Match } from "../../scrabble/players/match.js";
import { openingOf } from "../../scrabble/players/match.js";
import { type ComputerPlayer, checkLevel, LEVELS, type Level } from "../../scrabble/players/players.js";
import { rulesFor } from "../../scrabble/rules/rules.js";
import type { TileSet } from "../../tiles/tile-set.js";
import { type Arguments, type Command, usageError } from "../arguments/command.js";
import { FLAGS } from "../arguments/inputs.js";
import { INTERRUPTED, interruption } from "../arguments/interruption.js";
import { QUEUE_FLAG, queueOf } from "../arguments/queue.js";
import { printJson, printLines, report, shown, styled, table } from "../output/output.js";
import { withProgress } from "../output/progress.js";
import { percentOf, signed, tenthsOf } from "./plays.js";
import { lexiconFor, RULES_FLAGS, rulesChoiceOf } from "./position-argument.js";
import { saverTo } from "./saved-games.js";
import { leavesOf, refuseFlags, WORK_FLAGS, workOptionsOf } from "./strategy-flags.js";

const USUAL_PAIRS = 100;

/** A level, with the file of its leave values after a colon. */
function partsOf(text: string): { level: Level; path: string | undefined } {
  const [, name, path] = /^([^:]*)(?::(.*))?$/s.exec(text) as (string | undefined)[];
  const level = checkLevel(name?.toLowerCase());
  if (path === "") throw usageError(`${quoted(text)} lacks the file of leave values after its colon`);
  return { level, path };
}

/** A player is named after its file, with the folders only if the other's file has the same name. */
async function playersOf(
  args: Arguments,
  texts: readonly string[],
  tiles: TileSet,
): Promise<(ComputerPlayer & { name: string })[]> {
  const parts = texts.map(partsOf);
  const isAlike = new Set(parts.map(({ path }) => path && basename(path))).size === 1;
  const players = [];
  for (const { level, path } of parts) {
    const name = path === undefined ? level : `${level}:${escapeControls(isAlike ? path : basename(path))}`;
    players.push({ level, name, leaves: path === undefined ? undefined : await leavesOf(args, tiles, path) });
  }
  return players;
}

function describe({ games, wins, error, spread, players }: Match, seed: number): string[] {
  const rows = players.map(({ name, wins, points, bingos }) => [
    shown(name),
    percentOf(wins),
    tenthsOf(points),
    bingos.toFixed(2),
  ]);
  const share = `${percentOf(wins)} ± ${tenthsOf(100 * error)} of ${counted(games, "game")}`;
  return [
    ...table(["player", "wins", "points", "bingos"], rows, "lrrr"),
    `${shown(players[0].name)} wins ${share}, with a mean spread of ${signed(tenthsOf(spread))}.`,
    styled("dim", `seed ${seed}; ± is one standard error`),
  ];
}

export const command: Command = {
  usage: ["A B"],
  about: [
    "Sets two computer players against each other. Each bag is played twice, with the seats swapped.",
    `The players are ${LEVELS.join(", ")}, and the last three with leave values of their own, as in equity:FILE.`,
    "Ctrl-C prints the result so far.",
  ].join("\n"),
  flags: {
    pairs: { value: "N", help: `how many bags to play (default: ${USUAL_PAIRS})` },
    seconds: { value: "N", help: "how long an expert thinks about each turn (default: a fixed amount of work)" },
    save: { value: "FOLDER", help: "save each game there, as GCG" },
    force: FLAGS.force,
    ...WORK_FLAGS,
    queue: QUEUE_FLAG,
    json: FLAGS.json,
    ...RULES_FLAGS,
  },
  examples: ["equity points --pairs 1000 --seed 1", "expert casual --pairs 1 --save games"],
  async run(args) {
    const queue = queueOf(args);
    args.refuseBoth("queue", "threads");
    if (!args.has("save")) refuseFlags(args, ["force"], "--save");
    const names = args.expect("two players, such as equity points", 2);
    const options = { ...workOptionsOf(args), pairs: args.whole("pairs", 1) ?? USUAL_PAIRS };
    const rules = rulesFor(await rulesChoiceOf(args));
    const { tileSet } = rules;
    const [first, second] = await playersOf(args, names, tileSet);
    const lexicon = await lexiconFor(args, tileSet);
    const folder = args.text("save");
    const opening = (number: number): string => openingOf(rules, [first.name, second.name], options.seed, number);
    const saving = { games: 2 * options.pairs, isForced: args.has("force"), openingOf: queue ? opening : undefined };
    const onGame = folder === undefined ? undefined : saverTo({ folder, ...saving });
    const signal = interruption();
    const match = await withProgress("Playing", (show) =>
      playMatchInThreads(lexicon, first, second, {
        ...options,
        rules,
        queue,
        signal,
        onGame,
        onProgress: ({ match, done }) => show(done, 1, `${percentOf(match.wins)} of ${counted(match.games, "game")}`),
      }),
    );
    if (args.has("json")) printJson(match);
    else printLines(match.games > 0 ? describe(match, options.seed) : ["No pair of games was finished."]);
    if (signal.aborted) report(`stopped: this is the result so far with seed ${options.seed}`);
    return signal.aborted ? INTERRUPTED : 0;
  },
};
