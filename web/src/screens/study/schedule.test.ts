import fc from "fast-check";
import { createEmptyCard, fsrs } from "ts-fsrs";
import { expect, test } from "vitest";
import { CARD, facesIn, memoryOf } from "../../base/cards.js";
import { answered, dayStart, NEW_A_DAY, standingOf } from "./schedule.js";

const NOON = new Date(2027, 0, 4, 12).getTime();
const DAY = 86_400_000;

test("a card that is known comes back at ever longer intervals, and one that is missed within minutes", () => {
  let [card, now] = ["aet", NOON];
  const days = [1, 2, 3, 4].map(() => {
    const before = now;
    card = answered(card, "solved", now);
    now = memoryOf(card).due;
    return (now - before) / DAY;
  });
  expect(days[0]).toBeGreaterThanOrEqual(1);
  expect(days.slice(1).every((interval, at) => interval > 2 * days[at])).toBe(true);
  expect(memoryOf(answered(card, "missed", now))).toMatchObject({ due: now + 60_000, lapses: 1, firstAsked: NOON });
  expect(memoryOf(answered(card, "guessed", now)).due).toBeLessThan(memoryOf(answered(card, "solved", now)).due);
});

test("a stored card holds all that FSRS needs, whatever the answers and the clock", () => {
  const steps = fc.array(
    fc.tuple(fc.constantFrom("missed", "guessed", "solved"), fc.integer({ min: -DAY, max: 90 * DAY })),
  );
  fc.assert(
    fc.property(steps, (answers) => {
      const scheduler = fsrs({ learning_steps: ["1m"], relearning_steps: ["1m"] });
      let [card, whole, clock, now] = ["a[ch]ñ", createEmptyCard(NOON), NOON, 0];
      for (const [outcome, wait] of answers) {
        clock += wait;
        now = Math.max(now, clock);
        card = answered(card, outcome, clock);
        whole = scheduler.next(whole, now, 1 + ["missed", "guessed", "solved"].indexOf(outcome)).card;
        expect(card).toMatch(CARD);
        expect(memoryOf(card)).toMatchObject({ due: whole.due.getTime(), state: whole.state, lapses: whole.lapses });
      }
    }),
  );
});

test("a day asks what is due, then its new cards, and last what was just missed", () => {
  const fresh = Array.from({ length: 30 }, (_, at) => "a".repeat(at + 2));
  const old = answered("bb", "solved", NOON - 30 * DAY);
  const missed = answered("cc", "missed", NOON);
  const solved = answered("dd", "solved", NOON);
  expect(standingOf([...fresh, missed, solved, old], NOON)).toMatchObject({
    due: NEW_A_DAY,
    next: old,
    unseen: 30,
    learning: 1,
    known: 2,
  });
  expect(standingOf([missed, ...fresh], NOON).next).toBe("aa");
  expect(standingOf([...fresh, missed], NOON + 60_000).next).toBe(missed);
  expect(standingOf([...fresh, missed, solved], NOON, 2)).toMatchObject({ due: 1, next: missed });
  expect(standingOf([...fresh, solved], NOON, 1)).toMatchObject({
    due: 0,
    next: undefined,
    later: memoryOf(solved).due,
  });
  expect(standingOf([...fresh, solved], dayStart(NOON, 1), 1).next).toBe("aa");
});

test("an alphagram's tiles", () => {
  expect(facesIn("a[ch]ñ[l·l]")).toEqual(["a", "ch", "ñ", "l·l"]);
});
