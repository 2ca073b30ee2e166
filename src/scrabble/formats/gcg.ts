// GCG: the record of a game. docs/formats.md gives its lines.

import { checkString } from "../../base/given.js";
import { InputError, placing } from "../../base/input-error.js";
import { checkSecondOptions, FILE, type OptionsOf } from "../../base/options.js";
import { quoted } from "../../base/phrases.js";
import { composed } from "../../text/letters.js";
import { linesOf } from "../../text/lines.js";
import { findStart, formatStart } from "../rules/square.js";
import { type Action, checkGame, type Game, type GameEvent, isTurn, type Player } from "./game.js";
import { placeRacks, type RackLine, seatsOf, withOwnNicks } from "./gcg-seats.js";

const MAX_PLAYERS = 16;
const FORM = 'a move is ">nick: RACK 8D WORD +points total"';

const refusal = (reason: string): InputError => new InputError("game", reason);

/** The fields between the nickname and the points, as an action and a rack. */
function readAction(fields: readonly string[], isLoss: boolean): (Action & { rack: string }) | undefined {
  const last = fields.at(-1) ?? "";
  const start = findStart(fields.at(-2) ?? "");
  const [rack = "", extra] = fields.slice(0, start ? -2 : -1);
  const bracketed = /^\((.*)\)$/.exec(last)?.[1];
  if (extra !== undefined || /[\d()+-]/.test(rack)) return undefined;
  if (start) return { kind: "move", rack, at: formatStart(start), word: last };
  if (last === "-" || last === "--") return { kind: last === "-" ? "pass" : "withdrawal", rack };
  if (last.startsWith("-")) return { kind: "exchange", rack, tiles: last.slice(1) };
  if (bracketed === "challenge" || bracketed === "time") return { kind: bracketed, rack };
  return bracketed === undefined ? undefined : { kind: isLoss ? "left" : "out", rack, tiles: bracketed };
}

function readEvent(text: string): GameEvent | undefined {
  const [, player, rest = ""] = /^>\s*(\S.*?):\s(.*)$/s.exec(text) ?? /^>\s*([^:\s][^:]*):(.*)$/s.exec(text) ?? [];
  const fields = rest.replaceAll("−", "-").trim().split(/\s+/);
  const at = fields.findLastIndex(
    (field, at) => /^(?:\+?-|\+)?\d{1,9}$/.test(field) && /^-?\d{1,9}$/.test(fields[at + 1] ?? ""),
  );
  const action = at > 0 ? readAction(fields.slice(0, at), fields[at].includes("-")) : undefined;
  // Adding 0 turns -0 into 0.
  const [points, total] = [fields[at], fields[at + 1]].map((field) => Number(field?.replace("+", "")) + 0);
  return action && { ...action, player: player.trim(), points, total };
}

type Open<Value> = { -readonly [Key in keyof Value]: Value[Key] };

class GameReader {
  readonly #declared: Map<number, Player> = new Map();
  readonly #racks: RackLine[] = [];
  readonly #pragmas: Open<Game["pragmas"][number]>[] = [];
  readonly #events: Open<GameEvent>[] = [];
  /** What a line with no mark goes on with. */
  #open: "note" | "pragma" | undefined;

  #goOn(text: string): void {
    const [event, pragma] = [this.#events.at(-1), this.#pragmas.at(-1)];
    if (text === "") return;
    if (this.#open === "pragma" && pragma) pragma.value = `${pragma.value}\n${text}`.trim();
    else if (event) event.note = `${event.note ?? ""}\n${text}`.trim();
    else this.#pragmas.push({ name: "note", value: text });
  }

  #pragma(text: string): void {
    const [, name, value] = /^#(\S*)\s*(.*)$/s.exec(text) as string[];
    const [, kind, number] = /^(player|rack)([1-9]\d?)$/i.exec(name.toLowerCase()) ?? [];
    this.#open = undefined;
    if (kind === "rack") this.#racks.push({ seat: Number(number) - 1, rack: value, after: this.#events.length });
    else if (kind === "player") this.#declare(Number(number), value);
    else if (name === "note" && this.#events.length > 0) {
      this.#open = "note";
      this.#goOn(value);
    } else if (name !== "" && name !== "character-encoding") {
      this.#pragmas.push({ name, value });
      if (/^(?:note|title|description)$/.test(name)) this.#open = "pragma";
    }
  }

  #declare(number: number, text: string): void {
    const [, nick, name] = /^(\S*)\s*(.*)$/s.exec(text) as string[];
    if (nick === "") throw refusal(`#player${number} has no nickname`);
    if (this.#declared.has(number)) throw refusal(`#player${number} is named twice; give one game at a time`);
    this.#declared.set(number, { nick, name: name || nick });
  }

