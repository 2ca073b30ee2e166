// Making a round, and what a link says of one.

import type { RulesName } from "tilewise/boggle";
import { isBuiltIn } from "../../base/built-in.js";
import type { Grid } from "../../base/grid.js";
import { formatGrid, parseGrid } from "../../base/grid.js";
import { badLink } from "../../base/phrases.js";
import { engine } from "../engine.js";
import type { ValuesOf } from "../inputs/fields.js";
import { DICE_RULES, LIST, textIf, whole } from "../inputs/fields.js";
import { formatLink, listInLink } from "../inputs/link.js";
import { goTo } from "../inputs/route.js";
import { listOf } from "../lists/choice.js";
import type { Kept, Texts } from "../store/records.js";
import { wordsInPlay } from "../store/settings.js";
import { allKept, kept, loadAll } from "../store/store.js";

export type Round = Kept<"round">;
export type Terms = Pick<Round, "board" | "rules" | "list" | "seconds" | "daily" | "beat">;

const USUAL_SECONDS = 180;

export const pointsOf = ({ found }: Round): number => found.reduce((sum, { points }) => sum + points, 0);

export const titleOf = ({ daily, beat, seconds }: Round): string =>
  daily ? `Daily board of ${daily}` : beat !== undefined ? "Challenge" : `Round of ${clockOf(1000 * seconds)}`;

export function clockOf(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The same terms are the same round, so a link that is opened again shows how it went. */
export const idOf = ({ board, rules, list, seconds }: Terms): string => [board, rules, list, seconds].join(" ");

/** A round as it stands. It is kept only once it has been started. */
export const roundFor = (terms: Terms): Round => {
  const own = kept("round", idOf(terms));
  return own
    ? { ...own, beat: terms.beat ?? own.beat }
    : { ...terms, started: Date.now(), msLeft: 1000 * terms.seconds, found: [] };
};

const fieldsOf = ({ board, rules, seconds, daily }: Terms): Texts => ({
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

/** A challenge is refused whole, since any default would be another contest. */
const TERMS = {
  board: { parse: parseGrid, format: formatGrid, fault: "board" },
  rules: { ...DICE_RULES, fault: "choice of rules" },
  seconds: whole(10, 3600, "time"),
  list: { ...LIST, fault: "word list" },
  beat: whole(0, 999_999_999, "score"),
  daily: textIf((date) => /^\d{4}-\d\d-\d\d$/.test(date), "date"),
};

/** The terms in an address, or what is wrong with them. */
export function termsIn(fields: Texts): Terms | string {
  const texts: Texts = { board: "", ...fields };
  const read = Object.entries(TERMS).flatMap(([name, { parse, fault = name }]) =>
    texts[name] === undefined ? [] : { name, fault, value: parse(texts[name]) },
  );
  const unread = read.find(({ value }) => value === undefined);
  if (unread) return badLink(unread.fault, "there is no round");
  const values: ValuesOf<typeof TERMS> = Object.fromEntries(read.map(({ name, value }) => [name, value]));
  const { board, rules = "classic", seconds = USUAL_SECONDS, daily, beat } = values;
  return { board: formatGrid(board as Grid), rules, seconds, list: listOf(values), daily, beat };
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
  await loadAll("round");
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

/** How a finished challenge went. */
export function challengeOutcome(round: Round): string | undefined {
  const [points, { beat, msLeft }] = [pointsOf(round), round];
  if (beat === undefined || msLeft > 0) return undefined;
  if (points === beat) return `You tie with the challenger's ${beat}`;
  return points > beat ? `You beat the challenger's ${beat}` : `The challenger's ${beat} stands`;
}
