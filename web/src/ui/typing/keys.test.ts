import fc from "fast-check";
import { expect, test } from "vitest";
import { parseGrid } from "../../base/grid.js";
import { diceTypist } from "../../screens/boggle/typing.js";
import { retyped, startTrail, stateOf } from "./keys.js";

test("whatever drafts a keyboard shows first, the dice are as if its last text had been typed key by key", () => {
  const [typist, start] = [diceTypist("en"), { grid: parseGrid("abc/def"), cell: 1 }];
  const text = fc.string({ unit: fc.constantFrom(..."cqué[]?# ", "e\u0301"), maxLength: 9 });
  fc.assert(
    fc.property(fc.array(text), text, (drafts, last) => {
      const trail = [...drafts, last].reduce((before, next) => retyped(before, next, typist), startTrail(start));
      expect(stateOf(trail)).toEqual([...last.normalize()].reduce(typist.typed, start));
    }),
  );
});
