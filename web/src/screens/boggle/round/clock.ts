import { useLayoutEffect } from "preact/hooks";
import { kept, newId, update } from "../../../state/store/store.js";

/** Only the page that started the clock runs it. To another tab, and after a reload, the round is paused. */
export const THIS_PAGE = newId();

const TICK_MS = 1000;

/** Runs down a round's time while it is on the screen, and keeps what is left each second. */
export function useClock(id: string, isRunning: boolean): void {
  useLayoutEffect(() => {
    if (!isRunning) return;
    const end = performance.now() + (kept("round", id)?.msLeft ?? 0);
    const save = (runner: string | undefined): void => {
      const msLeft = Math.max(0, Math.round(end - performance.now()));
      if (kept("round", id)?.runner === THIS_PAGE)
        update("round", id, { msLeft, runner: msLeft > 0 ? runner : undefined });
    };
    const tick = (): void => {
      timer = setTimeout(tick, (end - performance.now()) % TICK_MS || TICK_MS);
      save(THIS_PAGE);
    };
    let timer = setTimeout(tick, (end - performance.now()) % TICK_MS || TICK_MS);
    const pause = (): void => save(undefined);
    document.addEventListener("visibilitychange", pause);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", pause);
      pause();
    };
  }, [id, isRunning]);
}
