// Whatever is killed in mid-run, a command on a queue prints what it prints on one thread, and leaves nothing in Redis.

import { describe } from "vitest";
import { Cluster, clusterTest, tasksDoneBy, until } from "../redis.js";
import { SMALL_GAME } from "../small-game.js";

/** Each has four tasks or more, some of 50 ms or more, and takes a second or two on one thread. */
const COMMANDS = [
  `scrabble match points points --pairs 6200 --seed 1 ${SMALL_GAME} --json`,
  "boggle prove 2x4 --words common --min-points 187 --json",
];

/** Runs `work` when it is first asked for. */
function lazily(work) {
  const kept = {};
  return () => (kept.result ??= work());
}

describe.concurrent.each(COMMANDS)("%s", (command) => {
  const onOneThread = lazily(async () => {
    const { status, stdout, stderr } = await new Cluster().tilewise(`${command} --threads 1`).ended;
    if (status !== 0) throw new Error(stderr);
    return { status, stdout };
  });

  clusterTest("kill -9 of a worker: another takes over its task", async (cluster, expect) => {
    const { worker, submitter } = await cluster.inMidRun(command);
    await worker.stop("SIGKILL");
    await cluster.startWorker();
    expect(await submitter.ended).toMatchObject(await onOneThread());
    expect(await cluster.keys()).toEqual([]);
  });

  clusterTest("kill -9 of the submitter: run again, it rejoins, and no task is done twice", async (cluster, expect) => {
    const { worker, submitter } = await cluster.inMidRun(command);
    expect((await submitter.stop("SIGKILL")).status).toBe(null);
    worker.child.kill("SIGCONT");
    expect(await cluster.submit(command).ended).toMatchObject(await onOneThread());
    expect(await cluster.keys()).toEqual([]);
    const tasks = await tasksDoneBy(worker);

    const undisturbed = await cluster.startWorker();
    expect(await cluster.submit(command).ended).toMatchObject(await onOneThread());
    expect(tasks).toBe(await tasksDoneBy(undisturbed));
  });

  clusterTest("kill -9 of Redis: both ends wait for it, and say so once", async (cluster, expect) => {
    const { worker, submitter } = await cluster.inMidRun(command);
    await cluster.server.stop("SIGKILL");
    worker.child.kill("SIGCONT");
    await Promise.all([submitter.says("lost the connection"), worker.says("lost the connection")]);
    await new Promise((resolve) => setTimeout(resolve, 2000));
    await cluster.startRedis();
    expect(await submitter.ended).toMatchObject(await onOneThread());
    expect(await cluster.keys()).toEqual([]);
    for (const { stderr } of [submitter, worker]) expect(stderr.match(/Redis.*waiting|Error|failed/g)).toHaveLength(1);
  });
});

clusterTest(
  "a proof whose task keeps failing names it, and does not say that it is proved",
  async (cluster, expect) => {
    await cluster.startRedis();
    const submitter = cluster.submit("boggle prove 2x2 --words few-words.txt --within a,t,es,? --min-points 9 --json");
    await cluster.redis.hset(await until(async () => (await cluster.keys("tilewise:job:*"))[0]), "list", "damaged");
    await cluster.startWorker();
    const { status, stdout, stderr } = await submitter.ended;
    expect([status, JSON.parse(stdout)]).toEqual([3, { isComplete: false, boards: [], classes: 1, done: 0 }]);
    expect(stderr).toContain('the run is incomplete, since the task of the class "a t es aerst" kept failing');
    expect(stderr).not.toContain("proved");
  },
);
