// Plays a record through, and checks its arithmetic. It needs no lexicon.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import { InputError, placing } from "../../base/input-error.js";
import { quoted } from "../../base/phrases.js";
import { BLANK } from "../../tiles/typed-tiles.js";
import { type Game, type GameEvent, isTurn } from "../formats/game.js";
import { formatLastPlay } from "../formats/last-play.js";
import { pointsOfFaces } from "../rules/bag.js";
import { readRack } from "../rules/notation.js";
import { type FormedWord, type LaidTile, lackOf, layWord, readWord } from "../rules/placement.js";
import { facesOf, PASS, type Placement, type Play } from "../rules/play.js";
import { checkForm, type Position, startingPosition, surplusFault } from "../rules/position.js";
import type { Rules } from "../rules/rules.js";
import { parseStart } from "../rules/square.js";
import { takeTurn } from "../rules/turn.js";
import { LEFTOVERS } from "../rules/variant.js";

export interface Step {
  readonly event: GameEvent;
  /** As the player finds it, with the tiles that the record shows on the rack. */
  readonly position: Position;
  /** The turn before it, as the item `lm` of a CGP, if that was another player's. */
  readonly lastPlay?: string | undefined;
  /** A move that the rules allow, but for its words. */
  readonly play?: Play | undefined;
  readonly tiles: readonly LaidTile[];
  readonly words: readonly FormedWord[];
  /** By the rules, whatever the record says. */
  readonly points: number;
  readonly total: number;
  readonly faults: readonly string[];
}

interface Reading extends Pick<Step, "position" | "play" | "tiles" | "words" | "points"> {
  readonly fault?: string | undefined;
  /** The position after it, where the event changes the board or the counts of turns. */
  readonly next?: Position;
}

const signed = (points: number): string => (points < 0 ? String(points) : `+${points}`);

/** Some programs write a blank as a capital. It shows where the rack has a blank but not that letter, and the points fit. */
function withBlanks(position: Position, written: Placement, recorded: number): Placement {
  const { points, lacking, leave } = takeTurn(position, written);
  const spare = leave.filter((face) => face === BLANK).length;
  if (lacking.length === 0 || spare === 0) return written;
  if (points === recorded && position.racks[0].length + lacking.length <= FULL_RACK) return written;
  for (let blanks = 1; blanks < 1 << written.tiles.length; blanks++) {
    const tiles = written.tiles.map((tile, at) => ((blanks >> at) & 1 ? { ...tile, isBlank: true } : tile));
    const changed = tiles.filter((tile, at) => tile.isBlank !== written.tiles[at].isBlank).length;
    const turn = takeTurn(position, { ...written, tiles });
    if (turn.points === recorded && turn.lacking.length === lacking.length - changed) return { ...written, tiles };
  }
  return written;
}

function move(position: Position, { at, word, points: recordedPoints }: GameEvent & { kind: "move" }): Reading {
  const start = parseStart(at);
  const laid = layWord(position, start, readWord(word, position.tileSet));
  if (typeof laid === "string") throw new InputError("game", `${quoted(`${at} ${word}`)}: ${laid}`);
  const play = withBlanks(position, { kind: "move", tiles: laid, isDown: start.isDown }, recordedPoints);
  const { words, points, lacking, misplaced, next } = takeTurn(position, play);
  // A record may give only some of the rack, and the move shows more of it.
  const [recorded, ...others] = position.racks;
  const isWrong = recorded.length + lacking.length > FULL_RACK;
  const rack = isWrong ? facesOf(play) : [...recorded, ...lacking];
  const fault = misplaced ?? (isWrong ? lackOf(recorded, lacking, position.tileSet) : undefined);
  return {
    position: { ...position, racks: [rack, ...others] },
    play: fault ? undefined : play,
    tiles: play.tiles,
    words,
    points,
    fault,
    next,
  };
}

