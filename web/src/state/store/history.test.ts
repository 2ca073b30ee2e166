import fc from "fast-check";
import { expect, test } from "vitest";
import { amended, NO_HISTORY, redone, undone, withStep } from "./history.js";

const historyOf = (texts) => texts.reduce((history, text) => withStep(history, { text }), NO_HISTORY);

test("Undo goes back through every step, and Redo forward again", () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.string(), { minLength: 1, maxLength: 20 }), (texts) => {
      let history = historyOf(texts);
      for (const text of texts.toReversed()) {
        expect(history.now).toEqual({ text });
        history = undone(history);
      }
      expect(undone(history)).toBe(history);
      for (const text of texts) {
        history = redone(history);
        expect(history.now).toEqual({ text });
      }
      expect(redone(history)).toBe(history);
    }),
  );
});

test("a new step ends what could be redone, but the same input or an amendment does not", () => {
  const history = undone(historyOf(["a", "b"]));
  expect(withStep(history, { text: "c" }).future).toEqual([]);
  expect(withStep(history, { text: "a", other: undefined })).toBe(history);
  expect(amended(history, { text: "a", cursor: "1" })).toMatchObject({ past: [{}], future: [{ text: "b" }] });
});

test("the latest steps are kept, and always the last, however long it is", () => {
  const { past } = historyOf(Array.from({ length: 300 }, (_, at) => String(at)));
  expect([past.length, past[0].text]).toEqual([200, "99"]);
  const long = (letter, length) => letter.repeat(length);
  const starts = (history) => history.past.map(({ text }) => text[0]).join("");
  expect(starts(historyOf([..."abcd"].map((letter) => long(letter, 900_000))))).toBe("bc");
  expect(starts(historyOf(["a", long("b", 3_000_000), "c"]))).toBe("b");
});
