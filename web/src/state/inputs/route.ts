// Which screen is shown. The store holds the input and the address mirrors it, so a link that is opened is one step.

import type { Signal } from "@preact/signals";
import { batch, effect, signal } from "@preact/signals";
import { SENDERS_OWN } from "../lists/choice.js";
import { hush, warn } from "../messages.js";
import type { Texts } from "../store/records.js";
import { keep, kept } from "../store/store.js";
import { followDialogs, isInDialog } from "./dialog-entry.js";
import type { AnyInput } from "./input.js";
import { lastStep } from "./input.js";
import { formatLink, linkedPart, parseLink, TO_PASTE } from "./link.js";

export interface Route {
  readonly screen: string;
  readonly isKnown: boolean;
  readonly fields: Texts;
}

/**
 * What the app leaves with an entry of the browser's history. The address names the list in use, for whoever copies it.
 * This tells Back and a reload whether that list came with a link.
 */
interface Entry {
  readonly fields: Texts;
  readonly at: number;
}

/** A run of typed changes is one step for Back. */
const TYPING_PAUSE_MS = 1500;
let typedAt = Number.NEGATIVE_INFINITY;
let isStepDue = false;

/** The screens by name, each with its input if it has one. The first stands for an unknown one. */
type Screens = Readonly<Record<string, { readonly input?: AnyInput }>>;

export const route: Signal<Route> = signal({ screen: "", isKnown: true, fields: {} });

const linkedInput = (screens: Screens, screen: string): AnyInput | undefined =>
  screens[screen].input?.linked.length ? screens[screen].input : undefined;

/** The address that mirrors an input, and what goes with it into the browser's history. */
function addressOf(input: AnyInput): { hash: string; entry: Entry } {
  const { now, at } = input.history;
  const fields = linkedPart(input.linked, now);
  const isBare = Object.values(fields).every((value) => value === undefined);
  return { hash: isBare ? formatLink(input.name) : input.link, entry: { fields, at } };
}

function mirror({ hash, entry }: ReturnType<typeof addressOf>): void {
  const method = isStepDue ? "pushState" : "replaceState";
  isStepDue = false;
  if (hash === location.hash && JSON.stringify(entry.fields) === JSON.stringify(history.state?.fields)) return;
  try {
    history[method](entry, "", hash);
  } catch {
    // Safari limits how often the address may change. The next change catches up.
  }
}

/** A page that is loaded again may be older than what another tab has done since. */
function takeInput(input: AnyInput, linked: Texts, isLoad: boolean): void {
  const entry = history.state as Entry | null;
  const isNew = entry ? !isLoad || entry.at > input.history.at : Object.keys(linked).length > 0;
  if (isNew) input.open(linkedPart(input.linked, entry?.fields ?? linked), !entry);
}

function follow(screens: Screens, isLoad: boolean): void {
  const [first] = Object.keys(screens);
  if (parseLink(location.hash).screen === "") {
    const last = location.hash.includes("?") ? undefined : kept("setting", "screen");
    history.replaceState(null, "", last?.startsWith("#/") ? last : formatLink(first, parseLink(location.hash).fields));
  }
  const { screen: named, fields } = parseLink(location.hash);
  const isKnown = Object.hasOwn(screens, named);
  const screen = isKnown ? named : first;
  if (!isKnown) history.replaceState(null, "", formatLink(screen));
  const isReceived = history.state === null;
  const input = linkedInput(screens, screen);
  typedAt = Number.NEGATIVE_INFINITY;
  hush();
  if (isReceived && fields.list === SENDERS_OWN) {
    warn("The sender used a word list of their own, which a link cannot hold. Yours is used, so the words may differ.");
  }
  if (isKnown && input) takeInput(input, fields, isLoad);
  route.value = { screen, isKnown, fields };
  keep("setting", "screen", input ? formatLink(screen) : location.hash);
}

/** With no screen in the address, the one last shown comes back. */
export function startRouting(screens: Screens): void {
  follow(screens, true);
  let shown = location.hash;
  addEventListener("hashchange", () =>
    batch(() => {
      follow(screens, false);
      shown = location.hash;
    }),
  );
  followDialogs();
  lastStep.subscribe((step) => {
    if (step?.name !== route.value.screen) return;
    isStepDue = !step.run || performance.now() - typedAt > TYPING_PAUSE_MS;
    typedAt = step.run ? performance.now() : Number.NEGATIVE_INFINITY;
  });
  effect(() => {
    const input = linkedInput(screens, route.value.screen);
    const address = input && addressOf(input);
    // The address may have moved on, with its event still to come.
    if (!address || isInDialog.value || location.hash !== shown) return;
    mirror(address);
    shown = location.hash;
  });
}

export function goTo(screen: string, fields?: Texts): void {
  location.hash = formatLink(screen, fields);
}

/** Opens a link of the app that is pasted, whichever host it names. Returns whether the text is one. */
export function openIfLink(text: string): boolean {
  const [, hash] = /^(?:https?:\S*?)?(#\/[a-z]+\?\S+)$/.exec(text.replace(TO_PASTE, "").trim()) ?? [];
  if (hash) location.hash = hash;
  return hash !== undefined;
}
