import fc from "fast-check";
import { expect, test } from "vitest";
import { words } from "../../../../src/generated/english-words.js";
import { lengthened, shortened } from "./short-lines.js";

test("a word is a change to the one before", () => {
  expect(shortened("cat\ncats\ncow\n")).toBe("AcatAsDow");
  expect(() => shortened("cat\ncafé\n")).toThrow('"café"');
});

test("any lines come back whole, and so does the English list", () => {
  const survives = (lines) => lengthened(shortened(lines), lines.length) === lines;
  const lists = fc.array(fc.stringMatching(/^a{0,30}[abz]{1,3}$/, { size: "large" }));
  fc.assert(fc.property(lists, (list) => survives(list.map((word) => `${word}\n`).join(""))));
  expect(survives(words)).toBe(true);
});
