import { englishLexicon, tileSet } from "tilewise";
import type { Build } from "./build.js";
import { agree, type Context, medians, seconds, steadyRandom, type Timing } from "./measure.js";

const { tiles } = tileSet("english");
const VALUES = Uint8Array.from(tiles, ({ points }) => points);
const RACKS = 200;

/** The baseline: every word of the sorted list against the rack's letter counts, leaving a word at its first misfit. */
function scan(words: readonly string[], rack: string): string | undefined {
  const have = new Uint8Array(26);
  const used = new Uint8Array(26);
  let blanks = 0;
  for (const tile of rack) {
    if (tile === "?") blanks++;
    else have[tile.charCodeAt(0) - 97]++;
  }
  let best: string | undefined;
  let bestPoints = -1;
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    if (word.length > rack.length) continue;
    let points = 0;
    let spare = blanks;
    let at = 0;
    for (; at < word.length && spare >= 0; at++) {
      const letter = word.charCodeAt(at) - 97;
      if (used[letter]++ < have[letter]) points += VALUES[letter];
      else spare--;
    }
    while (at > 0) used[word.charCodeAt(--at) - 97] = 0;
    if (spare >= 0 && (points > bestPoints || (points === bestPoints && word.length < (best?.length ?? 0)))) {
      best = word;
      bestPoints = points;
    }
  }
  return best;
}

/** Racks of seven from the English bag, the same in every run. */
export function drawRacks(racks: number, blanks: number): string[] {
  const random = steadyRandom(1);
  return Array.from({ length: racks }, () => {
    const bag = tiles.flatMap(({ face, count = 0 }) => Array<string>(count).fill(face));
    return Array.from({ length: 7 - blanks }, () => bag.splice(random(bag.length), 1)).join("") + "?".repeat(blanks);
  });
}

/** The best word of racks drawn from the English bag, with the bundled list. Both sides start from the rack as a string. */
export async function rack(context: Context): Promise<void> {
  const words = [...(await englishLexicon())].join(" ").split(" ");
  for (const [name, blanks, must, aim] of [
    ["no blank", 0, 600, 2000],
    ["two blanks", 2, 100, 300],
  ] as const) {
    const racks = drawRacks(50 * RACKS, blanks);
    const few = racks.slice(0, RACKS);
    const job = `Best word, 7 tiles, ${name}`;
    const scanned = (): (string | undefined)[] => few.map((each) => scan(words, each));
    const on = async (build: Build): Promise<Timing> => {
      // Another release may have other words built in.
      const lexicon = build.main.createLexicon(words);
      const best = (rack: string): string | undefined => build.rack.bestWord(lexicon, rack)?.word;
      const expected = scanned();
      agree(name, few.map(best), expected);
      // An index is built once many racks have been asked, and the row times the steady state after that.
      for (const each of racks) best(each);
      agree(`${name}, after many racks`, few.map(best), expected);
      return () => seconds(() => racks.map(best)) / racks.length;
    };
    await context.measure([{ name: job, rounds: 101, on }], (ours) => {
      const [our, their] = medians(7, ours, () => seconds(scanned) / few.length);
      context.add({
        job,
        ours: { seconds: our },
        beside: { label: "list scan", seconds: their },
        ratio: their / our,
        must,
        aim,
      });
    });
  }
}
