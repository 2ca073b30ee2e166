import { doing } from "../../base/phrases.js";
import type { Kept } from "../store/records.js";

/** How a game ended, or undefined while it is in play. */
export function outcomeOf({ game: { players }, scores, isOver, resigned }: Kept<"game">): string | undefined {
  if (resigned !== undefined) return `${players[resigned]} resigned`;
  if (!isOver) return undefined;
  if (scores[0] === scores[1]) return "A draw";
  const winner = scores[0] > scores[1] ? 0 : 1;
  return `${doing(players[winner], "win")} by ${Math.abs(scores[0] - scores[1])}`;
}
