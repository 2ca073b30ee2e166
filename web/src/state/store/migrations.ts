// How a record of an earlier format, from the store or from an exported file, becomes one of today's.

import * as v from "valibot";

type Step = (key: string, value: unknown) => unknown;

const PlayInput = v.looseObject({ now: v.record(v.string(), v.string()) });

/** The step from format 1 is first. A step gets any value, and leaves a damaged one as it is. */
const STEPS: readonly Step[] = [
  // In format 1, Play has the dice of a round and the rules of Scrabble in one field.
  (key, value) => {
    if (key !== "input/play" || !v.is(PlayInput, value)) return value;
    const { rules, ...rest } = value.now;
    return rules === "big" || rules === "super" ? { ...value, now: { ...rest, dice: rules } } : value;
  },
  // Format 3 only adds the records of struck words.
  (_, value) => value,
  // Format 4 only adds decks.
  (_, value) => value,
];

export const FORMAT: number = STEPS.length + 1;

export const isKnownFormat = (format: number): boolean => Number.isInteger(format) && format >= 1 && format <= FORMAT;

export const migrated = (key: string, value: unknown, format: number): unknown =>
  STEPS.slice(format - 1).reduce((older, step) => step(key, older), value);
