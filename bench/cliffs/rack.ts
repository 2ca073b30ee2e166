import { bestWord, rackWords } from "tilewise/rack";
import type { Context } from "../measure.js";
import { drawRacks } from "../rack.js";
import { type Case, compare, sumOf } from "./compare.js";
import { type Edition, editionCliffs, PLAIN } from "./editions.js";
import { listCliffs } from "./packings.js";

/** Enough that the first round builds the index, which leaves the steady state to the later ones. */
const RACKS = 1000;
/** Listing every word of a rack with blanks is slow, so the work is counted on a sample. */
const COUNTED_RACKS = 200;

async function bestWords({ lexicon: load, tiles, spell }: Edition, blanks: number = 0): Promise<Case> {
  const lexicon = await load();
  const typed = (letter: string): string => spell(letter).replace(/..+/, "[$&]");
  const racks = drawRacks(RACKS, blanks).map((rack) => [...rack].map(typed).join(""));
  const options = { tiles };
  return {
    run: () => sumOf(racks, (rack) => bestWord(lexicon, rack, options)?.points ?? 0),
    work: () => sumOf(racks.slice(0, COUNTED_RACKS), (rack) => rackWords(lexicon, rack, options).length),
  };
}

export function rackCliffs(context: Context): Promise<void> {
  return compare(context, "Best word", [
    ...editionCliffs(bestWords),
    ...["one blank", "two blanks"].map((name, at) => ({
      name,
      plain: () => bestWords(PLAIN),
      variant: () => bestWords(PLAIN, at + 1),
      per: "words that the racks spell",
    })),
    ...listCliffs(context, ["rack", "quartz?"]),
  ]);
}
