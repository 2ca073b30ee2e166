// Stands in for a shared transposition table, since a page has no shared memory: what one thread proves in a slice goes to every
// other with its next. Without it, each would search all the positions that two first moves both lead to.

import type { Run } from "../../work/crew.js";
import type { Probe, ProbeResult } from "./prober.js";

export class News {
  /** For each thread, the entries that it has not yet been sent. */
  readonly #unsent: Map<Run<Probe, ProbeResult>, Uint8Array[]> = new Map();

  /** Runs a probe on a thread. One that works alone is asked for no news. */
  async around(run: Run<Probe, ProbeResult>, probe: Probe): Promise<ProbeResult | undefined> {
    const news = this.#unsent.get(run) ?? [];
    this.#unsent.set(run, []);
    const result = await run(this.#unsent.size > 1 ? { ...probe, news } : probe);
    for (const [other, unsent] of this.#unsent) if (other !== run && result?.news?.length) unsent.push(result.news);
    return result;
  }
}
