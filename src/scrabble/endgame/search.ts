// Finds the best choice of an endgame by null-window probes of its choices, ever deeper, until all that counts is proven.
//
// Of choices with equal values, the one with the better first guess wins. So an exact answer does not depend on which
// thread probed what, nor in which order.

import { FULL_DEPTH } from "../../../kernels/scrabble/endgame/endgame.boundary.js";
import type { Crew, Run } from "../../work/crew.js";
import type { Position } from "../rules/position.js";
import type { Bounds } from "./bounds.js";
import type { Choice, EndgameProber, Probe, ProbeResult } from "./prober.js";

export interface Leader {
  readonly choice: Choice;
  readonly value: number;
}

/** In turns. Most endgames are proven by the third or fourth, and past the seventh a search costs as much as a whole one. */
export const DEPTHS = [2, 3, 4, 5, 7, FULL_DEPTH];

export class EndgameSearch {
  /** The best choice of the deepest search so far. */
  leader: Leader;
  depth: number = 1;
  nodes: number = 0;
  #work: number = 0;
  readonly #prober: EndgameProber;
  readonly #crew: Crew<Position, Probe, ProbeResult>;
  readonly #mostWork: number;
  readonly #choices: readonly Choice[];
  /** By a choice's number: its place among the choices, and what is proven of its value. */
  readonly #ranks: number[] = [];
  readonly #least: number[] = [];
  readonly #most: number[] = [];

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
    }
    this.leader = { choice: this.#choices[0], value: this.#choices[0].guess };
  }

  /** Undefined if the search was stopped first. */
  async #resultOf(run: Run<Probe, ProbeResult>, probe: Probe): Promise<ProbeResult | undefined> {
    while (this.#work < this.#mostWork) {
      const result = await run(probe);
      this.nodes += result?.nodes ?? 0;
      this.#work += result?.work ?? 0;
      if (!result || result.isDone) return result;
    }
    return undefined;
  }

  /** As a result's value. What it proves is kept. */
  async #probe(run: Run<Probe, ProbeResult>, { number }: Choice, goal: number): Promise<number | undefined> {
    if (this.#least[number] >= goal) return this.#least[number];
    if (this.#most[number] < goal) return this.#most[number];
    const result = await this.#resultOf(run, { choice: number, goal, depth: this.depth });
    if (result?.isProven) (result.value >= goal ? this.#least : this.#most)[number] = result.value;
    return result?.value;
  }

  /** Closes in on a choice's value from a first goal. Each probe moves one of the two bounds, most often by a good way. */
  async #valueOf(
    run: Run<Probe, ProbeResult>,
    choice: Choice,
    first: number,
    known: number,
  ): Promise<number | undefined> {
    let [least, most, goal] = [known, Number.POSITIVE_INFINITY, first];
    while (least < most) {
      const value = await this.#probe(run, choice, goal);
      if (value === undefined) return undefined;
      if (value >= goal) [least, goal] = [value, value + 1];
      else [most, goal] = [value, value];
    }
    return least;
  }

  /** What a choice must reach to take the lead. */
  #goalFor({ number }: Choice): number {
    const { choice, value } = this.leader;
    return this.#ranks[number] < this.#ranks[choice.number] ? value : value + 1;
  }

  /** Returns false if it was stopped. */
  async #challenge(run: Run<Probe, ProbeResult>, choice: Choice): Promise<boolean> {
    const goal = this.#goalFor(choice);
    const least = await this.#probe(run, choice, goal);
    if (least === undefined || least < goal) return least !== undefined;
    const value = await this.#valueOf(run, choice, least + 1, least);
    if ((value ?? least) >= this.#goalFor(choice)) this.leader = { choice, value: value ?? least };
    return value !== undefined;
  }

  get isProven(): boolean {
    const { choice: best, value } = this.leader;
    const isBeaten = (choice: Choice): boolean =>
      this.#most[choice.number] < (choice === best ? value + 1 : this.#goalFor(choice));
    return this.#least[best.number] >= value && this.#choices.every(isBeaten);
  }

  /** What is proven of the position's value. */
  get bounds(): Bounds {
    const greatest = (values: readonly number[]): number => values.reduce((a, b) => Math.max(a, b));
    return { least: greatest(this.#least), most: greatest(this.#most) };
  }

  /** `report` is given the share of the choices that the search at this depth has been through. */
  async search(report: (done: number) => void): Promise<void> {
    for (const depth of DEPTHS) {
      if (this.isProven) return;
      this.depth = depth;
      const { choice: first, value: before } = this.leader;
      const value = await this.#valueOf(this.#crew.run, first, before, Number.NEGATIVE_INFINITY);
      if (value === undefined) return;
      this.leader = { choice: first, value };
      const rivals = this.#choices.filter((choice) => choice !== first);
      let next = 0;
      await this.#crew.together(async (run) => {
        while (next < rivals.length && (await this.#challenge(run, rivals[next++]))) report(next / rivals.length);
      });
      if (this.#crew.isStopped || this.#work >= this.#mostWork) return;
    }
  }

  /** Of the position that the prober stands at, the first choice that reaches its value. Undefined if stopped. */
  async firstReaching(value: number): Promise<Choice | undefined> {
    for (const choice of this.#prober.choices().filter(({ bound }) => bound >= value)) {
      const result = await this.#resultOf(this.#crew.run, { choice: choice.number, goal: value, depth: FULL_DEPTH });
      if (!result) return undefined;
      if (result.value >= value) return choice;
    }
    throw new Error("no move reaches the value that was proven for its position");
  }
}
