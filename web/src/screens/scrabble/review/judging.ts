import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Game } from "tilewise/scrabble";
import { listWith } from "../../../base/built-in.js";
import type { Words } from "../../../base/words.js";
import type { Judged } from "../../../engine/scrabble/review.js";
import { engine } from "../../../state/engine.js";
import { listOf } from "../../../state/lists/choice.js";
import { wordsInPlay } from "../../../state/store/settings.js";
import { useJob } from "../../../ui/use-job.js";
import { boardInput } from "../input.js";

/** The last judgement, which outlasts an excursion, since it took seconds. */
const known = signal<{ readonly key: string; readonly judged: Judged }>();

/** A game that was played here is reviewed as it was played. For any other, the list follows its tiles. */
export function wordsOfReview(tiles: string = "english"): Words {
  const { playedWith } = boardInput.now;
  return playedWith === undefined
    ? { list: listWith(listOf(boardInput.now), tiles), isClean: false }
    : wordsInPlay(playedWith);
}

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
