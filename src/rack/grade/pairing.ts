// Gives each rack of the file the answers that are meant for it.

import { type Answer, rowsAround } from "./answers.js";
import type { Question } from "./question.js";
import { type Reading, readAnswer } from "./reading.js";
import { Wording } from "./wording.js";

/** How far to look for the place where racks and answers are in step again. */
const REACH = 20;
/** To see whether answers are shuffled, each is tried for each rack. */
const MOST_SHUFFLED = 300;

/** An answer that names no rack is a further one for the rack before it, or says that the next rack has no word. */
function pairByName(questions: readonly Question[], answers: readonly Answer[]): Answer[][] {
  const paired = questions.map((): Answer[] => []);
  const named = new Set(answers.map(({ name }) => name));
  const waiting = new Map<string, number[]>();
  for (const [at, { name }] of questions.entries()) if (!waiting.get(name)?.push(at)) waiting.set(name, [at]);
  let at = -1;
  for (const answer of answers) {
    const places = answer.name === undefined ? undefined : waiting.get(answer.name);
    if (places) at = places.length > 1 ? (places.shift() as number) : places[0];
    else if (at + 1 < questions.length && !named.has(questions[at + 1].name) && answer.row.saysNoWord) at++;
    paired[at]?.push(answer);
  }
  return paired;
}

/** Where there are too few answers or too many, the best `fit` finds the gap, so that one missing line does not make all the rest wrong. */
function pairInOrder(
  questions: readonly Question[],
  answers: readonly Answer[],
  fit: (question: Question, answer: Answer) => number,
): Answer[][] {
  const paired = questions.map((): Answer[] => []);
  let next = 0;
  for (let at = 0; at < questions.length && next < answers.length; at++) {
    // A rack with no word may have got a blank line, or a phrase that is not known.
    const isPassedOver =
      questions[at].word === "" &&
      at + 1 < questions.length &&
      fit(questions[at + 1], answers[next]) > fit(questions[at], answers[next]);
    if (isPassedOver) continue;
    const surplus = answers.length - next - (questions.length - at);
    const fits = Array.from({ length: Math.min(Math.abs(surplus), REACH) + 1 }, (_, skip) =>
      surplus > 0 ? fit(questions[at], answers[next + skip]) : fit(questions[at + skip], answers[next]),
    );
    const skip = fits.indexOf(Math.max(...fits));
    if (surplus > 0) {
      // What is skipped may be a further answer to the rack on either side.
      for (const place of [at - 1, at]) paired[place]?.push(...answers.slice(next, next + skip));
      next += skip;
    } else at += skip;
    paired[at].push(answers[next++]);
  }
  const last = questions.length - 1;
  return paired.with(last, paired[last].concat(answers.slice(next)));
}

/** The one reading that stands for all that an output says of a rack. A wrong answer beside a right one is in doubt. */
function settle(readings: readonly Reading[]): Reading | undefined {
  const right = readings.find(({ fault }) => !fault);
  const wrong = readings.find(({ word, fault }) => word && fault);
  if (wrong) return right ? { ...wrong, mayBeRight: true } : wrong;
  return right ?? readings[0];
}

export interface Pairing {
  /** For each rack, unless it has no answer. */
  readonly readings: readonly (Reading | undefined)[];
  /** Whether the answers name no racks, and would be right in another order. */
  isShuffled(): boolean;
}

export function pairUp(questions: readonly Question[], found: readonly Answer[]): Pairing {
  const wording = new Wording(questions, found);
  // A row such as "Round 2" has a number, but is the answer to no rack.
  const hasSubstance = (answer: Answer): boolean =>
    answer.name !== undefined ||
    answer.row.saysNoWord ||
    answer.row.numbers.some(({ isLabelled, value }) => isLabelled || value === 0) ||
    rowsAround(answer).some(({ tokens }) =>
      tokens.some(({ text }) => questions[0].isListed(text) && !wording.repeated.has(text)),
    );
  const answers = found.filter(hasSubstance);
  const places = new Map(answers.map((answer, at) => [answer, at]));
  const read = (question: Question, answer: Answer): Reading =>
    readAnswer(question, answer, places.get(answer) ?? 0, wording);
  const fit = (question: Question, answer: Answer): number => {
    const { word, fault } = read(question, answer);
    return fault ? Number(Boolean(word)) : 2;
  };
  const isNaming = answers.some(({ name }) => name !== undefined);
  const paired = isNaming ? pairByName(questions, answers) : pairInOrder(questions, answers, fit);
  return {
    readings: questions.map((question, at) => settle(paired[at].map((answer) => read(question, answer)))),
    isShuffled() {
      if (isNaming || answers.length !== questions.length || answers.length > MOST_SHUFFLED) return false;
      const unclaimed = new Set(answers);
      return questions.every((question) =>
        [...unclaimed].some((answer) => !read(question, answer).fault && unclaimed.delete(answer)),
      );
    },
  };
}
