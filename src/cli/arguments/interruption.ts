/** The exit status after Ctrl-C. */
export const INTERRUPTED = 130;

/** From now on, Ctrl-C aborts this signal in place of ending the program. */
export function interruption(): AbortSignal {
  const stop = new AbortController();
  // npm passes Ctrl-C on to a child that has had it already, so the listener stays.
  process.on("SIGINT", () => stop.abort());
  return stop.signal;
}
