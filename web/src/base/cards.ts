// A card of a deck as it is stored: a line with its alphagram. Once it has been asked, the fields of its memory follow, with
// spaces between them.

/** What FSRS knows of a card. Times are in milliseconds from 1970. */
export interface Memory {
  readonly due: number;
  readonly firstAsked: number;
  readonly lastAsked: number;
  /** 1 while it is learned, 2 once it is known, and 3 while it is learned again. */
  readonly state: number;
  readonly stability: number;
  readonly difficulty: number;
  readonly reps: number;
  readonly lapses: number;
}

export const CARD = /^[\p{L}\p{M}·[\]]+(?:(?: \d{1,15}){3} [1-3](?: \d{1,9}(?:\.\d+)?){2}(?: \d{1,9}){2})?$/u;

export const MOST_CARDS = 100_000;

export function alphagramOf(card: string): string {
  const end = card.indexOf(" ");
  return end < 0 ? card : card.slice(0, end);
}

/** Undefined for a card that has not been asked. */
export function memoryOf(card: string): Memory | undefined {
  if (!card.includes(" ")) return undefined;
  const [, due, firstAsked, lastAsked, state, stability, difficulty, reps, lapses] = card.split(" ").map(Number);
  return { due, firstAsked, lastAsked, state, stability, difficulty, reps, lapses };
}

export function formatCard(alphagram: string, memory: Memory): string {
  const { due, firstAsked, lastAsked, state, stability, difficulty, reps, lapses } = memory;
  const rounded = [stability, difficulty].map((value) => Number(value.toFixed(4)));
  return [alphagram, due, firstAsked, lastAsked, state, ...rounded, reps, lapses].join(" ");
}

/** The tiles of an alphagram, where one of several letters is in brackets. */
export const facesIn = (alphagram: string): string[] => alphagram.match(/(?<=\[)[^\]]+|[^[\]]/gu) ?? [];
