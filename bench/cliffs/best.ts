import { bestBoards } from "tilewise/boggle";
import type { Context } from "../measure.js";
import { type Case, compare, lazy } from "./compare.js";
import { type Edition, editionCliffs, PLAIN } from "./editions.js";

/** The search reports after each step, in which it scores the boards that are one change from one of its own. */
const STEPS = 10;

/** The first steps of a seeded search, which are a fixed amount of work. */
async function climbing(edition: Edition, side: number = 4): Promise<Case> {
  const lexicon = await edition.lexicon();
  const cells = side * side;
  const changedLetters = cells * (lexicon.alphabet.length - 1);
  const swaps = (cells * (cells - 1)) / 2;
  let words = 0;
  return {
    async run(): Promise<void> {
      const stop = new AbortController();
      let steps = 0;
      const onProgress = (): void => {
        if (steps++ === STEPS) stop.abort();
      };
      const options = { seed: 1, tiles: edition.boggleTiles, signal: stop.signal, onProgress };
      [{ words }] = await bestBoards(lexicon, { rows: side, columns: side }, options);
    },
    // The search does not say how many words each board has, so those of its best board stand for all.
    work: () => (changedLetters + swaps) * words,
  };
}

export function bestCliffs(context: Context): Promise<void> {
  const per = "a step's boards × the best's words";
  const plain = lazy(() => climbing(PLAIN));
  return compare(context, "Search for the best board", [
    ...editionCliffs(climbing, per),
    ...[5, 6].map((side) => ({
      name: `${side}×${side}`,
      plain,
      variant: () => climbing(PLAIN, side),
      per,
    })),
  ]);
}
