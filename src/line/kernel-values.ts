// Teaches the line kernel what characters are worth. It may count a line too high, but never too low.

import { BEFORE_A, CASE_BIT } from "../../kernels/ascii.boundary.js";
import {
  ALONE,
  ASCII_VALUES,
  FOLLOWS,
  JOIN_SLOTS,
  LEAD_BITS,
  LEADING,
  LEADS,
  MAX_VALUE,
  NO_LETTER,
  PAIRED,
  PAIRED_LETTERS,
  ROW_LEADS,
  ROW_NUMBERS,
  ROW_UNITS,
  ROW_VALUES,
  rowNumber,
  rowSlot,
  VALUE_ROWS,
  WIDE_VALUES,
  wideEntry,
} from "../../kernels/line/line.boundary.js";
import type { LineKernel } from "../generated/kernels/line.js";
import type { Arena } from "../wasm/arena.js";
import type { LineValues } from "./values.js";

const ASCII_UNITS = 128;
/** Characters that can join the one before them when text is composed. */
const JOINS = /[\p{M}\u1160-\u11ff]/u;
const LETTER = /\p{L}/u;
/** The most positions in a cluster that the kernel is taught. */
const CLUSTER_UNITS = 8;

const isSurrogate = (unit: number): boolean => unit >= 0xd800 && unit <= 0xdfff;

/** Whether a character starts a cluster, and stays as it is when text is composed. */
const isSimple = (text: string): boolean => !JOINS.test(text) && text.normalize("NFC") === text;

export class KernelValues {
  /** The kernel counts in units of this many points, so that a value fits its lanes. */
  readonly scale: number;
  readonly #values: LineValues;
  readonly #kernel: LineKernel;
  readonly #arena: Arena;
  readonly #wideValues: number;
  /** The long tiles that the kernel finds by their first two letters, and those letters by their numbers. */
  readonly #pairs: string[] = [];
  #paired: string[] = [];
  /** By UTF-16 unit, once it is met: whether it is simple. */
  readonly #isSimple: boolean[] = [];
  /** The rows of values that the kernel has, each as a text. */
  readonly #rows: string[] = [];
  /** The numbers of the clusters of several units. */
  readonly #clusters: Map<string, number> = new Map();
  /** For each cluster with a mark after it, what they compose to; undefined if the kernel cannot be taught that. */
  readonly #joins: Map<string, string | undefined> = new Map();

