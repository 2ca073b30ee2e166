// The right answers to a file of racks, and how they are shown.

import { counted } from "../../base/phrases.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { readSmallFile } from "../../node/files/small-file.js";
import { type RackOptions, type RackWord, unusedOf } from "../../rack/play.js";
import type { Rack } from "../../rack/rack.js";
import { type ListedRack, parseRacks } from "../../rack/racks-file.js";
import { bestWord } from "../../rack/words.js";
import { tileSet } from "../../tiles/tile-set.js";
import type { Arguments } from "../arguments/command.js";
import { readOptionsOf } from "../arguments/inputs.js";
import { checkLanguages, lexiconOf, playedTilesOf } from "../arguments/word-lists.js";
import { shown, warn } from "../output/output.js";

export interface AnsweredRacks {
  readonly lexicon: Lexicon;
  readonly options: RackOptions;
  readonly racks: readonly ListedRack[];
  /** The best word of each. */
  readonly answers: readonly (RackWord | undefined)[];
}

export async function answerRacks(args: Arguments, file: string, options: RackOptions): Promise<AnsweredRacks> {
  const tiles = (await playedTilesOf(args)) ?? tileSet();
  const racks = parseRacks(await readSmallFile(file, readOptionsOf(args)), tiles, file);
  const parted = racks.find(({ text }) => /[\t,;]|\s\d+$/.test(text));
  if (parted) {
    const rule = "a whole line is one rack, so its signs and digits are unused tiles";
    warn(`${file}:${parted.line}: ${rule}; give a bonus position with --bonus`);
  }
  const lexicon = await lexiconOf(args, tiles);
  const letters = racks.map(({ text }) => text).join("") + (options.pattern ?? "");
  const explain = checkLanguages(args, lexicon, tiles, letters);
  const answers = racks.map(({ rack }) => bestWord(lexicon, rack, options));
  if (!answers.some(Boolean)) explain(letters);
  return { lexicon, options, racks, answers };
}

/** The word, its points and the unused tiles. */
export function answerText(rack: Rack, best: RackWord | undefined): string {
  const unused = (best?.unused ?? unusedOf(rack)).join(" ");
  return `${best?.word ?? "no word"}, ${counted(best?.points ?? 0, "point")}, unused: ${unused || "(none)"}`;
}

/** A line for each rack and no header, so that they are a right output themselves. */
export function answerLines({ racks, answers }: AnsweredRacks): string[] {
  return racks.map(({ text, rack }, at) => shown(`${text}: ${answerText(rack, answers[at])}`));
}

export function answersAsJson({ racks, answers }: AnsweredRacks): object {
  return {
    racks: racks.map(({ text, rack }, at) => {
      const { word = null, points = 0, unused = unusedOf(rack) } = answers[at] ?? {};
      return { rack: text, word, points, unused };
    }),
  };
}
