import { basename, join } from "node:path";
import { InputError } from "../../base/input-error.js";
import { counted, escapeControls, quoted } from "../../base/phrases.js";
import { openFolder, saveText } from "../../node/files/save.js";
import { playMatchInThreads } from "../../node/threads/scrabble-threads.js";
import { formatGcg } from "../../scrabble/formats/gcg.js";
import type { Match, MatchOptions } from "../../scrabble/players/match.js";
import { type ComputerPlayer, checkLevel, LEVELS } from "../../scrabble/players/players.js";
import { editionOf } from "../../scrabble/rules/edition.js";
import type { TileSet } from "../../tiles/tile-set.js";
import { type Arguments, type Command, usageError } from "../arguments/command.js";
import { FLAGS } from "../arguments/inputs.js";
import { INTERRUPTED, interruption } from "../arguments/interruption.js";
import { QUEUE_FLAG, queueOf } from "../arguments/queue.js";
import { printJson, printLines, report, shown, styled, table } from "../output/output.js";
import { withProgress } from "../output/progress.js";
import { percentOf, signed, tenthsOf } from "./plays.js";
import { EDITION_FLAGS, editionOptionsOf, lexiconFor } from "./position-argument.js";
import { leavesOf, WORK_FLAGS, workOptionsOf } from "./strategy-flags.js";

const USUAL_PAIRS = 100;

/** A level, with the file of its leave values after a colon. */
async function playerOf(args: Arguments, text: string, tiles: TileSet): Promise<ComputerPlayer> {
  const [, name, path] = /^([^:]*)(?::(.*))?$/s.exec(text) as (string | undefined)[];
  const level = checkLevel(name?.toLowerCase());
  if (path === undefined) return level;
  if (path === "") throw usageError(`${quoted(text)} lacks the file of leave values after its colon`);
  return { level, leaves: await leavesOf(args, tiles, path), name: `${level}:${escapeControls(basename(path))}` };
}

function saverTo(folder: string, games: number): MatchOptions["onGame"] {
  const taken = openFolder(folder).find((name) => /^game-\d+\.gcg$/.test(name));
  if (taken)
    throw new InputError("file", `already holds games, such as ${taken}; give --save another folder`, { file: folder });
  return (game, number) =>
    saveText(join(folder, `game-${String(number).padStart(String(games).length, "0")}.gcg`), formatGcg(game));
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
    `The players are ${LEVELS.join(", ")}, and equity:FILE or expert:FILE with leave values of their own.`,
    "Ctrl-C prints the result so far.",
  ].join("\n"),
  flags: {
    pairs: { value: "N", help: `how many bags to play (default: ${USUAL_PAIRS})` },
    seconds: { value: "N", help: "how long an expert thinks about each turn (default: a fixed amount of work)" },
    save: { value: "FOLDER", help: "save each game there, as GCG" },
    ...WORK_FLAGS,
    queue: QUEUE_FLAG,
    json: FLAGS.json,
    ...EDITION_FLAGS,
  },
  examples: ["equity points --pairs 1000 --seed 1", "expert casual --pairs 1 --save games"],
  async run(args) {
    const queue = queueOf(args);
    args.refuseBoth("queue", "threads");
    const names = args.expect("two players, such as equity points", 2);
    const options = { ...workOptionsOf(args), pairs: args.whole("pairs", 1) ?? USUAL_PAIRS };
    const { tileSet, layout } = editionOf(await editionOptionsOf(args));
    const [first, second] = [await playerOf(args, names[0], tileSet), await playerOf(args, names[1], tileSet)];
    const lexicon = await lexiconFor(args, tileSet, undefined);
    const folder = args.text("save");
    const onGame = folder === undefined ? undefined : saverTo(folder, 2 * options.pairs);
    const signal = interruption();
    const match = await withProgress("Playing", (show) =>
      playMatchInThreads(lexicon, first, second, {
        ...options,
        tiles: tileSet,
        layout,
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