  #isDeclared(nick: string): boolean {
    return [...this.#declared.values()].some((player) => player.nick === nick);
  }

  read(text: string, line: number): void {
    const event = text.startsWith(">") ? readEvent(text) : undefined;
    const isOfPlayer = this.#isDeclared(/^>?\s*([^:]*):/.exec(text)?.[1] ?? "");
    if (/^#-(?:\s|$)/.test(text)) this.#goOn(text.slice(2).trim());
    else if (text.startsWith("#")) this.#pragma(text);
    else if (event) {
      this.#events.push({ ...event, line });
      this.#open = undefined;
    } else if (
      text.startsWith(">") ? isOfPlayer || !this.#open : (isOfPlayer || !this.#open) && readEvent(`>${text}`)
    ) {
      throw refusal(`cannot read ${quoted(text)}; ${FORM}`);
    } else this.#goOn(text);
  }

  #seated(declared: readonly Player[]): Game {
    const seats = seatsOf(declared, this.#events);
    const players = withOwnNicks(declared);
    const { events, standing } = placeRacks(this.#events, seats, this.#racks);
    // Quackle's "#incomplete RACK" is the rack to move at the end, wherever it stands.
    const toMove = ((seats[this.#events.findLastIndex(isTurn)] ?? -1) + 1) % players.length;
    const last = this.#pragmas.findLast(({ name, value }) => name === "incomplete" && /^[^\s\p{Ll}]+$/u.test(value));
    if (last && !standing.has(toMove)) standing.set(toMove, last.value);
    return {
      players: players.map((player, seat) => (standing.has(seat) ? { ...player, rack: standing.get(seat) } : player)),
      pragmas: this.#pragmas,
      events: events.map((event, at) => ({ ...event, player: players[seats[at]].nick })),
    };
  }

  finish(file: string | undefined): Game {
    const players = [...this.#declared].sort(([a], [b]) => a - b).map(([, player]) => player);
    for (const { player: nick, line } of this.#events) {
      if (players.some((player) => player.nick === nick)) continue;
      if (this.#declared.size > 1 || players.length >= MAX_PLAYERS || /\s/.test(nick)) {
        throw new InputError("game", `no #player line has the nickname ${quoted(nick)}`, { file, line });
      }
      players.push({ nick, name: nick });
    }
    if (players.length === 0) throw new InputError("game", `there is no player and no move; ${FORM}`, { file });
    const game = this.#seated(players);
    return file === undefined ? game : { ...game, file };
  }
}

export const GCG_OPTIONS = {
  /** The file's name, for messages. */
  file: FILE,
};

/** A game as its record gives it. Its tiles and points are not checked here: `reviewGame` does that. */
export function parseGcg(text: string, options?: OptionsOf<typeof GCG_OPTIONS>): Game {
  const { file } = checkSecondOptions(GCG_OPTIONS, options);
  const reader = new GameReader();
  let line = 0;
  for (const row of linesOf(checkString(text, "game", "a game's record"))) {
    placing({ file, line: ++line }, () => reader.read(composed(row).replace(/\cZ/g, "").trim(), line));
  }
  return reader.finish(file);
}

function formatAction(action: Action): string {
  if (action.kind === "move") return `${action.at} ${action.word}`;
  if ("tiles" in action) return action.kind === "exchange" ? `-${action.tiles}` : `(${action.tiles})`;
  return { pass: "-", withdrawal: "--", challenge: "(challenge)", time: "(time)" }[action.kind];
}

function formatEvent(event: GameEvent): string[] {
  const { kind, player, rack, points, total, note } = event;
  const sign = points < 0 || (points === 0 && kind === "left") ? "-" : "+";
  const notes = note === undefined ? [] : [...linesOf(note)].map((line) => `#note ${line}`);
  return [`>${player}: ${rack} ${formatAction(event)} ${sign}${Math.abs(points)} ${total}`, ...notes];
}

/** A game as `parseGcg` reads it, to be saved as UTF-8. */
export function formatGcg(game: Game): string {
  const { players, pragmas, events } = checkGame(game);
  return [
    "#character-encoding UTF-8",
    ...players.map(({ nick, name }, at) => `#player${at + 1} ${nick} ${name}`),
    ...pragmas.map(({ name, value }) => `#${name} ${[...linesOf(value)].join("\n#- ")}`.trimEnd()),
    ...events.flatMap(formatEvent),
    ...players.flatMap(({ rack }, at) => (rack === undefined ? [] : `#rack${at + 1} ${rack}`)),
    "",
  ].join("\n");
}
