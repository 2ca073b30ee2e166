// A queue as the source of a crew's helpers.

import { setImmediate as yieldToEvents } from "node:timers/promises";
import { InputError } from "../../base/input-error.js";
import type { Warn } from "../../base/notice.js";
import type { Threads } from "../../work/crew.js";
import { parseAddress } from "./address.js";
import { Connection } from "./connection.js";
import { SUBMITTER_NAME } from "./presence.js";
import { Submission } from "./submission.js";

export function queueThreads(url: string, warn: Warn): Threads {
  const address = parseAddress(url);
  return {
    delayMs: 0,
    isRemote: true,
    async start(job, lexicon, setup) {
      if (!job.isForQueue) throw new InputError("option", "only a match or a proof can run on a queue");
      const connection = await Connection.open(address, SUBMITTER_NAME, warn);
      try {
        return [new Submission(connection, job, lexicon, setup, warn)];
      } catch (error) {
        connection.close();
        throw error;
      }
    },
    pause: () => yieldToEvents(),
  };
}
