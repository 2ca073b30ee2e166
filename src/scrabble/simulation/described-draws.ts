// The draws of an exact play, in words.

import { isArrayOf, isRecord, isString, unexpected } from "../../base/given.js";
import type { SimulatedPlay } from "./simulation.js";

const MOST_NAMED = 7;

function either(draws: readonly string[]): string {
  const named =
    draws.length > MOST_NAMED ? [...draws.slice(0, MOST_NAMED - 1), `${draws.length - MOST_NAMED + 1} others`] : draws;
  return named.length > 1 ? `${named.slice(0, -1).join(", ")} or ${named.at(-1)}` : named[0];
}

/** Such as "wins unless you draw Q or V". It is empty for a play whose chance is an estimate. */
export function describeDraws(
  play: Pick<SimulatedPlay, "wins" | "winningDraws" | "tyingDraws" | "losingDraws">,
): string {
  const { winningDraws: wins = [], tyingDraws: ties = [], losingDraws: losses = [] } = isRecord(play) ? play : {};
  if (!isRecord(play) || ![wins, ties, losses].every((draws) => isArrayOf(draws, isString)))
    throw unexpected("move", "a play, such as simulate gives", play);
  const kinds = [wins, ties, losses].filter(({ length }) => length > 0);
  if (kinds.length === 0) return "";
  if (kinds.length === 1) return `${wins.length > 0 ? "wins" : ties.length > 0 ? "ties" : "loses"} whatever you draw`;
  if (wins.length === 0) return `ties if you draw ${either(ties)}, and else loses`;
  if (losses.length === 0) return `ties if you draw ${either(ties)}, and else wins`;
  const tie = ties.length > 0 ? `; ties with ${either(ties)}` : "";
  return (play.wins ?? 0) >= 1 / 2
    ? `wins unless you draw ${either(losses)}${tie}`
    : `wins only if you draw ${either(wins)}${tie}`;
}
