// A table of leaves as text: LEAVE,VALUE on each line.

import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import { EQUITY_UNIT } from "../../../kernels/scrabble/play/play.boundary.js";
import { InputError, placing } from "../../base/input-error.js";
import { LIMITS } from "../../base/limits.js";
import { atPlace, type Warn } from "../../base/notice.js";
import { grouped, quoted } from "../../base/phrases.js";
import { cellsOf, isSeparatorHint } from "../../text/cells.js";
import { visible } from "../../text/letters.js";
import { linesOf } from "../../text/lines.js";
import type { TileSet } from "../../tiles/tile-set.js";
import { countsOf } from "../rules/bag.js";
import { formatFaces, formatRackTile, readRack } from "../rules/notation.js";
import { emptyTable, keyOf, type LeaveTable, PRIMES, slotOf, withRoom } from "./table.js";

const MOST_POINTS = 100_000;
const LONGEST_LEAVE = FULL_RACK - 1;
const NUMBER = /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i;
const FORM = "a line is LEAVE,VALUE, such as ERS?,41.5";
/** A table grows by leaps, but not past what its set needs: a whole one then leaves little garbage behind. */
const FIRST_ROOM = 256;
const GROWTH = 16;

const refusal = (reason: string): InputError => new InputError("leaves", reason);

/** How many leaves of 1 to 6 tiles a set has. */
function leaveCount(set: TileSet): number {
  let bySize = [1];
  for (const { count } of countsOf(set)) {
    const before = bySize;
    bySize = Array.from({ length: LONGEST_LEAVE + 1 }, (_, size) =>
      before.reduce((sum, ways, had) => sum + (had <= size && size - had <= count ? ways : 0), 0),
    );
  }
  return bySize.reduce((sum, ways) => sum + ways, -1);
}

function separatorOf(line: string): string {
  return /^[^,]*?([;\t])/.exec(line)?.[1] ?? (/^[^,]*[^\s,] +[-+\d.]/.test(line) ? " " : ",");
}

/** A spreadsheet that parts its cells with anything but commas may write a decimal comma. */
const numberIn = (cell: string): string => cell.replace("−", "-").replace(",", ".");

/** Where the cells are in a table with further columns, as its header has them. */
interface Columns {
  readonly separator: string;
  readonly leave: number;
  readonly value: number;
  readonly count: number;
}

function columnsOf(header: string, separator: string): Columns {
  const names = [...cellsOf(header, separator)];
  const [leave, value] = [/^(?:leave|rack|tiles)s?$/i, /^(?:value|equity|worth)s?$/i].map((name) =>
    names.findIndex((cell) => name.test(cell)),
  );
  if (leave >= 0 && value >= 0) return { separator, leave, value, count: names.length };
  throw refusal(`cannot tell from ${quoted(header)} which column is which; name two of them "leave" and "value"`);
}

/** A word, but not one that programs write for a missing number. */
const isHeading = (cell: string): boolean => /^(?!nan$|inf|null$|none$)\p{L}{3}\D*$/iu.test(cell);

export class TableReader {
  readonly #set: TileSet;
  readonly #file: string | undefined;
  readonly #faces: readonly string[];
  /** By character code, the prime of each tile that is written as one character. */
  readonly #primes: number[] = [];
  readonly #wholeSize: number;
  #table: LeaveTable;
  #room: number = FIRST_ROOM;
  #size: number = 0;
  #hasHeader: boolean = false;
  #columns: Columns | undefined;

