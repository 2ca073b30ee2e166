import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Game } from "tilewise/scrabble";
import type { Words } from "../../../base/words.js";
import type { Judged } from "../../../engine/scrabble/review.js";
import { engine } from "../../../state/engine.js";
import { useJob } from "../../../ui/answer.js";

/** The last judgement, which outlasts an excursion, since it took seconds. */
const known = signal<{ readonly key: string; readonly judged: Judged }>();

/** It starts once the words are known. */
export function useJudged(
  words: Words | undefined,
  game: Game,
): { judged: Judged | undefined; done: number | undefined } {
  const key = JSON.stringify([words, game]);
  const job = useJob<number>([key]);
  useEffect(() => {
    if (!words || known.value?.key === key) return;
    job
      .start(0, (...line) => engine.review.judge(words, game, ...line))
      .then((judged) => {
        if (judged) known.value = { key, judged };
      });
  }, [key]);
  return { judged: known.value?.key === key ? known.value.judged : undefined, done: job.progress };
}
