// Which screen is shown. The store holds the input and the address mirrors it, so a link that is opened is one step.

import { following, SENDERS_OWN } from "../lists/choice.js";
import { hush, warn } from "../messages.js";
import { historyOf, revise, withStep } from "../store/history.js";
import { chosenList } from "../store/preference.js";
import type { Input } from "../store/records.js";
import { keep, kept, storeChanges } from "../store/store.js";
import { Watched } from "../watched.js";
import { nextStep } from "./input.js";
import { formatLink, hasLink, linkedPart, linkTo, parseLink } from "./link.js";

export interface Route {
  readonly screen: string;
  readonly isKnown: boolean;
  readonly fields: Input;
}

/**
 * What the app leaves with an entry of the browser's history. The address names the list in use, for whoever copies it.
 * This tells Back and a reload whether that list came with a link.
 */
interface Entry {
  readonly fields: Input;
  readonly at: number;
}

/** A run of typed changes is one step for Back. */
const TYPING_PAUSE_MS = 1500;
let typedAt = Number.NEGATIVE_INFINITY;
let isStepDue = false;

export const route = new Watched<Route>({ screen: "", isKnown: true, fields: {} });

function mirror(): void {
  const { screen } = route.value;
  const method = isStepDue ? "pushState" : "replaceState";
  isStepDue = false;
  if (!hasLink(screen)) return;
  const { now, at } = historyOf(screen);
  const fields = linkedPart(screen, now);
  const hash = Object.values(fields).some((value) => value !== undefined) ? linkTo(screen, now) : formatLink(screen);
  if (hash === location.hash && JSON.stringify(fields) === JSON.stringify(history.state?.fields)) return;
  try {
    history[method]({ fields, at } satisfies Entry, "", hash);
  } catch {
    // Safari limits how often the address may change. The next change catches up.
  }
}

/** A page that is loaded again may be older than what another tab has done since. */
function takeInput(screen: string, linked: Input, isLoad: boolean): void {
  const entry = history.state as Entry | null;
  const isNew = entry ? !isLoad || entry.at > historyOf(screen).at : Object.keys(linked).length > 0;
  if (!isNew) return;
  const fields = linkedPart(screen, entry?.fields ?? linked);
  revise(screen, (before) => withStep(before, following({ ...before.now, ...fields })));
}

function follow(screens: readonly string[], isLoad: boolean): void {
  if (parseLink(location.hash).screen === "") {
    const last = location.hash.includes("?") ? undefined : kept("setting", "screen");
    history.replaceState(
      null,
      "",
      last?.startsWith("#/") ? last : formatLink(screens[0], parseLink(location.hash).fields),
    );
  }
  const { screen: named, fields } = parseLink(location.hash);
  const isKnown = screens.includes(named);
  const screen = isKnown ? named : screens[0];
  if (!isKnown) history.replaceState(null, "", formatLink(screen));
  const isReceived = history.state === null;
  typedAt = Number.NEGATIVE_INFINITY;
  hush();
  if (isKnown && hasLink(screen)) takeInput(screen, fields, isLoad);
  route.set({ screen, isKnown, fields });
  if (isReceived && fields.list === SENDERS_OWN) {
    warn("The sender used a word list of their own, which a link cannot hold. Yours is used, so the words may differ.");
  }
  keep("setting", "screen", hasLink(screen) ? formatLink(screen) : location.hash);
}

/** With no screen in the address, the one last shown comes back. The first of `screens` stands for an unknown one. */
export function startRouting(screens: readonly string[]): void {
  follow(screens, true);
  mirror();
  let shown = location.hash;
  const sync = (): void => {
    // The address may have moved on, with its event still to come.
    if (location.hash !== shown) return;
    mirror();
    shown = location.hash;
  };
  addEventListener("hashchange", () => {
    follow(screens, false);
    shown = location.hash;
    sync();
  });
  nextStep.watch(({ name, isTyped }) => {
    if (name !== route.value.screen) return;
    isStepDue = !isTyped || performance.now() - typedAt > TYPING_PAUSE_MS;
    typedAt = isTyped ? performance.now() : Number.NEGATIVE_INFINITY;
  });
  storeChanges.watch(sync);
  chosenList.watch(sync);
}

export function goTo(screen: string, fields?: Input): void {
  location.hash = formatLink(screen, fields);
}

/** Opens a link of the app that is pasted, whichever host it names. Returns whether the text is one. */
export function openIfLink(text: string): boolean {
  const [, hash] = /^(?:https?:\S*?)?(#\/[a-z]+\?\S+)$/.exec(text.trim()) ?? [];
  if (hash) location.hash = hash;
  return hash !== undefined;
}