  constructor(set: TileSet, file: string | undefined) {
    this.#set = set;
    this.#file = file;
    this.#faces = countsOf(set).map(({ face }) => face);
    this.#wholeSize = leaveCount(set);
    this.#table = emptyTable(this.#faces, FIRST_ROOM);
    // Where letters can join into a tile, only `readRack` can tell.
    if (this.#faces.some(({ length }) => length > 1)) return;
    for (const [at, face] of this.#faces.entries()) this.#primes[formatRackTile(face, set).charCodeAt(0)] = PRIMES[at];
  }

  #grow(): void {
    const room = this.#room;
    if (room === LIMITS.tableLeaves) {
      throw new InputError("limit", `has more leaves than the limit of ${grouped(room)}`, { file: this.#file });
    }
    this.#room = Math.min(
      room < this.#wholeSize ? Math.min(GROWTH * room, this.#wholeSize) : 2 * room,
      LIMITS.tableLeaves,
    );
    this.#table = withRoom(this.#table, this.#room);
  }

  #add(key: number, points: number, line: number | undefined): void {
    const value = Math.round(points * EQUITY_UNIT);
    const slot = slotOf(this.#table, key);
    const { keys, values } = this.#table;
    if (keys[slot] === key) {
      if (values[slot] === value) return;
      const reason = `an earlier line gives the same tiles the value ${values[slot] / EQUITY_UNIT}`;
      throw new InputError("leaves", reason, { file: this.#file, line });
    }
    keys[slot] = key;
    values[slot] = value;
    if (++this.#size > this.#room) this.#grow();
  }

  /** Takes a line as programs write it, quickly. Returns whether it was one. */
  #readPlain(text: string, line: number): boolean {
    const comma = text.indexOf(",");
    if (this.#columns || comma < 1 || comma > LONGEST_LEAVE) return false;
    let key = 1;
    for (let at = 0; at < comma; at++) key *= this.#primes[text.charCodeAt(at)] ?? 0;
    const value = text.slice(comma + 1);
    if (key === 0 || !NUMBER.test(value) || Math.abs(Number(value)) > MOST_POINTS) return false;
    this.#add(key, Number(value), line);
    return true;
  }

  /** A row's leave and value. With no header to say more, only remarks may follow: "ERS,12,5" could mean 12.5. */
  #cellsIn(text: string): [leave: string, value: string] {
    const cells = [...cellsOf(text, this.#columns?.separator ?? separatorOf(text))];
    if (this.#columns) {
      const { leave, value, count } = this.#columns;
      return [cells[leave] ?? "", cells.slice(count).some(Boolean) ? "" : (cells[value] ?? "")];
    }
    const [leave, value = "", ...remarks] = cells.filter((cell, at) => at === 0 || cell !== "");
    return [leave, remarks.some((cell) => NUMBER.test(numberIn(cell))) ? "" : value];
  }

  #readAny(text: string, line: number): void {
    if (/^["\s,;]*(?:#|$)/.test(text) || isSeparatorHint(text)) return;
    if (this.#size === 0 && !this.#hasHeader) {
      const names = [...cellsOf(text, separatorOf(text))].filter(Boolean);
      this.#hasHeader = names.filter(isHeading).length > 1 && !names.some((name) => NUMBER.test(numberIn(name)));
      if (this.#hasHeader && (names.length > 2 || /^value$/i.test(names[0])))
        this.#columns = columnsOf(text, separatorOf(text));
      if (this.#hasHeader) return;
    }
    const [leave, value] = this.#cellsIn(text);
    if (!NUMBER.test(numberIn(value))) throw refusal(`cannot read ${quoted(text)}; ${FORM}`);
    this.addLeave(readRack(leave, this.#set), Number(numberIn(value)), line);
  }

  addLeave(faces: readonly string[], value: number, line: number | undefined): void {
    if (!(Math.abs(value) <= MOST_POINTS))
      throw refusal(`a leave's value is within ±${grouped(MOST_POINTS)}, not ${value}`);
    if (faces.length > LONGEST_LEAVE) {
      throw refusal(
        `${quoted(formatFaces(faces, this.#set))} has ${faces.length} tiles, but a leave has at most ${LONGEST_LEAVE}`,
      );
    }
    if (faces.length === 0 && value !== 0) throw refusal(`the empty leave is worth 0, not ${value}`);
    if (faces.length > 0) this.#add(keyOf(this.#table, faces), value, line);
  }

  /** Takes whole lines, with the number of the first. */
  read(text: string, first: number): void {
    let line = first;
    for (const row of linesOf(text)) {
      if (!this.#readPlain(row, line))
        placing({ file: this.#file, line }, () => this.#readAny(visible(row).trim(), line));
      line++;
    }
  }

  finish(warn: Warn | undefined): LeaveTable {
    const [file, size] = [this.#file, this.#size];
    if (size === 0) throw new InputError("leaves", `there is no leave; ${FORM}`, { file });
    if (size < this.#wholeSize) {
      const share = `${grouped(size)} of the ${grouped(this.#wholeSize)} leaves of the ${this.#set.name} tiles`;
      warn?.(atPlace({ file }, `has ${share}; the others count as 0`));
    }
    return { ...this.#table, size };
  }
}