function readingOf(event: GameEvent, position: Position, standing: Step | undefined): Reading {
  const plain = (points: number): Reading => ({ position, tiles: [], words: [], points });
  if (event.kind === "move") return move(position, event);
  // A record need not say which tiles were exchanged, and the board and the scores do not depend on that.
  if (event.kind === "pass" || event.kind === "exchange")
    return { ...plain(0), next: takeTurn(position, { kind: event.kind, tiles: [] }).next };
  if (event.kind === "withdrawal") {
    if (standing?.event.player === event.player)
      return { ...plain(0 - standing.points), next: takeTurn(standing.position, PASS).next };
    throw new InputError("game", `${quoted(event.player)} has no move to withdraw`);
  }
  if (!("tiles" in event)) return plain(event.points);
  if (position.variant.leftovers === "ignored") return plain(0);
  const value = pointsOfFaces(readRack(event.tiles, position.tileSet), position.tileSet);
  if (event.kind === "left") return plain(0 - value);
  // Going out earns the tiles left once or twice, as the players have agreed.
  return plain(event.points === value ? value : LEFTOVERS.indexOf(position.variant.leftovers) * value);
}

/** A turn or a withdrawal as the next player saw it. `standing` is the move that a withdrawal takes back. */
function lastPlayOf(step: Step, standing: Step | undefined): string | undefined {
  const { event, position, tiles, words } = step.event.kind === "withdrawal" && standing ? standing : step;
  if (event.kind === "exchange") return `exchange ${event.tiles}`;
  if (event.kind !== "move") return "pass";
  return (
    words[0] && formatLastPlay(position, { kind: "move", tiles, isDown: words[0].start.isDown }, event !== step.event)
  );
}

/** A total is right if it follows from the last one written, or from the right points: so one slip is reported once. */
function arithmeticFault(event: GameEvent, points: number, written: number, total: number): string | undefined {
  const sum = written + event.points;
  const isSound = [sum, written + points, total].includes(event.total);
  if (event.points === points) return isSound ? undefined : `the total is ${total}, but the record says ${event.total}`;
  const more = sum === event.total ? "" : `, which does not give its total of ${event.total}`;
  const what = event.kind === "out" || event.kind === "left" ? "the tiles left score" : `the ${event.kind} scores`;
  return `${what} ${signed(points)}, but the record says ${signed(event.points)}${more}`;
}

/** Each event with the position before it, and the position at the end with what is wrong with that. */
export function replay(game: Game, rules: Rules): { steps: Step[]; end: Position; endFault: string | undefined } {
  const nicks = game.players.map(({ nick }) => nick);
  const [totals, written] = [nicks.map(() => 0), nicks.map(() => 0)];
  /** Its board and its counts of turns are the game's. */
  let reached = startingPosition(rules);
  let standing: Step | undefined;
  let last: { player: string; play: string | undefined } | undefined;
  let hasSurplus = false;
  let next = 0;
  const positionFor = (player: number, rack: string): Position => ({
    ...reached,
    racks: nicks.map((_, at) => (at === 0 ? readRack(rack, rules.tileSet) : [])),
    scores: [...totals.slice(player), ...totals.slice(0, player)],
  });

  const take = (event: GameEvent): Step => {
    const player = nicks.indexOf(event.player);
    if (player < 0) throw new InputError("game", `no player has the nickname ${quoted(event.player)}`);
    const found = positionFor(player, isTurn(event) ? event.rack : "");
    checkForm(found);
    const { fault, next: after, ...outcome } = readingOf(event, found, standing);
    const total = totals[player] + outcome.points;
    const surplus = hasSurplus ? undefined : surplusFault(outcome.position);
    const late =
      isTurn(event) && found.turnsLeft === 0 ? "the game is over, since each player has had a last turn" : undefined;
    const faults = [fault, surplus, late, arithmeticFault(event, outcome.points, written[player], total)];
    const lastPlay = last?.player === event.player ? undefined : last?.play;
    const step = { ...outcome, event, lastPlay, total, faults: faults.filter((each) => each !== undefined) };
    hasSurplus ||= surplus !== undefined;
    [totals[player], written[player]] = [total, event.total];
    if (after) last = { player: event.player, play: lastPlayOf(step, standing) };
    if (after) [reached, standing] = [after, event.kind === "move" ? step : undefined];
    if (isTurn(event)) next = (player + 1) % nicks.length;
    return step;
  };
  const steps = game.events.map((event) => placing({ file: game.file, line: event.line }, () => take(event)));
  const end = placing({ file: game.file }, () => checkForm(positionFor(next, game.players[next]?.rack ?? "")));
  return { steps, end, endFault: hasSurplus ? undefined : surplusFault(end) };
}
