import fc from "fast-check";
import { expect } from "vitest";
import { soupOf, valueOrRefusal } from "./arbitraries.js";

/**
 * Feeds a parser inputs, each of which must give a value or a one-line InputError. `check` gets each value with its input.
 * A parser that refused everything would pass that, so at least `leastShare` of the inputs must give a value, and some
 * must be refused unless that share is 1.
 */
export async function fuzz(inputs, { parse, check, leastShare, times = 5 }) {
  let [tried, parsed] = [0, 0];
  await fc.assert(
    fc.asyncProperty(inputs, async (input) => {
      const value = await valueOrRefusal(() => parse(input));
      tried++;
      if (value === undefined) return;
      parsed++;
      await check(value, input);
    }),
    { numRuns: times * fc.readConfigureGlobal().numRuns },
  );
  expect(parsed / tried, "the share of inputs that parsed").toBeGreaterThanOrEqual(leastShare);
  if (leastShare < 1) expect(parsed, "the inputs that parsed").toBeLessThan(tried);
}

/** Texts made of a format's pieces: some from nothing else, and most as a good text with one slip or a damaged part. */
export function textsNear(goodTexts, pieces) {
  const some = (most) => fc.tuple(soupOf(pieces), fc.nat(most)).map(([soup, length]) => soup.slice(0, length));
  const edited = (cuts, insertions) =>
    fc
      .tuple(fc.constantFrom(...goodTexts), fc.noBias(fc.nat()), cuts, insertions)
      .map(([text, place, cut, inserted]) => {
        const at = place % (text.length + 1);
        return text.slice(0, at) + inserted + text.slice(at + cut);
      });
  const slipped = edited(fc.nat(1), fc.constantFrom("", ...pieces));
  return fc.oneof(soupOf(pieces), some(40), edited(fc.nat(9), some(20)), { arbitrary: slipped, weight: 4 });
}
