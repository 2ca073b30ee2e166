import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { alphagramOf, memoryOf } from "../../base/cards.js";
import { localeOf } from "../../base/locale.js";
import { counted } from "../../base/phrases.js";
import type { Meaning } from "../../engine/meanings.js";
import { engine } from "../../state/engine.js";
import { isListGone } from "../../state/lists/catalogue.js";
import type { Texts } from "../../state/store/records.js";
import { kept, update } from "../../state/store/store.js";
import { type Deck, wordsOfDeck } from "../../state/work/decks.js";
import { useAnswer, useLoaded } from "../../ui/answer.js";
import { Button, Progress } from "../../ui/controls/controls.js";
import { Missing } from "../../ui/missing.js";
import { Notice } from "../../ui/notice.js";
import { LocaleOfTiles } from "../../ui/tiles/tile.js";
import { useScene } from "../../ui/use-scene.js";
import { OtherList } from "../../ui/words/other-list.js";
import { Card } from "./card.js";
import { answered, dayStart, NEW_A_DAY, type Outcome, standingOf } from "./schedule.js";
import "./study.css";

const DAY_MS = 86_400_000;

function whenOf(time: number): string {
  const days = Math.round((dayStart(time) - dayStart(Date.now())) / DAY_MS);
  return days === 0 ? "later today" : new Intl.RelativeTimeFormat("en", { numeric: "auto" }).format(days, "day");
}

function shortMeaning({ spellings, senses: [sense] }: Meaning): string {
  if (!sense) return "No meaning is at hand.";
  const base = spellings.includes(sense.base) ? "" : `${sense.base}: `;
  return `${base}${sense.text}${sense.source === "model-written" ? " (model-written)" : ""}`;
}

/** Changes a card as it is now, which another tab may have answered. Undefined removes it. */
function changeCard(id: string, alphagram: string, change: (card: string) => string | undefined): string | undefined {
  const { cards = [] } = kept("deck", id) ?? {};
  const at = cards.findIndex((card) => alphagramOf(card) === alphagram);
  if (at < 0) return undefined;
  const card = change(cards[at]);
  update("deck", id, { cards: card === undefined ? cards.toSpliced(at, 1) : cards.with(at, card) });
  return card;
}

function Quiz({ id, deck }: { id: string; deck: Deck }): VNode {
  const { name, list, tiles, cards } = deck;
  const words = wordsOfDeck(list);
  useScene({ list, tiles, isClean: words.isClean });
  const [newToday, setNewToday] = useState(NEW_A_DAY);
  const standing = useMemo(() => standingOf(cards, Date.now(), newToday), [cards, newToday, dayStart(Date.now())]);
  // The card in view stays until the player goes on, whatever is due meanwhile. Each turn is a new object, since a card may come twice.
  const [turn, setTurn] = useState({ card: standing.next });
  const goOn = (fresh: number = newToday): void => {
    setNewToday(fresh);
    setTurn({ card: standingOf(kept("deck", id)?.cards ?? [], Date.now(), fresh).next });
  };

  const asked = useAnswer(
    async () => (turn.card ? engine.study.question(words, tiles, alphagramOf(turn.card)) : undefined),
    [turn],
  );
  const question = turn.card ? asked.value : undefined;
  const meanings = useAnswer(async () => {
    const answers = question?.answers.map(({ spellings }) => spellings[0]) ?? [];
    return (await engine.words.meanings({ ...words, list }, answers, tiles)).map(shortMeaning);
  }, [question]);
  const record = (alphagram: string, outcome: Outcome): string => {
    const memory = memoryOf(changeCard(id, alphagram, (card) => answered(card, outcome, Date.now())) ?? "");
    return memory ? `It comes again ${whenOf(memory.due)}.` : "";
  };

  const { due, unseen, learning, known, begun, later } = standing;
  return (
    <div class="catalogue quiz" aria-busy={asked.isStale}>
      <div class="heading">
        <h2>{name}</h2>
        <p>{due.toLocaleString("en")} due today</p>
      </div>
      <Notice>{asked.error}</Notice>
      {question && question.answers.length > 0 && (
        <Card
          question={question}
          meanings={meanings.isStale ? undefined : meanings.value}
          check={(word) => engine.study.guess(list, tiles, question.alphagram, word)}
          onDone={(outcome) => record(question.alphagram, outcome)}
          onNext={goOn}
        >
          {meanings.error && <p class="hint">Meanings are shown once the dictionary has been downloaded.</p>}
        </Card>
      )}
      {question?.answers.length === 0 && (
        <>
          <p>No word of {question.alphagram} is left to ask for: each is struck, hidden, or not in this list.</p>
          <Button
            isMain
            onClick={() => {
              changeCard(id, question.alphagram, () => undefined);
              goOn();
            }}
          >
            Take the card out
          </Button>
        </>
      )}
      {!turn.card && (
        <div class="felt">
          <p class="verdict" role="status">
            <strong>{due > 0 ? "More cards are due" : "Done for today"}</strong>
            {later !== undefined && due === 0 && <small>The next card is due {whenOf(later)}.</small>}
          </p>
        </div>
      )}
      {!turn.card && due + unseen > 0 && (
        <Button isMain onClick={() => goOn(due > 0 ? newToday : begun + NEW_A_DAY)}>
          {due > 0 ? "Go on" : `Learn ${counted(Math.min(NEW_A_DAY, unseen), "more card")}`}
        </Button>
      )}
      <Progress label="Cards known" done={known / Math.max(1, cards.length)}>
        <span>
          {known.toLocaleString("en")} known · {learning.toLocaleString("en")} learning · {unseen.toLocaleString("en")}{" "}
          new
        </span>
      </Progress>
      <a class="more" href="#/words">
        All decks
      </a>
    </div>
  );
}

function Opened({ id }: { id: string }): VNode | null {
  if (!useLoaded("deck", id)) return null;
  const deck = kept("deck", id);
  if (!deck) return <Missing screen="words">That deck is not on this device.</Missing>;
  if (isListGone(deck.list))
    return <OtherList of="deck" tiles={deck.tiles} onChoose={(list) => update("deck", id, { list })} />;
  return (
    <LocaleOfTiles.Provider value={localeOf(deck.tiles)}>
      <Quiz id={id} deck={deck} />
    </LocaleOfTiles.Provider>
  );
}

export const Screen = ({ fields: { id = "" } }: { fields: Texts }): VNode => <Opened key={id} id={id} />;
