import { expect, test } from "vitest";
import { ALWAYS_WRONG, CALLS, OFTEN_WRONG, outcomeOf, spoiled } from "../calls.js";

test.each(Object.entries(CALLS).filter(([, args]) => args.length > 0))(
  "%s gives a result or an InputError, whatever an argument or any part of one is",
  async (name, args) => {
    for (const at of args.keys()) {
      for (const wrong of [...ALWAYS_WRONG.slice(0, 4), ...OFTEN_WRONG]) {
        for (const value of [wrong, ...spoiled(args[at], wrong)]) {
          const outcome = await outcomeOf(name, args.with(at, value));
          if (outcome !== "refused") expect(outcome, `argument ${at}`).toBe("a result");
        }
      }
    }
  },
);
