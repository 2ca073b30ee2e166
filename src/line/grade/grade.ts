// Grades a line scorer's output, which must name a best line and its score in any wording.

import { InputError } from "../../base/input-error.js";
import { grouped } from "../../base/phrases.js";
import { showsCrash } from "../../grading/crash.js";
import type { Verdict } from "../../grading/verdict.js";
import { linesOf } from "../../text/lines.js";
import { type LineOptions, scoreLine } from "../score.js";
import { buggyWinners, type LineBug, type Winners, winnersOf } from "./bugs.js";
import { comparable, findQuotes, type Quote, rowAround, withoutListings } from "./quotes.js";
import { statedPoints } from "./stated.js";

export interface LineGrade extends Verdict<LineBug | "crash"> {
  /** The number of the line that it names as the best, and the points that it gives, where it does. */
  readonly line?: number | undefined;
  readonly points?: number | undefined;
}

/** An output is searched for every line of the text, so its length times their number has a limit. */
const SEARCH_STEPS = 1e9;
const SEARCHED_ANYWAY = 2000;
const LONGEST_SEARCHED = 200_000;
/** Of many equal winners, only so many are looked at for their score. */
const MOST_WINNERS = 20;
/** How far from a line its points may stand. */
const NEAR = 80;

export class LineGrader {
  readonly lines: readonly string[];
  readonly best: Winners;
  readonly #scores: readonly number[];
  readonly #buggy: readonly (readonly [LineBug, Winners])[];
  /** The lines that score, as they are compared and in their order. */
  readonly #listing: string[] = [];
  /** For each form in which a line may be quoted, the lines that have it. */
  readonly #places: Map<string, number[]> = new Map();
  readonly #longestFirst: readonly string[];
  readonly #bestQuotes: ReadonlySet<string>;
  /** The lines that win, with a bug or without. */
  readonly #contenders: ReadonlySet<string>;

  constructor(text: string, options: LineOptions) {
    this.lines = [...linesOf(text)];
    this.#scores = this.lines.map((line) => scoreLine(line, options));
    this.best = winnersOf(this.#scores);
    if (this.best.points === 0) throw new InputError("file", "has no line that scores, so there is nothing to grade");
    this.#buggy = buggyWinners(this.lines, this.#scores, options);
    const quoted = this.lines.map((line) => comparable(line).trim());
    for (const [place, line] of quoted.entries()) {
      if (this.#scores[place] === 0) continue;
      this.#listing.push(line);
      this.#addPlace(line, place);
    }
    const quotesOf = ({ places }: Winners): string[] => [...places].map((place) => quoted[place]);
    this.#bestQuotes = new Set(quotesOf(this.best));
    // A program in which spaces take no position may have taken them out of the line that it prints.
    const squeezed = [...(this.#buggy.find(([bug]) => bug === "spaces")?.[1].places ?? [])].flatMap((place) => {
      const line = quoted[place].replaceAll(" ", "");
      return this.#places.has(line) ? [] : this.#addPlace(line, place);
    });
    this.#contenders = new Set([
      ...this.#bestQuotes,
      ...squeezed,
      ...this.#buggy.flatMap(([, winners]) => quotesOf(winners)),
    ]);
    this.#longestFirst = [...this.#places.keys()].sort((a, b) => b.length - a.length);
  }

  #addPlace(line: string, place: number): string {
    if (!this.#places.get(line)?.push(place)) this.#places.set(line, [place]);
    return line;
  }

  #placesOf({ line }: Quote): readonly number[] {
    return this.#places.get(line) ?? [];
  }

  /** A line of one word, such as "I" or "Score", is sooner part of the wording, unless it stands alone or with its points. */
  #isMeant(output: string, quote: Quote): boolean {
    if (quote.line.includes(" ") || this.#contenders.has(quote.line)) return true;
    const from = Math.max(0, quote.at - NEAR);
    const near = output.slice(from, quote.at + quote.line.length + NEAR);
    const row = near.slice(...rowAround(near, quote.at - from));
    const points = this.#scores[this.#placesOf(quote)[0]];
    return row.trim() === quote.line || row.match(/\d+/g)?.includes(String(points)) === true;
  }

  /** The quotes that name the winner: all of them if they are of equal lines, or else the last if it says a line again. */
  #winning(quotes: readonly Quote[]): readonly Quote[] {
    const last = quotes[quotes.length - 1];
    const repeats = quotes.filter(({ line }) => line === last.line).length;
    if (repeats === quotes.length || quotes.every(({ line }) => this.#bestQuotes.has(line))) return quotes;
    return repeats > this.#placesOf(last).length ? [last] : [];
  }

  /** The grade of an output that states no one winner and score. If the right answer is in it, a person has to look. */
  #undecided(output: string): LineGrade {
    const best = [...this.#bestQuotes].find((line) => output.includes(line));
    const score = new RegExp(`(?<!\\d|\\d\\.)(?:${this.best.points}|${grouped(this.best.points)})(?!\\d)`);
    if (!best || !score.test(output.replaceAll(best, " ")))
      return { matches: false, bugs: showsCrash(output) ? ["crash"] : [] };
    return {
      matches: false,
      unclear: "it has a best line and its score among other text, but does not single them out",
      bugs: [],
    };
  }

  grade(printed: string): LineGrade {
    const { best } = this;
    const whole = comparable(printed);
    // Where every line is a best one, to list them all is to name the winners.
    const output = this.#listing.length > best.places.size ? withoutListings(whole, this.#listing) : whole;
    const longest = Math.min(LONGEST_SEARCHED, Math.max(SEARCHED_ANYWAY, SEARCH_STEPS / this.#places.size));
    if (output.length > longest) return this.#undecided(whole);
    const { quotes, wording } = findQuotes(output, this.#longestFirst, (quote) => this.#isMeant(output, quote));
    const winning = this.#winning(quotes);
    if (winning.length === 0) return this.#undecided(whole);

    const before = quotes[quotes.length - winning.length - 1];
    const from = before ? Math.min(rowAround(wording, before.at)[1], winning[0].at) : 0;
    const winners = winning.slice(-MOST_WINNERS);
    const places = [...new Set(winners.flatMap((quote) => this.#placesOf(quote)))];
    const numbers = places.slice(0, MOST_WINNERS).map((place) => place + 1);
    const { points, possible } = statedPoints(wording, from, winners, numbers);
    const line = (places.find((place) => best.places.has(place)) ?? places[0]) + 1;
    const isBest = this.#bestQuotes.has(winning[0].line);
    if (isBest && points === best.points) return { matches: true, line, points, bugs: [] };
    // Its score may be in the listing alone.
    if (isBest && possible.length === 0 && output !== whole) return { ...this.#undecided(whole), line };

    const isAnswerOf = (answer: Winners): boolean =>
      answer.points === points && places.some((place) => answer.places.has(place));
    const fitting = isAnswerOf(best) ? [] : this.#buggy.flatMap(([bug, answer]) => (isAnswerOf(answer) ? bug : []));
    const bugs = [...new Set(fitting), ...(showsCrash(wording) ? (["crash"] as const) : [])];
    // "4,192" may be two cells of a row: the line's number and its score.
    const mayBeRight =
      isBest && possible.some((value) => value === best.points || String(value) === `${line}${best.points}`);
    const unclear = "it names a best line, but does not say which of its numbers is the score";
    return { matches: false, ...(mayBeRight && { unclear }), line, points, bugs };
  }
}
