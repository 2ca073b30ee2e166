import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import { checkOptions, checkSecondOptions, type OptionsOf, text } from "../../base/options.js";
import { checkLexicon, type Lexicon } from "../../lexicon/lexicon.js";
import { formatCgp } from "../formats/cgp.js";
import { type Action, checkGame, type Game, isTurn, type Player } from "../formats/game.js";
import { GCG_OPTIONS, parseGcg } from "../formats/gcg.js";
import { moveList } from "../moves/moves.js";
import { unlistedOf } from "../moves/score.js";
import { bonusForGoingOut } from "../rules/ending.js";
import type { Move } from "../rules/move.js";
import { formatRack } from "../rules/notation.js";
import { formatWord, type LaidTile } from "../rules/placement.js";
import type { Position } from "../rules/position.js";
import { RULES_OPTIONS, type Rules, withTilesOf } from "../rules/rules.js";
import { formatStart } from "../rules/square.js";
import { listNamedBy, otherList } from "./other-list.js";
import { rulesOfRecord } from "./record-rules.js";
import { replay, type Step } from "./replay.js";
import { playerNamed, rackSizes, withdrawnOf } from "./turns.js";

export interface Turn {
  readonly line?: number | undefined;
  readonly player: string;
  readonly kind: Action["kind"];
  /** The tiles that the record shows the player to have had. */
  readonly rack: string;
  /** Whether the player had more, so that a better move may be hidden. */
  readonly isRackPartial: boolean;
  /** Such as "8D KRONA" or "exchange QV". */
  readonly played: string;
  readonly tiles: readonly LaidTile[];
  /** By the rules, whatever the record says. */
  readonly points: number;
  readonly total: number;
  readonly isWithdrawn: boolean;
  /** The highest-scoring move, on a turn that had one. Going out counts with what it gains from the other racks. */
  readonly best?: Move | undefined;
  /** How many points more it scores. A withdrawn move counts as 0. */
  readonly missed: number;
  /** The words of the move that the list lacks. */
  readonly unlisted: readonly string[];
  readonly note?: string | undefined;
  /** The position before it. */
  readonly cgp: string;
}

export interface PlayerSummary extends Pick<Player, "nick" | "name"> {
  readonly total: number;
  /** The last total that the record gives. */
  readonly recorded: number;
  readonly turns: number;
  /** The turns that missed no points. */
  readonly bestTurns: number;
  readonly missed: number;
  readonly bingos: number;
  readonly unlisted: number;
}

export interface Review {
  /** The names of the rules, the tile set and the layout. */
  readonly rules: string;
  readonly tiles: string;
  readonly layout: string;
  /** Whether those were told from the record's letters and points. */
  readonly isGuessed: boolean;
  /** The name of the word list in use. With none, no turn has a `best`, and no word is looked up. */
  readonly list: string | null;
  /** The list that the record names, if that is not the one in use. */
  readonly otherList?: string;
  /** One for each event, bonuses and penalties too. */
  readonly turns: readonly Turn[];
  readonly players: readonly PlayerSummary[];
  /** Where the record breaks the rules or adds up wrongly. */
  readonly problems: readonly { readonly line?: number | undefined; readonly message: string }[];
  /** The position at the end. */
  readonly cgp: string;
}

const POSITIONS_OPTIONS = { ...RULES_OPTIONS, ...GCG_OPTIONS };

export const REVIEW_OPTIONS = {
  ...POSITIONS_OPTIONS,
  /** A nickname or a name, in any case. Only that player's turns and summary are given. */
  player: text(),
};

export type ReviewOptions = OptionsOf<typeof REVIEW_OPTIONS>;

function describe({ event, words, position }: Step): string {
  if (event.kind === "move") {
    return words[0]
      ? `${formatStart(words[0].start)} ${formatWord(words[0].tiles, position.tileSet)}`
      : `${event.at} ${event.word}`;
  }
  if ("tiles" in event)
    return `${{ exchange: "exchange", out: "goes out:", left: "left with" }[event.kind]} ${event.tiles}`;
  return { pass: "pass", withdrawal: "withdrawn", challenge: "challenge bonus", time: "time penalty" }[event.kind];
}

/** The highest-scoring move, and by how much it beats the one that was played. */
function highest(
  lexicon: Lexicon,
  { position, tiles, points }: Step,
  { isWithdrawn, isRackPartial }: Pick<Turn, "isWithdrawn" | "isRackPartial">,
): Pick<Turn, "best" | "missed"> {
  const bonus = isRackPartial ? 0 : bonusForGoingOut(position);
  const worth = (move: Move): number => move.points + (move.leave === "" ? bonus : 0);
  const moves = moveList(lexicon, position, { top: bonus > 0 ? undefined : 1 });
  let best = moves.at(0);
  for (const move of moves) {
    if (move.leave !== "") continue;
    if (best && worth(move) >= worth(best)) best = move;
    break;
  }
  const played = isWithdrawn ? 0 : points + (tiles.length === position.racks[0].length ? bonus : 0);
  return { best, missed: best ? Math.max(0, worth(best) - played) : 0 };
}

