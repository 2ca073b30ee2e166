import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { COMMAND, ENV, interrupted, json, output, refusal, save, tilewise } from "./run.js";

test("strings and count", () => {
  expect(output("boggle strings abc/def/ghi").split("\n")).toHaveLength(10_305 + 1);
  expect(output("boggle strings ba/a# --unique")).toBe("a\naa\naab\nab\naba\nb\nba\nbaa\n");
  expect(output("boggle count 5x5")).toBe("115066382913\n");
  expect(json("boggle count ab/c#")).toEqual({ rows: 2, columns: 2, paths: "15" });
  expect(refusal("boggle count 20x20")).toContain("cannot be counted in memory");
});

test("a hopeless board states its count first, and waits for a slow reader", async () => {
  const child = spawn(process.execPath, [COMMAND, "boggle", "strings", "abcdefghijklmnopqrstuvwxy"], { env: ENV });
  expect(String((await once(child.stderr, "data"))[0])).toContain("115066382913 strings");
  await sleep(300);
  expect(String((await once(child.stdout, "data"))[0])).toMatch(/^a\nab\nabc\n/);
  child.stdout.destroy();
  expect((await once(child, "close"))[0]).toBe(0);
});

test("check says why, with status 1", () => {
  const { status, stdout } = tilewise("boggle check ca/ts cats at tca dog");
  expect(stdout).toBe(
    "cats: yes, 1 point, path 0,0 0,1 1,0 1,1\nat: no, too short\ntca: no, not in the list\ndog: no, not on the board\n",
  );
  expect(status).toBe(1);
  expect(json("boggle check ca/ts cat").words[0].valid).toBe(true);
});

test("--through and --rules", () => {
  expect(output("boggle cat/xxs --through 1,2 --rules big")).toBe("cast\ncats\n");
  expect(refusal("boggle cats --through 2,0")).toContain("has no cell 2,0");
});

test("rolled boards read back, one by one and as a batch", () => {
  const boards = output("boggle roll 6x6 --seed 3 --count 20");
  const scored = output("boggle score -", { input: boards }).trim().split("\n");
  const [board, points] = scored.find((line) => /#.*\[|\[.*#/.test(line)).split("\t");
  expect([scored.length, json(["boggle", board]).points]).toEqual([20, Number(points)]);
});

test("best gives the same boards on any number of threads, and says that it is no proof", () => {
  const [alone, helped] = ["1", "2"].map((threads) =>
    tilewise(`boggle best 2x4 --seed 5 --top 5 --json --threads ${threads}`),
  );
  expect(helped).toEqual(alone);
  expect(JSON.parse(alone.stdout).boards).toHaveLength(5);
  expect(alone.stderr).toContain("not a proof");
});

test.runIf(process.platform === "linux")("Ctrl-C prints the best so far", () => {
  save("pets.txt", "cat\ndog\n");
  expect(interrupted("boggle best 4x4 --seconds 100 --words pets.txt")).toMatchObject({
    status: 130,
    stdout: expect.stringMatching(/^(\w{4}\/){3}\w{4}\t2 points/),
  });
});

test("a helper on a huge board that dies with a span in hand fails the job loudly", () => {
  const hook = save(
    "die-in-span.cjs",
    `const { isMainThread } = require("node:worker_threads");
    const add = Atomics.add;
    Atomics.add = (tally, index, more) => {
      // The main thread waits until the helper has claimed a span.
      while (isMainThread && Atomics.load(tally, 0) === 0) Atomics.wait(tally, 0, 0, 10);
      const before = add(tally, index, more);
      return isMainThread ? before : process.exit(7);
    };`,
  );
  save("two-spans.txt", `${"ab".repeat(100)}\n`.repeat(100));
  const env = { ...ENV, NODE_OPTIONS: `--require "${hook}"` };
  expect(tilewise("boggle two-spans.txt --threads 2", { env, timeout: 30_000 })).toMatchObject({
    status: 3,
    stderr: "tilewise: a worker thread failed: it stopped with status 7\n",
  });
});

test.each(["process.exit(7)", 'throw new Error("broken")'])(
  "a worker that dies by %s fails the job loudly",
  (death) => {
    // Workers take no flags from their parent, but they do read NODE_OPTIONS.
    const hook = save(
      "die.cjs",
      `const { isMainThread, MessagePort } = require("node:worker_threads");
    const post = MessagePort.prototype.postMessage;
    if (!isMainThread) MessagePort.prototype.postMessage = function (message, ...rest) {
      if (message?.result !== undefined) { ${death}; }
      return post.call(this, message, ...rest);
    };`,
    );
    save("many.txt", "perslatgsineters\n".repeat(600_000));
    const { status, stderr } = tilewise("boggle score many.txt --threads 2", {
      env: { ...ENV, NODE_OPTIONS: `--require "${hook}"` },
      timeout: 30_000,
    });
    expect([status, stderr]).toEqual([3, expect.stringMatching(/^tilewise: a worker thread failed: .*\n$/)]);
  },
);

test("score answers each board before the next is sent, on threads too", async () => {
  const child = spawn(
    process.execPath,
    [COMMAND, "boggle", "score", "-", "--threads", "2", "--words", save("one.txt", "cat")],
    { env: ENV },
  );
  for (const [board, points] of [
    ["cats", 1],
    ["dogs", 0],
    ["tacx", 1],
  ]) {
    child.stdin.write(`${board}\n`);
    expect(String((await once(child.stdout, "data"))[0])).toBe(`${board}\t${points}\n`);
  }
  child.stdin.end();
  expect((await once(child, "close"))[0]).toBe(0);
});

test.each([
  ["boggle cats --points-table 1,1,2", "takes LENGTH=POINTS"],
  ["boggle cats --points-table 3=1,3=2", "for 3 letters twice"],
  ["boggle cats --points-table 3=70000", "from 0 to 65535"],
  ["boggle roll --dice nowhere.txt", 'no dice set is named "nowhere.txt", and no file'],
  ["boggle roll 5x5 --dice classic-4x4", "16 dice cannot fill a 5×5 board"],
  ["boggle roll 200x200", "10,000 dice"],
  ["boggle roll --seed 1.5", "--seed"],
  ["boggle roll --format pitt --count 2", "holds one board"],
  ["boggle score boards.txt --json", "--json is for --summary"],
])("%s is refused", (args, message) => expect(refusal(args)).toContain(message));
