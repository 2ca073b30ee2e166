import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { Cluster, until } from "../redis.js";
import { refusal, save, scratch, tilewise } from "../run.js";

/** Its 76 classes take under two seconds in all. */
const JOB = "boggle prove 2x4 --words common --min-points 187";
const read = (name) => readFileSync(join(scratch, name), "utf8");
const linesIn = (name) => (existsSync(join(scratch, name)) ? read(name).split("\n").length - 1 : 0);

const whole = tilewise(`${JOB} --threads 1 --log whole.log`);
const [head, ...records] = read("whole.log").trimEnd().split("\n");

test("it lists the boards best first, says that they are proved, and gives the same on threads", () => {
  expect(whole).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^([a-z]{4}\/[a-z]{4}\t\d+ points\t\d+ words\n){5,}$/),
    stderr: expect.stringMatching(
      /^tilewise: proved: only these \d+ boards have 187 points or more, rotations and mirrors aside\n$/,
    ),
  });
  expect(records).toHaveLength(76);
  expect(tilewise(`${JOB} --threads 3`)).toEqual(whole);
});

describe("the log", () => {
  test.each(["SIGKILL", "SIGINT"])("after %s, the next run goes on where this one stopped", async (signal) => {
    const log = `${signal}.log`;
    const running = new Cluster().tilewise(`${JOB} --threads 1 --log ${log} --json`);
    await until(() => linesIn(log) > 1);
    const { status, stdout, stderr } = await running.stop(signal);
    const before = read(log);
    expect(linesIn(log)).toBeLessThan(77);
    if (signal === "SIGINT") {
      expect([status, JSON.parse(stdout)]).toMatchObject([
        130,
        { isComplete: false, classes: 76, done: linesIn(log) - 1 },
      ]);
      expect(stderr).toMatch(
        /^tilewise: stopped after \d+ of 76 classes: other boards may have 187 points or more too\n$/,
      );
    }
    expect(tilewise(`${JOB} --log ${log}`)).toEqual(whole);
    expect([read(log).startsWith(before), linesIn(log)]).toEqual([true, 77]);
  });

  const text = read("whole.log");
  test.each([
    ["a torn last line", text.slice(0, -5)],
    ["no last line end", text.slice(0, -1)],
    ["zeros after a loss of power", `${text}\0\0\0\0`],
    ["a torn first line", head.slice(0, 70)],
    ["CRLF and a byte order mark", `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["UTF-16", Buffer.from(`\ufeff${text.slice(0, -5)}`, "utf16le")],
    ["gzip", gzipSync(text)],
  ])("with %s gives the whole result, and is whole again", (_, content) => {
    save("torn.log", content);
    expect(tilewise(`${JOB} --log torn.log --threads 1`)).toEqual(whole);
    expect(read("torn.log")).toBe(text);
  });

  test("a class that it has is not searched again, and counts once in logs that were joined", () => {
    const emptied = records.map((line) => line.replace(/"boards":.*/, '"boards":[]}'));
    save("joined.log", [head, ...emptied.slice(0, 5), head, ...emptied.slice(2), ""].join("\n"));
    expect(JSON.parse(tilewise(`${JOB} --log joined.log --json`).stdout)).toEqual({
      isComplete: true,
      boards: [],
      classes: 76,
      done: 76,
    });
  });

  const finding = records.find((line) => line.includes("[["));
  test.each([
    [
      JOB.replace("2x4", "4x2"),
      text,
      "old.log: is the log of another job, which differs in its size; it is left as it is",
    ],
    [JOB.replace("187", "188"), text, "differs in its threshold;"],
    [JOB.replace(" --min-points 187", ""), text, "differs in its threshold;"],
    [`${JOB} --exclude ${save("one.txt", "tea")}`, text, "differs in its word list;"],
    [`${JOB} --q q --goal words`, text, "differs in its letters, goal and rules;"],
    [`${JOB} --within a,?,?,?,?,?,?,?`, text, "differs in its letters;"],
    [JOB, text.replace('"version":1', '"version":2'), "is a log in format 2, but this Tilewise reads format 1"],
    [JOB, "my notes", "old.log: is not the log of a proof"],
    [JOB, "\nmy notes", "old.log: is not the log of a proof"],
    [JOB, text.replace(/("plan":\[\[")a/, "$1"), "old.log:1: the first line of this log is damaged"],
    [JOB, `${head}\n{"class":0,"bo\n${records[0]}\n`, "old.log:2: this line of the log is damaged; delete it"],
    [JOB, `${head}\n{"class":999,"boards":[]}\n`, "old.log:2: this line of the log is damaged"],
    [JOB, `${head}\n${finding.replace(/",\d+\]/, '",999]')}\n`, "is said to score 999, but scores 1"],
  ])("%#: one that does not fit is refused, and left untouched", (command, content, message) => {
    save("old.log", content);
    expect(refusal(`${command} --log old.log`)).toContain(message);
    expect(read("old.log")).toBe(content);
  });
});

test.each([
  ["5x5", "a proof takes boards of up to 16 cells, and 5×5 has more"],
  ["2x2 --estimate --log a.log", "give --estimate or --log, not both"],
  ["2x2 --seconds 5", "--seconds is for --estimate"],
  ["2x2 --words letras --log .", ".: a log must be a plain file"],
  ["2x2 --words letras --log none/a.log", "none/a.log: its folder does not exist"],
])("%s is refused", (args, message) => expect(refusal(`boggle prove ${args} --threads 1`)).toContain(message));

test("an estimate that has timed every class has no error left, and claims no proof", () => {
  const { status, stdout, stderr } = tilewise(`${JOB} --estimate`);
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(
    /^Listing every board of 187 points or more takes about ([\d.]+) CPU hours, which is \d+ seconds?\.\nThe 95% interval is \1 to \1, from a sample of 76 of 76 classes\.\n$/,
  );
});
