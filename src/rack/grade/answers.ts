// Finds the answers among the rows of an output, and the rack that each names, if the output names its racks.

import { type Question, sortedLetters } from "./question.js";
import type { Row } from "./rows.js";
import { tally } from "./tally.js";

/** A row with points, or that says that there is no word. Its word or its unused letters may be on the rows around it. */
export interface Answer {
  readonly row: Row;
  readonly above: Row | undefined;
  /** Up to the next answer. */
  readonly below: readonly Row[];
  readonly name: string | undefined;
}

/** Where a row has the name of a rack, and the row without it. */
interface Echo {
  readonly name: string;
  readonly rest: Row;
}

export const rowsAround = ({ row, above, below }: Answer): Row[] => [
  row,
  ...(above ? [above] : []),
  ...below.slice(0, 1),
];

const isAnswer = ({ numbers, saysNoWord }: Row): boolean => numbers.length > 0 || saysNoWord;

export class AnswerFinder {
  readonly #questions: readonly Question[];
  readonly #byName: ReadonlyMap<string, Question>;
  readonly #longestName: number;
  /** The words and the unused letters of the right answers. To print one of those is not to name a rack. */
  readonly #answers: ReadonlySet<string>;

  constructor(questions: readonly Question[]) {
    this.#questions = questions;
    this.#byName = new Map(questions.map((question) => [question.name, question]));
    this.#longestName = questions.reduce((most, { name }) => Math.max(most, name.length), 0);
    this.#answers = new Set(questions.flatMap(({ word, unused }) => [word, unused]));
  }

  /** The longest name in a row, since a rack's word may be another rack. Its letters may stand apart, as in [a, b, c]. */
  #echoIn(row: Row, barred?: ReadonlySet<string>): Echo | undefined {
    const { tokens } = row;
    let [name, first, last] = ["", 0, 0];
    for (let from = 0; from < tokens.length; from++) {
      for (let to = from, text = ""; to < tokens.length && text.length < this.#longestName; to++) {
        text += tokens[to].text;
        if (text.length > name.length && this.#byName.has(text) && !(from === to && barred?.has(text)))
          [name, first, last] = [text, from, to];
      }
    }
    if (name === "") return undefined;
    const isOutside = ({ at }: { readonly at: number }): boolean => at < tokens[first].at || at > tokens[last].at;
    return { name, rest: { ...row, tokens: tokens.filter(isOutside), numbers: row.numbers.filter(isOutside) } };
  }

  /** Under the rack DUCKCUP, the line "CUP 7" is its answer, even if CUP is a rack too. */
  #isWordOf(name: string | undefined, found: Echo): boolean {
    const question = name === undefined ? undefined : this.#byName.get(name);
    return (
      question !== undefined &&
      (question.word === found.name || (isAnswer(found.rest) && question.hasLettersOf(found.name)))
    );
  }

  /** Without `wording`, no row names a rack. */
  #group(rows: readonly Row[], wording?: ReadonlySet<string>): Answer[] {
    const answers: Answer[] = [];
    let above: Row | undefined;
    let name: string | undefined;
    let below: Row[] = [];
    for (const whole of rows) {
      const found: Echo | undefined =
        wording && (this.#echoIn(whole, wording) ?? (name === undefined ? this.#echoIn(whole) : undefined));
      const echo: Echo | undefined = found && !this.#isWordOf(name, found) ? found : undefined;
      const row = echo?.rest ?? whole;
      name = echo?.name ?? name;
      if (isAnswer(row)) {
        below = [];
        answers.push({ row, above, below, name });
        [above, name] = [undefined, undefined];
      } else {
        if (name === undefined) below.push(row);
        above = row;
      }
    }
    return answers;
  }

  /** Whether an answer shows that the output names its racks. */
  #isTelling({ name, row }: Answer): boolean {
    if (name === undefined) return false;
    const mayBeAnswer = this.#answers.has(name) || this.#answers.has(sortedLetters(name));
    return !mayBeAnswer || row.tokens.some(({ text }) => text === name);
  }

  /** A rack such as POINTS may be a word of the output's wording too. It is then on more rows than its own answers take. */
  #namesInWording(rows: readonly Row[]): Set<string> {
    const printed = tally(rows.flatMap(({ tokens }) => [...new Set(tokens.map(({ text }) => text))]));
    const expected = tally(this.#questions.flatMap(({ name, word }) => [name, word]));
    return new Set([...this.#byName.keys()].filter((name) => printed.of(name) > expected.of(name) + 1));
  }

  answersIn(rows: readonly Row[]): Answer[] {
    const wording = this.#namesInWording(rows);
    const named = this.#group(rows, wording);
    const telling = named.filter((answer) => this.#isTelling(answer) && !wording.has(answer.name ?? "")).length;
    const unnamed = named.filter(
      ({ name, row }) => name === undefined && row.tokens.some(({ text }) => this.#answers.has(text)),
    ).length;
    const isNaming = telling > unnamed || 2 * telling > this.#byName.size;
    return isNaming ? named : this.#group(rows);
  }
}
