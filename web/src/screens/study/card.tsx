import type { ComponentChildren, VNode } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { printed } from "../../base/locale.js";
import { counted } from "../../base/phrases.js";
import type { Guess, Question } from "../../engine/study.js";
import { fail } from "../../state/messages.js";
import { Button, keepFocus } from "../../ui/controls/controls.js";
import { isSettling } from "../../ui/controls/double-tap.js";
import { LocaleOfTiles, Tile } from "../../ui/tiles/tile.js";
import { WordEntry } from "../../ui/typing/word-entry.js";
import { HookedWord } from "./hooked-word.js";
import type { Outcome } from "./schedule.js";

const GIVING_UP = "Enter again shows the words.";

interface CardProps {
  question: Question;
  /** A short meaning of each answer, once those have come. */
  meanings: readonly string[] | undefined;
  check(word: string): Promise<Guess>;
  /** The card is over. Gives a sentence on when it comes again. */
  onDone(outcome: Outcome): string;
  onNext(): void;
  /** Shown with the answers. */
  children: ComponentChildren;
}

interface Progress {
  readonly question: Question;
  /** The places of the answers that are found. */
  readonly found: readonly number[];
  readonly phonies: readonly string[];
  /** The tiles that have been tapped, in turn. */
  readonly tapped: readonly number[];
  readonly said: string;
  readonly isOver: boolean;
  readonly since: number;
}

const VERDICTS: Readonly<Record<Outcome, string>> = {
  solved: "All found.",
  guessed: "All found, with a wrong guess.",
  missed: "Not all found.",
};

function withGuess(progress: Progress, { word, fits, spellings }: Guess): Progress {
  const { question, found, phonies } = progress;
  const place = question.answers.findIndex((answer) => spellings.includes(answer.spellings[0]));
  const saying = (verdict: string): Progress => ({ ...progress, said: `${word}: ${verdict}` });
  if (!fits) return saying("use each tile once");
  if (spellings.length === 0) return { ...saying("not in the list"), phonies: [...new Set([...phonies, word])] };
  if (place < 0) return saying("a word, but not one that is asked for");
  return found.includes(place) ? saying("already found") : { ...saying("yes"), found: [...found, place] };
}

/** One card after another. Its field stays, so that a phone's keyboard does. */
export function Card({ question, meanings, check, onDone, onNext, children }: CardProps): VNode {
  const locale = useContext(LocaleOfTiles);
  const [, show] = useState<Progress>();
  // Guesses come back from the worker one by one, and each must see those before it.
  const latest = useRef<Progress>(undefined);
  if (latest.current?.question !== question)
    latest.current = {
      question,
      found: [],
      phonies: [],
      tapped: [],
      said: "",
      isOver: false,
      since: performance.now(),
    };
  const { found, phonies, tapped, said, isOver, since } = latest.current;
  const { tiles, answers } = question;

  const change = (by: (progress: Progress) => Progress): void => {
    if (latest.current?.question !== question || latest.current.isOver) return;
    latest.current = by(latest.current);
    show(latest.current);
  };
  const ended = (progress: Progress, outcome: Outcome): Progress => ({
    ...progress,
    tapped: [],
    said: `${VERDICTS[outcome]} ${onDone(outcome)}`,
    isOver: true,
    since: performance.now(),
  });
  const attempt = async (words: readonly string[]): Promise<void> => {
    for (const guess of await Promise.all(words.map(check))) {
      change((before) => {
        const after = { ...withGuess(before, guess), tapped: [] };
        return after.found.length < answers.length
          ? after
          : ended(after, after.phonies.length > 0 ? "guessed" : "solved");
      });
    }
  };
  const tap = (at: number): void => {
    const next = tapped.includes(at) ? tapped.slice(0, tapped.indexOf(at)) : [...tapped, at];
    change((before) => ({ ...before, tapped: next }));
    if (next.length === tiles.length) attempt([next.map((each) => tiles[each].face).join("")]).catch(fail);
  };
  const goOn = (): void => {
    if (isSettling(since)) return;
    if (isOver) onNext();
    else change((before) => ended(before, "missed"));
  };
  const enter = (words: readonly string[]): void => {
    if (isOver || (words.length === 0 && said === GIVING_UP)) goOn();
    else if (words.length > 0) attempt(words).catch(fail);
    else change((before) => ({ ...before, said: GIVING_UP }));
  };

  return (
    <>
      <div class="felt">
        <fieldset class="tile-buttons" aria-label="Tiles" style={{ "--count": String(tiles.length) }} disabled={isOver}>
          {tiles.map((tile, at) => (
            <button
              key={at}
              type="button"
              class={tapped.includes(at) ? "held" : undefined}
              aria-label={printed(tile.face, locale)}
              onMouseDown={keepFocus}
              onClick={() => tap(at)}
            >
              <Tile {...tile} />
            </button>
          ))}
        </fieldset>
        <p class="verdict" role="status">
          {tapped.length > 0 ? (
            <strong>{tapped.map((at) => tiles[at].face).join("")}</strong>
          ) : (
            `${found.length} of ${counted(answers.length, "word")}`
          )}
          <small>{said || "Type each word that uses all the tiles, or tap them."}</small>
        </p>
      </div>
      <WordEntry placeholder={isOver ? "Enter goes on" : "Type a word"} onEnter={enter} />
      <div class="controls">
        <Button isMain={isOver} keepsFocus onClick={goOn}>
          {isOver ? "Next card" : "Show the words"}
        </Button>
        {!isOver && <span class="hint">{found.map((place) => answers[place].spellings[0]).join(", ")}</span>}
      </div>
      {isOver && (
        <ul class="answers">
          {answers.map((answer, place) => (
            <li key={place}>
              <HookedWord {...answer} /> {!found.includes(place) && <b class="unlisted">Missed</b>}
              <p class="hint">{meanings?.[place]}</p>
            </li>
          ))}
        </ul>
      )}
      {phonies.length > 0 && <p class="unlisted">Not in the list: {phonies.join(", ")}</p>}
      {isOver && children}
    </>
  );
}
