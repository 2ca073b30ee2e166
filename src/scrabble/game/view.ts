// A game as one player sees it, and as its record tells it.

import { checkWhole } from "../../base/input-error.js";
import { type Game, type GameEvent, type Player, RULES_PRAGMAS } from "../formats/game.js";
import { withOwnNicks } from "../formats/gcg-seats.js";
import type { Ending } from "../rules/ending.js";
import { formatRack, readRack } from "../rules/notation.js";
import type { Position } from "../rules/position.js";
import { namesOf } from "../rules/rules.js";
import type { LiveGame } from "./live-game.js";
import type { SeatEvent } from "./referee.js";
import { refereeOf } from "./steps.js";

/** It holds nothing that the player could not know at a table. */
export interface GameView {
  /** Whose view it is, and whose turn, from 0 in the order of play. */
  readonly seat: number;
  readonly toMove: number;
  /** With this player's rack and score first. The other racks are empty until the game is over. */
  readonly position: Position;
  /** In the order of play. `tiles` is how many a rack holds, and `nick` is the `player` of its events. */
  readonly players: readonly {
    readonly name: string;
    readonly nick: string;
    readonly score: number;
    readonly tiles: number;
  }[];
  /** How many tiles the bag holds. */
  readonly bag: number;
  /** Another player's have no rack, and an exchange has only its count of tiles. */
  readonly events: readonly GameEvent[];
  readonly canChallenge: boolean;
  readonly isDrawDue: boolean;
  /** How the game ended, if it has. */
  readonly ending?: Ending;
  /** Once it has ended, the seats with the highest score. */
  readonly winners: readonly number[];
}

/** A nickname is one word, and ends at a colon. */
function playersOf({ players }: LiveGame): Player[] {
  return withOwnNicks(players.map((name) => ({ nick: name.trim().replace(/[\s:]+/g, "_"), name: name.trim() })));
}

const withNick = ({ seat, ...event }: SeatEvent, players: readonly Player[]): GameEvent => ({
  ...event,
  player: players[seat].nick,
});

/** A game as the player in a seat sees it: by default, the one to move. */
export function viewGame(game: LiveGame, seat?: number): GameView {
  const referee = refereeOf(game);
  const { toMove, ending, scores, racks } = referee;
  const own = checkWhole("seat", seat ?? toMove, 0, racks.length - 1);
  const position = referee.positionFor(own);
  const players = playersOf(game);
  const hidden = (event: SeatEvent): SeatEvent => {
    if (event.seat === own || ending) return event;
    return event.kind === "exchange"
      ? { ...event, rack: "", tiles: String(readRack(event.tiles, position.tileSet).length) }
      : { ...event, rack: "" };
  };
  return {
    seat: own,
    toMove,
    position: { ...position, racks: position.racks.map((rack, at) => (at === 0 || ending ? [...rack] : [])) },
    players: players.map(({ nick }, at) => ({
      name: game.players[at],
      nick,
      score: scores[at],
      tiles: racks[at].length,
    })),
    bag: referee.bagSize,
    events: referee.events.map((event) => withNick(hidden(event), players)),
    canChallenge: referee.standing !== undefined,
    isDrawDue: referee.drawer !== undefined,
    ...(ending && { ending }),
    winners: ending ? [...scores.keys()].filter((at) => scores[at] === Math.max(...scores)) : [],
  };
}

/** The record of a game, with every rack, for `formatGcg` and `reviewGame`. It names its rules. */
export function gameRecord(game: LiveGame): Game {
  const referee = refereeOf(game);
  const position = referee.positionFor(0);
  const players = playersOf(game);
  const names = namesOf(position);
  return {
    players: referee.ending
      ? players
      : players.map((player, seat) => ({ ...player, rack: formatRack(referee.racks[seat], position.tileSet) })),
    pragmas: Object.entries(RULES_PRAGMAS).flatMap(([part, name]) => {
      const value = names[part as keyof typeof RULES_PRAGMAS];
      return value === undefined ? [] : { name, value };
    }),
    events: referee.events.map((event) => withNick(event, players)),
  };
}
