// Finds the best choice of an endgame by null-window probes. Narrow searches first pick a leader, since a proof costs least when its
// goal is the right one. Then the leader's value is proven, and each other choice is proven to fall short of it or takes its place.
//
// Of choices with equal values, the one with the better first guess wins. So an exact answer does not depend on which
// thread probed what, nor in which order.

import { FULL_WIDTH } from "../../../kernels/scrabble/endgame/endgame.boundary.js";
import type { Crew, Run } from "../../work/crew.js";
import type { Position } from "../rules/position.js";
import type { Bounds } from "./bounds.js";
import { News } from "./news.js";
import type { Choice, EndgameProber, Probe, ProbeResult } from "./prober.js";

export interface Leader {
  readonly choice: Choice;
  readonly value: number;
}

type Prober = Run<Probe, ProbeResult>;

/** The width of each search, and how many rivals of the leader it tries. */
const ROUNDS = [
  { width: 2, rivals: 200 },
  { width: 4, rivals: 50 },
  { width: 6, rivals: 16 },
  { width: FULL_WIDTH, rivals: Number.POSITIVE_INFINITY },
];
/** After a probe of this much work, the next goal is a stride further. A probe that then goes the other way is mostly quick. */
const LONG_WORK = 0.02;
const STRIDE = 6;

export class EndgameSearch {
  /** The best choice of the widest search so far. */
  leader: Leader;
  nodes: number = 0;
  #work: number = 0;
  #width: number = 0;
  readonly #prober: EndgameProber;
  readonly #crew: Crew<Position, Probe, ProbeResult>;
  readonly #mostWork: number;
  readonly #news: News = new News();
  readonly #choices: readonly Choice[];
  /** By a choice's number: its place among the choices, what is proven of its value, and how many have set about proving it. */
  readonly #ranks: number[] = [];
  readonly #least: number[] = [];
  readonly #most: number[] = [];
  readonly #lanes: number[] = [];
  /** The choices that have led, the latest first. */
  readonly #leaders: Choice[] = [];

  /** The prober is the crew's own, on this thread. */
  constructor(prober: EndgameProber, crew: Crew<Position, Probe, ProbeResult>, mostWork: number) {
    this.#prober = prober;
    this.#crew = crew;
    this.#mostWork = mostWork;
    this.#choices = prober.choices();
    for (const [rank, { number, bound, endsGame }] of this.#choices.entries()) {
      this.#ranks[number] = rank;
      this.#least[number] = endsGame ? bound : Number.NEGATIVE_INFINITY;
      this.#most[number] = bound;
      this.#lanes[number] = 0;
    }
    this.leader = { choice: this.#choices[0], value: this.#choices[0].guess };
  }

  /** One slice of a probe. Undefined if the search has been stopped. */
  async #slice(run: Prober, probe: Probe): Promise<ProbeResult | undefined> {
    const result = this.#work < this.#mostWork ? await this.#news.around(run, probe) : undefined;
    this.nodes += result?.nodes ?? 0;
    this.#work += result?.work ?? 0;
    return result;
  }

  /** As a result's value. What it proves is kept, and it ends as soon as another thread has proven as much. */
  async #probe(run: Prober, { number }: Choice, goal: number, lane: number): Promise<number | undefined> {
    while (this.#least[number] < goal && goal <= this.#most[number]) {
      const result = await this.#slice(run, { choice: number, goal, width: this.#width, lane });
      if (!result || (result.isDone && !result.isProven)) return result?.value;
      if (!result.isDone) continue;
      if (result.value >= goal) this.#least[number] = Math.max(this.#least[number], result.value);
      else this.#most[number] = Math.min(this.#most[number], result.value);
    }
    return this.#least[number] >= goal ? this.#least[number] : this.#most[number];
  }

  /** Closes in on a choice's value from a first goal. `floor` is the least value that is of any use: below it, a bound will do. */
  async #valueOf(run: Prober, choice: Choice, first: number, floor: () => number): Promise<number | undefined> {
    const lane = this.#width === FULL_WIDTH ? this.#lanes[choice.number]++ : 0;
    let [least, most, goal] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY, first];
    while (least < most && most >= floor()) {
      goal = Math.min(Math.max(goal, least + 1, floor()), most);
      const before = this.#work;
      const value = await this.#probe(run, choice, goal, lane);
      if (value === undefined) return undefined;
      const stride = this.#work - before < LONG_WORK ? 0 : STRIDE;
      if (value >= goal) [least, goal] = [value, value + 1 + stride];
      else [most, goal] = [value, value - stride];
    }
    return most;
  }

  /** What a choice must reach to take the lead. */
  #goalFor({ number }: Choice): number {
    const { choice, value } = this.leader;
    return this.#ranks[number] < this.#ranks[choice.number] ? value : value + 1;
  }

  /** Returns false if it was stopped. */
  async #challenge(run: Prober, choice: Choice): Promise<boolean> {
    const value = await this.#valueOf(run, choice, this.#goalFor(choice), () => this.#goalFor(choice));
    const least = value ?? this.#least[choice.number];
    if (least >= this.#goalFor(choice)) {
      this.#leaders.unshift(this.leader.choice);
      this.leader = { choice, value: least };
    }
    return value !== undefined;
  }

  get isProven(): boolean {
    const { choice: best, value } = this.leader;
    const isBeaten = (choice: Choice): boolean => this.#most[choice.number] < this.#goalFor(choice);
    return this.#least[best.number] >= value && this.#choices.every(isBeaten);
  }

  /** What is proven of the position's value. */
  get bounds(): Bounds {
    const greatest = (values: readonly number[]): number => values.reduce((a, b) => Math.max(a, b));
    return { least: greatest(this.#least), most: greatest(this.#most) };
  }

  /** Returns false if it was stopped. */
  async #round(count: number, report: (done: number) => void): Promise<boolean> {
    const { choice: first, value: before } = this.leader;
    let isValued = false;
    await this.#crew.together(async (run) => {
      const value = await this.#valueOf(run, first, before + 1, () => Number.NEGATIVE_INFINITY);
      if (value !== undefined) [this.leader, isValued] = [{ choice: first, value }, true];
    });
    if (!isValued) return false;

    const rivals = [...new Set([first, ...this.#leaders, ...this.#choices])].slice(1, 1 + count);
    const left = new Set(rivals);
    let next = 0;
    await this.#crew.together(async (run) => {
      while (left.size > 0) {
        // A thread that finds none unclaimed joins in on one that is not yet settled.
        const rival = rivals[next++] ?? [...left][next % left.size];
        if (!(await this.#challenge(run, rival))) return;
        if (left.delete(rival)) report(1 - left.size / rivals.length);
      }
    });
    return left.size === 0;
  }

  /** `report` is given the share of the choices that the search at this width has been through. */
  async search(report: (done: number) => void): Promise<void> {
    for (const { width, rivals } of ROUNDS) {
      this.#width = width;
      if (this.isProven || !(await this.#round(rivals, report))) return;
    }
  }

  /** Of the position that the prober stands at, the first choice that reaches its value. Undefined if stopped. */
  async firstReaching(value: number): Promise<Choice | undefined> {
    for (const choice of this.#prober.choices().filter(({ bound }) => bound >= value)) {
      let result: ProbeResult | undefined;
      do result = await this.#slice(this.#crew.run, { choice: choice.number, goal: value, width: FULL_WIDTH, lane: 0 });
      while (result && !result.isDone);
      if (!result) return undefined;
      if (result.value >= value) return choice;
    }
    throw new Error("no move reaches the value that was proven for its position");
  }
}
