// A pattern as a deterministic automaton over a trie's letters, whose states are made when a walk first reaches them. So a
// walk visits each node once, however many runs the pattern has.

import { MASK_LETTERS } from "../../../kernels/trie/trie.boundary.js";
import { ANY_RUN, admits, type Pattern } from "../../lexicon/pattern.js";

/** A set of a trie's letters as the trie keeps it: a mask of the letters 0-31, and one of 32-63. */
export type Masks = [low: number, high: number];

export function masksOf<Item>(letters: readonly Item[], isIn: (item: Item) => boolean): Masks {
  const masks: Masks = [0, 0];
  for (let letter = 0; letter < letters.length; letter++) {
    if (isIn(letters[letter])) masks[Number(letter >= MASK_LETTERS)] |= 1 << (letter % MASK_LETTERS);
  }
  return masks;
}

export interface State {
  /** Whether a word may end here. */
  readonly isFinal: boolean;
  /** The letters that lead on. */
  readonly masks: Masks;
  /** The states that have been reached from this one, by letter. `follow` makes the others. */
  readonly next: (State | undefined)[];
  follow(letter: number): State;
}

/** The state before the first letter. A state stands for the places in the pattern that its letters can have led to, a bit for each. */
export function startOf(pattern: Pattern, letters: readonly string[], isAllowed: (letter: string) => boolean): State {
  const placesWhere = (holds: (part: Pattern[number]) => boolean): bigint =>
    BigInt(`0b${pattern.reduce((bits, part) => (holds(part) ? "1" : "0") + bits, "")}`);
  const runs = placesWhere((part) => part === ANY_RUN);
  const takers = letters.map((letter) => (isAllowed(letter) ? placesWhere((part) => admits(part, letter)) : 0n));
  const states = new Map<bigint, State>();

  function stateAt(reached: bigint): State {
    // A run may be empty, so the place after it is reached with it.
    const places = reached | ((reached & runs) << 1n);
    let state = states.get(places);
    if (!state) {
      const next: (State | undefined)[] = letters.map(() => undefined);
      state = {
        isFinal: places >> BigInt(pattern.length) !== 0n,
        masks: masksOf(takers, (taking) => (places & taking) !== 0n),
        next,
        follow(letter: number): State {
          next[letter] = stateAt((places & runs) | ((places & takers[letter] & ~runs) << 1n));
          return next[letter];
        },
      };
      states.set(places, state);
    }
    return state;
  }
  return stateAt(1n);
}
