// A match on a queue that saves its games can be killed, and rejoined by the same command.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { clusterTest, until } from "../redis.js";
import { scratch } from "../run.js";
import { SMALL_GAME } from "../small-game.js";

const MATCH = `scrabble match points points --pairs 3000 ${SMALL_GAME} --json`;
const namesIn = (folder) => readdirSync(join(scratch, folder)).filter((name) => name.endsWith(".gcg"));
const gamesIn = (folder) => namesIn(folder).map((name) => name + readFileSync(join(scratch, folder, name), "utf8"));

clusterTest("a killed match --save is rejoined by the same command, and by no other", async (cluster, expect) => {
  const { worker, submitter: first } = await cluster.inMidRun(`${MATCH} --seed 1 --save queued`);
  await until(() => namesIn("queued").length > 0);
  await first.stop("SIGKILL");
  expect(namesIn("queued").length).toBeLessThan(6000);
  worker.child.kill("SIGCONT");

  expect(await cluster.submit(`${MATCH} --seed 2 --save queued`).ended).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("already holds games"),
  });
  const { stdout } = await cluster.tilewise(`${MATCH} --seed 1 --save plain --threads 1`).ended;
  expect(await cluster.submit(`${MATCH} --seed 1 --save queued`).ended).toMatchObject({ status: 0, stdout });
  expect(gamesIn("queued")).toEqual(gamesIn("plain"));
});
