// Making decks and adding to them. A deck is known by its name, list and tiles, so the same one is never made twice, and two
// devices' copies of it become one.

import { alphagramOf, memoryOf } from "../../base/cards.js";
import type { Words } from "../../base/words.js";
import { withoutStruck } from "../lists/struck.js";
import type { Kept } from "../store/records.js";
import { wordsInPlay } from "../store/settings.js";
import { allKept, askToPersist, keep, loadAll, newId } from "../store/store.js";

export type Deck = Kept<"deck">;
export type DeckTerms = Pick<Deck, "name" | "list" | "tiles">;

const lastAsked = (card: string): number => memoryOf(card)?.lastAsked ?? -1;

/** Among the decks that are loaded. */
export const deckWith = ({ name, list, tiles }: DeckTerms): [id: string, deck: Deck] | undefined =>
  allKept("deck").find(([, deck]) => deck.name === name && deck.list === list && deck.tiles === tiles);

/** Adds the cards that are not here. Of two states of a card, the one that was asked last stays. All decks must be loaded. */
export function mergeDeck(coming: Deck): { id: string; changed: number } {
  const [id, own] = deckWith(coming) ?? [newId(coming.started), { ...coming, cards: [] }];
  const cards = new Map(own.cards.map((card) => [alphagramOf(card), card]));
  let changed = 0;
  for (const card of coming.cards) {
    const here = cards.get(alphagramOf(card));
    if (here !== undefined && lastAsked(here) >= lastAsked(card)) continue;
    cards.set(alphagramOf(card), card);
    changed++;
  }
  if (changed > 0) keep("deck", id, { ...own, cards: [...cards.values()] });
  return { id, changed };
}

/** Gives the deck's id, and how many of the cards are new to it. */
export async function addCards(terms: DeckTerms, alphagrams: string[]): Promise<{ id: string; changed: number }> {
  await loadAll("deck");
  askToPersist();
  return mergeDeck({ ...terms, started: Date.now(), cards: alphagrams });
}

/** A deck asks for no word that is struck, nor for an offensive one while play hides those. */
export const wordsOfDeck = (list: string): Words => wordsInPlay(withoutStruck(list));
