import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { splitId } from "../../base/struck.js";
import type { Meaning } from "../../engine/meanings.js";
import { engine } from "../../state/engine.js";
import { scene } from "../../state/inputs/scene.js";
import { strike } from "../../state/lists/struck.js";
import { fail } from "../../state/messages.js";
import { chosenList } from "../../state/store/settings.js";
import { useAnswer } from "../answer.js";
import { Dialog } from "../controls/dialog.js";
import { Notice } from "../notice.js";
import { StrikeButtons } from "./strike.js";
import "./meanings.css";

const asked = signal<readonly string[]>([]);

/** Opens the meanings of some words, by the list of the screen in view. */
export const showMeanings = (words: readonly string[]): void => {
  asked.value = [...new Set(words)];
};

const close = (): void => showMeanings([]);

function Entry({ spellings, isListed, senses }: Meaning): VNode {
  return (
    <div class="meaning">
      <h3>{spellings.join(", ")}</h3>
      {!isListed && <p class="unlisted">It is not in the list.</p>}
      {senses.length === 0 && (
        <p class="hint">No meaning is at hand. The dictionary is English, and lacks most rare words.</p>
      )}
      {senses.map(({ base, partOfSpeech, text, source }) => (
        <p key={`${base} ${partOfSpeech} ${text}`}>
          <i>{partOfSpeech}</i> {!spellings.includes(base) && <b>{base}: </b>}
          {text}
          {source === "model-written" && <small> (model-written)</small>}
        </p>
      ))}
    </div>
  );
}

function Sheet({ words }: { words: readonly string[] }): VNode {
  const { list: id = chosenList.value, tiles, isClean = false } = scene.value;
  const { list, struck } = splitId(id);
  const { value, error } = useAnswer(() => engine.words.meanings({ list, isClean }, words, tiles), [words]);
  return (
    <Dialog title={words.length > 1 ? "Meanings" : "Meaning"} onClose={close}>
      <Notice>{error}</Notice>
      <div class="senses" role="status">
        {!value && !error && <p class="hint">Looking it up… The dictionary is downloaded once, and is under 2 MB.</p>}
        {value?.map((meaning) => (
          <Entry key={meaning.spellings[0]} {...meaning} />
        ))}
      </div>
      {struck && <StrikeButtons list={list} words={words} tiles={tiles} onStrike={close} />}
    </Dialog>
  );
}

export function Meanings(): VNode | null {
  const words = asked.value;
  useLayoutEffect(() => close, []);
  return words.length > 0 ? <Sheet words={words} /> : null;
}

/** A word within a sentence, which opens the meanings of `words`. */
export function MeaningLink({ words, children }: { words: readonly string[]; children: string }): VNode {
  if (words.length === 0) return <span>{children}</span>;
  return (
    <button type="button" class="defined" aria-haspopup="dialog" onClick={() => showMeanings(words)}>
      {children}
    </button>
  );
}

/** They lie beside a word that has been chosen. */
export function WordButtons({ word }: { word: string }): VNode {
  const { list, struck } = splitId(scene.value.list ?? "");
  return (
    <>
      <button
        type="button"
        class="more meaning-of"
        aria-label={`Meaning of ${word}`}
        aria-haspopup="dialog"
        onClick={() => showMeanings([word])}
      >
        Meaning
      </button>
      {struck && (
        <button
          type="button"
          class="more meaning-of"
          aria-label={`Strike ${word}`}
          onClick={() => strike(list, word, scene.value.tiles).catch(fail)}
        >
          Strike
        </button>
      )}
    </>
  );
}
