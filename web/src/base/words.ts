// What the page and the worker both say of words.

/** A list, and whether its offensive words are hidden. */
export interface Words {
  readonly list: string;
  readonly isClean: boolean;
}

export interface ListedWord {
  readonly word: string;
  /** Other words that the same tiles spell. */
  readonly also?: readonly string[] | undefined;
  readonly points: number;
  /** Why it scores nothing. */
  readonly fault?: string | undefined;
}
