// Adds imported records to those that are here. Each function says whether it has added anything.

import { following } from "../lists/choice.js";
import { addStruck } from "../lists/struck.js";
import type { History } from "../store/history.js";
import { isSameInput, withStep } from "../store/history.js";
import type { Kept } from "../store/records.js";
import { splitKey } from "../store/records.js";
import { allKept, keep, kept, newId } from "../store/store.js";
import { mergeDeck } from "./decks.js";

/** Whether one game has all the acts of another, and has ended if that has. */
function hasGame(whole: Kept<"game">, part: Kept<"game">): boolean {
  const start = (): object => ({ ...whole.game, acts: whole.game.acts.slice(0, part.game.acts.length) });
  return (
    whole.started === part.started &&
    (whole.isOver || !part.isOver) &&
    JSON.stringify(start()) === JSON.stringify(part.game)
  );
}

const hasRound = (whole: Kept<"round">, part: Kept<"round">): boolean =>
  whole.started === part.started &&
  whole.board === part.board &&
  whole.msLeft <= part.msLeft &&
  part.found.every(({ word }, at) => whole.found[at]?.word === word);

/** The further of two states of a game or a round stays. If they have parted ways, both do. */
function adder<Of extends "game" | "round">(
  kind: Of,
  has: (whole: Kept<Of>, part: Kept<Of>) => boolean,
): (id: string, value: Kept<Of>) => boolean {
  const here = allKept(kind);
  return (id, value) => {
    if (here.some(([, own]) => has(own, value))) return false;
    const own = kept(kind, id);
    keep(kind, own && !has(value, own) ? newId(value.started) : id, value);
    return true;
  };
}

/** On a screen that has been used, the imported input is a step, which Undo takes back. Play's choices have no Undo, and stay. */
function addInput(id: string, history: History): boolean {
  const own = kept("input", id);
  const isKnown =
    own && [...own.past, own.now, ...own.future].some((step) => isSameInput(following(step), following(history.now)));
  if (isKnown || (own && id === "play")) return false;
  keep("input", id, own ? withStep(own, history.now) : history);
  return true;
}

/** The records are sound. `idHere` gives the id that one of their lists has on this device. Settings are left out. */
export function mergeRecords(
  records: Readonly<Record<string, unknown>>,
  idHere: (list: string) => string,
): Record<"game" | "round" | "input" | "struck" | "deck", number> {
  const [addGame, addRound] = [adder("game", hasGame), adder("round", hasRound)];
  const withList = <Value extends { list: string }>(value: Value): Value => ({ ...value, list: idHere(value.list) });
  const added = { game: 0, round: 0, input: 0, struck: 0, deck: 0 };
  for (const [key, value] of Object.entries(records)) {
    const [kind, id] = splitKey(key);
    if (kind === "game" && addGame(id, withList(value as Kept<"game">))) added.game++;
    if (kind === "round" && addRound(id, withList(value as Kept<"round">))) added.round++;
    if (kind === "deck" && mergeDeck(withList(value as Kept<"deck">)).changed > 0) added.deck++;
    if (kind === "struck") added.struck += addStruck(idHere(id), value as Kept<"struck">);
    if (kind !== "input") continue;
    const history = value as History;
    const { playedWith } = history.now;
    const now = playedWith === undefined ? history.now : { ...history.now, playedWith: idHere(playedWith) };
    if (addInput(id, { ...history, now })) added.input++;
  }
  return added;
}
