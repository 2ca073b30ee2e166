// Drives the kernel's endgame search: it lists the choices of a position, and probes them against goals a slice at a time.

import {
  ENTRY_BYTES,
  GUESSED,
  NEWS_BYTES,
  OUT_OF_ROOM,
  PROVEN,
} from "../../../kernels/scrabble/endgame/endgame.boundary.js";
import { FULL_RACK } from "../../../kernels/scrabble/move.boundary.js";
import { RACK_BYTES } from "../../../kernels/scrabble/position.boundary.js";
import { InputError } from "../../base/input-error.js";
import { type ScrabblePlayKernel, startScrabblePlayKernel } from "../../generated/kernels/scrabble-play.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import type { TileSet } from "../../tiles/tile-set.js";
import type { Areas, Arena, Scope } from "../../wasm/arena.js";
import type { Job, Runner } from "../../work/job.js";
import { engineOf } from "../moves/engine.js";
import { PositionWriter, trieFor } from "../moves/position-writer.js";
import { headAt, placementAt, WORDS_A_MOVE } from "../moves/records.js";
import { endingOf } from "../rules/ending.js";
import { PASS, type Play } from "../rules/play.js";
import type { Board, Position } from "../rules/position.js";
import { takeTurn } from "../rules/turn.js";

/** Choices are known by their numbers, which are the same on every thread. */
export interface Choice {
  readonly number: number;
  readonly guess: number;
  /** A value that it surely does not pass. */
  readonly bound: number;
  /** Then its guess is its value. */
  readonly endsGame: boolean;
}

export interface Probe {
  readonly choice: number;
  readonly goal: number;
  readonly width: number;
  /** Threads that share a probe each have a lane, and so an order of their own. */
  readonly lane: number;
  /** Entries of other threads' tables. The result then has those of this slice. */
  readonly news?: readonly Uint8Array[];
}

export interface ProbeResult {
  /** At or above the goal, a value that the choice reaches. Below it, one that it does not pass. */
  readonly value: number;
  /** False if the slice ended first. The same probe then goes on about where it stopped. */
  readonly isDone: boolean;
  /** Whether the value rests on no guess. */
  readonly isProven: boolean;
  readonly nodes: number;
  /** In about the seconds that a desktop takes, but the same on every machine. */
  readonly work: number;
  readonly news?: Uint8Array;
}

/** About 5 ms. Helpers get no further tasks while the calling thread is in one. */
const SLICE_NODES = 1500;
const LIKELY_WIDTH = 3;
const LIKELY_NODES = 500;
/** Room for a million moves. */
const STACK_BYTES = 2 ** 25;
/** The table starts small, since most endgames are, and grows when it may be half full. */
const FIRST_TABLE_BYTES = 2 ** 18;
const MOST_TABLE_BYTES = 2 ** 26;
const TABLE_GROWTH = 4;

export class EndgameProber implements Runner<Probe, ProbeResult> {
  readonly #arena: Arena;
  readonly #kernel: ScrabblePlayKernel;
  readonly #writer: PositionWriter;
  readonly #areas: Areas<"position" | "racks" | "tiles" | "news">;
  readonly #scope: Scope;
  #tableScope: Scope;
  #tableBytes: number = 0;
  #nodes: number = 0;

