import type { Context } from "./measure.js";

/** The share of each named list's words that have a meaning. */
export async function meanings(context: Context): Promise<void> {
  if (context.isComparing) return context.leaveOut("the meanings rows", "--against does not time them");
  const { defineWord, namedLexicon, namedLists } = context.build.main;
  for (const { name } of namedLists()) {
    const lexicon = await namedLexicon(name);
    let defined = 0;
    for (const word of lexicon) if ((await defineWord(lexicon, word)).length > 0) defined++;
    context.add({
      job: `Words of ${name} that have a meaning`,
      ours: defined.toLocaleString("en"),
      beside: `of ${lexicon.size.toLocaleString("en")}`,
      ratio: (100 * defined) / lexicon.size,
      unit: "%",
      ...(name === "common" && { must: 90 }),
    });
  }
}
