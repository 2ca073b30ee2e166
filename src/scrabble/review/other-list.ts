// Whether a position or a record was played with another word list than the one in use.

import { isRecord } from "../../base/given.js";
import { checkLexicon, type Lexicon } from "../../lexicon/lexicon.js";
import { listNamedIn } from "../formats/cgp.js";
import { checkGame, type Game } from "../formats/game.js";
import { checkForm, type Position } from "../rules/position.js";

export const listNamedBy = ({ pragmas }: Game): string | undefined =>
  pragmas.find(({ name, value }) => name === "lexicon" && value !== "")?.value;

/** A file is known by its name alone: lists/csw-21.txt is CSW21, but csw2019.txt is not CSW20. */
function isCalled(lexicon: Lexicon, name: string): boolean {
  const partsOf = (text: string): string =>
    ` ${text
      .toLowerCase()
      .match(/\p{L}+|\d+/gu)
      ?.join(" ")} `;
  return lexicon.name.split(", ").some((path) => partsOf(path.replace(/.*[\\/]/, "")).includes(partsOf(name)));
}

/** The word list that a position or a game names, unless it is the one in use. */
export function otherList(lexicon: Lexicon, given: Position | Game): string | undefined {
  checkLexicon(lexicon);
  const isGame = isRecord(given) && "pragmas" in given;
  const named = isGame ? listNamedBy(checkGame(given as Game)) : listNamedIn(checkForm(given as Position).items);
  return named && !isCalled(lexicon, named) ? named : undefined;
}
