// The page's side of the worker. All solving happens there, so the page never waits.

import { wrap } from "comlink";
import type { Engine } from "../engine/worker.js";

const worker = new Worker(new URL("../engine/worker.ts", import.meta.url), { type: "module" });

export const engine = wrap(worker) as unknown as Engine;

/** Settles only if the worker cannot run. */
export const engineFailure: Promise<string> = new Promise((resolve) => {
  worker.addEventListener("error", () =>
    resolve("The solver could not start. Reload the page, or try a newer browser."),
  );
});
