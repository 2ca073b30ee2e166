// Turns the text of a field into tiles. A phone's keyboard does not send keys: it rewrites the word that it is composing,
// swaps it for a suggestion, or sends it whole. So each new text is compared with the last, and only what differs is typed.

/** How letters go onto one kind of board. */
export interface Typist<State> {
  typed(state: State, key: string): State;
  erased(state: State): State;
}

/** The keys in the field, and the state before each and after the last. */
export interface Trail<State> {
  readonly keys: readonly string[];
  readonly states: readonly State[];
}

export const startTrail = <State>(state: State): Trail<State> => ({ keys: [], states: [state] });

export const stateOf = <State>({ states }: Trail<State>): State => states[states.length - 1];

/** The trail for the field's new text. Keys that are gone are taken back, with all that they had overwritten. */
export function retyped<State>(trail: Trail<State>, text: string, typist: Typist<State>): Trail<State> {
  const keys = [...text.normalize()];
  let same = 0;
  while (same < keys.length && keys[same] === trail.keys[same]) same++;
  const states = trail.states.slice(0, same + 1);
  for (const key of keys.slice(same)) states.push(typist.typed(states[states.length - 1], key));
  return { keys, states };
}
