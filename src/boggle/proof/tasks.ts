// The tasks of a proof. A task searches some classes for a fixed amount of work, and gives back what it did not reach as
// smaller classes. So it lasts seconds however hard they are, and its result does not depend on the machine.

import { FOUND, FULL, GAVE_UP, SEARCHED, SPELLING_BYTES } from "../../../kernels/boggle/proof/proof.boundary.js";
import { MAX_ALPHABET } from "../../../kernels/limits.boundary.js";
import { SLOT_BYTES } from "../../../kernels/trie/trie.boundary.js";
import { isArrayOf, isRecord, isString, unexpected } from "../../base/given.js";
import { checkWhole } from "../../base/input-error.js";
import { checkOptions } from "../../base/options.js";
import { counted } from "../../base/phrases.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { pauseIfDue } from "../../work/crew.js";
import type { Job, Runner } from "../../work/job.js";
import { climbRulesOf } from "../best/best.js";
import { isFace, neighboursOf } from "../board.js";
import { formatBoard } from "../formats/board-text.js";
import { spelledFor } from "../rules.js";
import { Scorer } from "../solve/score.js";
import { leastSymmetry, type Symmetry, symmetriesOf } from "../symmetry.js";
import { Bounder, type JoinRule } from "./bounder.js";
import { type BoardClass, boardAt, boardCount, formatClass, isClass } from "./classes.js";
import { Grouper } from "./groups.js";
import { checkProofSize, PROOF_RULES, type ProofSetup, valuing } from "./question.js";
import { type ProofWords, wordsFor } from "./words.js";

export type ProofTask = readonly BoardClass[];

/** A board, as `formatBoard` writes it, and its value. */
export type Find = readonly [board: string, value: number];

/** What came of one class. Each of its boards that reaches the threshold is among the finds, or in the rest. */
export interface Outcome {
  readonly finds: readonly Find[];
  readonly rest: readonly BoardClass[];
}

export interface ProofResult {
  readonly outcomes: readonly Outcome[];
  /** How long the thread worked on it. No other part of the result depends on that. */
  readonly seconds: number;
}

/** Tests make these small, and join more paths. */
export interface Allowance {
  /** The kernel's memory for a class. */
  readonly bytes: number;
  /** The work of a task, in the kernel's units. */
  readonly work: number;
  readonly joinRule?: JoinRule;
}

/** With Node itself, a thread then stays under 500 MB. A large word list takes its bytes from this, down to the least. */
const THREAD_BYTES = 350e6;
const LEAST_BYTES = 64e6;
/** About ten seconds. Each stop costs the rest of a class a new tree, which takes up to a second. */
const TASK_WORK = 6e8;
/** The work between two chances for other code to run. */
const STEP_WORK = 1e6;
/** For each cell of a board that is scored. */
const CELL_WORK = 30;
/** It keeps a result small, and tells early of a threshold that is too low. */
const FIND_WORK = 50_000;
/** More boards than this that the bound cannot tell apart are a class of their own, in which it can. */
const MOST_SCORED = 4096;

/**
 * The bounder of the last proof with some words, until the garbage collector takes it. Fresh memory costs an eighth of a
 * 3×4 class, which a program would pay again for each `within` that it proves.
 */
const idle = new WeakMap<ProofWords, { readonly rows: number; readonly bounder: WeakRef<Bounder> }>();

export class Prover implements Runner<ProofTask, ProofResult> {
  readonly #setup: ProofSetup;
  readonly #signal: AbortSignal | undefined;
  readonly #bounder: Bounder;
  /** The words under which it leaves its bounder for the next proof. */
  #words: ProofWords | undefined;
  readonly #grouper: Grouper;
  readonly #value: (cells: Uint8Array) => number;
  readonly #symmetries: readonly Symmetry[];
  readonly #cells: Uint8Array;
  readonly #taskWork: number;
  #workLeft: number = 0;
  #pausedMs: number = 0;
  /** The tasks that are running or waiting. */
  #tasks: number = 0;
  /** There is one kernel, so a task waits for the one before it. */
  #last: Promise<unknown> = Promise.resolve();

  constructor(lexicon: Lexicon, setup: ProofSetup, signal?: AbortSignal, allowance?: Allowance) {
    const spelled = spelledFor(lexicon, setup);
    const words = wordsFor(lexicon, setup);
    const listBytes = 3 * (spelled.trie.slotEnd * SLOT_BYTES + words.count * SPELLING_BYTES);
    this.#setup = setup;
    this.#signal = signal;
    const bytes = allowance?.bytes ?? Math.max(THREAD_BYTES - listBytes, LEAST_BYTES);
    const last = allowance ? undefined : idle.get(words);
    idle.delete(words);
    this.#bounder =
      (last?.rows === setup.rows && last.bounder.deref()) || new Bounder(setup, words, bytes, allowance?.joinRule);
    this.#words = allowance ? undefined : words;
    this.#grouper = new Grouper(words);
    this.#value = new Scorer(spelled, valuing(setup)).forFaces(setup, setup.faces);
    this.#symmetries = symmetriesOf(setup);
    this.#cells = new Uint8Array(setup.within.length);
    this.#taskWork = allowance?.work ?? TASK_WORK;
  }

  run(task: ProofTask): Promise<ProofResult> {
    const { within, faces } = this.#setup;
    if (!isArrayOf(task, (each) => isClass(each, within.length, faces.length)))
      throw unexpected("board", "a task to be a list of classes", task);
    this.#tasks++;
    const result = this.#last.then(() => this.#run(task)).finally(() => this.#tasks--);
    this.#last = result.catch(() => undefined);
    return result;
  }

