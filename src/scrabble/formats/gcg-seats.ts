// Whose each line of a record is, and which racks still stand at its end.

import { type GameEvent, isTurn, type Player } from "./game.js";

/** A `#rackN` line. */
export interface RackLine {
  /** The player's place, from 0. */
  readonly seat: number;
  readonly rack: string;
  /** How many events stand before it. */
  readonly after: number;
}

/**
 * The seat of each event. Players may share a nickname, as Quackle's do by default. A turn is then the next such
 * player's, and any other line is that of the one whose total it fits, or else of the last to move.
 */
export function seatsOf(players: readonly Player[], events: readonly GameEvent[]): number[] {
  const totals = players.map(() => 0);
  let mover = -1;
  return events.map((event) => {
    const from = isTurn(event) ? mover + 1 : Math.max(mover, 0);
    const seats = players
      .map((_, step) => (from + step) % players.length)
      .filter((seat) => players[seat].nick === event.player);
    const fitting = isTurn(event) ? undefined : seats.find((seat) => totals[seat] + event.points === event.total);
    const seat = fitting ?? seats[0];
    if (isTurn(event)) mover = seat;
    totals[seat] = event.total;
    return seat;
  });
}

/** Players whose nicknames differ: a second Guest is Guest2. */
export function withOwnNicks(players: readonly Player[]): Player[] {
  const taken = new Set(players.map(({ nick }) => nick));
  return players.map((player, seat) => {
    if (players.findIndex(({ nick }) => nick === player.nick) === seat) return player;
    let number = seat + 1;
    while (taken.has(`${player.nick}${number}`)) number++;
    const nick = `${player.nick}${number}`;
    taken.add(nick);
    return { nick, name: player.name === player.nick ? nick : player.name };
  });
}

function holds(rack: string, part: string): boolean {
  const count = (text: string, tile: string): number => text.split(tile).length;
  return part.length < rack.length && [...part].every((tile) => count(part, tile) <= count(rack, tile));
}

/**
 * A `#rackN` line holds until that player's next turn, whose rack it completes: at the head of a record it is the opening
 * rack. Returns the events with those racks, and by seat the racks that no turn has used.
 */
export function placeRacks(
  events: readonly GameEvent[],
  seats: readonly number[],
  lines: readonly RackLine[],
): { events: GameEvent[]; standing: Map<number, string> } {
  const standing = new Map<number, string>();
  let next = 0;
  const readUpTo = (count: number): void => {
    for (; next < lines.length && lines[next].after <= count; next++) standing.set(lines[next].seat, lines[next].rack);
  };
  const placed = events.map((event, at) => {
    readUpTo(at);
    const rack = isTurn(event) ? standing.get(seats[at]) : undefined;
    if (rack === undefined) return event;
    standing.delete(seats[at]);
    return holds(rack, event.rack) ? { ...event, rack } : event;
  });
  readUpTo(events.length);
  return { events: placed, standing };
}