function turnOf(lexicon: Lexicon | undefined, step: Step, isWithdrawn: boolean, rackSize: number): Turn {
  const { event, position, tiles, words, points, total } = step;
  const isRackPartial = isTurn(event) && position.racks[0].length < Math.max(rackSize, 1);
  return {
    line: event.line,
    player: event.player,
    kind: event.kind,
    rack: formatRack(position.racks[0], position.tileSet),
    isRackPartial,
    played: describe(step),
    tiles,
    points,
    total,
    isWithdrawn,
    ...(lexicon && isTurn(event)
      ? highest(lexicon, step, { isWithdrawn, isRackPartial })
      : { best: undefined, missed: 0 }),
    unlisted: lexicon ? unlistedOf(lexicon, position, words) : [],
    note: event.note,
    cgp: formatCgp(position),
  };
}

function summaryOf({ nick, name }: Player, game: Game, all: readonly Turn[], hasList: boolean): PlayerSummary {
  const own = all.filter(({ player }, at) => player === nick && isTurn(game.events[at]));
  return {
    nick,
    name,
    total: all.findLast(({ player }) => player === nick)?.total ?? 0,
    recorded: game.events.findLast(({ player }) => player === nick)?.total ?? 0,
    turns: own.length,
    bestTurns: own.filter(({ missed, rack, isWithdrawn }) => hasList && missed === 0 && rack !== "" && !isWithdrawn)
      .length,
    missed: own.reduce((sum, { missed }) => sum + missed, 0),
    bingos: own.filter(({ tiles, isWithdrawn }) => tiles.length === FULL_RACK && !isWithdrawn).length,
    unlisted: own.reduce((sum, { unlisted }) => sum + unlisted.length, 0),
  };
}

const asGame = (given: Game | string, { file }: ReviewOptions): Game =>
  typeof given === "string" ? parseGcg(given, { file }) : checkGame(given);

/** A review, and for each of its turns the step of the replay. */
export function reviewed(
  lexicon: Lexicon | undefined,
  given: Game | string,
  options: ReviewOptions,
): { review: Review; steps: Step[]; rules: Rules } {
  const game = asGame(given, options);
  const { isGuessed, ...rules } = rulesOfRecord(game, lexicon ? withTilesOf(lexicon, options) : options);
  const { steps, end, endFault } = replay(game, rules);
  const withdrawn = withdrawnOf(steps);
  const sizes = rackSizes(steps, withdrawn, game, rules.tileSet);
  const turns = steps.map((step, at) => turnOf(lexicon, step, withdrawn.has(step), sizes[at]));
  const other = lexicon ? otherList(lexicon, game) : listNamedBy(game);
  const review = {
    rules: rules.variant.name,
    tiles: rules.tileSet.name,
    layout: rules.layout.name,
    isGuessed,
    list: lexicon?.name ?? null,
    ...(other !== undefined && { otherList: other }),
    turns,
    players: game.players.map((player) => summaryOf(player, game, turns, lexicon !== undefined)),
    problems: [
      ...steps.flatMap(({ event, faults }) => faults.map((message) => ({ line: event.line, message }))),
      ...(endFault ? [{ message: `at the end, ${endFault}` }] : []),
    ],
    cgp: formatCgp(end),
  };
  return { review, steps, rules };
}

/** A review with only one player's turns and summary, if one is named. */
export function ofPlayer<Whole extends Review>(review: Whole, name: string | undefined): Whole {
  if (name === undefined) return review;
  const player = playerNamed(review.players, name);
  return { ...review, turns: review.turns.filter((turn) => turn.player === player.nick), players: [player] };
}

/** Replays a game, checks its points, and sets each turn beside the highest-scoring move. `judgeGame` weighs more than points. */
export function reviewGame(lexicon: Lexicon, given: Game | string, asked?: ReviewOptions): Review {
  const options = checkOptions(REVIEW_OPTIONS, asked);
  return ofPlayer(reviewed(checkLexicon(lexicon), given, options).review, options.player);
}

/** `reviewGame` with no word list: it checks the points, and tells the tiles. */
export function replayGame(given: Game | string, asked?: ReviewOptions): Review {
  const options = checkSecondOptions(REVIEW_OPTIONS, asked);
  return ofPlayer(reviewed(undefined, given, options).review, options.player);
}

/** The position before each event of a record, and last the one at its end. They may break the rules, as the record may. */
export function gamePositions(given: Game | string, asked?: OptionsOf<typeof POSITIONS_OPTIONS>): Position[] {
  const options = checkSecondOptions(POSITIONS_OPTIONS, asked);
  const game = asGame(given, options);
  const { isGuessed: _, ...rules } = rulesOfRecord(game, options);
  const { steps, end } = replay(game, rules);
  return [...steps.map(({ position }) => position), end];
}
