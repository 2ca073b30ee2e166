// Making a round, and what a link says of one.

import type { RulesName } from "tilewise/boggle";
import { isBuiltIn } from "../../base/built-in.js";
import { formatGrid, parseGrid } from "../../base/grid.js";
import { badLink } from "../../base/phrases.js";
import { engine } from "../engine.js";
import { formatLink, listInLink } from "../inputs/link.js";
import { goTo } from "../inputs/route.js";
import { listOf, SENDERS_OWN } from "../lists/choice.js";
import { wordsInPlay } from "../store/offensive.js";
import type { Input, Kept } from "../store/records.js";
import { allKept, keep, kept } from "../store/store.js";

export type Round = Kept<"round">;
type Terms = Pick<Round, "board" | "rules" | "list" | "seconds" | "daily" | "beat">;

const USUAL_SECONDS = 180;
const SECONDS = { least: 10, most: 3600 };

export const pointsOf = ({ found }: Round): number => found.reduce((sum, { points }) => sum + points, 0);

export const titleOf = ({ daily, beat, seconds }: Round): string =>
  daily ? `Daily board of ${daily}` : beat !== undefined ? "Challenge" : `Round of ${clockOf(1000 * seconds)}`;

export function clockOf(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The same terms are the same round, so a link that is opened again shows how it went. */
export const idOf = ({ board, rules, list, seconds }: Terms): string => [board, rules, list, seconds].join(" ");

/** A round is kept only once it has been started. */
export function roundFor(terms: Terms): Round {
  const own = kept("round", idOf(terms));
  return own
    ? { ...own, beat: terms.beat ?? own.beat }
    : { ...terms, started: Date.now(), msLeft: 1000 * terms.seconds, found: [] };
}

export const keepRound = (round: Round): void => keep("round", idOf(round), round);

const fieldsOf = ({ board, rules, seconds, daily }: Terms): Input => ({
  board,
  rules,
  seconds: String(seconds),
  daily,
});

/** Once the round is over, the link holds its points, to be beaten. */
export const linkOf = (round: Round): string =>
  formatLink("round", {
    ...fieldsOf(round),
    list: listInLink(round.list),
    beat: round.msLeft > 0 ? undefined : String(pointsOf(round)),
  });

/** The round of an address, or what is wrong with it. A challenge is refused whole, since any default would be another contest. */
export function roundIn(fields: Input): Round | string {
  const { id, board = "", rules = "classic", seconds = String(USUAL_SECONDS), list, daily, beat } = fields;
  if (id !== undefined) return kept("round", id) ?? "That round is not on this device.";
  const refused = (part: string): string => badLink(part, "there is no round");
  const grid = parseGrid(board);
  if (!grid) return refused("board");
  if (rules !== "classic" && rules !== "big" && rules !== "super") return refused("choice of rules");
  if (!/^\d+$/.test(seconds) || Number(seconds) < SECONDS.least || Number(seconds) > SECONDS.most)
    return refused("time");
  if (list !== undefined && list !== SENDERS_OWN && !isBuiltIn(list)) return refused("word list");
  if (beat !== undefined && !/^\d{1,9}$/.test(beat)) return refused("score");
  if (daily !== undefined && !/^\d{4}-\d\d-\d\d$/.test(daily)) return refused("date");
  return roundFor({
    board: formatGrid(grid),
    rules,
    seconds: Number(seconds),
    list: listOf(fields),
    daily,
    beat: beat === undefined ? undefined : Number(beat),
  });
}

function open(terms: Terms): void {
  goTo("round", { ...fieldsOf(terms), list: isBuiltIn(terms.list) ? terms.list : undefined });
}

export async function openNewRound(list: string, rules: RulesName, seconds: number): Promise<void> {
  open({ board: formatGrid(await engine.round.roll(wordsInPlay(list), rules)), rules, list, seconds });
}

/** The day is that of UTC, so that it is the same everywhere at once. */
export async function openDaily(): Promise<void> {
  const daily = new Date().toISOString().slice(0, 10);
  // A release may roll another board for a day, so one that has been begun stays that day's.
  const begun = allKept("round").find(([, round]) => round.daily === daily && round.beat === undefined)?.[1];
  open({
    board: begun?.board ?? formatGrid(await engine.round.daily(daily)),
    rules: "classic",
    list: "english",
    seconds: USUAL_SECONDS,
    daily,
  });
}
