// Which card of a deck comes next, and when it comes again. FSRS sets the intervals.

import { createEmptyCard, fsrs, type Grade, Rating, State } from "ts-fsrs";
import { alphagramOf, formatCard, type Memory, memoryOf } from "../../base/cards.js";

export const NEW_A_DAY = 20;

/** With one step, a card that is known at once is not asked again that day, and one that is missed comes back until it is known. */
const scheduler = fsrs({ learning_steps: ["1m"], relearning_steps: ["1m"] });

/** How a card went: all its words, all of them and a word that is none, or not all. */
export type Outcome = "solved" | "guessed" | "missed";

const GRADES: Readonly<Record<Outcome, Grade>> = { solved: Rating.Good, guessed: Rating.Hard, missed: Rating.Again };

export function answered(card: string, outcome: Outcome, time: number): string {
  const before = memoryOf(card);
  // A clock that is set back must not make an interval negative.
  const now = Math.max(time, before?.lastAsked ?? 0);
  const known = { ...createEmptyCard(now), ...(before && { ...before, last_review: before.lastAsked }) };
  const { due, state, stability, difficulty, reps, lapses } = scheduler.next(known, now, GRADES[outcome]).card;
  const times = { due: due.getTime(), firstAsked: before?.firstAsked ?? now, lastAsked: now };
  return formatCard(alphagramOf(card), { ...times, state, stability, difficulty, reps, lapses });
}

/** The start of a day where the player is, so many days from that of a time. */
export const dayStart = (time: number, days: number = 0): number => new Date(time).setHours(24 * days, 0, 0, 0);

export interface Standing {
  /** The cards that are left for today, new ones included. */
  readonly due: number;
  readonly unseen: number;
  readonly learning: number;
  readonly known: number;
  /** How many were first asked today. */
  readonly begun: number;
  /** The earliest time after today at which a card is due. */
  readonly later: number | undefined;
  /** The card to ask, unless today's are done. */
  readonly next: string | undefined;
}

/** First come the cards that are due, then new ones, and last those that were missed a moment ago. */
export function standingOf(cards: readonly string[], now: number, newToday: number = NEW_A_DAY): Standing {
  const [today, tomorrow] = [dayStart(now), dayStart(now, 1)];
  const unseen: string[] = [];
  const due: (Memory & { card: string })[] = [];
  let [known, begun, later] = [0, 0, Number.POSITIVE_INFINITY];
  for (const card of cards) {
    const memory = memoryOf(card);
    if (!memory) unseen.push(card);
    else {
      known += Number(memory.state === State.Review);
      begun += Number(memory.firstAsked >= today);
      if (memory.due < tomorrow) due.push({ ...memory, card });
      else later = Math.min(later, memory.due);
    }
  }
  due.sort((a, b) => a.due - b.due);
  const fresh = unseen.slice(0, Math.max(0, newToday - begun));
  const ready = due.find((each) => each.due <= now || each.state === State.Review);
  return {
    due: due.length + fresh.length,
    unseen: unseen.length,
    learning: cards.length - unseen.length - known,
    known,
    begun,
    later: Number.isFinite(later) ? later : undefined,
    next: ready?.card ?? fresh.at(0) ?? due.at(0)?.card,
  };
}
