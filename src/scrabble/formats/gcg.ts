// GCG: the record of a game. docs/formats.md gives its lines.

import { InputError, placing } from "../../base/input-error.js";
import { quoted } from "../../base/phrases.js";
import { linesOf } from "../../text/lines.js";
import { composed } from "../../text/spelling.js";
import { findStart, formatStart } from "../rules/square.js";

export type Action =
  | { readonly kind: "move"; readonly at: string; readonly word: string }
  /** `tiles` is what was exchanged, or their number; or what was left on a rack when the game ended. */
  | { readonly kind: "exchange" | "out" | "left"; readonly tiles: string }
  | { readonly kind: "pass" | "withdrawal" | "challenge" | "time" };

/** One line of a record, as it is written there. */
export type GameEvent = Action & {
  /** The nickname. */
  readonly player: string;
  readonly rack: string;
  readonly points: number;
  readonly total: number;
  readonly note?: string;
  /** Its line in the file, from 1. */
  readonly line?: number;
};

export interface Player {
  readonly nick: string;
  readonly name: string;
  /** The rack where the record stops. */
  readonly rack?: string;
}

export interface Game {
  readonly players: readonly Player[];
  /** The other `#` lines, such as `title` and `lexicon`, in order. */
  readonly pragmas: readonly { readonly name: string; readonly value: string }[];
  readonly events: readonly GameEvent[];
  readonly file?: string;
}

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
  readonly #racks: Map<number, string> = new Map();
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
    if (kind === "rack") this.#racks.set(Number(number), value);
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
    if (this.#isDeclared(nick)) throw refusal(`two players have the nickname ${quoted(nick)}`);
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
    const withRack = (player: Player, at: number): Player => {
      const rack = this.#racks.get(at + 1);
      return rack === undefined ? player : { ...player, rack };
    };
    const game = { players: players.map(withRack), pragmas: this.#pragmas, events: this.#events };
    return file === undefined ? game : { ...game, file };
  }
}

/** A game as its record gives it. Its tiles and points are not checked here: `reviewGame` does that. */
export function parseGcg(text: string, { file }: { readonly file?: string | undefined } = {}): Game {
  const reader = new GameReader();
  let line = 0;
  for (const row of linesOf(composed(text))) {
    placing({ file, line: ++line }, () => reader.read(row.replace(/\cZ/g, "").trim(), line));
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
export function formatGcg({ players, pragmas, events }: Game): string {
  return [
    "#character-encoding UTF-8",
    ...players.map(({ nick, name }, at) => `#player${at + 1} ${nick} ${name}`),
    ...pragmas.map(({ name, value }) => `#${name} ${[...linesOf(value)].join("\n#- ")}`.trimEnd()),
    ...events.flatMap(formatEvent),
    ...players.flatMap(({ rack }, at) => (rack === undefined ? [] : `#rack${at + 1} ${rack}`)),
    "",
  ].join("\n");
}
