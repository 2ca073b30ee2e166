// The computer players. Each is given a position with its own rack alone, so none can see another, nor the bag's order.

import { isRecord, unexpected } from "../../base/given.js";
import { checkSeconds, InputError } from "../../base/input-error.js";
import type { Warn } from "../../base/notice.js";
import { checkOptions, type OptionsOf, text } from "../../base/options.js";
import { quoted } from "../../base/phrases.js";
import { seededRandom, seedNumber } from "../../base/random.js";
import { checkLexicon, type Lexicon } from "../../lexicon/lexicon.js";
import type { TileSet } from "../../tiles/tile-set.js";
import type { StopOptions, Threads } from "../../work/crew.js";
import { STOP_OPTIONS } from "../../work/crew.js";
import { asPosition } from "../formats/given-position.js";
import { PARSE_POSITION_OPTIONS } from "../formats/grid.js";
import { LEAVES_OPTIONS, leavesFor } from "../leaves/built-in.js";
import type { Leaves } from "../leaves/leaves.js";
import { searchHighest } from "../moves/highest.js";
import { MoveList } from "../moves/move-list.js";
import { byPoints, mostExchangedIn } from "../rules/bag.js";
import { type DescribedPlay, describePlay } from "../rules/described.js";
import { PASS, type Play } from "../rules/play.js";
import type { Position } from "../rules/position.js";
import { withTilesOf } from "../rules/rules.js";
import { checkJudgeable, checkRack, rankingOf } from "../strategy/equity.js";
import { positionalPlay } from "../strategy/positional.js";
import { firstSeed, SEED_OPTION } from "../strategy/seeds.js";
import { casualMove, SIGHTS } from "./casual.js";
import { expertPlay } from "./expert.js";

export type Level = "beginner" | "casual" | "points" | "equity" | "positional" | "expert";

/** From the weakest to the strongest. */
export const LEVELS: readonly Level[] = /* @__PURE__ */ Object.freeze([
  "beginner",
  "casual",
  "points",
  "equity",
  "positional",
  "expert",
] as const);

const PLAYER_OPTIONS = { level: text<Level>(), leaves: LEAVES_OPTIONS.leaves, name: text() };

/** A level, or from `equity` on a level with leave values of its own. */
export type ComputerPlayer = Level | (OptionsOf<typeof PLAYER_OPTIONS> & { readonly level: Level });

/** A player that has been checked. Only those who weigh their leaves have them. */
export interface Seated {
  readonly level: Level;
  readonly name: string;
  readonly leaves: Leaves | undefined;
}

const CHOOSE_OPTIONS = {
  ...PARSE_POSITION_OPTIONS,
  ...SEED_OPTION,
  ...STOP_OPTIONS,
};

export type ChooseOptions = OptionsOf<typeof CHOOSE_OPTIONS>;

export function checkLevel(level: unknown): Level {
  if (LEVELS.includes(level as Level)) return level as Level;
  if (typeof level !== "string") throw unexpected("option", 'a computer player, such as "equity"', level);
  throw new InputError("option", `no player is named ${quoted(level)}; there are ${LEVELS.join(", ")}`);
}

export function seated(lexicon: Lexicon, given: ComputerPlayer, set: TileSet, onWarning: Warn | undefined): Seated {
  const { leaves, name, ...player } = isRecord(given) ? checkOptions(PLAYER_OPTIONS, given) : { level: given };
  const level = checkLevel(player.level);
  const weighs = LEVELS.indexOf(level) >= LEVELS.indexOf("equity");
  if (leaves && !weighs)
    throw new InputError("option", `the ${level} player uses no leave values; equity, positional and expert do`);
  return { level, name: name ?? level, leaves: weighs ? leavesFor(lexicon, set, { leaves, onWarning }) : undefined };
}

export async function playOf(
  lexicon: Lexicon,
  whole: Position,
  { level, leaves }: Seated,
  seed: number,
  stop: StopOptions,
  threads?: Threads,
): Promise<Play> {
  const position = { ...whole, racks: whole.racks.map((rack, seat) => (seat === 0 ? rack : [])) };
  if (level === "expert") return expertPlay(lexicon, position, leaves as Leaves, seed, stop, threads);
  if (level === "positional") return positionalPlay(lexicon, position, leaves as Leaves).play;
  if (level === "equity") return rankingOf(lexicon, position, leaves as Leaves, 1).plays[0].play;
  const move =
    level === "points"
      ? new MoveList(position, searchHighest(lexicon, position)).play(0)
      : await casualMove(lexicon, position, SIGHTS[level], seededRandom(firstSeed(seed, "choices")));
  if (move) return move;
  const tiles = byPoints(position.racks[0], position.tileSet).slice(0, mostExchangedIn(position));
  return tiles.length > 0 ? { kind: "exchange", tiles } : PASS;
}

export async function chooseWith(
  lexicon: Lexicon,
  given: Position | string,
  player: ComputerPlayer,
  asked: ChooseOptions | undefined,
  threads?: Threads,
): Promise<DescribedPlay> {
  checkLexicon(lexicon);
  const options = checkOptions(CHOOSE_OPTIONS, asked);
  const position = checkJudgeable(checkRack(asPosition(given, withTilesOf(lexicon, options))));
  const stop = { seconds: checkSeconds(options.seconds), signal: options.signal };
  const play = await playOf(
    lexicon,
    position,
    seated(lexicon, player, position.tileSet, options.onWarning),
    seedNumber(options.seed),
    stop,
    threads,
  );
  return describePlay(position, play);
}

/** What a computer player does with the first rack. `seconds` and `signal` are for the expert, which thinks. */
export async function choosePlay(
  lexicon: Lexicon,
  given: Position | string,
  player: ComputerPlayer,
  asked?: ChooseOptions,
): Promise<DescribedPlay> {
  return chooseWith(lexicon, given, player, asked);
}
