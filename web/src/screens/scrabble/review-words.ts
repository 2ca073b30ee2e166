// Which word list a review is judged by.

import type { Game } from "tilewise/scrabble";
import { isBuiltIn, listWith } from "../../base/built-in.js";
import { asBuiltIn } from "../../base/spelled.js";
import type { Words } from "../../base/words.js";
import { catalogue, nameOfList } from "../../state/lists/catalogue.js";
import { listOf } from "../../state/lists/choice.js";
import { chosenList, wordsInPlay } from "../../state/store/settings.js";

export interface Reviewed {
  readonly game?: Game;
  readonly playedWith?: string;
  readonly list?: string;
}

/** As a record names a list: a built-in one as the command does, and one's own by its file. */
export const recordedName = (list: string): string => (isBuiltIn(list) ? list : nameOfList(list));

/** The list on this device that a record names. */
function listNamedBy(game: Game | undefined): string | undefined {
  const named = game?.pragmas.find(({ name }) => name === "lexicon")?.value.toLowerCase();
  if (!named || isBuiltIn(named)) return named || undefined;
  const own = catalogue.value?.lists.filter(({ id, isUsable }) => isUsable && !isBuiltIn(id)) ?? [];
  const fitting = own.filter(({ name }) =>
    [name, name.replace(/\..*/, "")].some((each) => each.toLowerCase() === named),
  );
  return (fitting.find(({ id }) => id === chosenList.value) ?? fitting.at(-1))?.id;
}

/** Undefined unless the game was played here, or its record names a list that is here. */
export const settledList = ({ game, playedWith }: Reviewed): string | undefined => playedWith ?? listNamedBy(game);

/** A game that was played here is reviewed as it was played. Where no list is settled, it follows the tiles. */
export function wordsOfReview(reviewed: Reviewed, tiles: string = "english"): Words {
  if (reviewed.playedWith !== undefined) return wordsInPlay(reviewed.playedWith);
  return { list: settledList(reviewed) ?? listWith(listOf(reviewed), asBuiltIn(tiles)), isClean: false };
}
