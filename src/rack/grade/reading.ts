// Reads one answer as that of a rack: its word, its points, and what is wrong with it.

import { pointsAmong } from "../../grading/wording.js";
import { type Answer, rowsAround } from "./answers.js";
import { lettersOf, type Question } from "./question.js";
import type { Row, Token } from "./rows.js";
import { hasRightUnused } from "./unused.js";
import type { Wording } from "./wording.js";

export type RackFault = "word" | "points" | "unused";

export interface Reading {
  readonly row: Row;
  /** Empty if it says that there is none. Undefined if it has none of the rack's words. */
  readonly word: string | undefined;
  readonly points: number | undefined;
  readonly fault?: RackFault;
  /** Whether another way to read it has no fault. */
  readonly mayBeRight?: boolean;
}

/** The words of the rack that an answer has, on its own row or else on the nearest that has any. */
function wordsIn(question: Question, answer: Answer, wording: Wording, pointsAt: number): Token[] {
  if (answer.row.saysNoWord && answer.row.numbers.every(({ value }) => value === 0)) return [];
  for (const row of rowsAround(answer)) {
    const words = row.tokens.filter(
      ({ text }) => (text === question.word || question.spells(text)) && !wording.has(text),
    );
    // The right word may be one of the wording, as POINTS is. It then has to be the only word before the points.
    const isEarly = ({ at }: Token): boolean => row !== answer.row || at < pointsAt;
    const right = row.tokens.findLast((token) => token.text === question.word && isEarly(token));
    if (right && wording.has(right.text) && !words.some(isEarly)) return [right, ...words];
    // The rack may be echoed once more.
    const others = words.filter(({ text }) => text !== question.name || text === question.word);
    if (words.length > 0) return others.length > 0 ? others : words;
  }
  return [];
}

/** Whether a row has another of the rack's words before its points. */
function hasRival(question: Question, row: Row, wording: Wording, pointsAt: number): boolean {
  const { word, name } = question;
  if (word === "" && row.saysNoWord) return false;
  // Where there is no right word, or it could be an echo, any word of the list may be the program's answer. After such an
  // echo, and where the right word could be wording, so may any letters.
  const isWord = word === "" || word === name ? question.isListed : question.spells;
  const echo = word === name ? row.tokens.findLast(({ text }) => text === word) : undefined;
  const mayBeAnswer = ({ text, at }: Token): boolean =>
    isWord(text) || ((wording.has(word) || (echo !== undefined && at > echo.at)) && /\p{L}{2}/u.test(text));
  const rivals = row.tokens.filter(
    (token) =>
      token.at < pointsAt && ![word, name].includes(token.text) && mayBeAnswer(token) && !wording.has(token.text),
  );
  return rivals.length > 0 && lettersOf(rivals) !== question.unused;
}

/** `place` is that of the answer among the others, from 0, since an output may number its answers. */
export function readAnswer(question: Question, answer: Answer, place: number, wording: Wording): Reading {
  const { row } = answer;
  const ordinal = [place + 1, question.line, place].filter((value) => value === row.numbers[0]?.value).slice(0, 1);
  const stated = pointsAmong(row.numbers, [...ordinal, ...(question.name.match(/\d/g) ?? []).map(Number)]);
  const pointsAt = row.numbers.findLast(({ value }) => value === question.points)?.at ?? Number.POSITIVE_INFINITY;
  const words = wordsIn(question, answer, wording, pointsAt);
  const saysNone = words.length === 0 && stated.every((value) => value === 0);
  const [word, points] = saysNone ? ["", 0] : [words[0]?.text, stated.length === 1 ? stated[0] : undefined];
  const reading = { row, word, points };

  const hasPoints = points === question.points || (stated.length > 1 && stated.includes(question.points));
  if (word !== question.word) {
    const hasWord = hasPoints && words.some(({ text }) => text === question.word);
    const hasNone = question.word === "" && row.saysNoWord && !row.numbers.some(({ isLabelled }) => isLabelled);
    return { ...reading, fault: "word", mayBeRight: hasWord || hasNone };
  }
  if (points !== question.points) return { ...reading, fault: "points", mayBeRight: hasPoints };
  if (hasRival(question, row, wording, pointsAt)) return { ...reading, fault: "word", mayBeRight: true };
  const isRight = hasRightUnused(question, answer, { word: words[0], pointsAt }, wording);
  return isRight ? reading : { ...reading, fault: "unused", mayBeRight: isRight === undefined };
}
