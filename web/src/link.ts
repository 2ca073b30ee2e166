// The screen and its inputs live after the # of the URL, which no server ever sees. Released links must keep working.

import { useEffect, useState } from "preact/hooks";

export interface Link {
  readonly screen: string;
  readonly isKnown: boolean;
  readonly params: URLSearchParams;
  /** A run of typed changes is one step for Back. */
  change(values: Readonly<Record<string, string | undefined>>, isTyped?: boolean): void;
}

const TYPING_PAUSE_MS = 1500;
let typedAt = Number.NEGATIVE_INFINITY;

/** The first of `screens` stands for no screen, and for an unknown one. */
export function useLink(screens: readonly string[]): Link {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => {
      typedAt = Number.NEGATIVE_INFINITY;
      setHash(location.hash);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  const [, named, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const screen = screens.includes(named) ? named : screens[0];
  const params = new URLSearchParams(query);
  return {
    screen,
    isKnown: named === "" || named === screen,
    params,
    change(values, isTyped = false): void {
      for (const [name, value] of Object.entries(values)) {
        if (value === undefined) params.delete(name);
        else params.set(name, value);
      }
      const next = `#/${screen}?${String(params).replaceAll("%2F", "/")}`;
      const isSameStep = isTyped && performance.now() - typedAt < TYPING_PAUSE_MS;
      typedAt = isTyped ? performance.now() : Number.NEGATIVE_INFINITY;
      setHash(next);
      try {
        history[isSameStep ? "replaceState" : "pushState"](null, "", next);
      } catch {
        // Safari limits how often the URL may change. The next change catches up.
      }
    },
  };
}

export function badLink(part: string, instead: string): string {
  return `This link's ${part} cannot be read, so ${instead}.`;
}
