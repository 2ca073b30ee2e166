// How a screen reads and changes its input. Every change goes through here, and so is kept and can be undone.

import type { Signal } from "@preact/signals";
import { computed, signal } from "@preact/signals";
import { following } from "../lists/choice.js";
import { hush } from "../messages.js";
import { historyOf, revise } from "../store/histories.js";
import type { History } from "../store/history.js";
import { amended, isSameInput, NO_HISTORY, redone, undone, withStep } from "../store/history.js";
import type { Texts } from "../store/records.js";
import { keep } from "../store/store.js";
import type { Fields, ValuesOf } from "./fields.js";
import { linkTo } from "./link.js";

/** Typed changes that are one step share a run. It is any object, and only its identity counts. */
export type Run = object;

/** What is known of an input whatever its fields are. */
export interface AnyInput {
  readonly name: string;
  /** The fields that its link holds. */
  readonly linked: readonly string[];
  /** The link that shows it on another device. */
  readonly link: string;
  readonly history: History;
  /** A sentence for each part of a link that could not be read. */
  readonly faults: readonly string[];
  /** Takes the linked fields of an address as one step: a link that has been received, or else one that Back or Forward has reached. */
  open(linked: Texts, isReceived: boolean): void;
  undo(): void;
  redo(): void;
}

export interface Input<Values> extends AnyInput {
  /** A field that is absent, or cannot be read, is undefined. Its value stays the same object while its text does. */
  readonly now: Values;
  /** Changes some fields as one step. Undefined removes a field. */
  change(values: Values, run?: Run): void;
  /** The same with no step, for what only looks at the input: a cursor, a turn, a filter. */
  amend(values: Values): void;
  /** Begins again with these values, and no history. */
  reset(values: Values): void;
}

/** The last step that was taken by hand. */
export const lastStep: Signal<
  { readonly name: string; readonly run: Run | undefined; readonly history: History } | undefined
> = signal();

interface Definition<Linked extends Fields, Own extends Fields> {
  readonly linked: Linked;
  /** The fields that no link holds. */
  readonly own: Own;
  /** What else must change with some values, since it belonged to those before. */
  lapsing?(
    now: ValuesOf<Linked & Own>,
    coming: ValuesOf<Linked & Own>,
    isReceived: boolean,
  ): ValuesOf<Linked & Own> | undefined;
  /** The link of what the screen shows, while that is not this input. */
  otherLink?(now: ValuesOf<Linked & Own>): string | undefined;
}

export function defineInput<Linked extends Fields, Own extends Fields>(
  name: string,
  { linked, own, lapsing, otherLink }: Definition<Linked, Own>,
): Input<ValuesOf<Linked & Own>> {
  type Values = ValuesOf<Linked & Own>;
  const fields: Fields = { ...linked, ...own };
  const parts = Object.entries(fields).map(([key, field]) => {
    const text = computed((): string | undefined => historyOf(name).now[key]);
    return {
      key,
      field,
      text,
      parsed: computed(() => (text.value === undefined ? undefined : field.parse(text.value))),
    };
  });
  const now = computed(() => Object.fromEntries(parts.map(({ key, parsed }) => [key, parsed.value])) as Values);
  const withValues = (texts: Texts, values: Values | undefined): Texts => {
    const changed = Object.entries(values ?? {}).map(([key, value]) => [
      key,
      value === undefined ? value : fields[key].format(value),
    ]);
    return following({ ...texts, ...Object.fromEntries(changed) });
  };
  const travel = (way: (history: History) => History) => (): void => {
    hush();
    revise(name, way);
  };
  return {
    name,
    linked: Object.keys(linked),
    get now() {
      return now.value;
    },
    get history() {
      return historyOf(name);
    },
    get link() {
      return otherLink?.(now.value) ?? linkTo(name, this.linked, historyOf(name).now);
    },
    get faults() {
      const unread = parts.filter(({ text, parsed }) => text.value !== undefined && parsed.value === undefined);
      return [...new Set(unread.flatMap(({ field }) => field.fault ?? []))];
    },
    change(values, run): void {
      hush();
      const before = historyOf(name);
      const goesOn = run !== undefined && lastStep.value?.run === run && lastStep.value.history === before;
      const history = (goesOn ? amended : withStep)(
        before,
        withValues(before.now, { ...lapsing?.(now.value, values, false), ...values }),
      );
      if (history === before) return;
      lastStep.value = { name, run, history };
      keep("input", name, history);
    },
    amend: (values) => revise(name, (history) => amended(history, withValues(history.now, values))),
    reset: (values) => revise(name, () => amended(NO_HISTORY, withValues({}, values))),
    open(texts, isReceived): void {
      const history = historyOf(name);
      const isAt = (step: Texts | undefined): boolean =>
        step !== undefined && isSameInput(following(step), following({ ...step, ...texts }));
      if (isAt(history.now)) return;
      // Back and Forward also bring what a link does not hold.
      if (!isReceived && isAt(history.past.at(-1))) revise(name, undone);
      else if (!isReceived && isAt(history.future[0])) revise(name, redone);
      else {
        const coming = Object.entries(texts).map(([key, text]) => [
          key,
          text === undefined ? text : fields[key].parse(text),
        ]);
        const lapsed = lapsing?.(now.value, Object.fromEntries(coming), isReceived);
        keep("input", name, withStep(history, withValues({ ...history.now, ...texts }, lapsed)));
      }
    },
    undo: travel(undone),
    redo: travel(redone),
  };
}