  constructor(values: LineValues, kernel: LineKernel, arena: Arena, wideValues: number) {
    this.#values = values;
    this.#kernel = kernel;
    this.#arena = arena;
    this.#wideValues = wideValues;
    // The kernel has one value for both cases of a letter, though I and i are two tiles in Turkish.
    const cases = Array.from({ length: ASCII_VALUES }, (_, at) => [BEFORE_A + at, (BEFORE_A + at) ^ CASE_BIT]);
    const unlike = cases.map((both) => both.map((unit) => values.foldUnit(unit))).filter(([a, b]) => a !== b);
    this.#choosePairs(unlike.flat());

    const most = cases.map((both) => Math.max(...both.map((unit) => this.#mostFor(unit))));
    const dearest = Math.max(...most, ...this.#paired.map((letter) => this.#mostOf(letter, values.longTiles)));
    this.scale = Math.max(1, Math.ceil(dearest / MAX_VALUE));
    const ascii = cases.map(([unit], at) => this.#pairedValue(unit) ?? this.#scaled(most[at]));
    arena.bytes.set(ascii, kernel.asciiValues);
    if (this.#pairs.length > 0) this.#writePairs();
  }

  #choosePairs(barred: readonly string[]): void {
    for (const face of this.#values.longTiles) {
      const letters = [...new Set([...this.#paired, face[0], face[1]])];
      if (letters.length > PAIRED_LETTERS || letters.some((letter) => barred.includes(letter))) continue;
      this.#paired = letters;
      this.#pairs.push(face);
    }
  }

  #writePairs(): void {
    const { bytes } = this.#arena;
    const leaders = [...new Set(this.#pairs.map((face) => face[0]))];
    const bitsOf = (faces: readonly string[]): number =>
      faces.reduce((bits, face) => bits | (1 << (leaders.indexOf(face[0]) % LEAD_BITS)), 0);
    for (const [number, letter] of this.#paired.entries()) {
      const at = this.#kernel.pairTables + number;
      bytes[at + ALONE] = this.#scaled(this.#mostOf(letter, this.#unpairedTiles));
      bytes[at + LEADING] = this.#scaled(this.#mostOf(letter, this.#pairs));
      bytes[at + LEADS] = bitsOf(this.#pairs.filter((face) => face[0] === letter));
      bytes[at + FOLLOWS] = bitsOf(this.#pairs.filter((face) => face[1] === letter));
    }
    const isSure = this.#values.longTiles.every((face) => face.length === 2 && this.#pairs.includes(face));
    this.#kernel.usePairs(Number(isSure && leaders.length <= LEAD_BITS));
  }

  get #unpairedTiles(): string[] {
    return this.#values.longTiles.filter((face) => !this.#pairs.includes(face));
  }

  #scaled(points: number): number {
    return Math.ceil(points / this.scale);
  }

  /** The most that a letter is worth, alone or as the start of one of some long tiles. */
  #mostOf(letter: string, tiles: readonly string[]): number {
    const faces = [letter, ...tiles.filter((face) => face[0] === letter)];
    return Math.max(...faces.map((face) => this.#values.pointsOfTile(face)));
  }

  #mostFor(unit: number): number {
    return Math.max(this.#values.of(unit), this.#mostOf(this.#values.foldUnit(unit), this.#unpairedTiles));
  }

  #pairedValue(unit: number): number | undefined {
    const number = this.#paired.indexOf(this.#values.foldUnit(unit));
    return number < 0 ? undefined : PAIRED + number;
  }

  /** Undefined if it is too large for the kernel. */
  #valueOf(unit: number): number | undefined {
    const points = this.#scaled(this.#mostFor(unit));
    return this.#pairedValue(unit) ?? (points <= MAX_VALUE ? points : undefined);
  }

  /** Teaches the characters and marks of a line that the kernel has handed over. */
  learn(line: string): void {
    let cluster: string | undefined = String.fromCharCode(NO_LETTER);
    for (let at = 0; at < line.length; at++) {
      const unit = line.charCodeAt(at);
      if (unit < NO_LETTER || isSurrogate(unit)) cluster = String.fromCharCode(NO_LETTER);
      else if (unit < ASCII_UNITS || this.#learnSimple(unit)) cluster = line[at];
      else cluster &&= this.#learnJoin(cluster, line[at]);
    }
  }

  #learnSimple(unit: number): boolean {
    if (this.#isSimple[unit] === undefined) {
      const text = String.fromCharCode(unit);
      const value = this.#valueOf(unit);
      this.#isSimple[unit] = isSimple(text);
      if (this.#isSimple[unit] && value !== undefined) this.#arena.bytes[this.#wideValues + unit] = wideEntry(value);
      if (LETTER.test(text)) this.#learnRow(unit);
    }
    return this.#isSimple[unit];
  }

  /** Teaches the row that a letter is in, if there is room and all of its characters have values of their own. */
  #learnRow(unit: number): void {
    const { bytes } = this.#arena;
    const tables = this.#kernel.rowTables;
    const [lead, ...others] = new TextEncoder().encode(String.fromCharCode(unit));
    if (others.length !== 1 || bytes[tables + ROW_NUMBERS + rowSlot(unit)]) return;
    const units = Array.from({ length: ROW_UNITS }, (_, place) => unit - (unit % ROW_UNITS) + place);
    const values = units.flatMap((each) => (isSimple(String.fromCharCode(each)) ? (this.#valueOf(each) ?? []) : []));
    if (values.length < ROW_UNITS) return;
    const isZero = values.every((value) => value === 0);
    if (!isZero && !this.#rows.includes(values.join())) {
      if (this.#rows.length === VALUE_ROWS) return;
      bytes.set(values, tables + ROW_VALUES + this.#rows.length * ROW_UNITS);
      this.#kernel.setRowCount(this.#rows.push(values.join()));
    }
    bytes[tables + ROW_LEADS + rowSlot(unit)] = lead;
    bytes[tables + ROW_NUMBERS + rowSlot(unit)] = rowNumber(isZero ? VALUE_ROWS : this.#rows.indexOf(values.join()));
  }

  /** The kernel can follow a mark that changes no value but that of the last position, or of one more. */
  #learnJoin(cluster: string, mark: string): string | undefined {
    const both = cluster + mark;
    if (this.#joins.has(both) || this.#joins.size >= JOIN_SLOTS / 2) return this.#joins.get(both);
    const made = both.normalize("NFC");
    const last = made.length - 1;
    const value = this.#valueOf(made.charCodeAt(last));
    const added = made.length - cluster.length;
    const isKept = (_: string, at: number): boolean =>
      this.#valueOf(made.charCodeAt(at)) === this.#valueOf(cluster.charCodeAt(at));
    const isFollowed =
      (added === 0 || added === 1) &&
      last < CLUSTER_UNITS &&
      !isSurrogate(made.charCodeAt(last)) &&
      made.slice(0, last).split("").every(isKept);
    if (isFollowed && value !== undefined) {
      const clusters = { cluster: this.#numberOf(cluster), made: this.#numberOf(made) };
      this.#kernel.teachJoin({ ...clusters, mark: mark.charCodeAt(0), value, added });
    }
    this.#joins.set(both, isFollowed ? made : undefined);
    return this.#joins.get(both);
  }

  #numberOf(cluster: string): number {
    if (cluster.length === 1) return cluster.charCodeAt(0);
    const number = this.#clusters.get(cluster) ?? WIDE_VALUES + this.#clusters.size;
    this.#clusters.set(cluster, number);
    return number;
  }
}
