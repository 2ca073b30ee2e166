export interface Move {
  /** Where the word starts: "8D" runs across, and "D8" down. */
  readonly at: string;
  /** The whole word, with the tiles that it passes through. A blank is in lower case. */
  readonly word: string;
  readonly points: number;
  /** The tiles that stay on the rack, in the order of their set. "?" is a blank. */
  readonly leave: string;
}
