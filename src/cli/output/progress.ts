import { isTerminal, onTerminalWrite, STDERR } from "./output.js";

/** Shows how much is done, of a total if there is one, with a note beside it. */
export type ShowProgress = (done: number, total?: number, note?: string) => void;

/** Quick jobs end before a bar appears. */
const QUIET_MS = 400;

/** Runs `work` with a progress bar on standard error, if that is a terminal. */
export async function withProgress<Result>(
  label: string,
  work: (show: ShowProgress) => Promise<Result> | Result,
): Promise<Result> {
  if (!isTerminal(STDERR) || process.env.TERM === "dumb") return work(() => undefined);
  const { default: bars } = await import("cli-progress");
  let text = "";
  const bar = new bars.SingleBar({
    // Line wrap and the cursor stay as they are, so that an abrupt end leaves the terminal sound.
    linewrap: true,
    clearOnComplete: true,
    barsize: 24,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    format: (options, { progress, total }) => {
      const gauge = total > 0 ? ` ${bars.Format.BarFormat(progress, options)} ${Math.floor(progress * 100)}%` : "";
      return `${label}${gauge}  ${text}`.slice(0, (process.stderr.columns || 80) - 1);
    },
  });
  let quietUntil = performance.now() + QUIET_MS;
  onTerminalWrite(() => {
    bar.stop();
    quietUntil = performance.now() + QUIET_MS;
  });
  try {
    return await work((done, total = 0, note = "") => {
      if (performance.now() < quietUntil) return;
      text = note;
      if (!bar.isActive) bar.start(total, done);
      bar.setTotal(total);
      bar.update(done);
    });
  } finally {
    onTerminalWrite(undefined);
    bar.stop();
  }
}