  close(): void {
    if (this.#words && this.#tasks === 0)
      idle.set(this.#words, { rows: this.#setup.rows, bounder: new WeakRef(this.#bounder) });
    this.#words = undefined;
  }

  async #run(task: ProofTask): Promise<ProofResult> {
    const started = performance.now();
    this.#workLeft = this.#taskWork;
    this.#pausedMs = 0;
    const outcomes: Outcome[] = [];
    for (const boardClass of task) {
      const finds: Find[] = [];
      const rest = [boardClass];
      while (rest.length > 0 && !this.#isOver) await this.#search(rest.pop() as BoardClass, finds, rest);
      outcomes.push({ finds, rest });
    }
    return { outcomes, seconds: (performance.now() - started - this.#pausedMs) / 1000 };
  }

  get #isOver(): boolean {
    return this.#workLeft <= 0 || this.#signal?.aborted === true;
  }

  async #pause(): Promise<void> {
    const started = performance.now();
    await pauseIfDue();
    this.#pausedMs += performance.now() - started;
  }

  /** Puts each board of a class that reaches the threshold among the finds, or in a smaller class among the rest. */
  async #search(boardClass: BoardClass, finds: Find[], rest: BoardClass[]): Promise<void> {
    if (boardCount(boardClass) === 1) return void this.#score(boardClass, finds);
    const bounder = this.#bounder;
    const terms = bounder.open(boardClass);
    this.#workLeft -= bounder.treeWork(terms ?? 0);
    await this.#pause();
    if (bounder.build(this.#setup.minPoints) === undefined) return void rest.push(...this.#halves(boardClass));

    for (let pauseAt = 0; ; ) {
      const before = bounder.work;
      const stop = bounder.search(Math.min(STEP_WORK, this.#taskWork));
      this.#workLeft -= bounder.work - before;
      if (stop === SEARCHED) return;
      if (stop === FULL || (stop !== FOUND && this.#isOver)) break;
      if (stop === GAVE_UP) rest.push(bounder.rest[0]);
      if (stop === FOUND) {
        const { found } = bounder;
        if (boardCount(found) > MOST_SCORED) rest.push(found);
        else bounder.work += this.#score(found, finds);
        if (this.#isOver) break;
      }
      if (bounder.work < pauseAt) continue;
      pauseAt = bounder.work + STEP_WORK;
      await this.#pause();
    }
    // Every class that is given back is smaller than this one, so a proof always ends.
    const isWhole = (part: BoardClass): boolean => part.every(({ length }, cell) => length === boardClass[cell].length);
    rest.push(...bounder.rest.flatMap((part) => (isWhole(part) ? this.#halves(part) : [part])));
  }

  /** Parts a class at the cell that the most terms should use. */
  #halves(boardClass: BoardClass): BoardClass[] {
    const uses = boardClass.map((faces, cell) =>
      faces.length > 1 ? this.#grouper.weightOf(faces) * (1 + neighboursOf(this.#setup, cell).length) : 0,
    );
    const cell = uses.indexOf(Math.max(...uses));
    return this.#grouper.halves(boardClass[cell]).map((faces) => boardClass.with(cell, faces));
  }

  /** Adds the boards of a class that reach the threshold to some finds. Returns the work of scoring them all. */
  #score(boardClass: BoardClass, finds: Find[]): number {
    const count = boardCount(boardClass);
    for (let number = 0; number < count; number++) {
      const cells = boardAt(boardClass, number, this.#cells);
      const value = this.#value(cells);
      if (value < this.#setup.minPoints) continue;
      finds.push([this.#named(cells), value]);
      this.#workLeft -= FIND_WORK;
    }
    const work = count * this.#cells.length * CELL_WORK;
    this.#workLeft -= work;
    return work;
  }

  /** All forms of a board get one name: the least of those that were asked about. */
  #named(cells: Uint8Array): string {
    const { rows, columns, faces, within } = this.#setup;
    const fitting = this.#symmetries.filter((from) =>
      from.every((source, cell) => within[cell].includes(cells[source])),
    );
    const least = fitting.length > 0 ? leastSymmetry(cells, fitting) : this.#symmetries[0];
    return formatBoard({ rows, columns, faces, cells: Uint16Array.from(least, (source) => cells[source]) });
  }
}

/** A set-up may come from a queue. */
function checkSetup(given: ProofSetup): ProofSetup {
  if (!isRecord(given)) throw unexpected("option", "the set-up of a proof", given);
  const { rows, columns, faces, within, minPoints, ...options } = given;
  const rules = climbRulesOf(checkProofSize({ rows, columns }), checkOptions(PROOF_RULES, options));
  if (!isArrayOf(faces, isString) || faces.length > MAX_ALPHABET || !faces.every(isFace))
    throw unexpected("board", "the faces of a proof", faces);
  if (!isClass(within, rules.rows * rules.columns, faces.length)) throw unexpected("board", "a class", within);
  return { ...rules, faces, within, minPoints: checkWhole("minPoints", minPoints, 0) };
}

export const PROOF: Job<ProofSetup, ProofTask, ProofResult> = {
  name: "proof",
  isForQueue: true,
  describe: ([first, ...others], { faces }) =>
    `the task of the class "${formatClass(first, faces)}"${others.length > 0 ? ` and ${counted(others.length, "other")}` : ""}`,
  start: (lexicon, setup, signal) => new Prover(lexicon, checkSetup(setup), signal),
};