  constructor(lexicon: Lexicon, set: TileSet) {
    const { trie, index } = engineOf(trieFor(lexicon, set));
    const { arena } = trie;
    this.#arena = arena;
    // An instance of its own, since it keeps its line from one call to the next.
    this.#kernel = trie.attach(startScrabblePlayKernel(arena));
    this.#scope = arena.mark();
    this.#tableScope = arena.mark();
    const areas = arena.borrow(this.#scope, {
      position: this.#kernel.positionBytes,
      racks: 2 * RACK_BYTES,
      tiles: 2 * FULL_RACK,
      news: NEWS_BYTES,
      line: this.#kernel.lineBytes,
      stack: STACK_BYTES,
    });
    this.#areas = areas;
    this.#writer = new PositionWriter(trie, areas.position);
    this.#kernel.setLineSpace({ ...areas, stackBytes: STACK_BYTES, index });
  }

  /** One that stands at a position with both racks, and in a last round its turns left. */
  static at(lexicon: Lexicon, position: Position): EndgameProber {
    const prober = new EndgameProber(lexicon, position.tileSet);
    prober.load(position);
    prober.deal(position);
    prober.#kernel.stand();
    return prober;
  }

  /** Takes the board of such a position, and starts an empty table. */
  load(position: Position): void {
    const tiles = position.racks.flat();
    this.#writer.write(position);
    this.#writer.writeTiles(this.#areas.tiles, tiles);
    this.#kernel.loadBoard(this.#areas.position, this.#areas.tiles, tiles.length);
    [this.#tableBytes, this.#nodes] = [0, 0];
  }

  /** Takes the racks of a position with that board. Whichever way its tiles are dealt, the table holds. */
  deal(position: Position): void {
    for (const [seat, rack] of position.racks.entries())
      this.#writer.writeRack(this.#areas.racks + seat * RACK_BYTES, rack);
    const passEnds = endingOf(takeTurn(position, PASS).next, false) !== undefined;
    this.#kernel.deal({ ...this.#areas, passEnds, turnsLeft: position.turnsLeft ?? 0 });
  }

  #checkRoom(): void {
    if (this.#kernel.outcome !== OUT_OF_ROOM) return;
    throw new InputError(
      "limit",
      "the endgame has too many moves to search: the limit is about a million on one line of play",
    );
  }

  #growTable(): void {
    if (this.#tableBytes === MOST_TABLE_BYTES || 2 * this.#nodes * ENTRY_BYTES < this.#tableBytes) return;
    const [bytes, scope] = [this.#tableBytes * TABLE_GROWTH || FIRST_TABLE_BYTES, this.#arena.mark()];
    const { table } = this.#arena.borrow(scope, { table: bytes });
    if (this.#tableBytes === 0) this.#kernel.clearTable(table, bytes);
    else this.#kernel.setTable(table, bytes);
    this.#arena.release(this.#tableScope);
    [this.#tableBytes, this.#tableScope] = [bytes, scope];
  }

  /** The choices of the position that it stands at, the best guess first. */
  choices(): Choice[] {
    this.#checkRoom();
    const kernel = this.#kernel;
    return Array.from({ length: kernel.choiceCount }, (_, number) => ({
      number,
      guess: kernel.guessOf(number),
      bound: kernel.boundOf(number),
      endsGame: kernel.endsGame(number),
    })).sort((a, b) => b.guess - a.guess);
  }

  #resultOf(value: number, allowed: number): ProbeResult {
    const { outcome, nodesLeft } = this.#kernel;
    const nodes = allowed - nodesLeft;
    this.#nodes += nodes;
    return {
      value,
      isDone: outcome === GUESSED || outcome === PROVEN,
      isProven: outcome === PROVEN,
      nodes,
      work: this.takeWork(),
    };
  }

  run({ news, ...probe }: Probe): ProbeResult {
    const at = this.#areas.news;
    for (const entries of news ? [...news, new Uint8Array()] : []) {
      this.#nodes += entries.length / ENTRY_BYTES;
      this.#growTable();
      this.#arena.bytes.set(entries, at);
      this.#kernel.hearNews(at, entries.length);
    }
    this.#growTable();
    const value = this.#kernel.probe({ ...probe, nodes: SLICE_NODES });
    this.#checkRoom();
    const result = this.#resultOf(value, SLICE_NODES);
    return news ? { ...result, news: this.#arena.bytes.slice(at, at + this.#kernel.newsBytes) } : result;
  }

  /** The same for the position as a whole, with up to some nodes. One with too many moves uses them up. */
  probeAll(goal: number, width: number, mostNodes: number): ProbeResult {
    this.#growTable();
    const nodes = Math.min(mostNodes, SLICE_NODES);
    const result = this.#resultOf(this.#kernel.probeAll(goal, width, nodes), nodes);
    return this.#kernel.outcome === OUT_OF_ROOM ? { ...result, nodes: mostNodes } : result;
  }

  /** Whether a choice that does not end the game reaches a goal against a player who goes by equity. */
  isSwindle({ number }: Choice, goal: number, width: number): boolean {
    return this.#kernel.isSwindle(number, goal, width);
  }

  /** The work since the last call. */
  takeWork(): number {
    return this.#kernel.takeWork();
  }

  /** The best choice of the position that it stands at, by a short and narrow search from the value that is expected. */
  likeliest(expected: number): Choice {
    const choices = this.choices();
    let [goal, left, isReached] = [expected, LIKELY_NODES, false];
    while (left > 0) {
      const { value, isDone, nodes } = this.probeAll(goal, LIKELY_WIDTH, left);
      if (!isDone || (isReached && value < goal)) break;
      isReached = value >= goal;
      [goal, left] = [isReached ? value + 1 : value, left - nodes];
    }
    return choices.find(({ number }) => this.#kernel.isFavoured(number)) ?? choices[0];
  }

  playOf({ number }: Choice, board: Board): Play {
    const first = this.#kernel.moveOf(number) / 4;
    const record = { words: this.#arena.words.subarray(first, first + WORDS_A_MOVE), letters: this.#writer.letters };
    return headAt(record, 0) === 0 ? PASS : placementAt(record, 0, board);
  }

  /** Stands at the position after a choice that does not end the game. */
  stepOn({ number }: Choice): void {
    this.#kernel.stepOn(number);
  }

  close(): void {
    this.#arena.release(this.#scope);
    this.#arena.release(this.#tableScope);
  }
}

export const ENDGAME_PROBES: Job<Position, Probe, ProbeResult> = {
  name: "endgame",
  start: (lexicon, position) => EndgameProber.at(lexicon, position),
};
