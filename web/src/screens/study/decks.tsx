import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { WordQuery } from "tilewise";
import { counted } from "../../base/phrases.js";
import { engine } from "../../state/engine.js";
import { formatLink } from "../../state/inputs/link.js";
import { goTo, route } from "../../state/inputs/route.js";
import { nameOfList } from "../../state/lists/catalogue.js";
import { fail } from "../../state/messages.js";
import { allKept, loadAll, remove } from "../../state/store/store.js";
import { addCards, type Deck, deckWith, wordsOfDeck } from "../../state/work/decks.js";
import { useAnswer } from "../../ui/answer.js";
import { Button } from "../../ui/controls/controls.js";
import { Removables } from "../../ui/controls/removables.js";
import { type Standing, standingOf } from "./schedule.js";

const ofLength = (length: number): WordQuery => ({ minLength: length, maxLength: length, sort: "probability" });

const STARTERS: readonly (readonly [name: string, query: WordQuery])[] = [
  ["Two-letter words", ofLength(2)],
  ["Three-letter words", ofLength(3)],
  ["The likeliest 1,000 sevens", { ...ofLength(7), top: 1000 }],
  ["The likeliest 1,000 eights", { ...ofLength(8), top: 1000 }],
  ["J, Q, X or Z, to 8 letters", { has: "[jqxz]", maxLength: 8, sort: "probability" }],
];

interface DeckMaker {
  readonly isBusy: boolean;
  has(name: string): boolean;
  /** Makes the deck of a search, unless it is here already, and opens it. */
  make(name: string, query: WordQuery): void;
}

export function useDeckMaker(list: string, tiles: string): DeckMaker {
  const [isBusy, setIsBusy] = useState(false);
  const make = async (name: string, query: WordQuery): Promise<void> => {
    const { id } = await addCards({ name, list, tiles }, await engine.study.cardsFor(wordsOfDeck(list), tiles, query));
    // A large deck takes a moment, in which the player may have gone elsewhere.
    if (route.value.screen === "words") goTo("deck", { id });
  };
  return {
    isBusy,
    has: (name) => deckWith({ name, list, tiles }) !== undefined,
    make(name, query): void {
      setIsBusy(true);
      make(name, query)
        .catch(fail)
        .finally(() => setIsBusy(false));
    },
  };
}

type ListedDeck = Deck & Standing & { readonly id: string };

/** The player's decks, the latest first. Undefined until they are read. */
export function useDecks(): ListedDeck[] | undefined {
  const decks = useComputed(() =>
    allKept("deck")
      .map(([id, deck]) => ({ id, ...deck, ...standingOf(deck.cards, Date.now()) }))
      .sort((a, b) => b.started - a.started),
  );
  return useAnswer(() => loadAll("deck"), []).isStale ? undefined : decks.value;
}

export const dueToday = (due: number): string => (due > 0 ? `${counted(due, "card")} due today` : "Done for today");

/** The player's decks, and those to begin with. */
export function Decks({ decks, maker }: { decks: readonly ListedDeck[]; maker: DeckMaker }): VNode {
  const starters = STARTERS.filter(([name]) => !maker.has(name));
  return (
    <>
      <h2>{decks.length > 0 ? "Your decks" : "Study"}</h2>
      <Removables<ListedDeck>
        items={decks}
        onRemove={({ id }) => remove("deck", id)}
        show={({ id, name, list, cards, due, known }) => (
          <a class="button card" href={formatLink("deck", { id })}>
            <strong>{name}</strong>
            <small>
              <b>{dueToday(due)}</b> · {known.toLocaleString("en")} of {cards.length.toLocaleString("en")} known ·{" "}
              {nameOfList(list)}
            </small>
          </a>
        )}
      />
      <p class="hint">Make a deck of any search{starters.length > 0 ? ", or begin with one of these." : "."}</p>
      <div class="controls">
        {starters.map(([name, query]) => (
          <Button key={name} isDisabled={maker.isBusy} onClick={() => maker.make(name, query)}>
            {name}
          </Button>
        ))}
      </div>
    </>
  );
}
